import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js'

export const utf8 = new TextEncoder()

/** The commitment that a key must fit: its SHA-256. */
export const commitmentTo = (key: string): string => bytesToHex(sha256(hexToBytes(key)))

/** The players' entropy after one more contribution. */
export const stirEntropy = (entropy: string, text: string): string =>
  bytesToHex(sha256.create().update(hexToBytes(entropy)).update(utf8.encode(text)).digest())
