import { describe, expect, test } from 'vitest'
import { bridge } from '../bridge.fixture.ts'
import { critical, damaged, engines, patch, pulse, quickFix, ship, strike } from './repairs.fixture.ts'

describe('quick fix', () => {
  test('clears one system, so that a later critical starts afresh', () => {
    const scene = bridge('engineering', { conditions: { engines: 'wrecked', sensors: 'glitching' } }).when(
      quickFix,
      { 'quick-fix': 16 },
    )
    expect(scene.status(ship).systems).toMatchObject({ engines: 'nominal', sensors: 'glitching' })
    expect(engines(critical(scene))).toBe('glitching')
  })

  test("clears that system's EMP damage and its patch, and no other's", () => {
    const scene = pulse(damaged('glitching').when(patch, { patch: 6 }), 4)
    strike(scene, 'pulse', 10, { 'emp-system': 20, 'emp-duration': 4 }).when(quickFix, { 'quick-fix': 16 })
    expect(scene.ship(ship).effects).toMatchObject([{ kind: 'scramble', system: 'sensors' }])
  })
})
