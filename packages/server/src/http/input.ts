import { quote } from '@aerobrake/events'
import type { HonoRequest } from 'hono'
import { Rejection } from './replies.ts'

const LONGEST_KEY = 255

export const badArgument = (message: string) => new Rejection('bad-argument', message)

export const tokenOf = (request: HonoRequest): string =>
  request.header('authorization')?.replace(/^Bearer /i, '') ?? ''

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

export function idempotencyKey(request: HonoRequest): string | undefined {
  const key = request.header('idempotency-key')
  if (key === undefined || (key.length > 0 && key.length <= LONGEST_KEY)) return key
  throw badArgument(`Idempotency-Key: must have 1 to ${LONGEST_KEY} characters`)
}

/** Reads no more than `limit` bytes. */
export async function readJson(
  request: HonoRequest,
  limit: number,
): Promise<{ text: string; value: unknown }> {
  const text = await readText(request, limit).catch((error) => {
    throw error instanceof Rejection ? error : new Rejection('bad-json', 'The body was cut short.')
  })
  try {
    return { text, value: JSON.parse(text) }
  } catch (error) {
    throw new Rejection('bad-json', `The body is not JSON: ${error instanceof Error ? error.message : ''}`)
  }
}

async function readText(request: HonoRequest, limit: number): Promise<string> {
  const tooLarge = () => new Rejection('too-large', `The limit is ${limit} bytes.`)
  if (Number(request.header('content-length')) > limit) throw tooLarge()
  const reader = request.raw.body?.getReader()
  const decoder = new TextDecoder()
  let text = ''
  let size = 0
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    size += chunk.value.length
    if (size > limit) throw tooLarge()
    text += decoder.decode(chunk.value, { stream: true })
  }
  return text + decoder.decode()
}
