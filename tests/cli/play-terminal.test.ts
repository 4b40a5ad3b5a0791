import { describe, expect, it } from 'vitest'
import { DUEL, parseLines, workspace } from './aerobrake.ts'
import { CONTROL_C, DOWN, ENTER, onTerminal } from './terminal.ts'

const IDLE = 'Nobody is left to act'
const COLOUR = new RegExp(`${'\x1b'}\\[[39]\\dm`)

function table(options = '', env = {}) {
  const space = workspace()
  const terminal = onTerminal(space.cwd, `play duel.json --out game.jsonl --seed table ${options}`, env)
  const commands = () =>
    parseLines(space.read('game.jsonl'))
      .slice(1)
      .map(({ command }) => command)
  /** Answers each prompt in turn with some text and Enter. */
  const converse = async (...exchanges: [string, string][]) => {
    for (const [prompt, text] of exchanges) await terminal.answer(prompt, text + ENTER)
  }
  return { ...space, ...terminal, commands, converse }
}

describe('play on a terminal', () => {
  it('plays a round with typed dice, a typed path, a picked path and a volley', async () => {
    const { converse, see, answer, exited, commands, json } = table('--dice table')
    await see(/W↑ Wren \(the players\) at 0,0 facing north, third layer\s+hull █{10} 40\/40/)
    await converse(
      [IDLE, ''],
      ['Roll 1d20 for helm order (Wren', '1'],
      ['Roll 1d20 for helm order (Moth', '20'],
    )
    await converse(["Wren's pilot", 'fly'], ['Altitude', ''], ['Path', 'fffffff'])
    await see('Wren cannot fly "FFFFFFF"')
    await converse(["Wren's pilot", 'fly'], ['Altitude', ''], ['Path', 'frf'])
    await converse(["Moth's pilot", 'fly'], ['Altitude', ''])
    expect(await answer('Path', DOWN + ENTER)).toMatch(/FFFFF +to 0,-4 s.*friction \d+/)
    await converse([IDLE, ''], ['Roll d% for lightning', '100'], ['Roll d% for lightning', '100'])
    await converse(["Wren's gunner", 'fire at'], ['Shot 1', 'coil'], ['Shot 2', ''])
    await converse(['Roll 1d20 for gunnery', '19'], ['Roll 1d6', ''], ['Roll 1d20 for gunnery', '19'])
    await converse(['Roll 2d4', '3'], ['Roll 1d4', '4'], ["Moth's gunner", 'quit'])
    await see('Carry on with: aerobrake play game.jsonl')
    expect(await exited).toBe(0)
    expect(commands()).toMatchObject([
      { type: 'advance', dice: [1, 20] },
      { type: 'fly', ship: 'wren', path: 'FRF' },
      { type: 'fly', ship: 'moth', path: 'FFFFF' },
      { type: 'advance', dice: [100, 100] },
      {
        type: 'fire-at-will',
        shots: [{ weapon: 'coil' }, { weapon: 'laser' }],
        dice: [19, 'auto', 19, 3, 4],
      },
    ])
    expect(json('audit game.jsonl').verdict).toBe('open')
  })

  it("takes standing orders, a wait and the GM's hand", async () => {
    const { converse, exited, commands } = table()
    await converse(
      [IDLE, 'standing'],
      ['Which ship', 'moth'],
      ["Moth's standing", 'glide'],
      ['With no pilot', 'yes'],
    )
    await converse(
      [IDLE, 'gm'],
      ["The GM's", 'set a ship'],
      ['Which ship', ''],
      ['Set what', 'hull'],
      ['Hull', '7'],
      ['Why', 'old wound'],
    )
    await converse([IDLE, 'gm'], ["The GM's", 'add a ship'], ['Which scenario', 'nowhere.yaml'])
    await converse(
      [IDLE, 'gm'],
      ["The GM's", 'add a ship'],
      ['Which scenario', 'duel.json'],
      ['Which ship', 'moth'],
    )
    await converse(
      ['Its id', 'gnat'],
      ['Its side', ''],
      ['Its hex', '3, -4'],
      ['Facing', 'se'],
      ['Layer', 'space'],
      ['Why', 'help'],
    )
    await converse([IDLE, 'wait'], ['Let how many', '1'], ['Does Wren', 'yes'], ['Does Moth', ''])
    await converse([IDLE, 'end'], ['End combat', 'yes'])
    await converse(
      ['Combat has ended', 'gm'],
      ["The GM's", ''],
      ['Go back', ''],
      ['Why', 'too soon'],
      [IDLE, 'quit'],
    )
    expect(await exited).toBe(0)
    expect(commands()).toMatchObject([
      { type: 'set-orders', ship: 'moth', orders: { glide: true } },
      { type: 'set-ship', ship: 'wren', hull: 7, reason: 'old wound' },
      {
        type: 'add-ship',
        ship: { id: 'gnat', side: 'raiders', position: { q: 3, r: -4 }, facing: 'se', layer: 'space' },
      },
      { type: 'wait', rounds: 1, climb: ['wren'] },
      { type: 'end' },
      { type: 'rewind', to: 4, reason: 'too soon' },
    ])
  })

  it("flies one side by autopilot, and shows only the other's view", async () => {
    const { converse, answer, see, exited, commands, output } = table('--autopilot raiders')
    await see(/Moth \(the raiders\).*\s+defences not scanned/)
    await converse([IDLE, ''], ["Wren's pilot", 'pass'])
    await answer(IDLE, CONTROL_C)
    await see('aerobrake play game.jsonl --autopilot raiders')
    expect(await exited).toBe(0)
    expect(commands()).toContainEqual(expect.objectContaining({ type: 'fly', ship: 'moth' }))
    expect(output()).toMatch(COLOUR)
  })

  it("quotes a side's name in the command that carries on", async () => {
    const { cwd, write } = workspace()
    const [wren, moth] = DUEL.ships
    write('duel.json', JSON.stringify({ ...DUEL, ships: [wren, { ...moth, side: 'free captains' }] }))
    const { answer, see } = onTerminal(cwd, "play duel.json --autopilot 'free captains'")
    await answer(IDLE, CONTROL_C)
    await see('aerobrake play duel.jsonl --autopilot "free captains"')
  })

  it('honours NO_COLOR', async () => {
    const { converse, exited, output } = table('', { NO_COLOR: '1' })
    await converse([IDLE, 'quit'])
    await exited
    expect(output()).not.toMatch(COLOUR)
  })

  it('shows the controls in a name instead of obeying them', async () => {
    const { cwd, write } = workspace()
    write(
      'duel.json',
      JSON.stringify({
        ...DUEL,
        ships: DUEL.ships.map((ship) => ({ ...ship, name: 'Evil\x1b]0;x\x07\u202e' })),
      }),
    )
    const { answer, exited, output } = onTerminal(cwd, 'play duel.json')
    await answer(IDLE, ENTER)
    await answer('Evil\\u001b]0;x\\u0007\\u202e ', CONTROL_C)
    await exited
    for (const control of ['\x1b]', '\x07', '\u202e']) expect(output()).not.toContain(control)
  })
})
