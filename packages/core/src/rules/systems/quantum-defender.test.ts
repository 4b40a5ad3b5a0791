import { audit } from '@aerobrake/replay'
import { describe, expect, test } from 'vitest'
import { ADVANCE, fly, gun } from '../combat/skirmish.fixture.ts'
import { bridge, crewOf, officer, playTo } from '../crew/bridge.fixture.ts'
import { story } from '../defences/defences.fixture.ts'

const act = (type, more) => ({ type, ship: 'kestrel', ...more })

describe('a quantum defender', () => {
  const DEFEND = act('quantum-defender')
  const REROLL = 'quantum-defender-reroll'
  const shoot = (weapon = 'laser') => ({
    type: 'shoot',
    ship: 'raider',
    weapon,
    target: 'kestrel',
    crew: `gun${weapon === 'cannon' ? '2' : ''}`,
  })
  const guarded = (face = 6, enemy = {}) =>
    playTo(
      bridge(
        'helm',
        { quantumDefender: true },
        { crew: crewOf({}, officer('gun2', 'gunner')), ...enemy },
      ).when(DEFEND, { 'quantum-defender': face }),
      'gunnery',
    )
  const hits = (scene) => scene.ship('raider').effects.filter(({ kind }) => kind === 'hit')

  test.each([
    [10, 4, []],
    [10, 5, [{}]],
    [20, 19, [{ kind: 'hit' }]],
    [19, 20, [{ kind: 'hit' }]],
  ])('makes a hit on a %i roll again, for a %i', (gunnery, second, landed) => {
    const scene = guarded().when(shoot(), { gunnery, [REROLL]: second })
    expect(hits(scene)).toMatchObject(landed)
    expect(hits(scene).some(({ critical }) => critical)).toBe(false)
    expect(scene.when(shoot('cannon'), { gunnery: 10 }).rolls(REROLL)).toEqual([])
    for (const side of ['players', 'pirates'])
      expect(audit(scene.encounter.as(side).log).findings).toEqual([])
  })

  test('is told to both sides', () => {
    const scene = guarded().when(shoot(), { gunnery: 10, [REROLL]: 4 })
    expect(story(scene, 'players')).toContain('works the quantum defender')
    expect(story(scene, 'players')).toContain(
      'The first attack to hit Kestrel this round will be rolled again.',
    )
    for (const side of ['players', 'pirates'])
      expect(story(scene, side)).toMatch(
        /hit.*Kestrel's quantum defender forces a second roll\. Gunnery 4 .*: miss/,
      )
    expect(story(guarded().when(shoot(), { gunnery: 10, [REROLL]: 9 }))).toContain('still a hit')
  })

  test('waits through a miss, and through a scan', () => {
    const scene = bridge('helm', { quantumDefender: true })
      .when(DEFEND, { 'quantum-defender': 6 })
      .when(fly(''))
    expect(
      scene.when({ type: 'scan', ship: 'raider', target: 'kestrel' }, { scan: 20 }).rolls(REROLL),
    ).toEqual([])
    playTo(scene, 'gunnery').when(shoot(), { gunnery: 4 })
    expect(scene.ship('kestrel').effects).toHaveLength(1)
    expect(scene.when(ADVANCE).ship('kestrel').effects).toEqual([])
  })

  test('does nothing below DC 16', () => {
    expect(guarded(5).when(shoot(), { gunnery: 10 }).rolls(REROLL)).toEqual([])
  })

  test.each([
    [4, 1],
    [3, 0],
  ])('rolls a projectile of speed %i again only if it arrives', (tracking, rerolls) => {
    const scene = guarded(6, { weapons: [gun({ id: 'laser', tracking })] }).when(shoot(), { gunnery: 10 })
    expect(scene.rolls(REROLL)).toHaveLength(rerolls)
  })

  test('needs the system, and has one try a round', () => {
    expect(bridge('helm').refuses(DEFEND).message).toContain('needs a quantum defender')
    const scene = bridge('helm', {
      quantumDefender: true,
      crew: crewOf({}, officer('sci2', 'science-officer')),
    })
    expect(scene.when({ ...DEFEND, crew: 'sci' }).refuses({ ...DEFEND, crew: 'sci2' }).code).toBe(
      'already-used',
    )
  })
})
