/// <reference path="./xor128.d.ts" />
import { AerobrakeError } from '@aerobrake/events'
import { sha256 } from '@noble/hashes/sha2.js'
import { hexToBytes } from '@noble/hashes/utils.js'
import xor128 from 'seedrandom/lib/xor128.js'
import { utf8 } from './hash.ts'

/** Names the scheme in docs/dice.md. */
export const DICE_ALGORITHM = 'sha256-xor128/1'

/** The dice of one roll, and the label that fixes their faces. */
export interface Draw {
  /** Left out when the world itself is rolled for. */
  readonly ship?: string
  readonly rule: string
  /** How many times the ship has already rolled this rule under the key. */
  readonly draw: number
  readonly count: number
  readonly sides: number
}

const MAX = { count: 10_000, sides: 2 ** 31 }

/** Whether these dice are within the limits. A house rule, or a log that was tampered with, may ask for any. */
export const canRoll = (count: number, sides: number): boolean =>
  Number.isInteger(count) &&
  count >= 0 &&
  count <= MAX.count &&
  Number.isInteger(sides) &&
  sides >= 1 &&
  sides <= MAX.sides

/** The key and the entropy, which the label follows. */
const PREFIX_BYTES = 64

// Every roll reuses these buffers, because allocating them costs more than hashing does.
const message = new Uint8Array(PREFIX_BYTES + 512)
const label = message.subarray(PREFIX_BYTES)
const digest = new Uint8Array(32)
const words = new DataView(digest.buffer)

/** Gives the faces of every roll made under one key and one state of the players' entropy. */
export function facesUnder(key: string, entropy: string): (draw: Draw) => number[] {
  const prefix = hexToBytes(key + entropy)
  return ({ ship = '', rule, draw, count, sides }) => {
    if (!canRoll(count, sides)) {
      throw new AerobrakeError(
        'bad-argument',
        `${rule} cannot roll ${count}d${sides}: count must be a whole number from 0 to ${MAX.count}, and sides from 1 to ${MAX.sides}`,
      )
    }
    const { written } = utf8.encodeInto(`${ship}\n${rule}\n${draw}`, label)
    message.set(prefix)
    digest.set(sha256(message.subarray(0, PREFIX_BYTES + written)))
    const state = { x: words.getInt32(0), y: words.getInt32(4), z: words.getInt32(8), w: words.getInt32(12) }
    const generator = xor128(0, { state })
    const unbiasedLimit = 2 ** 32 - (2 ** 32 % sides)
    const faces: number[] = []
    while (faces.length < count) {
      const value = generator.int32() >>> 0
      if (value < unbiasedLimit) faces.push((value % sides) + 1)
    }
    return faces
  }
}
