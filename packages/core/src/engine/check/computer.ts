import type { Ship } from '@aerobrake/events'
import { effectsOf } from '../ships/effects.ts'

/** A ship with a mark of this `choice` has no computer bonuses. */
export const NO_COMPUTER = 'no-computer'

/** A bonus that is left, and the item that using it spends. */
interface ComputerBonus {
  readonly item: string
  readonly value: number
}

const SHARED = 'computer'
const DEDICATED = 'computer:dedicated'

const isDown = ({ effects }: Ship): boolean =>
  effects.some((effect) => effect.kind === 'mark' && effect.choice === NO_COMPUTER)

const mainUses = ({ computer, networkNodes = 0 }: Ship['stats']): number =>
  computer.bonus ? computer.nodes + networkNodes : 0

/** The bonuses that a ship's computers give to any check each round, best first. */
export const computerBonuses = ({ stats }: Ship): number[] => [
  ...Array<number>(mainUses(stats)).fill(stats.computer.bonus),
  ...Array<number>(stats.secondComputer?.nodes ?? 0).fill(stats.secondComputer?.bonus ?? 0),
]

function sharedLeft({ stats, spent }: Ship): number {
  const uses = mainUses(stats) + (stats.secondComputer?.nodes ?? 0)
  return uses && spent.reduce((left, item) => left - Number(item === SHARED), uses)
}

const dedicatedLeft = ({ stats: { dedicatedComputer }, spent }: Ship, action: string | undefined): number =>
  dedicatedComputer && dedicatedComputer.action === action && !spent.includes(DEDICATED)
    ? dedicatedComputer.bonus
    : 0

/** How many computer bonuses a ship has left this round. A dedicated computer's counts only for its own action. */
export function computerUses(ship: Ship, action?: string): number {
  const left = sharedLeft(ship) + Number(dedicatedLeft(ship, action) > 0)
  return left > 0 && !isDown(ship) ? left : 0
}

/** The best bonus left. On a tie it is the dedicated computer's, which nothing else could use. */
export function bestComputer(ship: Ship, action?: string): ComputerBonus | undefined {
  if (computerUses(ship, action) === 0) return undefined
  const { computer, secondComputer = { bonus: 0, nodes: 0 } } = ship.stats
  const shared =
    sharedLeft(ship) > secondComputer.nodes ? computer.bonus : sharedLeft(ship) && secondComputer.bonus
  const dedicated = dedicatedLeft(ship, action)
  return dedicated >= shared ? { item: DEDICATED, value: dedicated } : { item: SHARED, value: shared }
}

/** What crew actions add to the next computer bonus. */
export const addedToComputer = (ship: Ship): number =>
  effectsOf(ship, 'bonus').reduce((sum, { on, value }) => sum + (on.only === 'computed' ? value : 0), 0)
