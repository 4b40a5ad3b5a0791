import { expect, test } from 'vitest'
import { bridge, offers, refusalOf } from '../bridge.fixture.ts'
import { hold, NOTHING, patch, quickFix } from './repairs.fixture.ts'

test.each([hold, patch, quickFix])('$type is offered for damaged systems only', (command) => {
  const scene = bridge('engineering', { conditions: { sensors: 'glitching', aftWeapons: 'glitching' } })
  expect(refusalOf(scene, command)).toBe(NOTHING)
  expect(offers(scene, command.type).map((offer) => offer.command.system)).toEqual(['sensors', 'aftWeapons'])
})
