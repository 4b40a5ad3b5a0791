import { dealDamage, rollDice } from '@aerobrake/core'
import { given, testShip } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { duel, ROUND } from '../duel.fixture.ts'
import { stateAt } from '../history/timeline.ts'
import { narrate, narrateEntry } from './narrate.ts'

const ADVANCE = { type: 'advance' }
const stay = (ship = 'kestrel') => ({ type: 'fly', ship, path: '' })
const crew = [
  { id: 'Vey', role: 'pilot', skills: { piloting: 12 } },
  { id: 'Tull', role: 'engineer', skills: { engineering: 10 } },
  { id: 'Ansa', role: 'captain', skills: { diplomacy: 10 } },
  { id: 'Oku', role: 'science-officer', skills: { computers: 10 } },
  { id: 'Bram', role: 'gunner', skills: { gunnery: 8 } },
]
const weapons = [{ id: 'laser', arc: 'turret', range: 'short', damage: '2d4' }]
const kestrel = (overrides) => testShip({ crew, weapons, ...overrides })
const raider = (overrides) =>
  kestrel({ id: 'raider', side: 'raiders', position: { q: 0, r: -3 }, facing: 's', ...overrides })
const inWeather = (hazards, ship, options) =>
  given({ atmosphere: { hazards }, ships: [kestrel(ship)] }, options)

/** The last command's lines. Scripted dice are entered by hand, which would clutter every one. */
const linesOf = ({ log, state }) =>
  narrate(JSON.parse(JSON.stringify(log, (key, value) => (key === 'entered' ? undefined : value))), {
    from: state.entries,
  })
const told = (scene, side) =>
  linesOf(side ? scene.encounter.as(side) : scene.encounter).map(({ text }) => text)

describe('lightning', () => {
  const storm = (ship, script) =>
    inWeather(
      [
        { kind: 'electric-storm', severity: 'moderate' },
        { kind: 'obfuscation', severity: 'moderate' },
      ],
      ship,
    )
      .when(ADVANCE)
      .when(stay())
      .when(ADVANCE, script)
  const STRUCK = {
    'lightning-strike': 31,
    'lightning-dodge': 9,
    'lightning-damage': 4,
    'lightning-quadrant': 2,
  }

  test('is one line, in which each roll can be clicked', () => {
    expect(linesOf(storm({}, STRUCK).encounter)[0]).toEqual({
      entry: 3,
      round: 1,
      phase: 'helm',
      kind: 'damage',
      text: 'Lightning strikes Kestrel (d% 31, chance 50). Piloting 9 + 12 - 2 (obfuscation) = 19 against DC 23: failed. 4 x tier 4 = 16 damage to port. The hull loses 16 (84 of 100 left).',
      parts: [
        { text: 'Lightning strikes Kestrel (' },
        { text: 'd% 31, chance 50', roll: 2 },
        { text: '). ' },
        { text: 'Piloting 9 + 12 - 2 (obfuscation) = 19 against DC 23: failed', roll: 3 },
        { text: '. ' },
        { text: '4 x tier 4 = 16 damage', roll: 4 },
        { text: ' to ' },
        { text: 'port', roll: 5 },
        { text: '. The hull loses 16 (84 of 100 left).' },
      ],
    })
  })

  const shields = (port) => ({ forward: 0, port, starboard: 0, aft: 0 })
  test.each([
    [{}, { 'lightning-strike': 51 }, 'Lightning misses Kestrel (d% 51, chance 50).'],
    [{}, { 'lightning-strike': 50, 'lightning-dodge': 13 }, '= 23 against DC 23: dodged.'],
    [{ shields: shields(16) }, STRUCK, 'to port. The shields hold.'],
    [{ shields: shields(10) }, STRUCK, 'to port. Shields lose 10 and the hull 6 (94 of 100 left).'],
    [
      { shields: shields(10), damageThreshold: 6 },
      STRUCK,
      'Shields lose 10, and the Damage Threshold stops the rest.',
    ],
    [{ damageThreshold: 16 }, STRUCK, 'to port. The Damage Threshold stops it.'],
    [
      { hull: 60 },
      { ...STRUCK, 'critical-system': 70 },
      "left). Critical damage to Kestrel (d% 70). Kestrel's engines are now glitching.",
    ],
    [{ hull: 7 }, STRUCK, '(down to -9). Kestrel is destroyed.'],
  ])('%j on %j ends "%s"', (ship, script, ending) => {
    expect(told(storm(ship, script))[0].slice(-ending.length)).toBe(ending)
  })

  test('says which dice were rolled by hand', () => {
    const [{ text }] = narrate(storm({}, STRUCK).encounter.log, { from: 3 })
    expect(text).toMatch(/\(d% 31, chance 50, rolled by hand\).*failed \(rolled by hand\)/)
  })
})

test('wind, friction and ice', () => {
  const scene = inWeather(
    [
      { kind: 'windstorm', severity: 'light' },
      { kind: 'ice-storm', severity: 'light' },
    ],
    { layer: 'third' },
  )
  expect(told(scene.when(ADVANCE, { windstorm: 7, 'helm-order': 1 }))).toEqual([
    'Round 1: helm',
    'The wind buffets Kestrel. Piloting 7 + 12 = 19 against DC 20: failed. Kestrel has half speed and +1 turn distance this round.',
    'Helm order. Kestrel: Piloting 1 + 12 = 13.',
  ])
  expect(
    told(scene.when({ type: 'fly', ship: 'kestrel', path: 'FFFR', layer: 'fourth' }, { 'wind-drift': 1 })),
  ).toEqual([
    'Kestrel descends to the fourth layer and flies 3 hexes to 0,-3, facing northeast.',
    'A gust catches Kestrel (d6: 1). Kestrel drifts to 1,-4.',
    'Friction burns Kestrel: 1 over safe speed x 2 x tier 4 = 8 damage to the forward quadrant. The hull loses 8 (92 of 100 left).',
  ])
  expect(told(scene.when(ADVANCE, { 'ice-pilot': 3, 'ice-science': 4 }))).toEqual([
    "Ice gathers on Kestrel's engines. Piloting 3 + 12 = 15 against DC 15: passed.",
    "Ice gathers on Kestrel's sensors. Computers 4 + 10 = 14 against DC 15: failed. Kestrel's sensors are glitching until round 2's helm phase ends.",
    'Round 1: gunnery',
  ])
})

describe('a fight', () => {
  const helm = () =>
    given({ ships: [kestrel({ sensors: { range: 'short', modifier: 0 } }), raider()] }).when(ADVANCE, {
      'kestrel/helm-order': 2,
      'raider/helm-order': 9,
    })
  const gunnery = () => helm().when(stay()).when(stay('raider')).when(ADVANCE)
  const shoot = (ship, target) => ({ type: 'shoot', ship, weapon: 'laser', target })

  test('the helm order is one line', () => {
    expect(told(helm())[1]).toBe(
      'Helm order. Kestrel: Piloting 2 + 12 = 14. Raider: Piloting 9 + 12 = 21. Ships move in this order: Kestrel, Raider.',
    )
  })

  test('an action comes with its check and its effect', () => {
    const scene = helm()
    expect(
      told(
        scene.when(
          { type: 'encourage', ship: 'kestrel', target: 'Vey', skill: 'diplomacy' },
          { encourage: 5 },
        ),
      ),
    ).toEqual([
      "Kestrel's captain Ansa encourages Vey. Diplomacy 5 + 10 = 15 against DC 15: passed. Vey has +2 on the next action this round.",
    ])
    scene.when({ type: 'grant', ship: 'kestrel', reroll: true, reason: 'luck' })
    expect(told(scene.when({ type: 'evade', ship: 'kestrel' }, { evade: [1, 2] }))).toEqual([
      "Kestrel's pilot Vey tries to evade. Piloting 1 + 12 + 2 (encourage) = 15 against DC 16: failed (set aside). Rolled again: Piloting 2 + 12 + 2 (encourage) = 16 against DC 16: passed. Kestrel has +2 AC and TL this round.",
    ])
  })

  test('a hit is told when it is scored, and again when it lands', () => {
    const scene = gunnery()
    expect(told(scene.when(shoot('kestrel', 'raider'), { gunnery: 7, 'weapon-damage': [3, 4] }))).toEqual([
      'Kestrel fires its laser at Raider. Gunnery 7 + 8 = 15 against AC 15: hit. It rolls damage (2d4: 3 + 4 = 7).',
    ])
    expect(told(scene.when(ADVANCE))).toEqual([
      "Fire from Kestrel's laser hits Raider: 7 damage to the forward quadrant. The hull loses 7 (93 of 100 left).",
      'Round 2: engineering',
    ])
    expect(told(scene.when({ type: 'end' }))).toEqual(['Combat is called off after round 1.'])
  })

  test('a seat is told only what it may know', () => {
    const scene = gunnery()
    expect(told(scene.when(shoot('kestrel', 'raider'), { gunnery: 6 }), 'players')).toEqual([
      'Kestrel fires its laser at Raider. Gunnery 6 + 8 = 14: miss.',
    ])
    expect(told(scene, 'raiders')).toEqual(['Kestrel fires at Raider. Gunnery 6 + ? against AC 15: miss.'])
    scene.when({ type: 'set-ship', ship: 'raider', hull: 5, reason: 'secret' })
    expect(told(scene, 'players')).toEqual(['The GM changes something that this side may not see.'])
  })

  test('a seat is told what a scan found', () => {
    expect(
      told(helm().when({ type: 'scan', ship: 'kestrel', target: 'raider' }, { scan: 1 }), 'players').at(-1),
    ).toBe('The sensors show Raider: medium, speed 8, good maneuverability, 5 souls aboard.')
  })
})

describe('a hit on a ship that an earlier hit destroyed', () => {
  const guns = ['first', 'second'].map((id) => ({ ...weapons[0], id }))
  test.each([undefined, 'players'])('is told to %s', (side) => {
    const shots = guns.map(({ id }) => ({ weapon: id, target: 'raider' }))
    const scene = given({ ships: [kestrel({ weapons: guns }), raider({ hull: 2 })] })
      .when(ADVANCE, { 'kestrel/helm-order': 2, 'raider/helm-order': 9 })
      .when(stay())
      .when(stay('raider'))
      .when(ADVANCE)
      .when(
        { type: 'fire-at-will', ship: 'kestrel', shots },
        { gunnery: [19, 19], 'weapon-damage': [4, 4, 1, 2] },
      )
    expect(told(scene.when(ADVANCE), side)[1]).toBe(
      "Fire from Kestrel's second hits the wreck of Raider: 3 damage is wasted.",
    )
  })
})

test.each([undefined, 'raiders'])('a house weapon that aims at TL says so to %s', (side) => {
  const houseRules = [{ name: 'seekers', version: '1', properties: [{ key: 'seeker', againstTl: true }] }]
  const seeker = kestrel({ weapons: [{ ...weapons[0], house: { seeker: 1 } }] })
  const scene = given({ ships: [seeker, raider({ tl: 19 })] }, { houseRules })
    .when(ADVANCE, { 'kestrel/helm-order': 2, 'raider/helm-order': 9 })
    .when(stay())
    .when(stay('raider'))
    .when(ADVANCE)
    .when({ type: 'shoot', ship: 'kestrel', weapon: 'laser', target: 'raider' }, { gunnery: 2 })
  const { log } = side ? scene.encounter.as(side) : scene.encounter
  expect(narrate(log, { houseRules }).at(-1).text).toContain('against TL 19: miss')
})

test('ships of one name are told apart, even in a note that holds the name', () => {
  const moth = (id, q) => raider({ id, name: 'Moth', position: { q, r: -3 } })
  const scene = given({
    atmosphere: { hazards: [{ kind: 'electric-storm', severity: 'light' }] },
    ships: [moth('moth-1', 0), moth('moth-2', 1)],
  }).when(
    { type: 'wait', rounds: 3 },
    {
      'moth-1/lightning-strike': 99,
      'moth-2/lightning-strike': 1,
      'lightning-dodge': 1,
      'lightning-damage': 1,
    },
  )
  expect(told(scene)).toContain('Lightning misses Moth 1 (d% 99, chance 25).')
  expect(told(scene)).toContain('The wait ends early, because Moth 2 has taken hull damage.')
})

test("a gas giant's rolls share one line, in which each can be clicked", () => {
  const scene = given({ planet: { class: 'large-gas-giant' }, ships: [kestrel({ layer: 'space' })] }).when(
    ADVANCE,
  )
  const forming = scene.eventsOf('rolled').filter(({ ship }) => !ship)
  const [, planet, rolls, next] = linesOf(scene.encounter)
  expect(forming.length).toBeGreaterThan(15)
  expect(planet.text).toMatch(/^The planet is a large gas giant/)
  expect(new Set(rolls.parts.flatMap(({ roll }) => roll ?? []))).toEqual(
    new Set(forming.map(({ roll }) => roll)),
  )
  expect(next.text).toBe('Round 1: helm')
})

describe('special weapons', () => {
  const armed = (weapon, other) =>
    given({
      ships: [kestrel({ weapons: [{ id: 'gun', arc: 'turret', range: 'long', ...weapon }] }), raider(other)],
    })
  const toGunnery = (scene, script) =>
    scene
      .when(ADVANCE, { 'kestrel/helm-order': 2, 'raider/helm-order': 9 })
      .when(stay())
      .when(stay('raider'))
      .when(ADVANCE, script)
  const FIRE = { type: 'shoot', ship: 'kestrel', weapon: 'gun', target: 'raider' }
  const launched = () => toGunnery(armed({ damage: '2d4', tracking: 2 })).when(FIRE, { gunnery: 7 })

  test('a projectile is launched', () => {
    expect(told(launched())).toEqual([
      'Kestrel fires its gun at Raider. Gunnery 7 + 8 = 15 against TL 15: on course. The projectile from the gun reaches 0,-2.',
    ])
  })

  test.each([
    [
      { gunnery: 7, 'weapon-damage': [1, 2] },
      '7 + 8 = 15 against TL 15: on course. It rolls damage (2d4: 1 + 2 = 3).',
    ],
    [{ gunnery: 6 }, '6 + 8 = 14 against TL 15: lost.'],
  ])('a projectile tracks on %j', (script, ending) => {
    expect(told(toGunnery(launched().when(ADVANCE), script))).toEqual([
      'Round 2: gunnery',
      `A projectile from Kestrel's gun tracks Raider. Gunnery ${ending}`,
    ])
  })

  test.each([
    ['pull', 'Raider is dragged 2 hexes by a tractor beam, to 0,-1.'],
    ['push', 'Raider is dragged 2 hexes by a tractor beam, to 0,-5.'],
    ['release', "Kestrel's tractor beam lets go of Raider."],
  ])('a tractor beam takes hold, and is ordered to %s', (tractor, line) => {
    const scene = toGunnery(armed({ damage: '1d4', tractorBeam: true }))
    expect(told(scene.when(FIRE, { gunnery: 7, 'weapon-damage': 1 }).when(ADVANCE))).toContain(
      'Kestrel holds Raider in a tractor beam.',
    )
    expect(
      told(scene.when({ type: 'set-orders', ship: 'kestrel', orders: { tractor } }).when(ADVANCE)),
    ).toContain(line)
  })
})

describe('over a planet', () => {
  const over = (ships) =>
    given({ planet: { class: 'small', size: 9, air: true }, ships }).when(ADVANCE, {
      'kestrel/helm-order': 2,
    })
  const nextRound = (scene) => scene.when(ADVANCE).when(ADVANCE).when(ADVANCE)

  test('a climb says how far the next layer is, after the move', () => {
    const climb = (layer) => ({ ...stay(), layer })
    const scene = over([kestrel({ layer: 'third', acceleration: 0 })])
    expect(told(scene.when(climb('second')))).toEqual([
      'Kestrel climbs to the second layer. The next layer is 18 rounds away.',
    ])
    expect(told(nextRound(scene).when(climb('highest')))).toEqual([
      'Kestrel climbs on. The next layer is 17 rounds away.',
    ])
  })

  test('a crash leaves a breach, which outweighs a critical to life support', () => {
    const scene = over([kestrel({ layer: 'lowest', aerodynamic: false })]).when(
      { type: 'land', ship: 'kestrel' },
      {
        'crash-check': 1,
        'crash-damage': [1, 1, 1, 1, 1, 2],
        'crash-criticals': 2,
        'critical-system': 5,
      },
    )
    expect(told(scene)).toEqual([
      "Kestrel's pilot Vey brings the ship in to land.",
      'Kestrel crashes at 0,0.',
      [
        "Kestrel's pilot fights to soften the impact. Piloting 1 + 12 = 13 against DC 25: failed.",
        'The impact shakes Kestrel (6d6: 1 + 1 + 1 + 1 + 1 + 2 = 7). It scores criticals (d6: 2). 7 damage. The hull loses 7 (93 of 100 left).',
        'Kestrel has a major breach: life support wrecked. Critical damage to Kestrel (d% 5).',
        "Kestrel's life support is still wrecked by the major breach (glitching without it).",
      ].join(' '),
    ])
  })

  test.each([undefined, 'players'])('a hidden ship cuts a move short, as %s sees it', (side) => {
    const scene = over([kestrel({ layer: 'lowest' }), raider({ layer: 'ground', position: { q: 0, r: -1 } })])
    expect(told(scene.when(stay('raider')).when({ ...stay(), path: 'F' }), side)[0]).toBe(
      'Kestrel is stopped short by a hidden ship.',
    )
  })

  test('a sighting is told with its sweep, in the phase of the sweep', () => {
    const sensors = { range: 'long', modifier: 20 }
    const scene = over([kestrel({ layer: 'lowest', sensors }), raider({ layer: 'ground' })])
      .when(stay('raider'))
      .when(stay())
    expect(
      linesOf(scene.when(ADVANCE, { 'sensor-sweep': 20 }).encounter.as('players')).slice(-2),
    ).toMatchObject([
      { phase: 'helm', text: 'Raider is sighted at 0,-3, on the ground.' },
      { text: 'Round 1: gunnery' },
    ])
  })
})

test('a wait that ends early gives its reason in one line', () => {
  const scene = inWeather([{ kind: 'electric-storm', severity: 'light' }]).when(
    { type: 'wait', rounds: 3 },
    { 'lightning-strike': 1, 'lightning-dodge': 1, 'lightning-damage': 1 },
  )
  expect(told(scene).filter((line) => /wait|has taken/.test(line))).toEqual([
    'The wait ends early, because Kestrel has taken hull damage.',
  ])
})

test('standing orders are told in words, and only those that change', () => {
  const orders = { freeAttack: false, pointDefense: false, computer: ['helm-order'], tractor: 'hold' }
  expect(told(inWeather([]).when(ADVANCE).when({ type: 'set-orders', ship: 'kestrel', orders }))).toEqual([
    "Kestrel's new standing orders: take no free shots; use the computer on helm order checks; let projectiles come.",
  ])
})

test('combat that is called off during a round names that round', () => {
  expect(told(inWeather([]).when(ADVANCE).when({ type: 'end' }))).toEqual([
    'Combat is called off in round 1.',
  ])
})

test('a planet forms, and a ship lands on it', () => {
  const scene = given({
    planet: { name: 'Oru', class: 'small', air: true },
    ships: [kestrel({ layer: 'lowest' })],
  })
  expect(told(scene.when(ADVANCE, { 'planet-size': 3 })).slice(1, 3)).toEqual([
    'Oru is a small world of size 9, with normal air.',
    'Rolled for the planet: planet size 9.',
  ])
  expect(told(scene.when({ type: 'land', ship: 'kestrel', take10: true }))).toEqual([
    "Kestrel's pilot Vey brings the ship in to land. Piloting 10 (take 10) + 12 = 22 against DC 11: passed. Kestrel slips out of sight. Kestrel lands at 0,0.",
  ])
})

test.each([
  [
    {
      type: 'set-ship',
      ship: 'kestrel',
      shields: { aft: 0 },
      facing: 's',
      conditions: { powerCore: 'wrecked' },
    },
    "sets Kestrel's shields to 0 aft, facing to south and power core to wrecked",
  ],
  [
    { type: 'set-ship', ship: 'kestrel', position: { q: 1, r: 2 }, layer: 'third' },
    "sets Kestrel's position to 1,2 and altitude to the third layer",
  ],
  [
    { type: 'set-crew', ship: 'kestrel', crew: 'Oku', down: true, resolve: 0 },
    'rules that Oku of Kestrel is down and at 0 Resolve',
  ],
  [
    { type: 'grant', ship: 'kestrel', crew: 'Vey', check: 'lightning-dodge', modifier: 2, reroll: true },
    'grants Vey of Kestrel +2 and a reroll on the next lightning dodge check',
  ],
  [
    { type: 'grant', ship: 'kestrel', check: 'ring-check', modifier: 2 },
    'grants Kestrel +2 on the next ring check',
  ],
  [{ type: 'add-ship', ship: raider() }, 'brings in Raider for the raiders'],
  [
    { type: 'add-hazard', hazard: { kind: 'ice-storm', severity: 'severe' } },
    'adds a hazard: severe ice storm',
  ],
  [{ type: 'remove-hazard', hazard: 'fumes' }, 'removes the toxic air'],
])("the GM's %j is one line, with its reason", (command, deed) => {
  const scene = inWeather([{ id: 'fumes', kind: 'toxic' }])
    .when(ADVANCE)
    .when({ ...command, reason: 'a dare' })
  expect(linesOf(scene.encounter)).toMatchObject([{ kind: 'gm', text: `The GM ${deed}. Reason: a dare` }])
})

test("a house rule's roll and damage are told by their ids", () => {
  const affect = (play, ship, hazard) => {
    const { roll } = rollDice(play, { rule: 'solar-flare', ship, sides: 100, chance: 40, hazard })
    dealDamage(play, ship, { rule: 'solar-flare', cause: roll, amount: 3 })
  }
  const houseRules = [
    { name: 'flares', version: '1', hazards: [{ kind: 'flare', step: 'helm-start', affect }] },
  ]
  expect(
    told(inWeather([{ kind: 'flare' }], {}, { houseRules }).when(ADVANCE, { 'solar-flare': 40 })),
  ).toContain('Solar flare for Kestrel (d% 40, chance 40): yes. 3 damage. The hull loses 3 (97 of 100 left).')
})

describe('a range of entries', () => {
  const { log } = duel([...ROUND, ...ROUND])

  test('includes both ends, and is told as live play tells it', () => {
    const live = log.entries.slice(4, 6).flatMap((entry) => narrateEntry(stateAt(log, entry.n - 1), entry))
    expect(live.map(({ entry }) => entry)).toEqual([5, 6])
    expect(narrate(log, { from: 5, to: 6 })).toEqual(live)
  })

  test('leaves out the heading of a phase in which nothing happened', () => {
    expect(narrate(log).flatMap(({ kind, text }) => (kind === 'heading' ? text : []))).toEqual([
      'Round 1: helm',
      'Round 1: gunnery',
      'Round 2: helm',
      'Round 2: gunnery',
      'Round 3: engineering',
    ])
  })

  test('must lie in the log', () => {
    expect(narrate(log, { from: 15 })).toEqual([])
    expect(() => narrate(log, { to: 15 })).toThrow('there is no entry 15: the log runs from 0 to 14')
    for (const from of [-1, 1.5, 16])
      expect(() => narrate(log, { from })).toThrow(`there is no entry ${from}:`)
  })
})
