import { readdirSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { parseLines, workspace } from './aerobrake.ts'

const ADVANCE = { type: 'advance' }

describe('play on a pipe', () => {
  it('plays a whole battle for a client that knows only the protocol', async () => {
    const { open, json, read } = workspace()
    const { send } = open('duel.json --out game.jsonl --seed pipe')
    let position = 0
    for (
      let next = await send({ query: 'autopilot' });
      next.command;
      next = await send({ query: 'autopilot' })
    ) {
      const answer = await send({ ...next.command, expectedPosition: position })
      expect(answer).toMatchObject({ ok: true, position: ++position })
      expect(parseLines(read('game.jsonl'))[position].events).toEqual(answer.events)
    }
    expect((await send({ query: 'state' })).state.phase).toBe('ended')
    expect(json('audit game.jsonl').verdict).toBe('verified')
  })

  it('answers each bad line, and carries on unchanged', () => {
    const { run, read } = workspace()
    const lines = [
      ['advance', 'bad-request'],
      ['[]', 'bad-request'],
      [`"${'x'.repeat(1_000_000)}"`, 'bad-request'],
      ['{"query":"stat"}', 'bad-request'],
      ['{"query":"state","as":"player"}', 'bad-request'],
      ['{"query":"autopilot","ship":"moth","as":"players"}', 'bad-request'],
      ['{"type":"advanse"}', 'bad-command'],
      ['{"type":"advance","as":"players"}', 'forbidden'],
      ['{"type":"fly","ship":"wren","path":"F"}', 'wrong-phase'],
      ['{"type":"advance","expectedPosition":1}', 'stale'],
    ]
    const input = `\ufeff${lines.map(([line]) => line).join('\r\n\r\n')}\n{"type":"advance","id":"last"}`
    const { stdout, status } = run('play duel.json --out game.jsonl', input)
    const answers = parseLines(stdout)
    expect(answers.pop()).toMatchObject({ id: 'last', ok: true, position: 1 })
    expect(answers.map(({ ok, position, error }) => [ok, position, error.code])).toEqual(
      lines.map(([, code]) => [false, 0, code]),
    )
    expect(parseLines(read('game.jsonl'))).toHaveLength(2)
    expect(status).toBe(0)
  })

  it('applies a retried command once', () => {
    const { play } = workspace()
    const command = { ...ADVANCE, expectedPosition: 0 }
    const [first] = play('duel.json --out game.jsonl', [command]).answers
    const [retried, missed] = play('game.jsonl', [command, { query: 'entries', after: 0 }]).answers
    expect(retried).toMatchObject({ ok: false, position: 1, error: { code: 'stale' } })
    expect(missed.entries).toEqual([{ n: 1, command: ADVANCE, events: first.events }])
  })

  it('answers as the host, or as one side', () => {
    const { play } = workspace()
    const [, host, seat, waiting, others, legal] = play('duel.json', [
      ADVANCE,
      { query: 'state' },
      { query: 'state', as: 'players' },
      { query: 'waiting-on' },
      { query: 'legal-commands', as: 'players', ship: 'moth' },
      { query: 'legal-commands', type: 'end' },
    ]).answers
    expect(Object.keys(host.state.ships)).toEqual(['wren', 'moth'])
    expect(Object.keys(seat.state.ships)).toEqual(['wren'])
    expect(waiting.waitingOn).toEqual([{ ship: host.state.turn, crew: 'pilot', role: 'pilot' }])
    expect(others.legalCommands).toEqual([])
    expect(legal.legalCommands).toEqual([{ command: { type: 'end' } }])
  })

  it("flies the autopilot's sides before it answers", () => {
    const { play } = workspace()
    const [answer, waiting] = play('duel.json --autopilot players --autopilot raiders', [
      ADVANCE,
      { query: 'waiting-on' },
    ]).answers
    const flights = answer.autopilot.filter(({ command }) => command.type === 'fly')
    expect(flights.map(({ command }) => command.ship).sort()).toEqual(['moth', 'wren'])
    expect(answer.position).toBe(1 + answer.autopilot.length)
    expect(waiting.waitingOn).toEqual([])
  })

  it('asks for table dice', () => {
    const { play } = workspace()
    const [short, whole] = play('duel.json --dice table', [ADVANCE, { ...ADVANCE, dice: [20, 1] }]).answers
    expect(short.error).toMatchObject({
      code: 'roll-needed',
      roll: { rule: 'helm-order', count: 1, sides: 20 },
    })
    expect(whole.events.flatMap(({ faces = [] }) => faces)).toEqual([20, 1])
  })

  it('gives each new game a log of its own', () => {
    const { play, cwd } = workspace()
    expect(play('duel.json').stderr).toContain('duel.jsonl')
    expect(play('duel.json').stderr).toContain('duel-2.jsonl')
    expect(readdirSync(cwd).sort()).toEqual([
      'duel-2.jsonl',
      'duel-2.jsonl.seed',
      'duel.json',
      'duel.jsonl',
      'duel.jsonl.seed',
    ])
  })
})
