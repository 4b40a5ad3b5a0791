import { describe, expect, test } from 'vitest'
import { ADVANCE, at, atGunnery, hit, kestrel, raider } from '../combat/skirmish.fixture.ts'
import { bridge, playTo } from '../crew/bridge.fixture.ts'
import { story } from '../defences/defences.fixture.ts'
import { driftShadow } from './drift-shadow.ts'

const act = (type, more) => ({ type, ship: 'kestrel', ...more })
const set = (ship, fields) => ({ type: 'set-ship', ship, reason: 'a test', ...fields })

describe('a Drift shadow', () => {
  const projector = (id, position) => raider({ id, position, speed: 0, driftShadowProjector: true })
  const shadowOf = (scene, id = 'kestrel') => driftShadow.facts(scene.ship(id))

  test.each([
    [10, ['In a Drift shadow: rating 2 lower']],
    [11, []],
  ])('at %i hexes gives %j', (hexes, facts) => {
    expect(shadowOf(atGunnery(kestrel(), projector('raider', at(0, -hexes))))).toEqual(facts)
  })

  test('stacks, is told when it changes, and goes with its projector', () => {
    const scene = atGunnery(
      kestrel(),
      projector('raider', at(0, -3)),
      projector('escort', at(0, 10)),
      raider({ id: 'far', position: at(30, 0) }),
    )
    expect(shadowOf(scene)).toEqual(['In a Drift shadow: rating 4 lower'])
    expect(scene.when(ADVANCE).eventsOf('effect-began')).toEqual([])
    hit(scene.when(ADVANCE).when(ADVANCE), 100)
    expect(shadowOf(scene)).toEqual(['In a Drift shadow: rating 2 lower'])
    scene
      .when(set('escort', { position: at(0, 11) }))
      .when(ADVANCE)
      .when(ADVANCE)
    expect(story(scene, 'players').match(/Kestrel is .* Drift shadow.*/g)).toEqual([
      'Kestrel is in a Drift shadow, which lowers its Drift rating by 4.',
      'Kestrel is in a Drift shadow, which lowers its Drift rating by 2.',
      'Kestrel is clear of the Drift shadow.',
    ])
  })

  test.each([
    [{ type: 'remove-ship', ship: 'raider', reason: 'a test' }, []],
    [set('raider', { hull: -101 }), []],
    [set('kestrel', { hull: 0 }), ['In a Drift shadow: rating 2 lower']],
  ])('after %j, it is %j', (command, facts) => {
    const scene = atGunnery(kestrel(), projector('raider', at(0, -3)))
    expect(shadowOf(scene.when(command))).toEqual(facts)
  })

  test('neither falls on nor comes from a ship that has left the map', () => {
    const jumper = { emergencyAccelerator: true, driftShadowProjector: true }
    const scene = bridge('engineering', jumper, { position: at(0, -95) }, projector('escort', at(0, -109)))
    playTo(scene.when(act('emergency-accelerator')), 'gunnery').when(ADVANCE)
    expect([shadowOf(scene), shadowOf(scene, 'raider')]).toEqual([[], []])
  })
})
