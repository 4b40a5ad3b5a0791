import { beginEffect, createEncounter, keyChain, RULES_VERSION } from '@aerobrake/core'
import { testShip } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { duel, ROUND } from '../duel.fixture.ts'
import { stateAt } from '../history/timeline.ts'
import { resume } from '../resume.ts'
import { audit } from './audit.ts'
import { describeAudit } from './describe.ts'
import { receiptOf } from './receipt.ts'

const finished = duel([...ROUND, { type: 'add-entropy', text: 'salt', side: 'players' }, { type: 'end' }])
const midGame = duel(ROUND.slice(0, 6))
const OTHER_KEY = 'ab'.repeat(32)
const NO_ENTROPY =
  'No player had yet added entropy, which is any text of their own that is mixed into the dice. So the host could have tried seeds until one suited.'
const NONE = { proven: 0, unrevealed: 0, entered: 0, 'no-dice': 0, unseen: 0, forged: 0, unchecked: 0 }

const eventIn = (log, entry, type) => log.entries[entry - 1].events.find((event) => event.type === type)
const rollIn = (log, number) =>
  log.entries.flatMap(({ events }) => events).find(({ roll }) => roll === number)
const drop = (log, entry, event) =>
  log.entries[entry - 1].events.splice(log.entries[entry - 1].events.indexOf(event), 1)
const kindsOf = (items) => items.map(({ kind }) => kind)
function tampered(log, tamper) {
  const copy = structuredClone(log)
  tamper(copy)
  return copy
}

const shot = rollIn(finished.log, 3)
const [face] = shot.faces
const otherFace = (face % 19) + 1
const forgeShot = (log) => Object.assign(rollIn(log, 3), { faces: [otherFace], total: otherFace + 8 })

describe('an honest log', () => {
  test('is verified once it has ended', () => {
    const report = audit(finished.log)
    expect(report).toEqual({
      ok: true,
      verdict: 'verified',
      findings: [],
      unproven: [],
      entries: 9,
      rolls: { ...NONE, proven: 6 },
      interventions: [],
      entropy: [{ entry: 8, side: 'players', text: 'salt' }],
      steerable: [{ kind: 'no-entropy', rolls: [1, 2, 3, 4, 5, 6], message: NO_ENTROPY }],
    })
    expect(describeAudit(report)).toEqual([
      'Verified: every die is proven, and every event follows from the commands.',
      '9 entries, 6 rolls: 6 proven.',
      `The host could have chosen rolls 1-6. ${NO_ENTROPY}`,
      'Entropy was added 1 time, last by the players at entry 8.',
      'If the players truly sent theirs, the host could not have chosen the faces of any other roll that the engine made. The host holds the seed, so it can always foresee a roll.',
      'The GM did not intervene.',
    ])
  })

  test('is open while a key is in use, unless the seed is given', () => {
    expect(describeAudit(audit(midGame.log))).toEqual([
      'Open: nothing is wrong, but not everything can be proven from this log.',
      '6 entries, 6 rolls: 2 proven and 4 not yet provable.',
      'Not proven: the faces of 4 rolls under the key still in use. The next advance reveals it.',
      'Not proven: that nothing came after the last entry: combat has not ended. A receipt can show a log cut short.',
      `The host could have chosen rolls 1-6. ${NO_ENTROPY}`,
      'The GM did not intervene.',
    ])
    expect(kindsOf(audit(midGame.log).unproven)).toEqual(['unrevealed', 'unfinished'])
    expect(audit(midGame.log, { seed: 'duel' })).toMatchObject({
      verdict: 'verified',
      rolls: { proven: 6 },
      unproven: [{ kind: 'unfinished' }],
    })
  })

  test('with no entry is verified, and unfinished', () => {
    expect(describeAudit(audit(duel([]).log))[1]).toBe('0 entries, 0 rolls.')
    expect(audit(duel([]).log)).toMatchObject({ verdict: 'verified', unproven: [{ kind: 'unfinished' }] })
  })

  test('fails with a wrong seed, and no entry is blamed', () => {
    expect(audit(finished.log, { seed: 'other' })).toMatchObject({
      ok: false,
      verdict: 'failed',
      rolls: { proven: 6 },
    })
    expect(describeAudit(audit(finished.log, { seed: 'other' })).slice(0, 2)).toEqual([
      'Failed: the log does not pass its audit.',
      "The seed does not fit the log's commitment: one of them is not this encounter's. [wrong-seed]",
    ])
  })

  test('that starts from a stored state is open, even in the middle of a key', () => {
    const resumed = resume(duel([...ROUND.slice(0, 5)]).state, { seed: 'duel' })
    for (const command of [...ROUND.slice(5), { type: 'rewind', to: 5, reason: 'again' }, { type: 'end' }])
      resumed.dispatch(command)
    expect(audit(resumed.log)).toMatchObject({
      verdict: 'open',
      rolls: { proven: 2 },
      unproven: [
        {
          kind: 'stored-state',
          message: 'All before entry 6: the log starts from a stored state, which is taken as given.',
        },
      ],
      interventions: [{ entry: 8, discarded: [5, 6] }],
    })
    for (const change of [{ commitment: OTHER_KEY }, { mode: 'table' }]) {
      const log = tampered(resumed.log, ({ header }) => Object.assign(header.dice, change))
      expect(audit(log).findings).toEqual([
        { kind: 'bad-header', message: expect.stringMatching(/^The header disagrees with the state/) },
      ])
    }
  })

  test('that starts from a stored state cannot rewind past it', () => {
    const resumed = resume(duel(ROUND.slice(0, 5)).state, { seed: 'duel' })
    for (const command of [ROUND[5], { type: 'rewind', to: 5, reason: 'again' }]) resumed.dispatch(command)
    const log = tampered(resumed.log, ({ entries }) => Object.assign(entries[1].command, { to: 4 }))
    expect(audit(log).findings).toMatchObject([
      { kind: 'illegal-command', entry: 7, message: expect.stringMatching(/^The rules refuse its rewind/) },
    ])
  })

  test('counts an empty seat as a roll without dice, which leaves nothing to prove', () => {
    const encounter = createEncounter({ ships: [testShip({ crew: [] })] })
    encounter.dispatch({ type: 'advance' })
    const report = audit(encounter.log, { receipt: receiptOf(encounter.log) })
    expect(report.verdict).toBe('verified')
    expect(describeAudit(report).slice(1, 3)).toEqual([
      '1 entry, 1 roll: 1 without dice.',
      'The receipt holds: the log extends the 1 entry that it was taken from.',
    ])
  })
})

test.each([
  [
    'a face',
    forgeShot,
    'forged-die',
    5,
    3,
    `Roll 3 (gunnery, for Kestrel) shows ${otherFace}, but its key gives ${face}.`,
  ],
  [
    'a face too high',
    (log) => rollIn(log, 3).faces.fill(21),
    'forged-die',
    5,
    3,
    'Roll 3 (gunnery, for Kestrel) shows 21, which a d20 cannot.',
  ],
  [
    'a face too low',
    (log) => rollIn(log, 3).faces.fill(0),
    'forged-die',
    5,
    3,
    'Roll 3 (gunnery, for Kestrel) shows 0, which a d20 cannot.',
  ],
  [
    'a vast die',
    (log) => Object.assign(rollIn(log, 3), { sides: 2 ** 40 }),
    'forged-die',
    5,
    3,
    `Roll 3 (gunnery, for Kestrel) shows ${face}, which a d${2 ** 40} cannot.`,
  ],
  [
    'a draw',
    (log) => rollIn(log, 3).draw++,
    'forged-die',
    5,
    3,
    'Roll 3 (gunnery, for Kestrel) uses draw 1 of its rule, but draw 0 was next.',
  ],
  [
    'a die left out',
    (log) => rollIn(log, 4).faces.pop(),
    'forged-die',
    5,
    4,
    'Roll 4 (weapon damage, for Kestrel) has 1d4, but the rules call for 2d4.',
  ],
  [
    'a die of the wrong size',
    (log) => Object.assign(rollIn(log, 4), { sides: 1, faces: [1, 1] }),
    'forged-die',
    5,
    4,
    'Roll 4 (weapon damage, for Kestrel) has 2d1, but the rules call for 2d4.',
  ],
  [
    'a die passed off as entered',
    (log) => Object.assign(rollIn(log, 3), { entered: [0] }),
    'forged-die',
    5,
    3,
    'Roll 3 (gunnery, for Kestrel) is marked as entered by hand, in a seeded encounter.',
  ],
  [
    'a modifier',
    (log) => rollIn(log, 3).modifiers.push({ source: 'luck', value: -2 }),
    'wrong-modifier',
    5,
    3,
    'Roll 3 (gunnery, for Kestrel) has +8 gunnery, -2 luck, but the rules give +8 gunnery.',
  ],
  [
    'a modifier left out',
    (log) => rollIn(log, 3).modifiers.pop(),
    'wrong-modifier',
    5,
    3,
    'Roll 3 (gunnery, for Kestrel) has no modifier, but the rules give +8 gunnery.',
  ],
  [
    'a DC',
    (log) => rollIn(log, 3).dc--,
    'wrong-modifier',
    5,
    3,
    'Roll 3 (gunnery, for Kestrel) has 4 as its dc, but the rules give 5.',
  ],
  [
    'a result',
    (log) => delete rollIn(log, 3).success,
    'wrong-outcome',
    5,
    3,
    'Roll 3 (gunnery, for Kestrel) has nothing as its success, but the rules give true.',
  ],
  [
    'a roll number',
    (log) => rollIn(log, 3).roll++,
    'wrong-outcome',
    5,
    3,
    'Roll 3 is due here, but the log has roll 4.',
  ],
  [
    'a position',
    (log) => eventIn(log, 2, 'moved').position.q++,
    'wrong-outcome',
    2,
    undefined,
    'A move by Raider (fly) has 1 as its position q, but the rules give 0.',
  ],
  [
    'a roll left out',
    (log) => drop(log, 5, rollIn(log, 4)),
    'wrong-outcome',
    5,
    undefined,
    'A roll is missing: the rules call for 2d4 (weapon damage, for Kestrel).',
  ],
  [
    'an event left out',
    (log) => log.entries[4].events.pop(),
    'wrong-outcome',
    5,
    undefined,
    'The log has nothing where the rules give an effect that begins on Kestrel (gunnery).',
  ],
  [
    'an event added',
    (log) => log.entries[1].events.push({ type: 'noted', rule: 'fly', note: '' }),
    'wrong-outcome',
    2,
    undefined,
    'The log has a remark (fly) where the rules give nothing.',
  ],
  [
    'a command',
    (log) => Object.assign(log.entries[4].command, { weapon: 'lance' }),
    'illegal-command',
    5,
    undefined,
    expect.stringMatching(/^The rules refuse its shoot command. .*lance/),
  ],
  [
    'a command withheld',
    (log) => Object.assign(log.entries[4], { command: { type: 'unseen' } }),
    'illegal-command',
    5,
    undefined,
    "Its command is withheld, as only a seat's log may do.",
  ],
  [
    'an entry left out',
    (log) => log.entries.splice(3, 1),
    'missing-entry',
    4,
    undefined,
    'Entry 4 is missing: the log goes on with entry 5.',
  ],
  [
    'an entry left out, and the rest renumbered',
    (log) => {
      log.entries.splice(1, 1)
      for (const entry of log.entries.slice(1)) entry.n--
    },
    'missing-entry',
    2,
    undefined,
    'Entry 2 is missing: the log goes on with entry 3.',
  ],
  [
    'an entry repeated',
    (log) => log.entries.splice(5, 0, log.entries[4]),
    'added-entry',
    6,
    undefined,
    'An extra entry, numbered 5, stands where entry 6 should.',
  ],
  [
    'an entry copied from later',
    (log) => log.entries.splice(1, 0, log.entries[4]),
    'added-entry',
    2,
    undefined,
    'An extra entry, numbered 5, stands where entry 2 should.',
  ],
  [
    'two entries swapped',
    (log) => log.entries.splice(4, 2, log.entries[5], log.entries[4]),
    'reordered-entry',
    5,
    undefined,
    'Entries are out of order: entry 6 stands where entry 5 should.',
  ],
  [
    'a key',
    (log) => Object.assign(eventIn(log, 7, 'key-revealed'), { key: OTHER_KEY }),
    'bad-key',
    7,
    undefined,
    'Key 2 does not fit its commitment.',
  ],
  [
    'a key kept back',
    (log) => log.entries[6].events.pop(),
    'bad-key',
    7,
    undefined,
    'The entry should reveal its key, and does not.',
  ],
  [
    'a chain begun early',
    (log) => Object.assign(eventIn(log, 7, 'key-revealed'), { commitment: OTHER_KEY }),
    'bad-key',
    7,
    undefined,
    'Key 2 comes with a new commitment, but its chain has not run out.',
  ],
  [
    'the entropy',
    (log) => Object.assign(log.entries[7].command, { text: 'sugar' }),
    'bad-entropy',
    8,
    undefined,
    'The entropy is not what its command gives.',
  ],
])('%s is found', (_, tamper, kind, entry, roll, message) => {
  const report = audit(tampered(finished.log, tamper))
  expect(report).toMatchObject({ ok: false, verdict: 'failed' })
  expect(report.findings).toEqual([{ kind, entry, roll, message }])
})

test('of two changes, the first is named, and nothing after a forged die counts as proven', () => {
  const report = audit(tampered(finished.log, (log) => [forgeShot(log), eventIn(log, 7, 'damaged').hull++]))
  expect(report.rolls).toEqual({ ...NONE, proven: 2, forged: 1, unchecked: 3 })
  expect(describeAudit(report)[1]).toBe(
    `Entry 5: Roll 3 (gunnery, for Kestrel) shows ${otherFace}, but its key gives ${face}. [forged-die]`,
  )
  expect(
    audit(tampered(finished.log, (log) => [forgeShot(log), rollIn(log, 1).total++])).findings,
  ).toMatchObject([{ entry: 1 }])
})

test('dice under a key that does not fit are not called merely unrevealed', () => {
  const log = tampered(finished.log, (copy) =>
    Object.assign(eventIn(copy, 7, 'key-revealed'), { key: OTHER_KEY }),
  )
  expect(audit(log).rolls).toEqual({ ...NONE, proven: 2, unchecked: 4 })
})

test('under the key in use, a face is taken on trust but its arithmetic is not', () => {
  const forged = tampered(midGame.log, forgeShot)
  expect(audit(forged).verdict).toBe('open')
  expect(audit(forged, { seed: 'duel' }).findings).toMatchObject([{ kind: 'forged-die', roll: 3 }])
  expect(audit(tampered(midGame.log, (log) => rollIn(log, 3).total++)).findings).toMatchObject([
    { kind: 'wrong-outcome', roll: 3 },
  ])
})

test.each([[{ rule: 'evade' }], [{ ship: 'raider' }]])(
  'a roll relabelled %j does not stand in for the one that the rules call for',
  (label) => {
    const log = tampered(duel(ROUND.slice(0, 5)).log, (copy) => Object.assign(rollIn(copy, 3), label))
    expect(audit(log).findings).toEqual([
      {
        kind: 'wrong-outcome',
        entry: 5,
        message: 'A roll is missing: the rules call for 1d20 (gunnery, for Kestrel).',
      },
    ])
  },
)

test('a command that is refused or withheld is named before any die of its entry', () => {
  for (const command of [{ type: 'unseen' }, { ...ROUND[4], weapon: 'lance' }]) {
    const log = tampered(finished.log, (copy) => {
      forgeShot(copy)
      Object.assign(copy.entries[4], { command, events: [rollIn(copy, 3)] })
    })
    expect(audit(log).findings).toMatchObject([{ kind: 'illegal-command', entry: 5 }])
  }
})

test('a rule that throws is a finding, and the audit does not', () => {
  const rule = { name: 'brittle', version: '1' }
  const { log } = duel(ROUND, { houseRules: [rule] })
  const snap = () => {
    throw new Error('Snapped.')
  }
  expect(audit(log, { houseRules: [{ ...rule, modifiers: [snap] }] }).findings).toEqual([
    {
      kind: 'illegal-command',
      entry: 1,
      message: 'The rules cannot run its advance command. Error: Snapped.',
    },
  ])
})

describe('table dice', () => {
  const { log } = duel(
    [
      { type: 'advance', dice: [3, 'auto'] },
      ...ROUND.slice(1, 4),
      { ...ROUND[4], dice: [12, 4, 'auto'] },
      { type: 'end' },
    ],
    { dice: 'table' },
  )

  test('never read as verified, even with the seed', () => {
    expect(audit(log, { seed: 'duel' })).toMatchObject({
      verdict: 'open',
      rolls: { proven: 1, entered: 3 },
      unproven: [
        {
          kind: 'entered',
          message: 'The faces of 3 rolls entered by hand. Only those at the table saw them.',
        },
      ],
    })
    expect(describeAudit(audit(log))[1]).toBe('6 entries, 4 rolls: 1 proven and 3 entered by hand.')
  })

  test('are told from the seeded roll of the same rule that follows', () => {
    const { log } = duel(
      [
        { type: 'grant', ship: 'kestrel', reroll: true, check: 'gunnery', modifier: -30, reason: 'a jinx' },
        { type: 'advance', dice: [3, 3] },
        ...ROUND.slice(1, 4),
        { ...ROUND[4], dice: [12, 'auto'] },
        { type: 'end' },
      ],
      { dice: 'table' },
    )
    expect(audit(log)).toMatchObject({ findings: [], rolls: { proven: 1, entered: 3 } })
  })

  test.each([
    [
      "an entered face that is not the command's",
      (copy) => Object.assign(rollIn(copy, 3), { faces: [13], total: 21 }),
      'forged-die',
      3,
    ],
    [
      'a seeded face beside an entered one',
      (copy) => rollIn(copy, 4).faces.fill((rollIn(copy, 4).faces[1] % 4) + 1, 1),
      'forged-die',
      4,
    ],
    ['a total', (copy) => rollIn(copy, 3).total++, 'wrong-outcome', 3],
  ])('%s is found', (_, tamper, kind, roll) => {
    expect(audit(tampered(log, tamper)).findings).toMatchObject([{ kind, roll }])
  })
})

describe('other rules', () => {
  const later = tampered(finished.log, (log) => {
    log.header.rules = RULES_VERSION + 1
    eventIn(log, 7, 'damaged').hull++
    rollIn(log, 3).total++
  })

  test('are no forgery, and their dice are still proven', () => {
    expect(audit(later)).toMatchObject({ ok: false, verdict: 'other-rules', rolls: { proven: 6 } })
    expect(describeAudit(audit(later)).slice(0, 2)).toEqual([
      'Other rules: the log says that it needs rules that are not here, so it was not checked. Anyone can edit a header to say so, and hide a forgery behind it.',
      `The log was begun under rules version ${RULES_VERSION + 1}, and this Aerobrake has only 1 to ${RULES_VERSION}, so its outcomes cannot be re-derived. [other-rules]`,
    ])
  })

  test('are not what a header may claim of a state that says otherwise', () => {
    const { log } = resume(stateAt(finished.log, 2), { seed: 'duel' })
    expect(kindsOf(audit({ ...log, header: { ...log.header, rules: 1 } }).findings)).toEqual(['bad-header'])
  })

  test('do not excuse a forged die', () => {
    const report = audit(tampered(later, forgeShot))
    expect([report.verdict, ...kindsOf(report.findings)]).toEqual(['failed', 'forged-die', 'other-rules'])
  })

  test('with other dice prove none', () => {
    expect(
      audit(
        tampered(finished.log, (log) => [
          forgeShot(log),
          Object.assign(log.header.dice, { algorithm: 'bones/2' }),
        ]),
        { seed: 'other' },
      ),
    ).toMatchObject({
      verdict: 'other-rules',
      rolls: { ...NONE, unchecked: 6 },
      findings: [
        {
          message:
            'The dice are "bones/2", and this version knows only "sha256-xor128/1", so none can be proven.',
        },
      ],
    })
  })
})

describe('a house rule', () => {
  const tailwind = { name: 'tailwind', version: '2', modifiers: [() => ({ source: 'tailwind', value: 1 })] }
  const encounter = duel(ROUND, { houseRules: [tailwind] })

  test('is needed, in the same version', () => {
    expect(audit(encounter.log, { houseRules: [tailwind] }).verdict).toBe('verified')
    for (const houseRules of [undefined, [{ ...tailwind, version: '3' }]]) {
      expect(audit(encounter.log, { houseRules })).toMatchObject({
        verdict: 'other-rules',
        rolls: { proven: 6 },
        findings: [
          {
            kind: 'missing-house-rule',
            message: "The log's outcomes cannot be re-derived without its house rules: tailwind 2.",
          },
        ],
      })
    }
  })

  test("is not needed for a seat's log", () =>
    expect(audit(encounter.as('players').log).verdict).toBe('open'))
})

describe("a seat's log", () => {
  const { log } = finished.as('players')

  test('proves the dice that it shows, and is never verified', () => {
    expect(audit(log)).toMatchObject({
      ok: true,
      verdict: 'open',
      rolls: { proven: 4, unseen: 2 },
      unproven: [
        {
          kind: 'seat',
          message:
            "2 unseen rolls, some figures of 2 rolls in view, and what followed from any roll: this is only the view of the players. The host's log can prove them.",
        },
      ],
    })
  })

  test('that starts in mid-game rests on a stored state too', () => {
    const resumed = resume(duel(ROUND.slice(0, 1)).state, { seed: 'duel' })
    expect(kindsOf(audit(resumed.as('players').log).unproven)).toEqual(['seat', 'stored-state', 'unfinished'])
  })

  test.each([
    ['a face', forgeShot, 'forged-die', 3, /its key gives/],
    [
      "an enemy's face",
      (copy) => rollIn(copy, 5).faces.fill((rollIn(copy, 5).faces[0] % 20) + 1),
      'forged-die',
      5,
      /its key gives/,
    ],
    [
      "an enemy's draw, with no hidden roll to skip",
      (copy) => rollIn(copy, 5).draw++,
      'forged-die',
      5,
      /uses draw 1/,
    ],
    [
      'a total',
      (copy) => rollIn(copy, 5).total++,
      'wrong-outcome',
      5,
      /has a total of \d+, but its figures add up to/,
    ],
    [
      'a DC',
      (copy) => Object.assign(rollIn(copy, 5), { dc: 99, success: true }),
      'wrong-modifier',
      5,
      /has 99 as its dc, but the rules give 5/,
    ],
  ])('%s is found', (_, tamper, kind, roll, message) => {
    expect(audit(tampered(log, tamper)).findings).toMatchObject([
      { kind, roll, message: expect.stringMatching(RegExp(message)) },
    ])
  })
})

describe('a second chain', () => {
  const { log } = duel([...Array(257).fill({ type: 'wait', rounds: 1 }), { type: 'end' }])
  const cut = (commitment) =>
    tampered({ ...log, entries: log.entries.slice(0, 256) }, (copy) =>
      Object.assign(eventIn(copy, 256, 'key-revealed'), { commitment }),
    )

  test('is known to be older than play only from the seed', () => {
    expect(audit(log)).toMatchObject({
      verdict: 'verified',
      unproven: [{ kind: 'new-chain', message: expect.stringContaining('at entry 256 ') }],
    })
    expect(audit(log, { seed: 'duel' })).toMatchObject({ verdict: 'verified', unproven: [] })
    const foreign = cut(keyChain('other').commitment(0))
    expect(audit(foreign).ok).toBe(true)
    expect(audit(foreign, { seed: 'duel' }).findings).toEqual([
      { kind: 'bad-key', entry: 256, message: "The commitment that comes with key 255 is not the seed's." },
    ])
  })

  test('must be committed to', () => {
    expect(audit(cut(undefined)).findings).toEqual([
      {
        kind: 'bad-key',
        entry: 256,
        message: 'Key 255 is the last of its chain, but no new commitment comes with it.',
      },
    ])
  })
})

test("the host's log rests on a stored state even if that is from before the first entry", () => {
  expect(kindsOf(audit(resume(duel([]).state, { seed: 'duel' }).log).unproven)).toEqual([
    'stored-state',
    'unfinished',
  ])
})

test('a rewind to the end of combat leaves it finished', () => {
  const { log } = duel([
    { type: 'end' },
    { type: 'rewind', to: 0, reason: 'too soon' },
    { type: 'rewind', to: 1, reason: 'not so' },
  ])
  expect(audit(log)).toMatchObject({ verdict: 'verified', unproven: [] })
})

test('an intervention names a ship as it was called at the time', () => {
  const { log } = duel([
    {
      type: 'add-ship',
      ship: testShip({ id: 'tug', name: 'Old Mule', position: { q: 5, r: 0 } }),
      reason: 'help',
    },
    { type: 'remove-ship', ship: 'tug', reason: 'it flees' },
  ])
  expect(audit(log).interventions[1].text).toBe('The GM removes Old Mule. Reason: it flees')
})

test('every intervention is listed, each rewind with the rolls that it took out of play', () => {
  const encounter = duel([
    ...ROUND,
    { type: 'rewind', to: 5, reason: 'a misclick' },
    ROUND[5],
    { type: 'rewind', to: 7, reason: 'it was meant' },
    { type: 'set-ship', ship: 'raider', hull: 9, reason: 'a mine' },
    { type: 'add-entropy', text: 'pepper' },
    { type: 'end' },
    { type: 'rewind', to: 0, reason: 'once more' },
  ])
  const report = audit(encounter.log)
  expect(report).toMatchObject({ verdict: 'verified', unproven: [{ kind: 'unfinished' }] })
  expect(report.interventions[0]).toMatchObject({
    entry: 8,
    type: 'rewind',
    reason: 'a misclick',
    discarded: [5, 6],
  })
  expect(describeAudit(report).slice(4)).toEqual([
    'Entropy was added 1 time, last by the host at entry 12.',
    'The GM intervened 4 times.',
    'Entry 8: The GM rewinds to entry 5. Reason: a misclick (discards 2 rolls: 5-6)',
    'Entry 10: The GM rewinds to entry 7. Reason: it was meant (discards 2 rolls: 7-8)',
    "Entry 11: The GM sets Raider's hull to 9. Reason: a mine",
    'Entry 14: The GM rewinds to the start. Reason: once more (discards 6 rolls: 1-6)',
  ])
  expect(audit(encounter.as('players').log).interventions[2]).toMatchObject({
    entry: 11,
    type: 'unseen',
    reason: undefined,
  })
})

test('of a check rolled twice, a forged second die is named, though it changes which is kept', () => {
  const affect = (play, ship) =>
    beginEffect(play, ship, { kind: 'luck', rule: 'omen', keep: 'better', on: {} })
  const houseRules = [
    { name: 'omens', version: '1', hazards: [{ kind: 'omen', step: 'helm-start', affect }] },
  ]
  const { ships } = duel([]).log.header.scenario
  const encounter = createEncounter(
    { atmosphere: { hazards: [{ kind: 'omen' }] }, ships },
    { seed: 'duel', houseRules },
  )
  encounter.dispatch({ type: 'advance' })
  const log = structuredClone(encounter.log)
  const [first, second] = log.entries[0].events.filter(({ type }) => type === 'rolled')
  const face = first.discarded ? 1 : 20
  Object.assign(second, { faces: [face], total: second.total - second.faces[0] + face })

  expect(audit(log, { houseRules }).findings).toMatchObject([{ kind: 'forged-die', roll: 2 }])
})
