import { crewRef, type Holder, isAmong } from '@aerobrake/core'
import { remembered, type State, sameJson } from '@aerobrake/events'
import { everybodyIn } from '../seat/crew.ts'
import type { TableView } from '../seat/table-seat.ts'
import { flownAboard } from './flown.ts'
import type { Notes } from './notes.ts'

type Part = Pick<TableView, 'crew' | 'hosting'>

const GM = {}

/** Who plays whom, for each seat. It changes only with the ships or the notes, so it outlasts most commands. */
export class RollCall {
  #known: { roster: State['roster']; notes: Notes; parts: WeakMap<object, Part> } | undefined

  for(holder: Holder | undefined, state: State, notes: Notes): Part {
    const { roster } = state
    if (this.#known?.notes !== notes || !sameJson(this.#known.roster, roster))
      this.#known = { roster: [...roster], notes, parts: new WeakMap() }
    return remembered(this.#known.parts, holder ?? GM, () => partFor(holder, state, notes))
  }
}

function partFor(holder: Holder | undefined, state: State, { autopilot, autoAdvance }: Notes): Part {
  const isSeen = (id: string) => !holder || state.ships[id]?.side === holder.side
  const ships = state.roster.filter(isSeen).flatMap((id) => state.ships[id] ?? [])
  return {
    crew: everybodyIn(state)
      .filter((member) => isSeen(member.ship) && (!holder?.crew || isAmong(holder.crew, member)))
      .map(crewRef),
    hosting: { autopilot: ships.flatMap((ship) => flownAboard(autopilot, ship)), autoAdvance },
  }
}
