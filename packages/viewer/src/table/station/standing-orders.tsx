import { ruleNames } from '@aerobrake/core'
import { type CrewMember, GIVEN_BY, type Ship } from '@aerobrake/events'
import { type OrderLine, standingOrderLines } from '@aerobrake/table'
import { useState } from 'preact/hooks'
import { Chips, Sheet } from '../kit/controls.tsx'
import { useSession } from '../kit/session.ts'

function Order({ ship, line: { order, label, question, options } }: { ship: Ship; line: OrderLine }) {
  const { send } = useSession()
  const [busy, setBusy] = useState(false)
  const present = ship.orders[order] ?? options[0]?.value
  const isOn = (value: boolean | string) => [present].flat().includes(value)
  async function choose(value: boolean | string): Promise<void> {
    const next =
      typeof present !== 'object'
        ? value
        : isOn(value)
          ? present.filter((each) => each !== value)
          : [...present, value]
    // A list is sent whole, so a second touch must wait for the first.
    if (busy || next === present) return
    setBusy(true)
    await send({ type: 'set-orders', ship: ship.id, orders: { [order]: next } })
    setBusy(false)
  }
  return (
    <div>
      <Chips label={label} options={options} chosen={isOn} onChoose={choose} />
      <p class="small">{question}</p>
    </div>
  )
}

/** The orders that a crew member may give. A seat that commands the whole ship may also give those of empty posts. */
export function StandingOrders({ ship, member }: { ship: Ship; member: CrewMember }) {
  const { rules, table } = useSession()
  const [open, setOpen] = useState(false)
  const commandsAll = ship.crew.every(({ id }) => table.crew.includes(`${ship.id}/${id}`))
  const mayGive = (giver: string) =>
    giver === member.role || (commandsAll && !ship.crew.some(({ role }) => role === giver))
  if (!Object.values(GIVEN_BY).some(mayGive)) return null
  return (
    <>
      <button type="button" class="fold-button" onClick={() => setOpen(true)}>
        Standing orders
      </button>
      {open && (
        <Sheet title="Standing orders" onClose={() => setOpen(false)}>
          <div class="stack orders">
            {standingOrderLines(ship, ruleNames(rules).calledChecks)
              .filter(({ order }) => mayGive(GIVEN_BY[order]))
              .map((line) => (
                <Order key={line.order} ship={ship} line={line} />
              ))}
          </div>
        </Sheet>
      )}
    </>
  )
}
