import { createEncounter } from '@aerobrake/core'
import { parseLog } from '@aerobrake/events'
import { testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { fillReport } from './fill-report.ts'

const OPEN = '<p>before</p><script type="application/jsonl" id="log">'
const CLOSE = '</script><p>after</p>'
const logOf = (name: string) => createEncounter({ ships: [testShip({ name })] }, { seed: 'fill' }).log

test.each(['Kestrel', '</script><img onerror=alert(1)>', '<!--<script>', "$& $` $'", '\\<', 'Ωmega 星'])(
  'a ship named %j comes out of the page as it went in',
  (name) => {
    const log = logOf(name)
    const page = fillReport(OPEN + CLOSE, log)
    const held = page.slice(OPEN.length, -CLOSE.length)
    expect(page).toBe(OPEN + held + CLOSE)
    expect(held).not.toContain('<')
    expect(parseLog(held)).toEqual(log)
  },
)

test.each([
  ['another page', '<html></html>'],
  ['a filled page', `${OPEN}{}${CLOSE}`],
  ['bytes', new Uint8Array(3)],
])('%s is no template', (_, template) => {
  expect(() => fillReport(template, logOf('Kestrel'))).toThrow(
    'the template must be the text of the empty report page',
  )
})
