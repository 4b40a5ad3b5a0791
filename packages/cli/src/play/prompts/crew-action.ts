import { BOOK, type LegalCommand, type ShotOption } from '@aerobrake/core'
import {
  ARCS,
  type Arc,
  type Command,
  capital,
  type Ship,
  type State,
  shipName,
  signed,
} from '@aerobrake/events'
import { phrases, spoken } from '../../terminal/words.ts'
import { type Asking, askNumber, type Choice, choose, confirm, narrow } from './ask.ts'
import { askFlight } from './flight.ts'
import { oddsText, weaponName } from './names.ts'

/** What sets one legal command apart from the others of its type. */
function particulars(state: State, ship: Ship, command: Command): string {
  const fields: [string, unknown][] = Object.entries(command)
  return phrases(
    fields.map(([field, value]) => {
      if (['type', 'ship', 'crew', 'shots', 'path'].includes(field) || value === undefined) return undefined
      if (field === 'weapon') return weaponName(ship, String(value))
      if (field === 'target')
        return ship.crew.find(({ id }) => id === value)?.name ?? shipName(state, String(value))
      if (field === 'moon') return state.planet?.moons[Number(value)]?.name ?? `moon ${Number(value) + 1}`
      if (value === true) return field === 'take10' ? 'take 10' : field
      const words = [value]
        .flat()
        .map((word) => spoken(String(word)))
        .join(' + ')
      return ['to', 'from', 'toward', 'points'].includes(field) ? `${field} ${words}` : words
    }),
  )
}

const askQuadrant = (quadrants: readonly Arc[] = []): Promise<Arc | undefined> | undefined =>
  quadrants.length > 1
    ? choose('The shot lies between two quadrants. Strike which?', [
        { label: 'The weaker', value: undefined },
        ...quadrants.map((arc) => ({ label: capital(arc), value: arc })),
      ])
    : undefined

const askComputer = async (bonus?: number): Promise<true | undefined> =>
  (bonus && (await confirm(`Spend a computer bonus (${signed(bonus)}) on it?`))) || undefined

/** Picks a volley's shots one by one, each with a weapon that has not fired. */
async function askVolley(state: State, ship: Ship, { command, shots = [], computer }: LegalCommand) {
  const exactly = BOOK.actions.get(command.type)?.shots
  const [least, most] = [exactly ?? 1, exactly ?? Infinity]
  const volley: object[] = []
  let open = shots
  while (open.length > 0 && volley.length < most) {
    const shot: ShotOption | undefined = await choose(`Shot ${volley.length + 1}`, [
      ...open.map((option) => ({
        label: `${weaponName(ship, option.weapon)} at ${shipName(state, option.target)}`,
        detail: oddsText(option.check),
        value: option,
      })),
      ...(volley.length >= least ? [{ label: 'No more shots', value: undefined }] : []),
    ])
    if (!shot) break
    const { weapon, target, arc } = shot
    const quadrant = await askQuadrant(shot.quadrants)
    volley.push({ weapon, target, quadrant, computer: await askComputer(computer) })
    open = open.filter(
      (other) => other.weapon !== weapon && (other.target !== target || !arc || (other.arc ?? arc) === arc),
    )
  }
  return { ...command, shots: volley }
}

/** How Shield Points are to be moved or placed, where the action lets its player say. */
async function askShields(command: Command, points: number) {
  if ('points' in command) return { points: await askNumber('Shield Points to move', points, 1, points) }
  if (!(await confirm(`Place the ${points} Shield Points yourself? Otherwise the weakest are filled first.`)))
    return {}
  const shields: Partial<Record<Arc, number>> = {}
  let left = points
  for (const arc of ARCS) {
    shields[arc] = left && (await askNumber(`Points to ${arc} (${left} left)`, left, 0, left))
    left -= shields[arc]
  }
  return { shields }
}

async function askAction(state: State, ship: Ship, name: string, ways: readonly LegalCommand[]) {
  const legal = await narrow(
    name,
    ways.map((way) => ({
      label: capital(particulars(state, ship, way.command)) || name,
      detail: way.check && oddsText(way.check),
      value: way,
    })),
  )
  if (legal.shots) return askVolley(state, ship, legal)
  const shields = legal.points ? await askShields(legal.command, legal.points) : {}
  const quadrant = await askQuadrant(legal.quadrants)
  const computer = await askComputer(legal.computer)
  return { ...legal.command, ...shields, ...(quadrant && { quadrant }), ...(computer && { computer }) }
}

/** One menu line for each type of legal command. Its variations are asked once it is picked. */
export function actionChoices(state: State, ship: Ship, legal: readonly LegalCommand[]): Choice<Asking>[] {
  return [...new Set(legal.map(({ command }) => command.type))].map((type) => {
    const label = capital(spoken(type))
    const ways = legal.filter(({ command }) => command.type === type)
    if (type === 'fly') return { label, value: () => askFlight(state, ship, ways) }
    const odds = new Set(ways.map(({ check }) => check && oddsText(check)))
    const detail = phrases(
      [
        ways.length === 1 && ways[0] && particulars(state, ship, ways[0].command),
        odds.size === 1 && [...odds][0],
      ],
      '; ',
    )
    return { label, detail, value: () => askAction(state, ship, label, ways) }
  })
}
