import { given, testShip } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { duel, ROUND } from '../duel.fixture.ts'
import { narrate } from '../narration/narrate.ts'
import { describeExplanation } from './describe.ts'
import { explain } from './explain.ts'
import { listRolls } from './rolls.ts'
import { traceShip } from './trace.ts'

const ADVANCE = { type: 'advance' }
const crew = [
  { id: 'Vey', role: 'pilot', skills: { piloting: 12 } },
  { id: 'Ansa', role: 'captain', skills: { diplomacy: 10 } },
]
const hazards = [
  { id: 'anvil', kind: 'electric-storm', severity: 'moderate' },
  { id: 'murk', kind: 'obfuscation', severity: 'moderate' },
]
const inStorm = () => given({ atmosphere: { hazards }, ships: [testShip({ crew, hull: 60 })] }).when(ADVANCE)

/** Rolls 2 to 6: the strike, the dodge, the damage, the quadrant and a critical. */
const struck = () =>
  inStorm().when({ type: 'fly', ship: 'kestrel', path: 'F' }).when(ADVANCE, {
    'lightning-strike': 31,
    'lightning-dodge': 9,
    'lightning-damage': 4,
    'lightning-quadrant': 2,
    'critical-system': 70,
  })

test('a roll is explained from its cause to its last consequence', () => {
  const rows = describeExplanation(explain(struck().encounter.log, 3)).map(
    ({ label, text }) => `${label}: ${text}`,
  )
  expect(rows).toEqual([
    'Roll 3: Kestrel tries to dodge the bolt. Piloting 9 + 12 - 2 (obfuscation) = 19 against DC 23: failed (rolled by hand).',
    'When: Round 1, helm phase (entry 3)',
    'Why: Kestrel was at 0,-1 in the highest layer, inside the hazard "anvil" (moderate electric storm).',
    'Why: Roll 2: Lightning strikes Kestrel (d% 31, chance 50, rolled by hand).',
    'Rule: lightning-dodge: The pilot avoids a strike with a Piloting check: DC 18, 23 or 28 by severity.',
    'Ruling: A hazard check costs no action, and critical damage does not hamper it. Those conditions apply to crew actions.',
    'Ruling: An empty seat rolls nothing and totals 0. The helm order treats a missing pilot so.',
    'Dice: d20: 9',
    "Modifier: +12 piloting: Vey's own Piloting bonus",
    `Modifier: -2 obfuscation: the moderate obfuscation over Kestrel's hex`,
    'Total: 19',
    'Needed: DC 23',
    'Chance: 40%',
    'Result: Failure',
    'Then: Roll 4: The bolt burns Kestrel (d6: 4, rolled by hand).',
    'Then: Roll 5: The bolt finds a quadrant of Kestrel (d4: 2, rolled by hand).',
    'Then: Lightning burns Kestrel: 4 x tier 4 = 16 damage to port. The hull loses 16 (44 of 60 left).',
    'Then: Roll 6: Critical damage to Kestrel (d% 70, rolled by hand).',
    "Then: Kestrel's engines are now glitching.",
    'Proof: Entered by hand: only those at the table saw the dice.',
    'Proof: Checked: which dice were rolled, the modifiers, the number needed, the result and what followed.',
    'Proof: Not checked: the faces.',
  ])
})

test('a d% has the chance that it had to stay under, and a damage die has none', () => {
  const { log } = struck().encounter
  expect(explain(log, 2)).toMatchObject({ needed: '50 or under', chance: 0.5, causes: [] })
  expect(explain(log, 4)).toMatchObject({
    needed: undefined,
    chance: undefined,
    causes: [{ roll: 2 }, { roll: 3 }],
  })
})

test("a bonus leads to the roll that earned it, or to the GM, and a reroll counts in the check's chance", () => {
  const { log } = inStorm()
    .when({ type: 'encourage', ship: 'kestrel', target: 'Vey', skill: 'diplomacy' }, { encourage: 20 })
    .when({ type: 'grant', ship: 'kestrel', modifier: -3, reason: 'a hex' })
    .when({ type: 'grant', ship: 'kestrel', modifier: -4, reroll: true, reason: 'a curse' })
    .when({ type: 'evade', ship: 'kestrel' }, { evade: [1, 2] }).encounter
  const first = explain(log, 3)
  expect(first).toMatchObject({
    why: "Kestrel's pilot Vey took the action evade.",
    needed: 'DC 16',
    chance: 0.75,
  })
  expect(first.modifiers.slice(2)).toEqual([
    { source: 'encourage', value: 2, origin: 'an earlier encourage', roll: 2 },
    { source: 'grant', value: -7, origin: 'granted by the GM' },
  ])
  expect(describeExplanation(first)).toContainEqual({
    label: 'Result',
    text: 'One of two rolls, of which the second counts. This one was set aside.',
  })
})

test.each([
  [true, /gives no penalty \(tumultCountsOnce is on\)/],
  [false, /gives a penalty \(tumultCountsOnce is off\)/],
])('a landing names the ruling in force: %s', (tumultCountsOnce, ruling) => {
  const { log } = given({
    planet: { class: 'small', size: 9, air: true, tumult: 3 },
    rulings: { tumultCountsOnce },
    ships: [testShip({ crew, layer: 'lowest' })],
  })
    .when(ADVANCE)
    .when({ type: 'land', ship: 'kestrel' }, { landing: 20 }).encounter
  expect(explain(log, 2).rule.rulings).toEqual([expect.stringMatching(ruling)])
})

describe('in a seeded duel', () => {
  const midGame = duel(ROUND.slice(0, 5))
  const rewound = duel([...ROUND, { type: 'rewind', to: 5, reason: 'again' }, ADVANCE])

  test('dice are proven once their key is revealed, or by the seed', () => {
    expect(explain(midGame.log, 1).proof).toMatchObject({
      verdict: 'verified',
      dice: 'proven',
      rederived: true,
      unchecked: [],
      findings: [],
    })
    expect(explain(midGame.log, 3).proof).toMatchObject({
      verdict: 'open',
      dice: 'unrevealed',
      rederived: true,
      unchecked: ['faces'],
      findings: [],
    })
    expect(explain(midGame.log, 3, { seed: 'duel' }).proof.dice).toBe('proven')
    expect(explain(midGame.log, 3, { seed: 'other' }).proof).toMatchObject({
      dice: 'unrevealed',
      findings: [{ kind: 'wrong-seed' }],
    })
  })

  test('damage that is raised where it lands is flagged at the roll that dealt it', () => {
    const log = structuredClone(duel(ROUND).log)
    log.entries[6].events.find(({ type }) => type === 'damaged').amount += 10
    const explanation = explain(log, 6)
    expect(explanation.proof).toMatchObject({
      verdict: 'failed',
      dice: 'proven',
      unchecked: ['consequences'],
    })
    expect(describeExplanation(explanation).map(({ text }) => text)).toContainEqual(
      expect.stringMatching(
        /^The log fails its audit at entry 7. Damage to Kestrel \(weapon damage\) has \d+ as its amount/,
      ),
    )
  })

  test('a header that names other rules leaves all but the faces unchecked, with a warning', () => {
    const { header, entries } = duel(ROUND).log
    const explanation = explain({ header: { ...header, rules: 99 }, entries }, 3)
    expect(explanation.proof).toMatchObject({ verdict: 'open', checked: ['faces'] })
    expect(describeExplanation(explanation).map(({ text }) => text)).toContainEqual(
      expect.stringMatching(/^Anyone can edit a header/),
    )
  })

  test('a changed modifier shows, though the dice are honest', () => {
    const log = structuredClone(rewound.log)
    log.entries[4].events.find(({ roll }) => roll === 3).modifiers[0].value++
    expect(explain(log, 3).proof).toMatchObject({
      dice: 'proven',
      rederived: false,
      findings: [{ kind: 'wrong-modifier', entry: 5 }],
    })
  })

  test('a helm roll leads to the order, and a hit to its landing in a later entry', () => {
    expect(explain(midGame.log, 1)).toMatchObject({
      why: expect.stringMatching(/^The order of play called for it/),
      consequences: [{ text: 'Ships move in this order: Raider, Kestrel.' }],
    })
    expect(explain(rewound.log, 5)).toMatchObject({
      rewound: true,
      consequences: [
        { entry: 6, roll: 6 },
        { entry: 7, text: expect.stringMatching(/^Fire from Raider's laser hits Kestrel: \d damage/) },
      ],
    })
  })

  test('a seat gets no DC or chance that it may not know, and no unseen roll', () => {
    const { log } = rewound.as('players')
    expect(explain(log, 3)).toMatchObject({
      needed: undefined,
      chance: undefined,
      proof: { dice: 'proven', rederived: false },
    })
    expect(() => explain(log, 2)).toThrow('roll 2 is not one that the side "players" may see')
  })

  test.each([0, 7, 1.5])('there is no roll %d', (roll) => {
    expect(() => explain(rewound.log, roll)).toThrow(
      expect.objectContaining({
        code: 'bad-argument',
        message: `there is no roll ${roll}: the log has rolls 1 to 6`,
      }),
    )
  })

  test.each([
    [{}, [1, 2, 3, 4, 5, 6, 7, 8]],
    [{ ship: 'raider' }, [2, 5, 6, 8]],
    [{ round: 2 }, [7, 8]],
    [{ rule: 'helm-order', ship: 'kestrel', round: 1 }, [1]],
    [{ rule: 'windstorm' }, []],
  ])('the rolls that fit %j are %j', (filter, rolls) => {
    expect(listRolls(duel([...ROUND, ADVANCE]).log, filter).map(({ roll }) => roll)).toEqual(rolls)
  })

  test('what a rewind undid is still listed, and marked', () => {
    expect(listRolls(rewound.log).filter((roll) => roll.rewound)).toMatchObject([
      { roll: 5, entry: 6, round: 1, phase: 'gunnery' },
      { roll: 6 },
    ])
    expect(traceShip(rewound.log, 'raider')).toMatchObject([
      { entry: 7, rolls: [3, 4], rewound: true },
      { entry: 9, rolls: [3, 4], rewound: false },
    ])
  })
})

test('damage and conditions lead back to their rolls, or to the GM', () => {
  const { log } = struck().when({ type: 'set-ship', ship: 'kestrel', hull: 30, reason: 'a mine' }).encounter
  expect(traceShip(log, 'kestrel')).toMatchObject([
    { entry: 3, round: 1, kind: 'damage', rule: 'electric-storm', rolls: [2, 3, 4, 5] },
    {
      kind: 'condition',
      rule: 'critical',
      text: "Kestrel's engines are now glitching.",
      rolls: [2, 3, 4, 5, 6],
    },
    { kind: 'damage', text: expect.stringMatching(/hull to 30. Reason: a mine$/), rolls: [] },
  ])
  expect(() => traceShip(log, 'kestral')).toThrow('there is no ship "kestral"; did you mean "kestrel"?')
})

test('a ship is traced by its name too', () => {
  const { log } = given({ ships: [testShip({ name: 'Red Shrike' })] }).when({
    type: 'set-ship',
    ship: 'kestrel',
    hull: 30,
    reason: 'a mine',
  }).encounter
  expect(traceShip(log, 'red shrike')).toMatchObject([{ rule: 'set-ship' }])
})

describe('a critical', () => {
  const whyOf = (log) => explain(log, listRolls(log, { rule: 'critical-system' })[0].roll).why

  test('names damage that had no roll', () => {
    const { log } = given({
      atmosphere: { density: 'normal' },
      ships: [testShip({ crew, hull: 30, layer: 'third' })],
    })
      .when(ADVANCE)
      .when({ type: 'fly', ship: 'kestrel', path: 'FFF', layer: 'fourth' }).encounter
    expect(whyOf(log)).toBe(
      'Friction burns Kestrel for 8 hull damage: its total damage went from 0 to 8, past its Critical Threshold of 6.',
    )
  })

  test('names a crash', () => {
    const ship = testShip({ crew, layer: 'lowest', aerodynamic: false })
    const { log } = given({ planet: { class: 'small', size: 9, air: true }, ships: [ship] })
      .when(ADVANCE)
      .when({ type: 'land', ship: 'kestrel' }, { 'crash-criticals': 4 }).encounter
    expect(whyOf(log)).toBe('Kestrel crashed, and a crash scores criticals of its own.')
  })

  /** Raider hits Kestrel for 8. */
  const shot = (gunnery, hull, { type = 'shoot', targeting = false } = {}) => {
    const raider = testShip({
      id: 'raider',
      side: 'raiders',
      tier: 12,
      position: { q: 0, r: -3 },
      sensors: { range: 'short', modifier: 0 },
      weapons: [{ id: 'laser', arc: 'turret', range: 'short', damage: '2d4' }],
      crew: [
        ...crew,
        { id: 'Bram', role: 'gunner', resolve: 1, ranks: { piloting: 12 }, skills: { gunnery: 8 } },
        { id: 'Oku', role: 'science-officer', skills: { computers: 20 } },
      ],
    })
    const scene = given({ ships: [testShip({ crew, hull }), raider] }).when(ADVANCE, {
      'kestrel/helm-order': 20,
      'raider/helm-order': 1,
    })
    if (targeting)
      scene.when(
        { type: 'target-system', ship: 'raider', target: 'kestrel', system: 'weapons' },
        { 'target-system': 20 },
      )
    return scene
      .when({ type: 'fly', ship: 'raider', path: '' })
      .when({ type: 'fly', ship: 'kestrel', path: '' })
      .when(ADVANCE)
      .when(
        { type, ship: 'raider', weapon: 'laser', target: 'kestrel' },
        { gunnery, 'weapon-damage': [4, 4] },
      )
      .when(ADVANCE).encounter
  }
  const HIT = "Fire from Raider's laser hits Kestrel for 8 hull damage"
  const PAST = 'its total damage went from 0 to 8, past'

  test.each([
    [20, 40, {}, `${HIT}: the attack was a natural 20.`],
    [15, 35, {}, `${HIT}: ${PAST} its Critical Threshold of 7.`],
    [15, 15, {}, `${HIT}: ${PAST} 2 times its Critical Threshold of 3.`],
    [20, 35, {}, `${HIT}: ${PAST} its Critical Threshold of 7 and the attack was a natural 20.`],
    [
      19,
      35,
      { targeting: true },
      `${HIT}: ${PAST} its Critical Threshold of 7 and the attack was critical after a target system action.`,
    ],
    [
      15,
      40,
      { type: 'precise-targeting' },
      'A shot with precise targeting struck Kestrel where its shields were down.',
    ],
  ])('on a %d against %d Hull Points, with %j, says why', (gunnery, hull, options, why) => {
    expect(whyOf(shot(gunnery, hull, options).log)).toBe(why)
  })

  test('names the natural 20 of a free attack', () => {
    const raider = testShip({
      id: 'raider',
      side: 'raiders',
      position: { q: 0, r: -1 },
      weapons: [{ id: 'laser', arc: 'turret', range: 'short', damage: '2d4' }],
      crew: [...crew, { id: 'Bram', role: 'gunner' }],
    })
    const { encounter } = given({ ships: [testShip({ crew, hull: 35 }), raider] })
      .when(ADVANCE, { 'kestrel/helm-order': 20, 'raider/helm-order': 1 })
      .when({ type: 'fly', ship: 'raider', path: '' })
      .when({ type: 'fly', ship: 'kestrel', path: 'FF' }, { gunnery: 20, 'weapon-damage': [4, 4] })
    expect(whyOf(encounter.log)).toBe(
      `${HIT}: ${PAST} its Critical Threshold of 7 and the attack was a natural 20.`,
    )
  })

  test("leads a seat past the enemy's unseen damage roll, 4, to the attack, 3", () => {
    const { log } = shot(20, 40).as('players')
    expect(explain(log, 5)).toMatchObject({
      why: 'Raider hits Kestrel for 8 hull damage: it was a critical hit.',
      causes: [{ roll: 3 }],
    })
    expect(explain(log, 3).consequences[0].text).toMatch(/^Raider hits Kestrel: 8 damage/)
    expect(traceShip(log, 'kestrel').map(({ rolls }) => rolls)).toEqual([[3], [3, 5]])
    expect(narrate(log).flatMap(({ parts }) => parts.flatMap(({ roll }) => roll ?? []))).toEqual([1, 3, 5])
  })
})

test.each([
  [[19, 1], 'kestrel', 4],
  [[1, 19], 'wren', 5],
  [[19, 19], 'kestrel', 4],
])(
  "an array's one damage roll, on %j, leads %s's seat to the same attack as the host",
  (gunnery, ship, attack) => {
    const raider = testShip({
      id: 'raider',
      side: 'raiders',
      position: { q: 0, r: -2 },
      facing: 's',
      weapons: [{ id: 'array', arc: 'forward', range: 'short', damage: '1d4', array: true }],
      crew: [...crew, { id: 'Bram', role: 'gunner', skills: { gunnery: 8 } }],
    })
    const ships = [testShip(), testShip({ id: 'wren', position: { q: 0, r: 1 } }), raider]
    const scene = given({ ships }).when(ADVANCE, { 'helm-order': [1, 2, 3] })
    for (const { id } of ships) scene.when({ type: 'fly', ship: id, path: '' })
    const { encounter } = scene
      .when(ADVANCE)
      .when({ type: 'shoot', ship: 'raider', weapon: 'array', target: 'kestrel' }, { gunnery })
      .when(ADVANCE)
    expect(traceShip(encounter.log, ship)).toMatchObject([{ rolls: [attack, 6] }])
    expect(traceShip(encounter.as('players').log, ship)).toMatchObject([{ rolls: [attack] }])
  },
)
