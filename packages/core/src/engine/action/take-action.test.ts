import { describe, expect, test } from 'vitest'
import {
  bridge,
  crewOf,
  modifiersOf,
  offers,
  officer,
  playTo,
  refusalOf,
} from '../../rules/crew/bridge.fixture.ts'

const ship = 'kestrel'
const divert = { type: 'divert', ship, to: 'engines' }
const scan = { type: 'scan', ship, target: 'raider' }

describe('who acts', () => {
  const twoOfficers = () =>
    bridge('helm', { crew: crewOf({}, officer('ione', 'science-officer', { name: 'Ione Tarr' })) })

  test('crew must be given while two could act, and may be left out once one is left', () => {
    const scene = twoOfficers()
    expect(refusalOf(scene, scan)).toBe('ambiguous-crew: Say who acts: give "crew" as one of sci, ione.')
    scene.when({ ...scan, crew: 'sci' }).when(scan)
    expect(scene.eventsOf('acted')).toMatchObject([{ crew: 'ione', target: 'raider' }])
    expect(refusalOf(scene, { ...scan, crew: 'ione' })).toBe(
      'already-used: Ione Tarr has already acted this round.',
    )
  })

  test('crew may be left out where only one is qualified', () => {
    const crew = crewOf({ sci: { ranks: {} } }, officer('ione', 'science-officer'))
    const scene = bridge('helm', { crew }).when({ type: 'lock-on', ship, target: 'raider' })
    expect(scene.eventsOf('acted')).toMatchObject([{ crew: 'ione' }])
  })

  test('when nobody can act, the reason is that of whoever comes nearest', () => {
    const crew = crewOf(
      { sci: { down: true } },
      officer('ione', 'science-officer'),
      officer('kesh', 'science-officer', { ranks: {} }),
    )
    const scene = bridge('helm', { crew }).when({ ...scan, crew: 'ione' })
    expect(refusalOf(scene, { type: 'lock-on', ship, target: 'raider' })).toBe(
      'cannot-act: Lock on needs 6 ranks in computers, and Kesh has 0.',
    )
    expect(refusalOf(scene.when(scan), scan)).toBe('already-used: Ione has already acted this round.')
  })

  test.each([
    [
      {},
      { ship: 'kestral' },
      'unknown-ship: There is no ship "kestral"; did you mean "kestrel"? (one of kestrel, raider)',
    ],
    [
      {},
      { crew: 'enq' },
      'unknown-crew: Kestrel has no crew member "enq"; did you mean "eng"? (one of cap, eng, pilot, sci, gun)',
    ],
    [{ crew: [] }, { crew: 'eng' }, 'unknown-crew: Kestrel has no crew member "eng".'],
    [{ crew: [officer('pilot', 'pilot')] }, {}, 'cannot-act: Kestrel has no engineer.'],
    [{ crew: crewOf({ eng: { down: true } }) }, {}, 'cannot-act: The engineer is down.'],
    [{ currentHull: 0 }, {}, 'cannot-act: Kestrel is disabled.'],
  ])('refusal %#', (kestrel, fields, refusal) => {
    expect(refusalOf(bridge('engineering', kestrel), { ...divert, ...fields })).toBe(refusal)
  })

  test('a ship with nobody aboard has no minor actions', () => {
    const snap = { type: 'snap-shot', ship, weapon: 'laser', target: 'raider' }
    expect(refusalOf(bridge('gunnery', { crew: [] }), snap)).toBe('cannot-act: Kestrel has no crew.')
  })

  test('an action comes back with the next round', () => {
    const scene = playTo(bridge('engineering').when(divert), 'engineering', 2).when(divert)
    expect(scene.eventsOf('acted')).toHaveLength(1)
  })
})

describe('the computer', () => {
  const computer = true

  test('adds its bonus to as many checks a round as it has nodes', () => {
    const scene = bridge('engineering', { computer: { bonus: 3, nodes: 2 } })
    expect(offers(scene, 'divert')[0].computer).toBe(3)
    expect(modifiersOf(scene.when({ ...divert, computer }), 'divert')).toEqual({
      engineering: 10,
      computer: 3,
    })
    expect(scene.eventsOf('spent')).toMatchObject([{ rule: 'divert', ship, item: 'computer' }])

    playTo(scene, 'helm').when({ ...scan, computer })
    expect(refusalOf(scene, { type: 'evade', ship, computer })).toBe(
      "already-used: Kestrel's computer has no bonus left this round.",
    )
    expect(offers(scene, 'evade')[0].computer).toBeUndefined()
    expect(modifiersOf(scene.when({ type: 'evade', ship }), 'evade')).toEqual({ piloting: 10 })

    playTo(scene, 'engineering', 2).when({ ...divert, computer })
    expect(modifiersOf(scene, 'divert').computer).toBe(3)
  })

  test('is not spent unless asked for', () => {
    const scene = bridge('engineering', { computer: { bonus: 3 } }).when({ ...divert, computer: false })
    expect(modifiersOf(scene, 'divert')).toEqual({ engineering: 10 })
    expect(scene.ship(ship).spent).toEqual([])
  })

  test('a basic computer gives nothing', () => {
    const scene = bridge('engineering', { computer: { bonus: 0, nodes: 2 } })
    expect(refusalOf(scene, { ...divert, computer })).toBe(
      "illegal-choice: Kestrel's computer gives no bonus.",
    )
  })

  test.each([
    [1, 'only 1 bonus'],
    [2, 'only 2 bonuses'],
  ])('each shot of a volley takes a node of its own (%i left)', (nodes, left) => {
    const weapons = ['a', 'b', 'c'].map((id) => ({ id, arc: 'forward', range: 'short', damage: '1d4' }))
    const scene = bridge('gunnery', { computer: { bonus: 3, nodes }, weapons })
    const volley = (aided) => ({
      type: 'broadside',
      ship,
      arc: 'forward',
      shots: weapons.map(({ id }, index) => ({ weapon: id, target: 'raider', computer: index >= 3 - aided })),
    })
    expect(refusalOf(scene, volley(nodes + 1))).toBe(
      `already-used: Kestrel's computer has ${left} left this round.`,
    )
    const totals = scene
      .when(volley(nodes), { gunnery: [1, 1, 1] })
      .rolls('gunnery')
      .map(({ total }) => total)
    expect(totals).toEqual([9, nodes === 2 ? 12 : 9, 12])
  })
})
