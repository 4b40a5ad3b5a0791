import {
  createEncounter,
  type Encounter,
  type HouseRule,
  type LegalCommand,
  type Seat,
} from '@aerobrake/core'
import type { Command, ScenarioInput } from '@aerobrake/events'
import fc from 'fast-check'
import { type ScenarioBounds, scenarios } from './scenarios.ts'

/** A scenario, a seed, and numbers that each pick one of the commands then legal. It shrinks well. */
export interface Battle {
  readonly scenario: ScenarioInput
  readonly seed: string
  readonly picks: readonly number[]
}

/** Battles of up to `maxCommands` random legal commands. */
export const battles = ({
  maxCommands = 80,
  ...bounds
}: ScenarioBounds & { readonly maxCommands?: number } = {}): fc.Arbitrary<Battle> =>
  fc.record({
    scenario: scenarios(bounds),
    seed: fc.string({ minLength: 1 }),
    picks: fc.array(fc.noBias(fc.nat()), { maxLength: maxCommands, size: 'max' }),
  })

/** Left to chance, these would crowd out the fighting. */
const RARE: readonly Command['type'][] = ['wait', 'change-role', 'pass']

/** The legal command that a number picks: first a type, then a command of it, then its path. Never `end`. */
export function pickCommand(seat: Seat, pick: number): Command | undefined {
  let rest = pick
  const draw = <Option>(options: readonly Option[]): Option | undefined => {
    const option = options[rest % options.length]
    rest = Math.floor(rest / options.length)
    return option
  }
  const legal = seat.legalCommands().filter(({ command }) => command.type !== 'end')
  const types = [...new Set(legal.map(({ command }) => command.type))]
  const type = draw(
    types.flatMap((each) =>
      Array<Command['type']>(RARE.includes(each) ? 1 : each === 'fly' ? 12 : 6).fill(each),
    ),
  )
  const { command, moves = [] }: Partial<LegalCommand> =
    draw(legal.filter((offer) => offer.command.type === type)) ?? {}
  return command?.type === 'fly' ? { ...command, path: draw(moves)?.path ?? command.path } : command
}

/** How to play a generated battle. */
export interface BattleOptions {
  readonly houseRules?: readonly HouseRule[]
  /** Runs after each command. */
  readonly afterEach?: (encounter: Encounter, command: Command) => void
}

/** Plays a battle's picks, and leaves the encounter where they run out. Throws if a legal command is refused. */
export function playBattle(
  { scenario, seed, picks }: Battle,
  { houseRules, afterEach }: BattleOptions = {},
): Encounter {
  const encounter = createEncounter(scenario, { seed, houseRules })
  for (const pick of picks) {
    const command = pickCommand(encounter, pick)
    if (!command) break
    const result = encounter.dispatch(command)
    if (!result.ok)
      throw new Error(`${JSON.stringify(command)} was offered, but refused: ${result.error.message}`)
    afterEach?.(encounter, command)
  }
  return encounter
}
