import { describe, expect, test } from 'vitest'
import { at, fly } from '../combat/skirmish.fixture.ts'
import { bridge, offers, playTo, refusalOf } from '../crew/bridge.fixture.ts'
import { story } from '../defences/defences.fixture.ts'

const act = (type, more) => ({ type, ship: 'kestrel', ...more })
const set = (ship, fields) => ({ type: 'set-ship', ship, reason: 'a test', ...fields })

describe('a ghost drive', () => {
  const GHOST = act('ghost-drive')
  const STOP = act('stop-ghost-drive', { crew: 'sci' })
  const ghostly = (face = 6) =>
    bridge('helm', { ghostDrive: true }, { position: at(0, -1) }).when(GHOST, { 'ghost-drive': face })

  test.each([
    [6, { speed: 6, turnDistance: 2 }, 0],
    [5, { speed: 8, turnDistance: 1 }, 1],
  ])('on a %i gives %j, and %i free attacks either way', (face, handling, attacks) => {
    expect(ghostly(face).status('kestrel')).toMatchObject(handling)
    expect(ghostly(face).when(fly('FF')).rolls('gunnery')).toHaveLength(attacks)
    expect(ghostly(face).when(fly('')).when(fly('FF', 'raider')).rolls('gunnery')).toHaveLength(attacks)
  })

  test('stays on until it is stopped before a helm phase', () => {
    const scene = ghostly()
    expect(scene.refuses(STOP).code).toBe('wrong-phase')
    expect(refusalOf(playTo(scene, 'helm', 2), GHOST)).toBe(
      "already-used: Kestrel's ghost drive is already on.",
    )
    playTo(scene, 'engineering', 3)
      .when(act('divert', { to: 'engines' }), { divert: 10 })
      .when(STOP)
    expect(scene.status('kestrel')).toMatchObject({ speed: 10, turnDistance: 1 })
    expect(offers(playTo(scene, 'helm'), 'ghost-drive')).toHaveLength(1)
    expect(story(scene)).toMatch(
      /starts the ghost drive.*-2 speed, \+1 turn distance and no part in free attacks.*turns off the ghost drive/s,
    )
  })

  test('stops when the ship is disabled, and needs the system', () => {
    expect(
      ghostly()
        .when(set('kestrel', { hull: 0 }))
        .ship('kestrel').effects,
    ).toEqual([])
    expect(bridge('helm').refuses(GHOST).message).toContain('needs a ghost drive')
    expect(bridge('engineering', { ghostDrive: true }).refuses(STOP).message).toContain(
      'needs a ghost drive that is on',
    )
  })
})
