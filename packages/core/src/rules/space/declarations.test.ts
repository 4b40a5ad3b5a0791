import { expect, test } from 'vitest'
import { BOOK, CHAPTERS } from '../../book/book.ts'
import { fieldsTakenBy } from '../../book/rule-names.ts'
import { ADVANCE, advance, among, at, hexes, hulk, shields, told, withScience } from './space.fixture.ts'

test.each([
  ['asteroid', 'region', 'heading speed damage blast dc defense'],
  ['magma-asteroid', 'region', 'heading speed damage blast dc defense'],
  ['comet', 'region heading speed', 'tail damage blast dc defense'],
  ['massive-asteroid', 'region', ''],
  ['micrometeoroid-cloud', 'region', 'heading speed damage'],
  ['damaging-zone', '', 'region damage dc'],
  ['star-corona', '', 'region damage radiation dc'],
  ['hull-eating-bacteria', '', 'region damage dc'],
  ['proton-storm', 'region', 'damage'],
  ['radiation-zone', '', 'region radiation'],
  ['solar-storm', '', 'radiation'],
  ['gamma-ray-burst', '', 'radiation due'],
  ['solar-flare', 'star', 'damage attack radiation dc due'],
  ['neutron-star', 'toward', 'edge pull damage radiation'],
  ['pulsar', 'toward', 'edge pull damage radiation blast attack dc due'],
  ['quasar', 'toward', 'edge pull damage radiation'],
  ['gravity-field', 'toward', 'edge pull'],
  ['nebula', '', 'region nature chance star damage attack radiation dc'],
  ['temporal-rift', '', 'region'],
  ['wormhole', 'region', ''],
  ['planar-energy-nebula', 'region', ''],
  ['paraforan-school', '', 'region speed points damage'],
  ['time-eater-ganglion', 'region', 'speed dc defense points'],
])('%s needs "%s", and takes "%s"', (name, needs, takes) => {
  const kind = BOOK.hazards.get(name)
  expect([kind.needs?.join(' ') ?? '', fieldsTakenBy(kind).join(' ')]).toEqual([
    needs,
    `${needs} ${takes}`.trim(),
  ])
})

test('each kind can be drawn, and each roll explained', () => {
  for (const { hazards = [], rolls = {}, text } of CHAPTERS.space) {
    if (hazards[0])
      expect(hazards[0].look).toMatchObject({
        glyph: expect.stringMatching(/^M/),
        character: expect.stringMatching(/^.$/u),
        dark: expect.stringMatching(/^#/),
        light: expect.stringMatching(/^#/),
      })
    for (const roll of Object.values(rolls)) expect(roll.text ?? text).toMatch(/\.$/)
  }
})

test.each([
  [{ kind: 'star-corona' }, 3, 'The corona scorches Kestrel ('],
  [{ kind: 'proton-storm', region: hexes([0, 0]) }, 1, 'Protons burn Kestrel ('],
  [{ kind: 'neutron-star', toward: 'n' }, 2, 'The neutron star wrenches Kestrel ('],
  [{ kind: 'pulsar', toward: 'n' }, 2, 'The pulsar wrenches Kestrel ('],
  [{ kind: 'quasar', toward: 'n' }, 2, 'The quasar blasts Kestrel ('],
  [{ kind: 'comet', region: hexes([0, -1]), heading: 's', speed: 1 }, 2, 'The comet strikes Kestrel ('],
  [{ kind: 'time-eater-ganglion', region: hexes([0, 0]) }, 1, "The hazard finds Kestrel's "],
  [
    { kind: 'paraforan-school', region: hexes([0, -1]) },
    3,
    'Paraforans tear at Kestrel: 10 damage to the forward quadrant.',
  ],
])('%j is told after %i advances', (hazard, times, words) => {
  expect(told(advance(among(hazard, hulk({ shields: shields(50) })), times)).join(' ')).toContain(words)
})

test.each([
  ['attune-shields', { kind: 'star-corona' }, 'attunes the shields'],
  ['predict-pulse', { kind: 'pulsar', toward: 'n' }, "tries to time the pulsar's beam"],
])('%s needs its hazard', (type, hazard, words) => {
  const command = { type, ship: 'kestrel' }
  expect(among([], withScience()).when(ADVANCE).refuses(command).message).toMatch(
    /needs a (damaging zone or a corona|pulsar)\.$/,
  )
  expect(told(among(hazard, withScience()).when(ADVANCE).when(command))[0]).toContain(words)
})

test("an infestation is on the ship's card", () => {
  const scene = among({ kind: 'hull-eating-bacteria' }, hulk({ shields: { ...shields(1), port: 0, aft: 0 } }))
  const facts = () => BOOK.named.get('infestation').facts(scene.ship('kestrel'))
  expect([facts(), scene.when(ADVANCE) && facts()]).toEqual([[], ['Infested: port and aft']])
})

test.each([
  [{ kind: 'star-corona' }, 4],
  [{ kind: 'neutron-star', toward: 'n' }, 4],
  [{ kind: 'quasar', toward: 'n' }, 1],
])('a wait of 3 rounds by %j ends in round %i', (hazard, round) => {
  expect(among({ ...hazard, damage: '1d2' }, hulk()).when({ type: 'wait', rounds: 3 }).state.round).toBe(
    round,
  )
})

test.each([
  [{ kind: 'time-eater-ganglion', region: hexes([0, -5]) }],
  [{ kind: 'proton-storm', region: hexes([0, -5]) }],
  [{ kind: 'gravity-field', toward: 'n', edge: at(0, -4) }, 'gravity'],
])('listed paths go round %j', (hazard, rule = hazard.kind) => {
  const { state } = among(hazard)
  const avoids = BOOK.named.get(rule).avoids(state, state.ships.kestrel, 'space')
  expect([avoids(at(0, -5)), avoids(at(0, -4))]).toEqual([true, false])
})
