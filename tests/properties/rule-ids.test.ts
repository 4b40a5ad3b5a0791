import { readdirSync } from 'node:fs'
import { BOOK } from '@aerobrake/core'
import { battles, playBattle } from '@aerobrake/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const RULES = 'packages/core/src/rules'

test('every rule that a file declares is in the book, once', async () => {
  const files = readdirSync(RULES, { recursive: true }).filter((file) =>
    /(?<!\.test|\.fixture)\.ts$/.test(file),
  )
  const modules = await Promise.all(files.map((file) => import(/* @vite-ignore */ `../../${RULES}/${file}`)))
  const declared = modules.flatMap(Object.values).filter((value) => value.text && value.name)
  expect(declared.map(({ name }) => name).sort()).toEqual([...BOOK.named.keys()].sort())
})

test('no two rules claim one roll', () => {
  const ids = BOOK.all.flatMap(({ rolls = {} }) => Object.keys(rolls))
  expect(ids).toEqual([...new Set(ids)])
})

test('every roll has a rule with words, and every modifier an origin', () => {
  fc.assert(
    fc.property(battles(), (battle) => {
      const events = playBattle(battle).log.entries.flatMap((entry) => entry.events)
      const bonuses = new Set(events.flatMap(({ effect }) => (effect?.kind === 'bonus' ? effect.rule : [])))
      for (const { rule, modifiers } of events.filter(({ type }) => type === 'rolled')) {
        const roll = BOOK.rolls.get(rule)
        expect(roll?.text ?? roll?.of.text, rule).toBeTruthy()
        for (const { source } of modifiers)
          expect(
            Boolean(BOOK.words.get(source)?.origin) || bonuses.has(source) || BOOK.hazards.has(source),
            source,
          ).toBe(true)
      }
    }),
  )
})
