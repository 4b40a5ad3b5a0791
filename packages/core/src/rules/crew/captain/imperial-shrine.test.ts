import { expect, test } from 'vitest'
import { BOOK } from '../../../book/book.ts'
import { factsOf } from '../../../engine/play/card.ts'
import { modifiersOf, offers, refusalOf } from '../bridge.fixture.ts'
import { aboard, act, nextRound, ship, told } from '../later.fixture.ts'

const shrine = { type: 'imperial-shrine', ship, choice: 'encourage' }
const bonus = (scene, type) => modifiersOf(act(scene, type, 1, { target: 'gun' }), type)['imperial-shrine']

test('gives +4 to one check of the chosen action, at no cost, once a combat', () => {
  const scene = aboard('engineering', { imperialShrine: true })
  expect(factsOf(BOOK, scene.ship(ship))).toEqual(['Imperial shrine'])
  expect(offers(scene, shrine.type).map(({ command }) => command.choice)).toEqual([
    'demand',
    'encourage',
    'orders',
    'moving-speech',
  ])
  expect(told(scene.when(shrine))).toContain(
    'calls on the imperial shrine. Kestrel has +4 on its next encourage check.',
  )
  expect([
    bonus(scene, 'demand'),
    bonus(nextRound(scene), 'encourage'),
    bonus(nextRound(scene), 'encourage'),
  ]).toEqual([undefined, 4, undefined])
  expect(refusalOf(scene, shrine)).toBe("already-used: Kestrel's shrine has been used in this combat.")
  expect(factsOf(BOOK, scene.ship(ship))).toEqual(['Imperial shrine, used'])
})

test('needs a shrine', () => {
  const scene = aboard('engineering')
  expect(refusalOf(scene, shrine)).toBe('cannot-act: Imperial shrine needs an imperial shrine.')
  expect(factsOf(BOOK, scene.ship(ship))).toEqual([])
})
