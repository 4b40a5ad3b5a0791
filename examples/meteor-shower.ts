import { callForCheck, dealDamage, type HouseRule, rollDice } from 'aerobrake'

const SHOWER = {
  light: { dc: 14, dice: 1 },
  moderate: { dc: 18, dice: 2 },
  severe: { dc: 22, dice: 4 },
}

/** A ship that ends its move in a meteor shower must weave through it, or take the stones on its nose. */
export const meteorShower: HouseRule = {
  name: 'meteor-shower',
  version: '1',
  hazards: [
    {
      kind: 'meteors',
      step: 'move-end',
      affect(play, ship, hazard) {
        const { dc, dice } = SHOWER[hazard.severity ?? 'light']
        const crew = ship.crew.find(({ role, down }) => role === 'pilot' && !down)

        const weave = callForCheck(play, { rule: 'meteor-weave', ship, crew, skill: 'piloting', dc, hazard })
        if (weave.success) return

        const stones = rollDice(play, {
          rule: 'meteor-damage',
          cause: weave.roll,
          ship,
          count: dice,
          sides: 6,
        })
        dealDamage(play, ship, {
          rule: 'meteors',
          cause: stones.roll,
          amount: stones.total,
          quadrant: 'forward',
        })
      },
    },
  ],
}
