import { type CrewId, crewRef } from '@aerobrake/core'
import { capital, crewLabel, crewName, crewTitle } from '@aerobrake/events'
import { useEffect, useRef, useState } from 'preact/hooks'
import { Icon } from '../../shared/icons.tsx'
import { printable } from '../../svg/words.ts'
import { Join } from '../join/join.tsx'
import { Button, Chips, Sheet, Switch } from '../kit/controls.tsx'
import { useSession } from '../kit/session.ts'
import { Shell } from '../shell/shell.tsx'
import { Station } from '../station/station.tsx'

function memberOf(ref: string): CrewId {
  const [ship = '', crew = ''] = ref.split('/')
  return { ship, crew }
}

/** The character to show. It stays the same unless that one is not awaited and another newly is, or it has just played. */
function useShown(held: readonly string[], due: readonly string[]): [string, (ref: string) => void] {
  const [, redraw] = useState(0)
  const last = useRef({ shown: '', due: [''] })
  const { shown, due: before } = last.current
  const isCalledAway =
    !due.includes(shown) && (before.includes(shown) || due.some((ref) => !before.includes(ref)))
  const kept = held.includes(shown) ? shown : undefined
  last.current = {
    shown: (isCalledAway || !kept ? due[0] : undefined) ?? kept ?? held[0] ?? '',
    due: [...due],
  }
  const show = (ref: string) => {
    last.current.shown = ref
    redraw((count) => count + 1)
  }
  return [last.current.shown, show]
}

interface MenuProps {
  readonly shown: string
  readonly due: readonly string[]
  readonly onShow: (ref: string) => void
  readonly onJoin: () => void
  readonly onClose: () => void
}

function Menu({ shown, due, onShow, onJoin, onClose }: MenuProps) {
  const { state, table, theme, setTheme, request } = useSession()
  const { crew, hosting, seating } = table
  const isOneShip = new Set(crew.map((ref) => memberOf(ref).ship)).size === 1
  const nameOf = (ref: string) =>
    (isOneShip ? crewLabel : crewTitle)(state, memberOf(ref).ship, memberOf(ref).crew)
  return (
    <Sheet title={crew.length > 1 ? 'Your characters' : capital(nameOf(shown))} onClose={onClose}>
      <div class="stack">
        {crew.length > 1 && (
          <Chips
            label="Go to a station"
            options={crew.map((ref) => ({
              value: ref,
              label: capital(nameOf(ref)),
              note: due.includes(ref) ? 'awaited' : undefined,
            }))}
            chosen={shown}
            onChoose={onShow}
          />
        )}
        {hosting &&
          crew.map((ref) => (
            <Switch
              key={ref}
              on={hosting.autopilot.includes(ref)}
              onChange={(on) => request({ type: 'autopilot', crew: ref, on })}
            >
              Autopilot for {printable(nameOf(ref))}
            </Switch>
          ))}
        <Switch on={theme === 'dark'} onChange={(on) => setTheme(on ? 'dark' : 'light')}>
          Dark theme
        </Switch>
        {seating?.mayTake && <Button onClick={onJoin}>Change characters</Button>}
      </div>
    </Sheet>
  )
}

const BUZZ = [60, 50, 60]

/** The stations of the characters that a seat holds. */
export function Player() {
  const { state, table, request } = useSession()
  const flown = table.hosting?.autopilot ?? []
  const declared = table.declared.flatMap((command) =>
    'crew' in command && command.crew && typeof command.ship === 'string'
      ? `${command.ship}/${command.crew}`
      : [],
  )
  const due = table.awaited
    .map(crewRef)
    .filter((ref) => table.crew.includes(ref) && !flown.includes(ref) && !declared.includes(ref))
  const [shown, show] = useShown(table.crew, due)
  const [open, setOpen] = useState<'menu' | 'join'>()
  const who = memberOf(shown)
  const nameOf = ({ ship, crew }: CrewId) => crewName(state, ship, crew).replace(/^the /, '')

  const called = due.includes(shown) ? shown : due[0]
  const call = table.asked?.mine ? 'Your roll' : called && `Your turn, ${nameOf(memberOf(called))}`
  useEffect(() => {
    // A browser complains of a vibration before the first touch.
    if (call && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ)
  }, [Boolean(call), state.round, state.phase])

  if (open === 'join') return <Join onDone={() => setOpen(undefined)} />
  const tools = (
    <>
      {flown.includes(shown) && (
        <Button onClick={() => request({ type: 'autopilot', crew: shown, on: false })}>Take over</Button>
      )}
      <button type="button" class="icon-button who" aria-label="Menu" onClick={() => setOpen('menu')}>
        {called !== shown && !flown.includes(shown) && (
          <span class="clipped">{printable(capital(nameOf(who)))}</span>
        )}
        <Icon name="menu" />
      </button>
    </>
  )
  return (
    <Shell call={call} tools={tools}>
      <Station who={who} />
      {open && (
        <Menu
          shown={shown}
          due={due}
          onShow={(ref) => {
            show(ref)
            setOpen(undefined)
          }}
          onJoin={() => setOpen('join')}
          onClose={() => setOpen(undefined)}
        />
      )}
    </Shell>
  )
}
