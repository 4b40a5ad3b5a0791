import { describe, expect, test } from 'vitest'
import { ADVANCE } from '../combat/skirmish.fixture.ts'
import { ACTIVATE, jammer, module } from './ecm.fixture.ts'
import { told } from './ordnance.fixture.ts'

const scrambled = (size?: 'light' | 'heavy' | 'capital') =>
  jammer({ weapons: [module({ navScram: true, class: size })] }).when(ACTIVATE, { 'activate-ecm': 15 })

describe('nav-scram', () => {
  test.each([
    [undefined, {}, { rule: 'helm-order' }, 2],
    ['light', {}, { rule: 'helm-order' }, 2],
    ['heavy', {}, { skill: 'piloting' }, 2],
    ['capital', { 'nav-scram': 3 }, { skill: 'piloting' }, 4],
  ] as const)('a %s module, with %j, spoils %j until round %i ends', (size, script, on, round) => {
    expect(scrambled(size).when(ADVANCE, script).ship('raider').effects).toMatchObject([
      { kind: 'luck', keep: 'worse', on, until: { round, phase: 'gunnery' } },
    ])
  })

  test('is told in one line with its die', () => {
    expect(told(scrambled('capital').when(ADVANCE, { 'nav-scram': 2 }))).toContain(
      "Raider's navigation is scrambled for 2 rounds (d3: 2, rolled by hand). Raider rolls twice and keeps the worse on Piloting checks until round 3 ends.",
    )
  })
})
