import type { Post, Reply } from '@aerobrake/client'
import { peekState } from '@aerobrake/core'
import { describeProblem, isRecord } from '@aerobrake/events'
import { type Answer, readRequest, refused } from '@aerobrake/table'
import { answerOnce } from '../tables/answers.ts'
import type { Caller } from '../tables/caller.ts'
import type { LiveTable } from '../tables/live-table.ts'
import { answerRequest } from '../tables/seating.ts'
import type { Visit } from './door.ts'
import { badArgument, parseJson } from './input.ts'

const LONGEST_KEY = 255
const PLAYERS_TOKEN = /^[\w-]{22,200}$/

type Work = (caller: Caller, request?: string) => Promise<Answer>

function commandIn({ table }: LiveTable, { body, seen, expectedPosition }: Post): Work {
  const command: unknown = parseJson(body)
  return async ({ holder }, request) => {
    const { entries } = peekState(table.encounter)
    if (seen !== undefined && seen > entries)
      return refused('stale', `The command was meant for entry ${seen}, but the log is at ${entries}.`)
    return table.send(holder, command, { expectedPosition, seen, request })
  }
}

function requestIn(live: LiveTable, { body }: Post): Work {
  const value: unknown = parseJson(body)
  const { token, ...rest } = isRecord(value) ? value : { token: undefined }
  const reading = readRequest(token === undefined ? value : rest)
  if (!reading.ok) throw badArgument(reading.problems.map(describeProblem).join('\n'))
  if (token !== undefined && (typeof token !== 'string' || !PLAYERS_TOKEN.test(token)))
    throw badArgument('token: must be 22 to 200 letters, digits, - or _')
  return (caller) => answerRequest(live, caller, reading.value, token)
}

/** Answers a command or a request once it is stored, however it came. */
export function answerPost({ live, caller }: Visit, post: Post): Promise<Reply> {
  const { kind, key, body } = post
  const work = (kind === 'command' ? commandIn : requestIn)(live, post)
  if (key !== undefined && (key.length === 0 || key.length > LONGEST_KEY))
    throw badArgument(`Idempotency-Key: must have 1 to ${LONGEST_KEY} characters`)
  const keyed = key === undefined ? undefined : { key, body: `${kind} ${body}` }
  return live.change(() => answerOnce(live, caller(), keyed, (request) => work(caller(), request)))
}
