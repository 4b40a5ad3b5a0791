import type { Rule } from '../../engine/rule/rule.ts'

const DIAGRAM = `
            F                  ^  the ship, facing the top of the map
         F     F               F  forward      A  aft
      P     F     S            P  port         S  starboard
   P     *     *     S         *  in both of the arcs that it lies between
      P     F     S
   P     P     S     S
      P     ^     S
   P     P     S     S
      P     A     S
   P     *     *     S
      P     A     S
         A     A
            A
`

export const arcs = {
  name: 'arcs',

  title: 'Arcs and quadrants',
  text: "Forward and aft are 60° wide, and port and starboard 120°. A weapon fires into its own arc, and a turret into any. A shot strikes the target's quadrant that holds the attacker.",
  details: [
    "**This shape could not be checked against the book's diagram.** Compare it with yours; it is defined once, in `packages/core/src/engine/hex/arcs.ts`.",
    `\`\`\`text${DIAGRAM}\`\`\``,
    'A target in two arcs may be fired on from only one of them in a round. The first shot from a fixed mount, or a broadside, chooses.',
  ],
  rulings: {
    'An attacker on the border of two quadrants chooses, with `quadrant`. Otherwise the shot strikes the one with fewer Shield Points as it lands':
      'The attacker also chooses between two arcs',
  },
} as const satisfies Rule
