import { describe, expect, test } from 'vitest'
import { DiceProof } from './dice.ts'
import { NO_KEYS } from './keys.ts'

const UNSEEN = { type: 'rolled-unseen' }
const REVEAL = { type: 'key-revealed' }
const roll = (ship, draw, figures) => ({
  type: 'rolled',
  rule: 'gunnery',
  ship,
  draw,
  sides: 20,
  faces: [7],
  ...figures,
})

/** Follows some events as one entry, and numbers their rolls. Kestrel is the only ship in the state. */
function follow(events, { draws = {}, ...start } = {}, keys = NO_KEYS) {
  const dice = { mode: 'seeded', revealed: 0, entropy: '00'.repeat(32), draws }
  let rolls = 0
  const numbered = events.map((event) =>
    event.type.startsWith('rolled') ? { ...event, roll: ++rolls } : event,
  )
  return new DiceProof(
    {
      entries: 0,
      rolls: 0,
      ships: { kestrel: { name: 'Kestrel' } },
      contacts: {},
      roster: ['kestrel'],
      dice,
      ...start,
    },
    keys,
    undefined,
  ).follow({
    entries: [{ command: { type: 'advance' }, events: numbered }],
  })
}

describe('a draw', () => {
  const SEAT = { seat: 'players' }
  const LATE_SEAT = { seat: 'players', entries: 1 }
  const STORED = { entries: 1, draws: { kestrel: { gunnery: 2 }, '': { gunnery: 1 } } }
  const REMOVED = { type: 'ship-removed', ship: 'kestrel' }
  const ADDED = { type: 'ship-added', added: { id: 'wren' } }
  const ID_REUSED = [UNSEEN, { type: 'ship-removed', ship: 'wren' }, ADDED]
  const rewound = (ships) => [{ type: 'rewound', game: { ships } }, REVEAL]

  test.each([
    ['counts up for one ship and rule', {}, [roll('kestrel', 0), roll('kestrel', 1)]],
    ['is counted apart for each ship', {}, [roll('kestrel', 0), roll('raider', 0), roll(undefined, 0)]],
    ['is counted apart for each rule', {}, [roll('kestrel', 0), roll('kestrel', 0, { rule: 'evade' })]],
    ['counts a roll without dice', {}, [roll('kestrel', 0, { faces: [] }), roll('kestrel', 1)]],
    ['starts again under a new key', {}, [roll('kestrel', 0), REVEAL, roll('kestrel', 0)]],
    ['carries on from a stored state', STORED, [roll('kestrel', 2), roll(undefined, 1)]],
    ["of an enemy's may skip each unseen roll", SEAT, [UNSEEN, UNSEEN, roll('raider', 2)]],
    ["of an enemy's need not skip any", SEAT, [UNSEEN, roll('raider', 0)]],
    ["may skip, once its ship's id is free for an enemy", SEAT, [REMOVED, UNSEEN, roll('kestrel', 1)]],
    ["may skip, for a ship that takes an enemy's id under one key", SEAT, [...ID_REUSED, roll('wren', 1)]],
    ['may skip, once a rewind frees its id', SEAT, [...rewound({}), UNSEEN, roll('kestrel', 1)]],
    ['is unknown to a seat that starts in mid-game', LATE_SEAT, [roll('kestrel', 5), roll('raider', 9)]],
  ])('%s', (_, start, events) => {
    expect(follow(events, start).fault).toBeUndefined()
  })

  test.each([
    ['is used twice', {}, [roll('kestrel', 0), roll('kestrel', 0)], 0, 1],
    ['goes back before a stored state', STORED, [roll('kestrel', 0)], 0, 2],
    ['skips ahead of a stored state', STORED, [roll('kestrel', 3)], 3, 2],
    ["skips, for a seat's own ship", SEAT, [UNSEEN, roll('kestrel', 1)], 1, 0],
    ["skips, for a seat's reinforcement", SEAT, [ADDED, UNSEEN, roll('wren', 1)], 1, 0],
    ['skips, a key after its id was reused', SEAT, [...ID_REUSED, REVEAL, UNSEEN, roll('wren', 1)], 1, 0],
    [
      'skips, for a ship that a rewind brought back',
      SEAT,
      [REMOVED, ...rewound({ kestrel: {} }), UNSEEN, roll('kestrel', 1)],
      1,
      0,
    ],
    ['skips, for no ship', SEAT, [UNSEEN, roll(undefined, 1)], 1, 0],
    ['skips more rolls than were unseen', SEAT, [UNSEEN, roll('raider', 2)], 2, 0],
    ['skips a roll unseen under the last key', SEAT, [UNSEEN, REVEAL, roll('raider', 1)], 1, 0],
    ["skips, after a late seat's first key", LATE_SEAT, [REVEAL, roll('kestrel', 1)], 1, 0],
  ])('is forged if it %s', (_, start, events, used, next) => {
    expect(follow(events, start).fault).toMatchObject({
      kind: 'forged-die',
      message: expect.stringContaining(`uses draw ${used} of its rule, but draw ${next} was next`),
    })
  })
})

test('one impossible face among possible ones is forged, though the key is still in use', () => {
  expect(follow([roll('kestrel', 0, { sides: 4, faces: [1, 5, 4] })]).fault.message).toBe(
    'Roll 1 (gunnery, for Kestrel) shows 1, 5, 4, which a d4 cannot.',
  )
})

test('a forged roll is shown beside the faces of its key', () => {
  // Key 1 and its roll are test vectors of docs/dice.md.
  const keys = { fitting: ['371a8faf7f65cf2d8a2086b1f2884a14ed200b9c46951f28f5c0b890d2a12765'] }
  const damage = roll('kestrel', 12, { rule: 'weapon-damage', sides: 6, faces: [2, 3, 6, 2, 4, 6, 5, 1] })
  expect(follow([damage], { draws: { kestrel: { 'weapon-damage': 12 } } }, keys).fault.message).toBe(
    'Roll 1 (weapon damage, for Kestrel) shows 2, 3, 6, 2, 4, 6, 5, 1, but its key gives 2, 3, 6, 2, 4, 6, 5, 6.',
  )
})

test('a roll without dice waits on no key', () => {
  const { tally, standings } = follow([roll('kestrel', 0, { faces: [] })])
  expect([...standings, tally['no-dice'], tally.unrevealed]).toEqual(['no-dice', 1, 0])
})

test('entropy is added only by the command for it', () => {
  expect(follow([{ type: 'entropy-added', entropy: 'ab'.repeat(32) }]).fault.kind).toBe('bad-entropy')
})
