import { bytesToHex, randomBytes } from '@noble/hashes/utils.js'

/** 128 bits from `getRandomValues`, which needs no secure context. */
export const randomText = (): string => bytesToHex(randomBytes(16))
