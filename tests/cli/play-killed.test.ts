import { existsSync } from 'node:fs'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { DUEL, parseLines, workspace } from './aerobrake.ts'

const KILLS = 100
const BEGIN = 'tough.json --seed unbroken --out'

it('loses no acknowledged entry to 100 kills, and ends with the log of an unbroken game', {
  timeout: 600_000,
}, async () => {
  const { write, read, path, run, play, open } = workspace()
  write('tough.json', JSON.stringify({ ...DUEL, ships: DUEL.ships.map((ship) => ({ ...ship, hull: 9000 })) }))
  run(`run ${BEGIN} script.jsonl --rounds 100`)
  const commands = parseLines(read('script.jsonl'))
    .slice(1)
    .map(({ command }) => command)
  play(`${BEGIN} unbroken.jsonl`, commands)
  const unbroken = read('unbroken.jsonl')
  const wholeLines = () => (existsSync(path('game.jsonl')) ? read('game.jsonl').split('\n').length - 1 : 0)

  // Most kills fall while a command is in hand. Every tenth falls while the game is being created or reopened.
  const moments = fc.sample(fc.noBias(fc.tuple(fc.nat(3), fc.nat(2000))), { seed: 6, numRuns: KILLS })
  let acknowledged = 0
  let startUp = 0
  for (const [kill, [answers, microseconds]] of moments.entries()) {
    const opened = performance.now()
    const { child, send, closed, complaints } = open(wholeLines() > 0 ? 'game.jsonl' : `${BEGIN} game.jsonl`)
    const sendNext = async () => {
      const answer = await send({ ...commands[acknowledged], expectedPosition: acknowledged })
      if (!answer) return
      // An entry may have reached the disk without its answer reaching us.
      expect(answer.ok || answer.error.code).toBeOneOf([true, 'stale'])
      expect(answer.position).toBe(++acknowledged)
    }

    if (kill === 0) {
      while (!existsSync(path('game.jsonl')) && performance.now() < opened + 30_000);
    } else if (kill % 10 === 0) {
      await new Promise((resolve) => setTimeout(resolve, startUp * (0.5 + microseconds / 4000)))
    } else {
      await send({ query: 'waiting-on' })
      startUp = performance.now() - opened
      for (let count = 0; count < answers; count++) await sendNext()
    }
    const last = sendNext()
    for (const until = performance.now() + microseconds / 1000; performance.now() < until; );
    child.kill('SIGKILL')
    await Promise.all([last, closed])

    expect(child.signalCode, complaints()).toBe('SIGKILL')
    expect(unbroken.startsWith(read('game.jsonl'))).toBe(true)
    expect(Math.max(0, wholeLines() - 1)).toBeGreaterThanOrEqual(acknowledged)
  }

  expect(acknowledged).toBeGreaterThan(KILLS)
  const rest = commands
    .map((command, expectedPosition) => ({ ...command, expectedPosition }))
    .slice(acknowledged)
  play('game.jsonl', rest)
  expect(read('game.jsonl')).toBe(unbroken)
})
