import type { Rule } from '../../engine/rule/rule.ts'

const ID = 'computer'

export const computer = {
  name: ID,
  modifiers: [
    (check) => (check.computer ? { source: ID, value: check.ship.stats.computer.bonus } : undefined),
  ],

  text: "A ship's computer adds its `bonus` to as many checks a round as it has `nodes`. An action, or a shot of a volley, asks for it with `computer: true`.",
  words: { [ID]: { origin: () => "one of the ship's computer bonuses for the round" } },
} as const satisfies Rule
