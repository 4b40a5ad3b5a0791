import { applyEvent, workingCopy } from '@aerobrake/events'
import { given, testShip } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { BOOK } from '../../book/book.ts'
import { durations } from '../../rules/combat/durations.ts'
import { counterOf, markOf } from '../ships/effects.ts'
import { beginEffect, countUp, endEffect, note, roundEnd, setCounter } from './effects.ts'
import { marginOf, pickAtRandom, rollDice } from './roll.ts'
import { tasksOf } from './run-step.ts'

/** A command in progress, whose dice show these faces. */
function playing(...faces) {
  const state = workingCopy(given({ ships: [testShip()] }).state)
  const events = []
  const emit = (event) => {
    events.push(event)
    applyEvent(state, event)
  }
  const dice = { roll: ({ count }) => ({ faces: faces.splice(0, count) }) }
  return { play: { state, rules: BOOK, events, emit, dice }, ship: state.ships.kestrel, events, state }
}

describe('a roll', () => {
  test('adds its faces and modifiers, and says who rolled it, where and why', () => {
    const { play, ship, events } = playing(3, 4)
    const modifiers = [
      { source: 'a', value: 2 },
      { source: 'b', value: -1 },
    ]
    const roll = rollDice(play, {
      rule: 'test',
      cause: 7,
      ship,
      crew: 'pilot',
      count: 2,
      sides: 6,
      modifiers,
      hazard: { id: 'gale' },
    })
    expect(events).toEqual([roll])
    expect(roll).toEqual({
      ...{ type: 'rolled', roll: 1, rule: 'test', cause: 7, ship: 'kestrel', crew: 'pilot', draw: 0 },
      ...{
        sides: 6,
        faces: [3, 4],
        modifiers,
        total: 8,
        where: { hazard: 'gale', position: { q: 0, r: 0 }, layer: 'space' },
      },
    })
  })

  test('is numbered in the log, and drawn by ship and rule', () => {
    const { play, ship } = playing(1, 1, 1, 1, 1)
    const orders = [
      { rule: 'a', ship },
      { rule: 'b', ship },
      { rule: 'a' },
      { rule: 'a', ship },
      { rule: 'a' },
    ]
    const rolls = orders.map((order) => rollDice(play, { ...order, sides: 6 }))
    expect(rolls.map(({ roll, draw }) => `${roll}/${draw}`)).toEqual(['1/0', '2/0', '3/0', '4/1', '5/1'])
  })

  test.each([
    [{ dc: 10 }, true],
    [{ dc: 11 }, false],
    [{ chance: 10 }, true],
    [{ chance: 9 }, false],
    [{}, undefined],
  ])('of 10 against %j succeeds: %s', (goal, success) => {
    expect(rollDice(playing(10).play, { rule: 'test', sides: 20, ...goal }).success).toBe(success)
  })

  test.each([
    [{ total: 20, dc: 15, success: true }, 5],
    [{ total: 15, dc: 15, success: true }, 0],
    [{ total: 10, dc: 15, success: false }, -5],
    [{ total: 20, dc: 15, success: false }, -1],
    [{ total: 20 }, 0],
  ])('%j has a margin of %i', (roll, margin) => {
    expect(marginOf(roll)).toBe(margin)
  })

  test.each([
    [[], { picked: undefined, cause: 7 }, []],
    [['a'], { picked: 'a', cause: 7 }, []],
    [['a', 'b'], { picked: 'b', cause: 1 }, [2]],
  ])('picks among %j', (options, result, dice) => {
    const { play, events } = playing(2)
    expect(pickAtRandom(play, { rule: 'test', cause: 7 }, options)).toEqual(result)
    expect(events.map(({ sides }) => sides)).toEqual(dice)
  })
})

describe('an effect', () => {
  test('has an id that no present effect has', () => {
    const { play, ship, events } = playing()
    for (const target of ['a', 'b']) beginEffect(play, ship, { kind: 'mark', rule: 'test', cause: 3, target })
    endEffect(play, ship, markOf(ship, 'test'), 4)
    endEffect(play, ship, markOf(ship, 'test', 'a'))
    beginEffect(play, ship, { kind: 'mark', rule: 'other' })
    expect(events.map(({ type, rule, cause, effect }) => [type, rule, cause, effect.id ?? effect])).toEqual([
      ['effect-began', 'test', 3, 1],
      ['effect-began', 'test', 3, 2],
      ['effect-ended', 'test', 4, 1],
      ['effect-began', 'other', undefined, 3],
    ])
  })

  test('expires with its own phase, once its round has come', () => {
    const { play, ship, state } = playing()
    const untils = {
      now: roundEnd(state),
      later: roundEnd(state, 1),
      helm: { round: 1, phase: 'helm' },
      never: undefined,
    }
    for (const [rule, until] of Object.entries(untils)) beginEffect(play, ship, { kind: 'mark', rule, until })
    for (const task of tasksOf(durations, 'round-end')) task.run(play)
    expect(ship.effects.map(({ rule }) => rule)).toEqual(['later', 'helm', 'never'])
  })
})

test('a counter is logged only when it changes', () => {
  const { play, ship, events } = playing()
  const origin = { rule: 'test', cause: 3 }
  expect([countUp(play, ship, 'shots', origin), countUp(play, ship, 'shots', origin)]).toEqual([1, 2])
  for (const value of [2, 0, 0]) setCounter(play, ship, 'shots', value, origin)
  expect(events).toEqual(
    [1, 2, 0].map((value) => ({ type: 'counted', ...origin, ship: 'kestrel', counter: 'shots', value })),
  )
  expect(counterOf(ship, 'shots')).toBe(0)
})

test('a note is about a ship, or about the world', () => {
  const { play, ship, events } = playing()
  for (const about of [ship, undefined]) note(play, about, { rule: 'test', cause: 3 }, 'Calm')
  expect(events).toEqual(
    ['kestrel', undefined].map((ship) => ({ type: 'noted', rule: 'test', cause: 3, ship, note: 'Calm' })),
  )
})
