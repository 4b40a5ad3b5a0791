import { createEncounter, dealDamage, decide, rollDice, seatLog } from '@aerobrake/core'
import { evolve } from '@aerobrake/events'
import { audit, resume } from '@aerobrake/replay'
import { given, testShip } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'

const scenario = { atmosphere: {}, ships: [testShip()] }
const advance = { type: 'advance' }
const start = (options) => createEncounter(scenario, { seed: 'encounter', ...options })

test('a new encounter has rolled nothing, and has a fresh 256-bit seed that stays out of its log', () => {
  const encounter = createEncounter(scenario)
  expect(encounter.state).toMatchObject({ round: 1, phase: 'engineering', entries: 0, rolls: 0 })
  expect(encounter.seed).toMatch(/^[0-9a-f]{64}$/)
  expect(encounter.seed).not.toBe(createEncounter(scenario).seed)
  expect(JSON.stringify(encounter)).not.toContain(encounter.seed)
})

test('decide reads a state afresh when its owner has edited it in place', () => {
  const state = JSON.parse(JSON.stringify(start().state))
  const rolled = () =>
    decide(state, advance, { seed: 'encounter' }).events.flatMap(({ type, rule }) =>
      type === 'rolled' ? rule : [],
    )
  expect(rolled()).toEqual(['helm-order'])
  state.atmosphere.hazards.push({ id: 'gale', kind: 'windstorm', severity: 'severe' })
  expect(rolled()).toEqual(['windstorm', 'helm-order'])
})

const hailing = { kind: 'hail', step: 'helm-end', affect() {} }
const withParts = (parts) => ({ houseRules: [{ name: 'hail', version: '1', ...parts }] })

test.each([
  [{ seed: '' }, 'seed'],
  [{ seed: 7 }, 'seed'],
  [{ dice: 'loaded' }, 'dice'],
  [{ sead: 'mine' }, 'sead: unknown key; did you mean "seed"?'],
  [{ houseRules: { name: 'alone', version: '1' } }, 'houseRules: expected a list'],
  [
    { houseRules: [{ name: 'hail', version: '1', hazards: [{ step: 'helm_end' }] }] },
    'houseRules[0].hazards[0].step',
  ],
  [withParts({ hazards: hailing }), 'houseRules[0].hazards: expected a list'],
  [withParts({ hazards: [null] }), 'houseRules[0].hazards[0]: is missing'],
  [withParts({ hazards: [{ ...hailing, kind: undefined }] }), 'houseRules[0].hazards[0].kind'],
  [withParts({ hazards: [{ ...hailing, affect: undefined }] }), 'houseRules[0].hazards[0].affect'],
  [withParts({ modifiers: () => undefined }), 'houseRules[0].modifiers: expected a list'],
  [
    withParts({ modifiers: [{ source: 'hail', value: -3 }] }),
    'houseRules[0].modifiers[0]: expected a function',
  ],
  [{ houseRules: [{ name: 'unversioned' }] }, 'houseRules[0].version'],
])('the option %j is refused by name', (options, place) => {
  expect(() => start(options)).toThrow(
    expect.objectContaining({ code: 'bad-argument', message: expect.stringContaining(place) }),
  )
})

test.each([
  [null, 'expected a mapping'],
  [{ type: 'advanse' }, 'type: unknown value "advanse"; did you mean "advance"?'],
  [{ type: 'fly', ship: 'kestrel' }, 'path: is missing'],
  [{ type: 'advance', rounds: 2 }, 'rounds: unknown key'],
])('the command %j is refused with its place and cause', (command, message) => {
  expect(start().dispatch(command).error).toMatchObject({
    code: 'bad-command',
    message: expect.stringContaining(message),
  })
})

test('the state and the log are frozen, and an old one stays as it was', () => {
  const encounter = start()
  const { state, log } = encounter
  encounter.dispatch({ ...advance, meta: { user: 'gm' } })
  expect([state.phase, log.entries.length]).toEqual(['engineering', 0])
  expect(encounter.log.entries[0].command.meta).toEqual({ user: 'gm' })
  expect(encounter.state.ships.kestrel.stats).toBe(state.ships.kestrel.stats)
  for (const value of [
    encounter.state.ships.kestrel.deeds,
    encounter.state.helmOrder,
    encounter.log.entries,
    encounter.log.entries[0].events[0],
  ]) {
    expect(Object.isFrozen(value)).toBe(true)
  }
})

test('a command sent against an older position is stale, by every route', () => {
  const encounter = start()
  expect(encounter.dispatch(advance, { expectedPosition: 0 }).ok).toBe(true)
  const fly = { type: 'fly', ship: 'kestrel', path: '' }
  const stale = { code: 'stale', message: 'The command was meant for entry 0, but the log is at 1.' }
  expect(encounter.dispatch(fly, { expectedPosition: 0 }).error).toEqual(stale)
  expect(encounter.as('players').dispatch(fly, { expectedPosition: 0 }).error).toEqual(stale)
  expect(decide(encounter.state, fly, { seed: 'encounter', expectedPosition: 0 }).error).toEqual(stale)
})

test('a subscriber hears of each accepted command, and the state is stable in between', () => {
  const encounter = start()
  const seat = encounter.as('players')
  const { subscribe } = seat
  const heard = []
  const stop = subscribe(() => heard.push(seat.state.entries))
  expect(seat.state).toBe(seat.state)
  encounter.dispatch(advance)
  encounter.dispatch(advance)
  seat.dispatch({ type: 'fly', ship: 'kestrel', path: 'F' })
  stop()
  encounter.dispatch(advance)
  expect(heard).toEqual([1, 2])
})

test("a seat's subscriber that throws does not keep the others from hearing", () => {
  const encounter = start()
  const seat = encounter.as('players')
  const heard = []
  seat.subscribe(() => {
    throw new Error('deaf')
  })
  seat.subscribe(() => heard.push(seat.state.entries))
  expect(() => encounter.dispatch(advance)).toThrow('deaf')
  expect(heard).toEqual([1])
})

test.each([
  ['a seed in place of options', () => createEncounter(scenario, 'seed'), 'bad-argument'],
  ['decide with no options', ({ state }) => decide(state, advance), 'bad-argument'],
  ['decide on a log', ({ log, seed }) => decide(log, advance, { seed }), 'bad-state'],
  ['evolve on a list of events', ({ state }) => evolve(state, []), 'bad-argument'],
  ['evolve on a command', ({ state }) => evolve(state, advance), 'bad-argument'],
  ['seatLog on text', () => seatLog('{}', 'players'), 'bad-log'],
])('%s is a coded error', (_, call, code) => {
  expect(() => call(start())).toThrow(expect.objectContaining({ code }))
})

test("play cannot go on from a seat's state, or with another seed", () => {
  const encounter = start()
  expect(() => decide(encounter.state, advance, { seed: 'other' })).toThrow(
    expect.objectContaining({ code: 'wrong-seed' }),
  )
  expect(() => decide(encounter.as('players').state, advance, { seed: 'encounter' })).toThrow(
    expect.objectContaining({ code: 'bad-state' }),
  )
})

describe('house rules', () => {
  const hail = (step, affect) => ({
    name: 'hail',
    version: '1',
    hazards: [{ kind: 'hail', step, affect }],
    modifiers: [({ skill }) => (skill === 'piloting' ? { source: 'hail', value: -3 } : undefined)],
  })
  const batter = (play, ship, hazard) => {
    const { roll, total } = rollDice(play, { rule: 'hail', ship, sides: 4, hazard })
    dealDamage(play, ship, { rule: 'hail', cause: roll, amount: total })
  }
  const stormy = { atmosphere: { hazards: [{ kind: 'hail' }] }, ships: [testShip()] }
  const round = [advance, { type: 'fly', ship: 'kestrel', path: '' }, advance, advance, { type: 'end' }]

  test.each(
    ['helm-start', 'move-end', 'helm-end', 'round-end', 'combat-end'].map((step, index) => [step, index]),
  )('a hazard at %s strikes once, in command %i', (step, index) => {
    const scene = given(stormy, { houseRules: [hail(step, batter)] })
    for (const [at, command] of round.entries())
      expect(scene.when(command, at === index ? { hail: 3 } : {}).rolls('hail')).toHaveLength(
        at === index ? 1 : 0,
      )
    expect(scene.ship('kestrel').hull).toBe(97)
  })

  test('a modifier is listed with its source', () => {
    const scene = given(stormy, { houseRules: [hail('helm-end', batter)] }).when(advance, {
      'helm-order': 10,
    })
    expect(scene.rolls('helm-order')).toMatchObject([
      { modifiers: [{ source: 'hail', value: -3 }], total: 7 },
    ])
  })

  test('the header names them, and play and the audit need the same version', () => {
    const houseRules = [hail('helm-start', batter)]
    const encounter = createEncounter(stormy, { seed: 'hail', houseRules })
    for (const command of round) encounter.dispatch(command)
    expect(encounter.log.header.houseRules).toEqual([{ name: 'hail', version: '1' }])
    expect(() =>
      resume(encounter.log, { seed: 'hail', houseRules: [{ ...houseRules[0], version: '2' }] }),
    ).toThrow('needs the house rules hail 1')
    expect(audit(encounter.log, { houseRules }).verdict).toBe('verified')
    expect(audit(encounter.log).verdict).toBe('other-rules')
    expect(() => createEncounter(stormy)).toThrow('unknown value "hail"')
  })

  test.each([
    [
      'throws',
      (play, ship, hazard) => {
        batter(play, ship, hazard)
        throw new Error('hail is broken')
      },
      'hail is broken',
    ],
    [
      'deals half a point',
      (play, ship) => dealDamage(play, ship, { rule: 'hail', amount: 0.5 }),
      'house rule',
    ],
    ['rolls a die with no sides', (play, ship) => rollDice(play, { rule: 'hail', ship, sides: 0 }), 'sides'],
  ])('one that %s changes nothing', (_, affect, message) => {
    const encounter = createEncounter(stormy, { houseRules: [hail('helm-start', affect)] })
    expect(() => encounter.dispatch(advance)).toThrow(message)
    expect(encounter.dispatch({ type: 'end' }).events[0].entry).toBe(1)
    expect(encounter.state).toMatchObject({ rolls: 0, ships: { kestrel: { hull: 100 } } })
  })
})
