import { given, testShip } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { bridge, crewOf, duel, modifiersOf, offers, officer, playTo, refusalOf } from '../bridge.fixture.ts'

const ship = 'kestrel'
const totals = (scene, rule) => scene.rolls(rule).map(({ total }) => total)
const ally = testShip({
  id: 'wren',
  position: { q: 3, r: 0 },
  crew: [officer('cap', 'captain'), officer('eng', 'engineer')],
})

describe('taunt', () => {
  const taunt = { type: 'taunt', ship, target: 'raider', phase: 'helm' }
  const raid = { ship: 'raider', target: 'kestrel' }

  test('costs the enemy -2 in the named phase, or -4 on a push, and on the helm order too', () => {
    const scene = bridge('engineering').when(taunt, { taunt: 14, 'taunt-duration': 1 })
    const [check] = scene.rolls('taunt')
    const [rounds] = scene.rolls('taunt-duration')
    expect(check.target).toBe('raider')
    expect(rounds).toMatchObject({ ship, sides: 4, cause: check.roll })
    expect(scene.eventsOf('effect-began')).toMatchObject(
      Array(2).fill({ rule: 'taunt', ship: 'raider', cause: rounds.roll }),
    )

    expect(modifiersOf(scene.when({ type: 'divert', ship: 'raider', to: 'engines' }), 'divert')).toEqual({
      engineering: 10,
    })
    expect(totals(playTo(scene, 'helm'), 'helm-order')).toEqual([11, 28])
    scene.when({ type: 'pass', ship })
    expect(modifiersOf(scene.when({ type: 'scan', ...raid }), 'scan')).toEqual({ computers: 10, taunt: -2 })
    expect(totals(scene.when({ type: 'evade', ship: 'raider' }, { evade: 10 }), 'evade')).toEqual([16])
  })

  test("lasts through the hazards that end its last helm phase, and not into that round's gunnery", () => {
    const scene = given({
      atmosphere: { hazards: [{ kind: 'ice-storm', severity: 'light' }] },
      ships: duel(),
    })
    playTo(scene.when(taunt, { taunt: 14, 'taunt-duration': 1 }), 'gunnery')
    const ice = scene.rolls('ice-pilot').find((roll) => roll.ship === 'raider')
    expect(ice.modifiers).toContainEqual({ source: 'taunt', value: -2 })
    const [shot] = scene.encounter.legalCommands({ ship: 'raider', type: 'shoot' })
    expect(shot.check.bonus).toBe(10)
  })

  test.each([
    ['engineering', 'helm', 1, [1]],
    ['helm', 'helm', 2, [1, 2]],
    ['gunnery', 'helm', 1, [2]],
    ['helm', 'engineering', 4, [2, 3, 4, 5]],
    ['gunnery', 'gunnery', 3, [1, 2, 3]],
  ])('made in %s against %s with a d4 of %i, covers rounds %j', (now, phase, face, rounds) => {
    const scene = bridge(now).when({ ...taunt, phase }, { taunt: 14, 'taunt-duration': face })
    const covered = []
    for (let round = rounds[0]; round <= 6; round++) {
      const [{ check }] = playTo(scene, phase, round).encounter.legalCommands({
        ship: 'raider',
        type: 'demand',
      })
      if (check.bonus === 8) covered.push(round)
    }
    expect(covered).toEqual(rounds)
  })

  test.each([
    [{ bluff: 3, intimidate: 2 }, 'bluff'],
    [{ bluff: 2, intimidate: 2 }, 'intimidate'],
  ])('a captain with %o uses %s', (skills, skill) => {
    expect(
      bridge('helm', { crew: crewOf({ cap: { skills } }) })
        .when(taunt)
        .rolls('taunt'),
    ).toMatchObject([{ skill }])
  })

  test.each([14, 13])('a side has one try at each enemy (a face of %i)', (face) => {
    const stranger = { ...ally, id: 'rook', side: 'traders', position: { q: -3, r: 0 } }
    const scene = playTo(
      bridge('engineering', {}, {}, ally, stranger).when(taunt, { taunt: face }),
      'engineering',
      2,
    )
    for (const each of ['kestrel', 'wren'])
      expect(refusalOf(scene, { ...taunt, ship: each })).toBe(
        'already-used: Raider has already been taunted in this combat.',
      )
    expect(scene.when({ ...taunt, target: 'rook' }).rolls('taunt')).toHaveLength(1)
    expect(scene.when({ ...taunt, ship: 'rook' }).rolls('taunt')).toHaveLength(1)
  })

  test('is offered for each enemy, phase and skill', () => {
    const scene = bridge('helm', {}, {}, ally)
    expect(
      offers(scene, 'taunt').map(({ command: { target, phase, skill } }) => `${target} ${phase} ${skill}`),
    ).toEqual(
      ['engineering', 'helm', 'gunnery'].flatMap((phase) => [
        `raider ${phase} bluff`,
        `raider ${phase} intimidate`,
      ]),
    )
    expect(refusalOf(scene, { ...taunt, target: 'wren' })).toBe(
      'illegal-target: Wren is not an enemy of Kestrel.',
    )
  })
})
