import { createEncounter, facesUnder, keyChain } from '@aerobrake/core'
import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { duel, ROUND } from '../../duel.fixture.ts'
import { describeExplanation } from '../../explain/describe.ts'
import { explain } from '../../explain/explain.ts'
import { audit } from '../audit.ts'
import { receiptOf } from '../receipt.ts'

const host = duel(ROUND)
const { log } = host.as('players')

const eventsOf = ({ entries }) => entries.flatMap(({ events }) => events)
const rollIn = (from, number) => eventsOf(from).find(({ roll }) => roll === number)

function tampered(honest, tamper) {
  const copy = structuredClone(honest)
  tamper(copy)
  return copy
}

/** Gives a roll another die, with the faces that its key gives for that die, and mends its total. */
const reDie = (number, sides, key) => (copy) => {
  const roll = rollIn(copy, number)
  const faces = facesUnder(
    keyChain('duel').key(key),
    copy.header.start.dice.entropy,
  )({ ...roll, sides, count: roll.faces.length })
  const total = [...faces, ...roll.modifiers.map(({ value }) => value)].reduce((sum, each) => sum + each)
  Object.assign(roll, { sides, faces, total }, roll.dc && { success: total >= roll.dc })
}

const hide = (number) => (copy) => {
  for (const entry of copy.entries)
    entry.events = entry.events.map((event) =>
      event.roll === number ? { type: 'rolled-unseen', rule: 'unseen', roll: number } : event,
    )
}

test.each([
  ['its own check', 1, 0, '1d43, but the rules call for 1d20'],
  ['its own attack', 3, 2, '1d43, but the rules call for 1d20'],
  ['its own damage', 4, 2, '2d43, but the rules call for 2d4'],
  ["an enemy's attack", 5, 2, '1d43, but the rules call for 1d20'],
])('a die of another size is forged, though its key gives its faces: %s', (_, roll, key, why) => {
  const forged = tampered(log, reDie(roll, 43, key))
  expect(audit(forged)).toMatchObject({
    verdict: 'failed',
    findings: [{ kind: 'forged-die', roll, message: expect.stringContaining(why) }],
  })
  expect(explain(forged, roll).proof).toMatchObject({ verdict: 'failed', dice: 'forged', checked: [] })
})

test.each([
  ['for helm order', 1, 1, 'helm order'],
  ['to attack', 3, 5, 'gunnery'],
  ['for damage', 4, 5, 'weapon damage'],
])('a roll of its own that is hidden from it is missed: %s', (_, roll, entry, rule) => {
  expect(audit(tampered(log, hide(roll))).findings).toMatchObject([
    { entry, message: `The log has nothing where the rules give a roll (${rule}, for Kestrel).` },
  ])
})

test('a lowered modifier is found, though the total fits it', () => {
  const forged = tampered(log, (copy) => {
    rollIn(copy, 3).modifiers[0].value -= 2
    rollIn(copy, 3).total -= 2
  })
  expect(audit(forged).findings).toMatchObject([{ kind: 'wrong-modifier', roll: 3 }])
})

test('a roll under a rule that does not exist is forged', () => {
  const forged = tampered(log, (copy) =>
    Object.assign(rollIn(copy, 5), { rule: 'luck', faces: [], total: 0 }),
  )
  expect(audit(forged).findings).toMatchObject([{ kind: 'forged-die', roll: 5 }])
})

test('a key that is kept back, or turned out of its time, is found', () => {
  const keptBack = tampered(log, (copy) =>
    copy.entries[6].events.splice(
      copy.entries[6].events.findIndex(({ key }) => key),
      1,
    ),
  )
  expect(audit(keptBack).findings).toMatchObject([{ kind: 'bad-key', entry: 7 }])

  const rewound = duel([...ROUND, { type: 'rewind', to: 6, reason: 'new dice' }]).as('players').log
  const disguised = tampered(rewound, (copy) =>
    Object.assign(copy.entries[7], { command: { type: 'unseen' } }),
  )
  expect(audit(disguised).findings).toMatchObject([{ kind: 'bad-key', entry: 8 }])
})

test("the host's entropy cannot be passed off as a side's in the event alone", () => {
  const honest = duel([{ type: 'add-entropy', text: 'pepper' }]).as('players').log
  const forged = tampered(honest, (copy) => Object.assign(copy.entries[0].events[1], { side: 'players' }))
  expect(audit(forged).findings).toMatchObject([{ kind: 'bad-entropy' }])
})

test('a roll after one that the side cannot account for is one that the host could have chosen', () => {
  const salted = duel([{ type: 'add-entropy', text: 'salt', side: 'players' }, ...ROUND.slice(0, 5)]).as(
    'players',
  ).log
  const forged = tampered(salted, ({ entries }) => {
    const [shot, damage] = entries[5].events.filter(({ type }) => type === 'rolled')

    const spare = { ...shot, target: undefined, faces: [], modifiers: [], total: 0 }
    entries[5].events.push(
      { ...spare, roll: damage.roll + 1, draw: 1 },
      { ...shot, roll: damage.roll + 2, draw: 2 },
    )
  })
  expect(audit(salted).steerable).toEqual([])
  expect(audit(forged).steerable).toMatchObject([{ kind: 'hidden-draws', rolls: [6] }])
})

test("an enemy's attack cannot go without its die", () => {
  const forged = tampered(log, (copy) => Object.assign(rollIn(copy, 5), { faces: [], total: 0 }))
  expect(audit(forged).findings).toMatchObject([{ kind: 'forged-die', roll: 5 }])
})

test('a roll of its own cannot be veiled to keep it from being checked', () => {
  const forged = tampered(log, (copy) => Object.assign(rollIn(copy, 1), { veiled: true, keep: 'better' }))
  expect(audit(forged).findings).toMatchObject([{ roll: 1 }])
})

test('a house rule that changes damage dice does not fail the log when it is not given', () => {
  const houseRules = [
    { name: 'heavy', version: '1', weapons: { dice: (dice) => ({ ...dice, count: dice.count + 1 }) } },
  ]
  const theirs = duel(ROUND, { houseRules }).as('players').log
  expect(rollIn(theirs, 4).faces).toHaveLength(3)
  for (const options of [{}, { houseRules }]) expect(audit(theirs, options).verdict).toBe('open')
})

test('a critical EMP that strikes two weapon arcs picks the second from one fewer', () => {
  const guns = ['forward', 'port', 'aft'].map((arc) => ({ id: arc, arc, range: 'short', damage: '1d4' }))
  const gunner = { id: 'gunner', role: 'gunner' }
  const emp = { id: 'emp', arc: 'turret', range: 'short', emp: true }
  const scene = given({
    ships: [
      testShip({ crew: [], weapons: guns }),
      testShip({ id: 'raider', side: 'raiders', position: { q: 0, r: -2 }, crew: [gunner], weapons: [emp] }),
    ],
  })
    .when({ type: 'advance' })
    .when({ type: 'advance' })
    .when({ type: 'shoot', ship: 'raider', weapon: 'emp', target: 'kestrel' }, { gunnery: 20 })
    .when({ type: 'advance' }, { 'emp-system': [50, 50], 'critical-arc': [1, 1], 'emp-duration': [1, 1] })
  const theirs = scene.encounter.as('players').log
  expect(eventsOf(theirs).flatMap(({ rule, sides }) => (rule === 'critical-arc' ? sides : []))).toEqual([
    3, 2,
  ])
  expect(audit(theirs).findings).toEqual([])
})

test('a step cannot be left out', () => {
  const forged = tampered(log, (copy) => {
    copy.entries[0].events = copy.entries[0].events.filter(({ step }) => step !== 'helm-start')
  })
  expect(audit(forged).findings).toMatchObject([{ entry: 1 }])
})

test("a hazard's DC, result and damage are checked", () => {
  const encounter = createEncounter(
    {
      atmosphere: { density: 'normal', hazards: [{ kind: 'ice-storm', severity: 'severe' }] },
      ships: [
        testShip({ layer: 'lowest', crew: [{ id: 'pilot', role: 'pilot', skills: { piloting: -20 } }] }),
      ],
    },
    { seed: 'sleet' },
  )
  for (const command of [
    { type: 'advance' },
    { type: 'fly', ship: 'kestrel', path: '' },
    { type: 'advance' },
  ])
    expect(encounter.dispatch(command).ok).toBe(true)
  const honest = encounter.as('players').log
  const { roll } = eventsOf(honest).find(({ rule, dc }) => rule.startsWith('ice') && dc)
  expect(explain(honest, roll).proof.unchecked).toEqual(['consequences'])

  const harder = tampered(honest, (copy) => rollIn(copy, roll).dc++)
  expect(audit(harder).findings).toMatchObject([{ kind: 'wrong-modifier', roll }])
  const worse = tampered(honest, (copy) => eventsOf(copy).find(({ cause }) => cause === roll).cause++)
  expect(audit(worse).findings).toMatchObject([{ kind: 'wrong-outcome', entry: 3 }])
})

test('an explanation says what the side could not check', () => {
  const proof = (roll) =>
    describeExplanation(explain(log, roll))
      .filter(({ label }) => label === 'Proof')
      .map(({ text }) => text)
  expect(explain(log, 3).proof.verdict).toBe('open')
  expect(proof(3).slice(1, 3)).toEqual([
    'Checked: which dice were rolled, the faces and the modifiers.',
    "Not checked: the number needed, the result and what followed. This is only the view of the players, so it takes the log's word for what was done to their ships.",
  ])
  expect(proof(5)[1]).toBe('Checked: which dice were rolled, the faces and the number needed.')
})

test("the whole log's receipt does not fail a side's log, and is not said to hold", () => {
  const report = audit(log, { receipt: receiptOf(host.log) })
  expect(report).toMatchObject({ verdict: 'open', findings: [] })
  expect(report.receipt).toBeUndefined()
  expect(report.unproven.at(-1).message).toMatch(/^This receipt is for the whole log/)
})

test("a side's own receipt still fails a log that was rewritten", () => {
  const other = duel(ROUND, { seed: 'another' }).as('players').log
  expect(audit(other, { receipt: receiptOf(log) }).findings).toMatchObject([{ kind: 'rewritten' }])
})

test('no sweep is missed for a ship that is placed and leaves the map in one entry', () => {
  const ships = [
    testShip({ sensors: { range: 'long', modifier: 2 } }),
    testShip({ id: 'lost', side: 'raiders', position: undefined }),
  ]
  const hazards = [{ kind: 'gravity-field', toward: 'n', edge: { q: 0, r: -6 } }]
  const games = [...'abcdefgh'].map((seed) => createEncounter({ ships, hazards }, { seed }))
  for (const game of games) game.dispatch({ type: 'wait', rounds: 2 })
  const lost = games.filter(({ state }) => state.ships.lost.unplaced === 'gone')
  expect(lost).not.toEqual([])
  expect(lost.flatMap((game) => audit(game.as('players').log).findings)).toEqual([])
})
