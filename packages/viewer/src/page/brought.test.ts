import { createEncounter } from '@aerobrake/core'
import { serializeLog } from '@aerobrake/events'
import { testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { readText, trimmedReceipt } from './brought.ts'

const encounter = createEncounter({ ships: [testShip()] })
encounter.dispatch({ type: 'advance' })
encounter.dispatch({ type: 'end' })
const text = serializeLog(encounter.log)
const hash = 'ab'.repeat(32)

test.each([`12:${hash}`, `side:12:${hash}`])('finds the receipt %s in a sentence', (receipt) => {
  expect(readText(`Your receipt: "${receipt}".`)).toEqual({ receipt })
  expect(trimmedReceipt(` (\`${receipt}\`).\n`)).toBe(receipt)
})

test.each([
  ['two receipts', `1:${hash} 2:${hash}`, 'several receipts'],
  ['a scenario in JSON', '{"name": "Duel", "ships": []}', 'It is a scenario'],
  ['half a header', text.slice(0, 90), 'cut off or damaged'],
  ['a log with a bad entry', text.replace('"n":2', '"n":"two"'), 'line 3'],
  ['a log with a torn line inside', text.replace('"n":1', '"n"'), 'line 2'],
  ['an archive', 'PK\u0003\u0004\0\0', 'not plain text'],
  ['a note', 'See you on Friday.', 'not an Aerobrake log'],
])('says what is wrong with %s', (_, content, words) => {
  expect(readText(content)).toEqual({ problem: expect.stringContaining(words) })
})
