import { apart } from './apart.ts'
import { ENGINES } from './engines.ts'
import { duration, median, type Row, times } from './measure.ts'

/** The engines take turns, so that a slow spell on the machine does not fall on one. */
const TURNS = 3

/** Dispatch, audit and fold, beside the same rules on boardgame.io and Emmett. All figures are per command. */
export async function* againstPeers(seed: number): AsyncGenerator<Row> {
  const timings = new Map(Object.keys(ENGINES).map((engine): [string, number[]] => [engine, []]))
  for (let turn = 0; turn < TURNS; turn++)
    for (const [engine, taken] of timings) taken.push(await apart(engine, seed))
  const of = (engine: keyof typeof ENGINES) => median(timings.get(engine) ?? [])
  const [drafted, copied, emmett] = [of('drafted'), of('copied'), of('emmett')]

  yield { work: 'boardgame.io, the move writing to its draft', figure: duration(drafted) }
  yield { work: 'boardgame.io, the move returning a copy', figure: duration(copied) }
  yield { work: 'Emmett', figure: duration(emmett) }
  const beside = (work: string, ours: number, goal: number): Row => ({
    work,
    figure: `${duration(ours)}: ${times(drafted / ours)} the draft, ${times(copied / ours)} the copy`,
    target: `${goal}x boardgame.io`,
    met: Math.min(drafted, copied) / ours >= goal,
  })
  yield beside('`dispatch`', of('dispatched'), 3)
  yield beside('`dispatch`, reading `state` after each', of('watched'), 3)
  yield {
    work: 'The same two, against Emmett',
    figure: `${times(emmett / of('dispatched'))} and ${times(emmett / of('watched'))}`,
    target: '2x',
    met: emmett / of('watched') >= 2,
  }
  yield beside('`audit` of a parsed log', of('audited'), 5)
  yield beside('`foldLog` of a parsed log', of('folded'), 30)
}
