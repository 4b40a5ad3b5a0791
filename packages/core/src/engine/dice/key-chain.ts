import { AerobrakeError } from '@aerobrake/events'
import { hmac } from '@noble/hashes/hmac.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, randomBytes } from '@noble/hashes/utils.js'
import { utf8 } from './hash.ts'

const CHAIN_LENGTH = 256
const LINK_BYTES = 32

/** Whether a key is the last of its chain, so that a new commitment must come with it. */
export const endsChain = (key: number): boolean => (key + 1) % CHAIN_LENGTH === 0

/** 256 random bits, as text. */
export const randomSeed = (): string => bytesToHex(randomBytes(32))

/** The keys that a seed gives, numbered from 0 in the order of use. */
export interface KeyChain {
  key(number: number): string
  /** The hash of a key: the key before it, or the published end of its chain. */
  commitment(number: number): string
}

const CACHED_SEEDS = 256

// Hashing a chain takes far longer than a command, and a stateless host asks for the same few again and again.
const recent = new Map<string, KeyChain>()

export function keyChain(seed: string): KeyChain {
  const keys = recent.get(seed) ?? newKeyChain(seed)
  recent.delete(seed)
  recent.set(seed, keys)
  for (const stale of recent.keys()) {
    if (recent.size <= CACHED_SEEDS) break
    recent.delete(stale)
  }
  return keys
}

function newKeyChain(seed: string): KeyChain {
  if (typeof seed !== 'string' || seed === '')
    throw new AerobrakeError('bad-argument', 'seed: must be text, and not empty')
  let cached = { chain: -1, links: new Uint8Array() }
  const link = (number: number, above: number): string => {
    const chain = Math.floor(number / CHAIN_LENGTH)
    if (cached.chain !== chain) cached = { chain, links: hashChain(seed, chain) }
    const start = LINK_BYTES * (CHAIN_LENGTH - 1 - (number % CHAIN_LENGTH) + above)
    return bytesToHex(cached.links.subarray(start, start + LINK_BYTES))
  }
  return { key: (number) => link(number, 0), commitment: (number) => link(number, 1) }
}

/** The root, then each link as the hash of the one before. */
function hashChain(seed: string, chain: number): Uint8Array<ArrayBuffer> {
  const links = new Uint8Array(LINK_BYTES * (CHAIN_LENGTH + 1))
  let link = hmac(sha256, utf8.encode(seed), utf8.encode(`aerobrake chain ${chain}`))
  for (let index = 0; index <= CHAIN_LENGTH; index++) {
    links.set(link, LINK_BYTES * index)
    link = sha256(link)
  }
  return links
}
