import { createEncounter, playOut } from 'aerobrake'
import { parseLog, readScenario, serializeLog } from 'aerobrake/events'
import { audit, explain, narrate, resume, seatLog } from 'aerobrake/replay'
import { battles, checkInvariants, given, playBattle, testShip } from 'aerobrake/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { salvageTech } from './salvage-tech.ts'

const houseRules = [salvageTech]
const VENT = { type: 'house-vent-coolant', ship: 'kestrel' }
const ADVANCE = { type: 'advance' }

// Open space: there is no atmosphere and no planet.
const scenario = {
  ships: [
    testShip({
      shields: 4,
      maxShields: 12,
      house: { 'shield-regenerator': 2 },
      crew: [
        { id: 'tam', name: 'Tam', role: 'engineer', skills: { engineering: 8 } },
        { id: 'bram', role: 'gunner', skills: { gunnery: 10 } },
      ],
      weapons: [{ id: 'torch', arc: 'forward', range: 'short', damage: '1d8', house: { scorching: 2 } }],
    }),
    testShip({ id: 'hulk', side: 'pirates', position: { q: 0, r: -3 }, crew: [] }),
  ],
}

const round = () =>
  given(scenario, { houseRules })
    .when(VENT, { 'house-vent-coolant': 8 })
    .when(ADVANCE)
    .when(ADVANCE)
    .when(
      { type: 'shoot', ship: 'kestrel', weapon: 'torch', target: 'hulk' },
      { gunnery: 10, 'weapon-damage': 5 },
    )
    .when(ADVANCE, { scorch: [3, 4], 'shield-regenerator': [2, 3] })

test('the action is listed with its odds, for the host and for its side', () => {
  const { encounter } = given(scenario, { houseRules })
  // Tier 4 adds 6 to the DC, so +8 needs an 8: 13 faces in 20.
  const offer = {
    command: { ...VENT, crew: 'tam' },
    check: expect.objectContaining({ bonus: 8, dc: 16, chance: 0.65 }),
  }
  expect(encounter.legalCommands()).toContainEqual(offer)
  expect(encounter.as('players').legalCommands()).toContainEqual(offer)
})

test.each([
  [8, 17],
  [7, 15],
])('venting on a face of %i leaves AC %i', (face, ac) => {
  expect(
    given(scenario, { houseRules }).when(VENT, { 'house-vent-coolant': face }).status('kestrel').ac,
  ).toBe(ac)
})

test('the weapon scorches, and the shields regenerate', () => {
  const scene = round()
  expect(scene.ship('hulk').hull).toBe(100 - 5 - 7)
  expect(scene.ship('kestrel').shields).toEqual({ forward: 3, port: 2, starboard: 2, aft: 2 })
})

test('all three are narrated in their own words', () => {
  const story = narrate(round().encounter.log, { houseRules })
    .map(({ text }) => text)
    .join('\n')
  expect(story).toContain(
    "Kestrel's engineer Tam vents coolant to blur the hull. Engineering 8 + 8 = 16 against DC 16: passed",
  )
  expect(story).toContain('Fire spreads across Hulk (2d6: 3 + 4 = 7, rolled by hand). 7 damage.')
  expect(story).toContain(
    "Kestrel's regenerator hums (2d4: 2 + 3 = 5, rolled by hand). Kestrel's shields are now 3 forward",
  )
})

test('each roll is explained by its own rule, and follows from it again', () => {
  const { log } = round().encounter
  const rolls = log.entries
    .flatMap(({ events }) => events)
    .filter(({ type, rule }) => type === 'rolled' && salvageTech.rolls[rule])
  expect(rolls).toHaveLength(3)
  for (const { roll, rule } of rolls)
    expect(explain(log, roll, { houseRules })).toMatchObject({
      rule: { text: salvageTech.rolls[rule].text },
      proof: { rederived: true },
    })
})

test('a stored game carries on and verifies with the rule, and is no forgery without it', () => {
  const first = createEncounter(scenario, { houseRules })
  expect(first.as('players').dispatch(VENT).ok).toBe(true)
  const encounter = resume(parseLog(serializeLog(first.log)), { seed: first.seed, houseRules })
  playOut(encounter, { rounds: 5 })
  const text = serializeLog(encounter.log)
  expect(audit(parseLog(text), { houseRules }).verdict).toBe('verified')
  expect(audit(parseLog(text)).verdict).toBe('other-rules')
  expect(audit(parseLog(text.replace('"dc":16', '"dc":15')), { houseRules }).verdict).toBe('failed')
  expect(parseLog(serializeLog(seatLog(encounter.log, 'players')))).toEqual(encounter.as('players').log)
})

test('a scenario file names them as people type', () => {
  const file = (property) => `
ships:
  - { id: kestrel, side: players, tier: 4, size: medium, speed: 8, maneuverability: good, hull: 65, ac: 18, tl: 17,
      house: { Shield Regenerator: 2 }, weapons: [{ model: coilgun, arc: forward, house: { ${property}: yes } }] }`
  const [ship] = readScenario(file('Scorching'), { houseRules }).scenario.ships
  expect([ship.house, ship.weapons[0].house]).toEqual([{ 'shield-regenerator': 2 }, { scorching: 1 }])
  expect(() => readScenario(file('scorchng'), { houseRules })).toThrow(
    'line 4: ships[0].weapons[0].house.scorchng: no house rule in force has this; did you mean "scorching"?',
  )
})

test('it breaks no invariant, and every log verifies', () => {
  const refit = (ship) => ({
    ...ship,
    house: { 'shield-regenerator': 1 },
    weapons: ship.weapons.map((weapon) => ({ ...weapon, house: { scorching: 1 } })),
  })
  fc.assert(
    fc.property(battles(), (battle) => {
      const scenario = { ...battle.scenario, ships: battle.scenario.ships.map(refit) }
      const { log } = playBattle({ ...battle, scenario }, { houseRules })
      checkInvariants(log)
      expect(audit(parseLog(serializeLog(log)), { houseRules }).findings).toEqual([])
    }),
  )
})
