import type { Action, LegalCommand, ShotOption } from '@aerobrake/core'
import { ARCS, type Arc, type Command, capital, type Ship, type State, signed } from '@aerobrake/events'
import { type MenuLine, nextChoice, oddsText, phrases, shotLabel, volleyOf } from '@aerobrake/table'
import { type Asking, askNumber, type Choice, choose, confirm } from './ask.ts'
import { askFlight } from './flight.ts'

const askQuadrant = (quadrants: readonly Arc[] = []): Promise<Arc | undefined> | undefined =>
  quadrants.length > 1
    ? choose('The shot lies between two quadrants. Strike which?', [
        { label: 'The weaker', value: undefined },
        ...quadrants.map((arc) => ({ label: capital(arc), value: arc })),
      ])
    : undefined

const askComputer = async (bonus?: number): Promise<true | undefined> =>
  (bonus && (await confirm(`Spend a computer bonus (${signed(bonus)}) on it?`))) || undefined

/** Picks a volley's shots one by one. */
async function askVolley(
  state: State,
  ship: Ship,
  action: Action,
  { command, shots = [], computer }: LegalCommand,
) {
  const chosen: ShotOption[] = []
  const volley: object[] = []
  for (;;) {
    const { open, isReady } = volleyOf(action, shots, chosen)
    const options: Choice<ShotOption | undefined>[] = open.map((value) => ({
      label: shotLabel(state, ship, value),
      detail: oddsText(value.check),
      value,
    }))
    const enough = isReady ? [{ label: 'No more shots', value: undefined }] : []
    const shot = open[0] && (await choose(`Shot ${chosen.length + 1}`, [...options, ...enough]))
    if (!shot) return { ...command, shots: volley }
    const quadrant = await askQuadrant(shot.quadrants)
    volley.push({ weapon: shot.weapon, target: shot.target, quadrant, computer: await askComputer(computer) })
    chosen.push(shot)
  }
}

/** How Shield Points are to be moved or placed, where the action lets its player say. */
async function askShields(command: Command, points: number) {
  if ('points' in command)
    return { points: await askNumber(`Shield Points to move, up to ${points}`, undefined, 1, points) }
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

async function askWay(
  state: State,
  ship: Ship,
  title: string,
  ways: readonly LegalCommand[],
): Promise<LegalCommand | undefined> {
  const choice = nextChoice(state, ship, ways)
  if (!choice) return ways[0]
  const options = choice.options.map(({ label, odds, ways }) => ({ label, detail: odds, value: ways }))
  return askWay(state, ship, title, await choose(`${title}. ${choice.question}`, options))
}

async function askAction(state: State, ship: Ship, action: Action): Promise<object> {
  if (action.ways.some(({ moves }) => moves)) return askFlight(state, ship, action.ways)
  const way = await askWay(state, ship, action.title, action.ways)
  if (!way) throw new Error(`${action.type} was offered with no way to take it.`)
  if (way.shots) return askVolley(state, ship, action, way)
  const shields = way.points ? await askShields(way.command, way.points) : {}
  const quadrant = await askQuadrant(way.quadrants)
  const computer = await askComputer(way.computer)
  return { ...way.command, ...shields, ...(quadrant && { quadrant }), ...(computer && { computer }) }
}

/** An action's line in a menu. Its variations are asked once it is picked. */
export const actionChoice = (state: State, ship: Ship, line: MenuLine): Choice<Asking> => ({
  label: line.label,
  detail: phrases([line.only, line.odds, line.cost], '; '),
  hint: phrases([line.summary, line.warning], ' '),
  value: () => askAction(state, ship, line.action),
})
