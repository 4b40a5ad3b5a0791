import type { Ship, StandingOrders } from '@aerobrake/events'

/** A standing order that is one of a few values, with its words for a menu and for the story. */
export interface OrderRule {
  readonly key: keyof StandingOrders
  readonly label: string
  readonly question: string
  /** The first is in force until the order is given. `told` is the order as it would be given. */
  readonly choices: readonly {
    readonly value: boolean | string
    readonly label: string
    readonly told: string
  }[]
  /** Whether a ship has any use for it. Left out, every ship has. */
  suits?(ship: Ship): boolean
}

/** The choices of an order that is on unless it is switched off. */
export const yesOrNo = (yes: string, no: string): OrderRule['choices'] => [
  { value: true, label: 'Yes', told: yes },
  { value: false, label: 'No', told: no },
]
