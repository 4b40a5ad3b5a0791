import { expect, test } from 'vitest'
import { armedWith, atGunnery, nextGunnery, raider, SHOOT } from '../combat/skirmish.fixture.ts'

test('a weapon with no such property leaves nothing behind', () => {
  const scene = nextGunnery(
    atGunnery(armedWith({}), raider()).when(SHOOT, { gunnery: 15, 'weapon-damage': 1 }),
  )
  expect([scene.ship('kestrel').effects, scene.ship('raider').effects]).toEqual([[], []])
})
