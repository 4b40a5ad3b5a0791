import { type HouseRule, rollDice } from '@aerobrake/core'
import { type Command, type Log, parseLog, type Roll, serializeLog } from '@aerobrake/events'
import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { audit, describeExplanation, explain, narrate } from './index.ts'

const shot = (...dice: NonNullable<Command['dice']>): Command => ({
  type: 'shoot',
  ship: 'kestrel',
  weapon: 'cannon',
  target: 'raider',
  dice: [19, ...dice],
})

function inGunnery(divertsTo: 'engines' | 'weapons' = 'engines') {
  const crew = [
    { id: 'oku', role: 'engineer', skills: { engineering: 40 } },
    { id: 'bram', role: 'gunner', skills: { gunnery: 40 } },
  ]
  const weapons = [{ id: 'cannon', arc: 'turret', range: 'long', damage: '8d6+2' }]
  const raider = testShip({ id: 'raider', side: 'raiders', position: { q: 0, r: -3 }, crew: [], hull: 500 })
  const scene = given({ ships: [testShip({ crew, weapons }), raider] })
    .when({ type: 'divert', ship: 'kestrel', to: divertsTo })
    .when({ type: 'advance' })
  while (scene.encounter.state.turn) scene.when({ type: 'pass', ship: scene.encounter.state.turn })
  return scene.when({ type: 'advance' })
}

const damageIn = (log: Log): Roll | undefined =>
  log.entries
    .flatMap(({ events }) => events.filter((event) => event.type === 'rolled'))
    .find(({ rule }) => rule === 'weapon-damage')

test('a total is logged, told and explained as a total, and passes every audit', () => {
  const { encounter } = inGunnery()
    .when(shot({ total: 27 }))
    .when({ type: 'advance' })
  const log = parseLog(serializeLog(encounter.log))
  const roll = damageIn(log)
  expect(roll).toMatchObject({ faces: [27], entered: [0], summed: 8, sides: 6, total: 29 })
  expect(JSON.stringify(narrate(log))).toContain('8d6: 27 + 2 (weapon) = 29, rolled by hand, total only')
  expect(JSON.stringify(describeExplanation(explain(log, roll?.roll ?? 0)))).toContain(
    '8d6: 27 in all. Only the total was entered',
  )
  for (const each of [log, encounter.as('players').log, encounter.as('raiders').log])
    expect(audit(each).findings).toEqual([])
})

test.each([
  ['"summed":8', '"summed":9'],
  ['"summed":8', '"summed":4'],
  ['"entered":[0],"summed":8', '"summed":8'],
])('changing %s to %s fails the audit of the host and of the side', (honest, forged) => {
  const { encounter } = inGunnery().when(shot({ total: 27 }))
  for (const log of [encounter.log, encounter.as('players').log])
    expect(audit(parseLog(serializeLog(log).replace(honest, forged))).verdict).toBe('failed')
})

test.each([
  [[{ total: 7 }], 'dice[1]: 8d6 for weapon damage cannot total 7, only 8 to 48'],
  [[{ total: 49 }], 'dice[1]: 8d6 for weapon damage cannot total 49, only 8 to 48'],
  [[3, { total: 20 }], 'dice[2]: a total must stand for all of the 8d6 for weapon-damage'],
])('%j is refused', (dice, message) => {
  expect(inGunnery().refuses(shot(...dice))).toEqual({ code: 'bad-dice', message })
})

test('where each 1 counts as a 2, the faces are asked for and a total is refused', () => {
  const asked = (scene: ReturnType<typeof inGunnery>) => {
    const result = scene.encounter.dispatch(shot())
    return !result.ok && result.error.roll
  }
  expect(asked(inGunnery())).not.toHaveProperty('eachFace')
  const scene = inGunnery('weapons')
  expect(asked(scene)).toMatchObject({ count: 8, eachFace: true })
  expect(scene.refuses(shot({ total: 27 })).message).toContain('give its 8 faces and not a total')
  expect(damageIn(scene.when(shot(1, 1, 1, 4, 4, 5, 5, 6)).encounter.log)?.total).toBe(27 + 2 + 3)
})

test.each([
  [undefined, false],
  [false, true],
])("with eachFace %s, that a house rule's roll takes a total is %s", (eachFace, ok) => {
  const omen: HouseRule = {
    name: 'omen',
    version: '1',
    steps: [
      {
        step: 'helm-start',
        affect: (play, ship) => void rollDice(play, { rule: 'omen', ship, count: 2, sides: 6, eachFace }),
      },
    ],
  }
  const { encounter } = given({ ships: [testShip({ crew: [] })] }, { houseRules: [omen] })
  expect(encounter.dispatch({ type: 'advance', dice: [{ total: 7 }] }).ok).toBe(ok)
})
