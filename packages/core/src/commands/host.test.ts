import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'

const ADVANCE = { type: 'advance' }
const END = { type: 'end' }
const STAY = { type: 'fly', ship: 'kestrel', path: '' }
const raider = (more = {}) =>
  testShip({ id: 'raider', side: 'raiders', position: { q: 0, r: -3 }, crew: [], ...more })
const steps = (scene) => scene.eventsOf('step-began').map(({ round, phase, step }) => [round, phase, step])

test('advance goes from phase to phase, and logs each new phase and each place where play waits', () => {
  const scene = given({ ships: [testShip()] })
  expect(steps(scene.when(ADVANCE))).toEqual([
    [1, 'helm', 'helm-start'],
    [1, 'helm', 'piloting'],
  ])
  expect(scene.eventsOf('turn-passed')).toEqual([{ type: 'turn-passed', rule: 'helm-order', to: 'kestrel' }])
  expect(steps(scene.when(STAY))).toEqual([[1, 'helm', 'all-moved']])
  expect(steps(scene.when(ADVANCE))).toEqual([
    [1, 'gunnery', 'gunnery-start'],
    [1, 'gunnery', 'gunnery'],
  ])
  expect(scene.when(ADVANCE).eventsOf('step-began')).toEqual([
    { type: 'step-began', rule: 'order-of-play', round: 2, phase: 'engineering', step: 'engineering' },
  ])
})

test.each([ADVANCE, END, { type: 'wait', rounds: 3 }])('%j ends by revealing one key', (command) => {
  const scene = given({ ships: [testShip()] }).when(command)
  expect(scene.eventsOf('key-revealed')).toEqual([scene.events.at(-1)])
  expect(scene.events.at(-1).rule).toBe('dice')
})

test('advance is refused while a ship must move, and changes nothing', () => {
  const scene = given({ ships: [testShip()] }).when(ADVANCE)
  const before = scene.state
  expect(scene.refuses(ADVANCE)).toEqual({ code: 'still-to-move', message: 'Kestrel still has to move.' })
  expect(scene.state).toEqual(before)
})

test('a landed ship need not be told to stay, but a ship after it must still move', () => {
  const planet = { class: 'tiny', size: 5 }
  const landed = testShip({ layer: 'ground' })
  expect(
    given({ planet, ships: [landed] })
      .when(ADVANCE)
      .when(ADVANCE).state.phase,
  ).toBe('gunnery')

  const scene = given({ planet, ships: [landed, raider({ crew: landed.crew })] }).when(ADVANCE)
  expect(scene.state.turn).toBe('kestrel')
  expect(scene.refuses(ADVANCE).message).toBe('Raider still has to move.')
})

test('the engine moves the ships that nobody can fly', () => {
  const scene = given({ ships: [testShip({ crew: [] }), raider({ currentHull: 0 })] }).when(ADVANCE)
  expect(scene.state).toMatchObject({ step: 'all-moved', turn: null })
  expect(scene.eventsOf('moved').map(({ flown }) => flown)).toEqual([0, 4])
})

test('combat ends by itself only at the end of the round', () => {
  const scene = given({ ships: [testShip(), raider({ currentHull: 0 })] })
    .when(ADVANCE)
    .when(STAY)
    .when(ADVANCE)
  expect(scene.state.phase).toBe('gunnery')
  expect(scene.when(ADVANCE).eventsOf('combat-ended')).toMatchObject([
    { rule: 'combat-end', outcome: { result: 'victory', side: 'players' } },
  ])
  expect(scene.state).toMatchObject({ round: 1, phase: 'ended', step: 'ended' })
})

test.each([0, 1, 2, 3, 4])('end is taken after %i commands, and nothing after it', (count) => {
  const scene = given({ ships: [testShip()] })
  for (const command of [ADVANCE, STAY, ADVANCE, ADVANCE].slice(0, count)) scene.when(command)
  expect(scene.when(END).eventsOf('combat-ended')).toMatchObject([
    { rule: 'end', outcome: { result: 'called' } },
  ])
  expect(scene.state).toMatchObject({ phase: 'ended', turn: null })
  for (const command of [ADVANCE, END, { type: 'wait', rounds: 1 }])
    expect(scene.refuses(command).code).toBe('wrong-phase')
})

test('end lets hits already scored land, and clears what was to last for a time', () => {
  const crew = [{ id: 'gunner', role: 'gunner', skills: { gunnery: 30 } }]
  const weapons = [{ id: 'laser', arc: 'forward', range: 'short', damage: '1d4' }]
  const scene = given({
    atmosphere: { hazards: [{ kind: 'ice-storm', severity: 'severe' }] },
    ships: [testShip({ crew, weapons }), raider()],
  })
    .when(ADVANCE)
    .when(ADVANCE)
    .when(
      { type: 'shoot', ship: 'kestrel', weapon: 'laser', target: 'raider' },
      { gunnery: 10, 'weapon-damage': 3 },
    )
  expect(scene.when(END).ship('raider')).toMatchObject({ hull: 97, effects: [] })
})

test('entropy changes the dice to come', () => {
  const faces = (...texts) => {
    const scene = given({ ships: [testShip()] })
    for (const text of texts) scene.when({ type: 'add-entropy', text, side: 'players' })
    expect(scene.eventsOf('entropy-added')).toMatchObject([{ rule: 'dice', side: 'players' }])
    return scene
      .when({ type: 'wait', rounds: 8 })
      .rolls('helm-order')
      .flatMap((roll) => roll.faces)
  }
  expect(faces('a')).toEqual(faces('a'))
  expect(faces('a')).not.toEqual(faces('b'))
  expect(faces('a', 'b')).not.toEqual(faces('b'))
})
