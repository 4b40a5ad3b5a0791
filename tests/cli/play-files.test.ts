import { existsSync, renameSync, rmSync, statSync, truncateSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { jsonLines, parseLines, workspace } from './aerobrake.ts'

const SEED = 'a-secret-seed'
const BEGIN = `duel.json --out game.jsonl --seed ${SEED}`
const WAIT = { type: 'wait', rounds: 1 }
const END = { type: 'end' }
const NO_NATIVE_CODE = { NODE_OPTIONS: '--no-addons' }

/** A game three entries in, and the lines of its log. */
function started(variables = {}) {
  const space = workspace(variables)
  space.play(BEGIN, [WAIT, WAIT, WAIT])
  const whole = space.read('game.jsonl')
  return { ...space, whole, lines: whole.trimEnd().split('\n') }
}

describe('the seed', () => {
  it("is in an owner's file, and not in the log", () => {
    const { read, path, whole } = started()
    expect(read('game.jsonl.seed')).toBe(`${SEED}\n`)
    expect(statSync(path('game.jsonl.seed')).mode & 0o777).toBe(0o600)
    expect(whole).not.toContain(SEED)
  })

  it('must be the right one, from its file or from --seed', () => {
    const { play, path, read, whole } = started()
    rmSync(path('game.jsonl.seed'))
    expect(play('game.jsonl', [END]).answers[0].error.code).toBe('file-missing')
    expect(play('game.jsonl --seed another', [END]).answers[0].error.code).toBe('wrong-seed')
    expect(read('game.jsonl')).toBe(whole)
    expect(play(`game.jsonl --seed ${SEED}`, [END]).answers[0].ok).toBe(true)
  })
})

describe('a crash while a game is created', () => {
  it.each([
    ['an empty log', '', undefined],
    ['half a seed', '', 'old-s'],
    ['a seed and no header', '', 'old-seed\n'],
    ['a few bytes of header', '{"aero', 'old-seed\n'],
    ['half a header', '{"aerobrake":"log","format":1,"ru', 'old-seed\n'],
    ['zeros', '\0\0\0\0', 'old-seed\n'],
  ])('that left %s lets the same command begin again', (_, log, seed) => {
    const { play, write, read, json } = workspace()
    write('game.jsonl', log)
    if (seed) write('game.jsonl.seed', seed)
    expect(play('game.jsonl').stderr).toContain('no game began in this file')
    expect(play(BEGIN, [END]).answers[0].ok).toBe(true)
    expect(json('audit game.jsonl').verdict).toBe('verified')
    expect(read('game.jsonl.seed')).toBe(`${SEED}\n`)
    if (seed) expect(read('game.jsonl.old.seed')).toBe(seed)
  })

  it.each(['my notes', '{"notes": 1', '{"aerobrake":"log"}\n'])('is not mistaken in %j', (content) => {
    const { play, write, read, path } = workspace()
    write('game.jsonl', content)
    expect(play(BEGIN).answers[0].error.code).toBe('file-exists')
    expect(read('game.jsonl')).toBe(content)
    expect(existsSync(path('game.jsonl.seed'))).toBe(false)
  })
})

describe('a log', () => {
  it('is begun again only by force', () => {
    const { play, read, whole } = started()
    expect(play(BEGIN).status).toBe(2)
    expect(read('game.jsonl')).toBe(whole)
    expect(play(`${BEGIN} --force`).status).toBe(0)
    expect(parseLines(read('game.jsonl'))).toHaveLength(1)
  })

  it('has a torn last line set aside, each time in a new file', () => {
    const { play, write, read, whole, lines } = started()
    for (const [length, aside] of [
      [1, 'game.jsonl.torn'],
      [lines[3].length - 1, 'game.jsonl-2.torn'],
    ]) {
      const torn = lines[3].slice(0, length)
      write('game.jsonl', `${lines.slice(0, 3).join('\n')}\n${torn}`)
      expect(play('game.jsonl', [WAIT]).stderr).toContain(aside)
      expect(read(aside)).toBe(torn)
      expect(read('game.jsonl')).toBe(whole)
    }
  })

  it('is read without its torn line, and left alone, by other commands', () => {
    const { run, write, read, whole } = started()
    write('game.jsonl', `${whole}{"n":4,`)
    const { stdout, stderr } = run('replay game.jsonl --json')
    expect(JSON.parse(stdout).state.entries).toBe(3)
    expect(stderr).toContain('torn')
    expect(read('game.jsonl')).toBe(`${whole}{"n":4,`)
  })

  it('is read with a warning when it has lost an entry', () => {
    const { run, write, lines } = started()
    expect(run('replay game.jsonl').stderr).toBe('')
    write('game.jsonl', lines.toSpliced(2, 1).join('\n'))
    expect(run('replay game.jsonl').stderr).toContain('entries are missing')
  })

  it.each([
    ['a cut line', ([header, one, two, three]) => [header, one, two.slice(0, 30), three], 3],
    ['a cut last line that was ended', ([header, one, two]) => [header, one, two.slice(0, 30)], 3],
    ['a lost line', ([header, one, , three]) => [header, '', one, three], 4],
    ['a repeated line', ([header, one, two]) => [header, one, two, two], 4],
    [
      'a changed number',
      ([header, one, two]) => [header, '', '', one.replace('"total":', '"total":1'), two],
      4,
    ],
  ])('with %s is refused by its line number', (_, damage, line) => {
    const { play, write, read, lines } = started()
    const damaged = `${damage(lines).join('\n')}\n{"torn`
    write('game.jsonl', damaged)
    const { status, stderr } = play('game.jsonl', [END])
    expect(stderr).toContain(`game.jsonl:${line}: `)
    expect(status).toBe(2)
    expect(read('game.jsonl')).toBe(damaged)
  })

  it.each([
    ['no final line break', (lines) => lines.join('\n')],
    ['a mark, CRLF and blank lines', (lines) => `\ufeff${lines.join('\r\n\r\n')}\r\n  `],
    ['half of a CRLF', (lines) => `${lines.join('\r\n')}\r`],
  ])('with %s still carries on', (_, save) => {
    const { play, write, read, json, lines } = started()
    write('game.jsonl', save(lines))
    write('game.jsonl.seed', `\ufeff${SEED}\r\n`)
    expect(play('game.jsonl', [WAIT, END]).answers.map(({ position }) => position)).toEqual([4, 5])
    expect(read('game.jsonl').startsWith(save(lines))).toBe(true)
    expect(json('audit game.jsonl').verdict).toBe('verified')
  })

  it('that PowerShell wrote as UTF-16 is refused by that name', () => {
    const { json, write, whole } = started()
    write('game.jsonl', Buffer.from(`\ufeff${whole}`, 'utf16le'))
    expect(json('audit game.jsonl').error.message).toMatch(/^game.jsonl: is UTF-16.*save it as UTF-8/)
  })

  it('over 400 MB is refused unread', () => {
    const { json, path } = started()
    truncateSync(path('game.jsonl'), 400_000_001)
    for (const command of ['play', 'audit'])
      expect(json(`${command} game.jsonl`).error.code).toBe('file-too-large')
  })
})

describe('a second writer', () => {
  it.each([
    ['the native lock', {}],
    ['the program flock', NO_NATIVE_CODE],
  ])('is refused by %s until the first dies, while readers are not', async (_, variables) => {
    const { open, json, read, whole } = started(variables)
    const first = open('game.jsonl')
    await first.send({ query: 'state' })
    for (const line of ['play game.jsonl', `play ${BEGIN} --force`, 'run duel.json --out game.jsonl --force'])
      expect(json(line).error.code).toBe('file-locked')
    expect(json('audit game.jsonl').ok).toBe(true)
    expect(read('game.jsonl')).toBe(whole)
    first.child.kill('SIGKILL')
    await first.closed
    expect((await open('game.jsonl').send(END)).ok).toBe(true)
  })

  it('cannot be kept out where there is no lock, so play says why it will not begin', () => {
    const { json, read } = workspace({ ...NO_NATIVE_CODE, PATH: '/nowhere' })
    expect(json(`play ${BEGIN}`).error.message).toMatch(/cannot be locked.*Install flock/)
    expect(read('game.jsonl')).toBe('')
    expect(json('run duel.json --out game.jsonl --force').ok).toBe(true)
  })

  it('that ignores the lock stops the game before an entry is lost', async () => {
    const { open, write, path, whole } = started()
    const { send, closed } = open('game.jsonl')
    await send({ query: 'state' })
    write('saved.jsonl', whole)
    renameSync(path('saved.jsonl'), path('game.jsonl'))
    expect((await send(END)).error.code).toBe('file-changed')
    expect(await closed).toBe(2)
  })
})

it('begins again, mends a torn line and writes a report under the limits that Windows sets on files', () => {
  const limits = new URL('./windows-limits.js', import.meta.url)
  const { play, write, read, json, whole } = started({ NODE_OPTIONS: `--import ${limits}` })
  write('game.jsonl', `${whole}{"n":4,`)
  expect(play('game.jsonl', [END]).answers[0]).toMatchObject({ ok: true, position: 4 })
  expect(json('audit game.jsonl').verdict).toBe('verified')
  expect(play(`${BEGIN} --force`, [WAIT, WAIT, WAIT]).status).toBe(0)
  expect(read('game.jsonl')).toBe(whole)
  write('game.html', 'old')
  expect(json('report game.jsonl --force').ok).toBe(true)
})

describe('a full disk', () => {
  it('stops play with just the acknowledged entries in the log', () => {
    const { shell, read, play, json } = workspace()
    const entropy = Array.from({ length: 100 }, () => ({ type: 'add-entropy', text: 'x'.repeat(300) }))
    const { status, stdout, stderr } = shell(`ulimit -f 16; aerobrake play ${BEGIN}`, jsonLines(entropy))
    const answers = parseLines(stdout)
    expect(answers.pop().error.code).toBe('disk-full')
    expect(stderr).toContain('game.jsonl: the disk is full')
    expect(status).toBe(2)
    expect(answers.length).toBeGreaterThan(0)
    expect(parseLines(read('game.jsonl'))).toHaveLength(1 + answers.length)
    expect(play('game.jsonl', [END]).stderr).toBe('')
    expect(json('audit game.jsonl').verdict).toBe('verified')
  })

  it('leaves no half of a new file, and all of an old one', () => {
    const { shell, read, path, whole } = started()
    for (const out of ['new.jsonl', 'game.jsonl --force'])
      expect(shell(`ulimit -f 1; aerobrake run duel.json --out ${out}`).stderr).toContain('the disk is full')
    expect(existsSync(path('new.jsonl'))).toBe(false)
    expect(read('game.jsonl')).toBe(whole)
  })
})
