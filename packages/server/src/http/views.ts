import type { ViewEvent } from '@aerobrake/client'
import type { TableView } from '@aerobrake/table'
import type { Caller } from '../tables/caller.ts'
import type { LiveTable } from '../tables/live-table.ts'
import { seatingOf } from '../tables/seating.ts'
import type { Site } from './door.ts'

/** The latest value of each part of a view, with its JSON. */
export type Parts = Map<string, { readonly value: unknown; readonly json: string }>

interface ViewOptions {
  readonly view: 'table' | 'seat'
  readonly isBrief: boolean | undefined
}

export const viewOf = (site: Site, live: LiveTable, caller: Caller): TableView =>
  Object.assign(live.table.view(caller.holder), { seating: seatingOf(live, caller, site.page()) })

/** Writes one reader's views. Most parts are the same from one entry to the next, or for every reader of a side. */
export class ViewWriter {
  readonly #site: Site
  readonly #live: LiveTable
  readonly #options: ViewOptions
  readonly #ofSide: Parts
  readonly #sent: Parts = new Map()
  #sentSeat = ''

  constructor(site: Site, live: LiveTable, ofSide: Parts, options: ViewOptions) {
    this.#site = site
    this.#live = live
    this.#ofSide = ofSide
    this.#options = options
  }

  /** Unless it `isDue`, a view that has not changed is left out: it would tell one side that the other had done something. */
  next(caller: Caller, isDue: boolean): string {
    const isFirst = this.#sent.size === 0
    const table = viewOf(this.#site, this.#live, caller)
    const changes = this.#changesTo(table)
    const seat = this.#options.view === 'seat' ? `,"seat":${JSON.stringify(this.#seatOf(caller))}` : ''
    if (!isDue && !changes && seat === this.#sentSeat) return ''
    this.#sentSeat = seat
    if (this.#options.isBrief && !isFirst) return `event: changes\ndata: {"table":{${changes}}${seat}}\n\n`

    const parts = Array.from(this.#sent, ([name, { json }]) => `"${name}":${json}`)
    const rest: Omit<ViewEvent, 'table'> = {
      ...(caller.grant?.kind === 'join' && { isJoinLink: true }),
      heartbeatMs: this.#site.limits.heartbeatMs,
    }
    return `event: view\ndata: {"table":{${parts.join()}}${seat},${JSON.stringify(rest).slice(1)}\n\n`
  }

  /** Notes a view as sent, and gives the fields that differ from the last. */
  #changesTo(table: TableView): string {
    const fields: string[] = []
    const parts = Object.entries(table).filter(([, value]) => value !== undefined)
    for (const [name, value] of parts) {
      const sent = this.#sent.get(name)
      if (sent?.value === value) continue
      const known = this.#ofSide.get(name)
      const part = known && known.value === value ? known : { value, json: JSON.stringify(value) }
      this.#ofSide.set(name, part)
      this.#sent.set(name, part)
      if (part.json !== sent?.json) fields.push(`"${name}":${part.json}`)
    }
    if (this.#sent.size > parts.length)
      for (const name of this.#sent.keys())
        if (!parts.some(([each]) => each === name) && this.#sent.delete(name)) fields.push(`"${name}":null`)
    return fields.join()
  }

  #seatOf({ holder }: Caller): ViewEvent['seat'] {
    const seat = this.#live.table.seat(holder)
    return { legalCommands: seat.legalCommands(), waitingOn: seat.waitingOn(), crew: seat.crew }
  }
}
