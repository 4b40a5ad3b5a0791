import { expect, test } from 'vitest'
import page from '../../../../docs/rules/order-of-play.md?raw'
import { phaseDiagram } from './diagram.ts'

test('the diagram in the docs is the machine', () => {
  expect(/```mermaid\n(.*?)\n```/s.exec(page)?.[1]).toBe(phaseDiagram())
})
