import { tokenAmong } from '@aerobrake/client'
import { quote } from '@aerobrake/events'
import type { HonoRequest } from 'hono'
import { Rejection } from './replies.ts'

export const badArgument = (message: string) => new Rejection('bad-argument', message)

export const tooLarge = (limit: number) => new Rejection('too-large', `The limit is ${limit} bytes.`)

export const tokenOf = (request: HonoRequest): string =>
  request.header('authorization')?.replace(/^Bearer /i, '') ??
  tokenAmong(request.header('sec-websocket-protocol') ?? '')

export function wholeNumber(name: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined
  if (!/^\d+$/.test(text)) throw badArgument(`${name}: must be a whole number`)
  return Number(text)
}

export function oneOf<const Value extends string>(
  request: HonoRequest,
  name: string,
  values: readonly Value[],
): Value | undefined {
  const text = request.query(name)
  const value = values.find((each) => each === text)
  if (text === undefined || value !== undefined) return value
  throw badArgument(`${name}: expected ${values.filter(Boolean).join(' or ')}, found ${quote(text)}`)
}

/** A name alone means true. */
export const flag = (request: HonoRequest, name: string): boolean =>
  (oneOf(request, name, ['', 'true', 'false']) ?? 'false') !== 'false'

/** As `JSON.parse`, whose result the caller must check. */
export const parseJson: typeof JSON.parse = (text) => {
  try {
    return JSON.parse(text)
  } catch (error) {
    throw new Rejection('bad-json', `The body is not JSON: ${error instanceof Error ? error.message : ''}`)
  }
}

/** Reads no more than `limit` bytes. */
export const readBody = (request: HonoRequest, limit: number): Promise<string> =>
  readText(request, limit).catch((error) => {
    throw error instanceof Rejection ? error : new Rejection('bad-json', 'The body was cut short.')
  })

async function readText(request: HonoRequest, limit: number): Promise<string> {
  if (Number(request.header('content-length')) > limit) throw tooLarge(limit)
  const reader = request.raw.body?.getReader()
  const decoder = new TextDecoder()
  let text = ''
  let size = 0
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    size += chunk.value.length
    if (size > limit) throw tooLarge(limit)
    text += decoder.decode(chunk.value, { stream: true })
  }
  return text + decoder.decode()
}
