import { crewRef, type NeededRoll } from '@aerobrake/core'
import { capital, listed } from '@aerobrake/events'
import { commandWords, rollWords } from '@aerobrake/table'
import { useState } from 'preact/hooks'
import { Icon } from '../../shared/icons.tsx'
import { printable } from '../../svg/words.ts'
import { Button } from '../kit/controls.tsx'
import { type Session, useSession } from '../kit/session.ts'
import { useStyles } from '../kit/styles.ts'
import css from './dice.css?raw'
import { RollEntry } from './roll-entry.tsx'

/** The GM may answer any roll, but is not interrupted for one that a player is there to make. */
function isForAPlayer({ state, table }: Session, { ship = '', crew }: NeededRoll): boolean {
  const taken = state.seat === undefined ? (table.seating?.taken ?? []) : []
  return taken.some((held) => (crew ? held === crewRef({ ship, crew }) : held.startsWith(`${ship}/`)))
}

/** With real dice: the roll that the table is asking for, and the commands that wait for one. */
export function DicePrompt() {
  useStyles(css)
  const session = useSession()
  const [chosen, choose] = useState<{ id: string; isOpen: boolean }>()
  const { state, table } = session
  const { asked } = table
  const declared = table.declared
    .filter(({ by }) => by !== 'autopilot')
    .map((each) => commandWords(state, each))
  const queue = declared.length > 0 && (
    <p class="small clipped">{printable(`Declared: ${listed(declared)}`)}</p>
  )
  const isOpen = asked && (chosen?.id === asked.id ? chosen.isOpen : !isForAPlayer(session, asked.roll))
  if (asked?.mine && isOpen)
    return (
      <RollEntry key={asked.id} asked={asked} onHide={() => choose({ id: asked.id, isOpen: false })}>
        {queue}
      </RollEntry>
    )
  if (!asked && !queue) return null

  const words = asked && rollWords(state, asked.roll)
  const waiting = words
    ? `${capital(words.who)} is rolling ${words.dice} for ${words.purpose}`
    : 'Waiting for dice from the other side'
  return (
    <div class="dice-wait" role="status" aria-label="Dice">
      <Icon name="die" />
      <div>
        <p>{printable(waiting)}</p>
        {queue}
      </div>
      {asked?.mine && <Button onClick={() => choose({ id: asked.id, isOpen: true })}>Enter it</Button>}
    </div>
  )
}
