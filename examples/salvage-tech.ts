import {
  byOwnTier,
  dealDamage,
  type HouseRule,
  leaveEffect,
  noChoice,
  regainShields,
  rollDice,
} from 'aerobrake'

const VENT = { dc: 10, defense: 2 }
const SCORCH = { rule: 'scorch', die: 6 }
const REGENERATOR = { rule: 'shield-regenerator', die: 4 }

/**
 * Three things that scavengers bolt on. A scenario gives a weapon `house: { scorching: 2 }`, and a ship
 * `house: { shield-regenerator: 1 }`. Any engineer can vent coolant.
 */
export const salvageTech: HouseRule = {
  name: 'salvage-tech',
  version: '1',

  actions: [
    {
      type: 'house-vent-coolant',
      summary: `Blur the hull, for +${VENT.defense} AC and TL this round.`,
      role: 'engineer',
      oncePerRound: true,
      choices: noChoice,
      check: byOwnTier(VENT.dc),
      succeed: (act) => leaveEffect(act, { kind: 'handling', defense: VENT.defense }),
      tell: () => 'vents coolant to blur the hull',
    },
  ],

  properties: [
    {
      key: 'scorching',
      onHit(play, { target, weapon, hit, shielded }) {
        if (shielded) return
        const { rule, die } = SCORCH
        const fire = rollDice(play, {
          rule,
          cause: hit.cause,
          ship: target,
          count: weapon.house?.scorching,
          sides: die,
        })
        dealDamage(play, target, { rule, cause: fire.roll, amount: fire.total })
      },
    },
  ],

  systems: [
    {
      key: 'shield-regenerator',
      step: 'round-end',
      affect(play, ship, rating) {
        if (ship.status !== 'active') return
        const { rule, die } = REGENERATOR
        const charge = rollDice(play, { rule, ship, count: rating, sides: die })
        regainShields(play, ship, charge.total, { rule, cause: charge.roll })
      },
    },
  ],

  rolls: {
    'house-vent-coolant': {
      text: `Engineering, DC ${VENT.dc} plus the usual amount for the ship's tier, gives +${VENT.defense} AC and TL for the round.`,
    },
    [SCORCH.rule]: {
      text: `A scorching hit on a quadrant with no shields burns the hull for 1d${SCORCH.die} a point.`,
      tell: ({ ship }) => `Fire spreads across ${ship}`,
    },
    [REGENERATOR.rule]: {
      text: `As each round ends, a regenerator gives back 1d${REGENERATOR.die} Shield Points for each point of its rating.`,
      tell: ({ ship }) => `${ship}'s regenerator hums`,
    },
  },
  words: { [SCORCH.rule]: { damage: 'Fire scorches' } },
}
