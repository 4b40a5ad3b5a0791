import { given, testShip } from '@aerobrake/testing'
import { expect, test } from 'vitest'
import { rollDice } from '../engine/play/roll.ts'
import { Rulebook } from '../engine/rule/rulebook.ts'
import { BOOK } from './book.ts'
import { rulebookOf } from './in-force.ts'
import { bookUnder } from './shadowing.ts'

const hazardOf = (kind, more) => ({ kind, step: 'helm-start', affect() {}, ...more })

const laterHail = {
  name: 'hail',
  hazards: [hazardOf('hail', { graded: true })],
  modifiers: [() => ({ source: 'hail', value: -1 })],
  traits: { steady: true },
  rolls: { 'hail-damage': { text: "The book's." } },
}
const underLaterBook = (rule) => new Rulebook(bookUnder([rule], [...BOOK.book, laterHail]), [rule])

test.each(['hail', 'Hail'])(
  'a house hazard of kind %s takes the place of one that the book gains',
  (kind) => {
    const ours = hazardOf(kind)
    const rules = underLaterBook({ name: 'ours', hazards: [ours] })
    expect([...rules.hazards.values()]).toEqual([...BOOK.hazards.values(), ours])
    expect(rules.named.get('hail')).toEqual({ name: 'hail' })
    expect(rules.modifiers).toEqual(BOOK.modifiers)
  },
)

test("a house rule's name and rolls take neither traits nor words from a rule that the book gains", () => {
  const rules = underLaterBook({ name: 'hail', rolls: { 'hail-damage': { text: 'Ours.' } } })
  expect(rules.traitsOf({ rule: 'hail' })).toEqual({})
  expect(rules.rolls.get('hail-damage').text).toBe('Ours.')
  expect(rules.hazards.get('hail').graded).toBe(true)
})

test("a house hazard strikes beside one of the book's first six", () => {
  const affect = (play, ship) => rollDice(play, { rule: 'gust', ship, sides: 6 })
  const scene = given(
    { atmosphere: { hazards: [{ kind: 'windstorm', severity: 'light' }] }, ships: [testShip()] },
    { houseRules: [{ name: 'windstorm', version: '1', hazards: [hazardOf('windstorm', { affect })] }] },
  ).when({ type: 'advance' })
  expect(scene.eventsOf('rolled').map(({ rule }) => rule)).toEqual(['windstorm', 'gust', 'helm-order'])
})

test("a house rule's name and words leave the book's first traits, its secrets and its checks alone", () => {
  const rules = rulebookOf([{ name: 'grant', version: '1', rolls: { 'sensor-sweep': { text: 'Ours.' } } }])
  expect(rules.traitsOf({ rule: 'grant' })).toEqual({ stacks: true })
  expect(rules.rolls.get('sensor-sweep')).toMatchObject({ check: 'called', secrecy: { dc: 'never' } })
})
