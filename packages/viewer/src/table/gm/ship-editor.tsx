import { systemName } from '@aerobrake/core'
import {
  ARCS,
  CONDITIONS,
  type CommandOf,
  capital,
  LIMITS,
  partsIn,
  type Ship,
  SYSTEMS,
  shipName,
} from '@aerobrake/events'
import { shieldsName } from '@aerobrake/table'
import { useState } from 'preact/hooks'
import { printable } from '../../svg/words.ts'
import { Button, Sheet } from '../kit/controls.tsx'
import { useSession } from '../kit/session.ts'
import { BonusForm, CrewForm } from './crew-forms.tsx'
import { NumberField, SelectField } from './fields.tsx'
import { Ruling, TaskHeading } from './forms.tsx'
import { PlaceFields } from './place-fields.tsx'
import { Tabs } from './tabs.tsx'
import type { SetTask, ShipTask } from './task.ts'

/** All that the GM's hand can do to one ship. */
export function ShipEditor({ task, setTask }: { task: ShipTask; setTask: SetTask }) {
  const { state } = useSession()
  const [removing, setRemoving] = useState(false)
  const ship = state.ships[task.ship]
  if (!ship) return null
  const name = shipName(state, ship.id)
  const done = () => setTask()
  const { place } = task
  return (
    <>
      <TaskHeading title={name} onBack={done}>
        <Button kind="quiet" onClick={() => setRemoving(true)}>
          Remove…
        </Button>
      </TaskHeading>
      <Tabs
        label={printable(name)}
        tabs={ship.crew.length > 0 ? ['place', 'damage', 'crew', 'bonus'] : ['place', 'damage']}
        chosen={task.part}
        onChoose={(part) => setTask({ ...task, part })}
      />
      {task.part === 'place' && (
        <Ruling
          action={`Move ${name}`}
          reason="The GM’s ruling"
          side={ship.side}
          command={(reason) => place && { type: 'set-ship', ship: ship.id, ...place, reason }}
          onDone={done}
        >
          <PlaceFields
            ship={ship.stats}
            place={{ ...ship, ...place }}
            onChange={(change) => setTask({ ...task, place: { ...place, ...change } })}
          />
        </Ruling>
      )}
      {task.part === 'damage' && <DamageForm ship={ship} onDone={done} />}
      {task.part === 'crew' && <CrewForm ship={ship} onDone={done} />}
      {task.part === 'bonus' && <BonusForm ship={ship} onDone={done} />}
      {removing && (
        <Sheet title={`Remove ${name}?`} onClose={() => setRemoving(false)}>
          <Ruling
            action={`Remove ${name}`}
            danger
            reason="It leaves the battle"
            side={ship.side}
            command={(reason) => ({ type: 'remove-ship', ship: ship.id, reason })}
            onDone={done}
          />
        </Sheet>
      )}
    </>
  )
}

type Damage = Pick<CommandOf<'set-ship'>, 'hull' | 'shields' | 'ablativeArmor' | 'conditions'>

/** It sends only what the GM has touched, so that a hit that lands meanwhile is not undone. */
function DamageForm({ ship, onDone }: { ship: Ship; onDone: () => void }) {
  const [damage, setDamage] = useState<Damage>()
  const change = (changes: Damage) => setDamage({ ...damage, ...changes })
  const hull = damage?.hull ?? ship.hull
  const { ablativeArmor } = ship
  return (
    <Ruling
      action="Set the damage"
      reason="The GM’s ruling"
      side={ship.side}
      command={(reason) => damage && { type: 'set-ship', ship: ship.id, ...damage, reason }}
      onDone={onDone}
    >
      <div>
        <NumberField
          label={`Hull, of ${ship.stats.hull}`}
          value={hull}
          least={Math.min(ship.hull, -2 * ship.stats.hull)}
          most={ship.stats.hull}
          onChange={(hull) => change({ hull })}
        />
        <input
          type="range"
          class="gm-slider"
          aria-label="Hull"
          min={0}
          max={ship.stats.hull}
          value={hull}
          onInput={({ currentTarget }) => change({ hull: currentTarget.valueAsNumber })}
        />
      </div>
      {ARCS.map((arc) => (
        <NumberField
          key={arc}
          label={`${capital(arc)} ${shieldsName(ship.stats)}`}
          value={damage?.shields?.[arc] ?? ship.shields[arc]}
          least={0}
          most={LIMITS.hull}
          onChange={(points) => change({ shields: { ...damage?.shields, [arc]: points } })}
        />
      ))}
      {ablativeArmor &&
        ARCS.map((arc) => (
          <NumberField
            key={arc}
            label={`${capital(arc)} ablative armour`}
            value={damage?.ablativeArmor?.[arc] ?? ablativeArmor[arc]}
            least={0}
            most={LIMITS.hull}
            onChange={(points) => change({ ablativeArmor: { ...damage?.ablativeArmor, [arc]: points } })}
          />
        ))}
      {[...SYSTEMS, ...partsIn(ship.stats)].map((system) => (
        <SelectField
          key={system}
          label={capital(systemName(system))}
          options={CONDITIONS.map((value) => ({ value, label: capital(value) }))}
          value={damage?.conditions?.[system] ?? ship.conditions[system] ?? 'nominal'}
          onChange={(condition) => change({ conditions: { ...damage?.conditions, [system]: condition } })}
        />
      ))}
    </Ruling>
  )
}
