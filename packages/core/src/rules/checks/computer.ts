import { listed, signed, spaced } from '@aerobrake/events'
import { bestComputer, computerBonuses } from '../../engine/check/computer.ts'
import type { Rule } from '../../engine/rule/rule.ts'

const ID = 'computer'

export const computer = {
  name: ID,
  modifiers: [
    ({ computer, ship, action }) =>
      computer ? { source: ID, value: bestComputer(ship, action?.type)?.value ?? 0 } : undefined,
  ],
  facts(ship) {
    const { networkNodes, secondComputer, dedicatedComputer: dedicated } = ship.stats
    return [
      ...(networkNodes || secondComputer ? [`Computers ${listed(computerBonuses(ship).map(signed))}`] : []),
      ...(dedicated ? [`Dedicated computer ${signed(dedicated.bonus)} to ${spaced(dedicated.action)}`] : []),
    ]
  },

  text: "A ship's computer adds its `bonus` to as many checks a round as it has `nodes`. An action, or a shot of a volley, asks for it with `computer: true`, and gets the best bonus that is left.",
  details: [
    [
      ['Field', 'Adds each round'],
      ['`networkNodes`', "That many more uses of the computer's bonus, on a Supercolossal ship"],
      ['`secondComputer: { bonus, nodes }`', 'Its own, lower bonuses, on a Supercolossal ship'],
      ['`dedicatedComputer: { bonus, action }`', 'One bonus, for that action only. A check never has two'],
    ],
    'A ship with several power cores lists them, as in `powerCore: [500, 300]`. Their PCU are summed, and they are one system for criticals.',
  ],
  words: { [ID]: { origin: () => "one of the ship's computer bonuses for the round" } },
} as const satisfies Rule
