import type { Holder } from '@aerobrake/core'
import type { Grant } from './access.ts'

/** Who a request is, at one table. */
export interface Caller {
  /** A lasting name, which gives away no token. */
  readonly name: string
  /** Undefined for the GM. */
  readonly holder: Holder | undefined
  /** Left out for somebody whom an app has signed in. */
  readonly grant?: Grant
}
