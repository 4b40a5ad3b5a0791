import { castDraft, current, Immer, isDraft } from 'immer'
import { AerobrakeError } from '../common/errors.ts'
import { frozen, isRecord } from '../common/frozen-copy.ts'
import type { Hazard } from '../scenario/hazard.ts'
import { shifted, withoutHex } from '../state/hazards.ts'
import type { Ship } from '../state/ship.ts'
import type { State } from '../state/state.ts'
import {
  type WorkingShip,
  type WorkingState,
  type Writable,
  workingCopy,
  workingShip,
} from '../state/working-state.ts'
import { ARCS } from '../vocabulary/vocabulary.ts'
import type { EventOf, GameEvent } from './event.ts'
import { requireState } from './guards.ts'

const immer = new Immer()

/** The state after one event. The new state is frozen, and shares all that did not change with the old. */
export function evolve(state: State, event: GameEvent): State {
  requireState(state)
  if (!isRecord(event) || typeof event.type !== 'string' || typeof event.rule !== 'string')
    throw new AerobrakeError('bad-argument', 'expected one event, with a type and a rule')
  // immer freezes all that it is handed, and the caller's objects must stay as they are.
  return evolveAll(frozen(state), [frozen(event)])
}

/** Gives a part that is about to be replaced. Reading it through a draft would make a draft of each item. */
type Plain = <Part>(part: Part) => Part
const asItIs: Plain = (part) => part
const undrafted: Plain = (part) => (isDraft(part) ? current(castDraft(part)) : part)

/** The state after several events, in one pass through immer. */
export const evolveAll = (state: State, events: readonly GameEvent[]): State =>
  immer.produce(state, (draft) => {
    for (const event of events) applyEvent(draft, event, undrafted)
  })

/** The reducer's one recipe: it runs on an immer draft, or on a working copy when nobody needs the states between. */
export function applyEvent(state: WorkingState, event: GameEvent, plain = asItIs): void {
  switch (event.type) {
    case 'commanded':
      state.entries = event.entry
      return
    case 'step-began':
      if (event.round !== state.round) Object.values(state.ships).forEach(refresh)
      state.step = event.step
      state.phase = event.phase
      state.round = event.round
      return
    case 'helm-ordered':
      state.helmOrder = event.order
      return
    case 'turn-passed':
      state.turn = event.to
      return
    case 'combat-ended':
      state.outcome = event.outcome
      state.turn = null
      return
    case 'rolled':
      state.rolls = event.roll
      if (state.seat === undefined) countDraw(state, event)
      return
    case 'rolled-unseen':
      state.rolls = event.roll
      return
    case 'key-revealed':
      state.dice.revealed += 1
      state.dice.commitment = event.commitment ?? event.key
      state.dice.draws = {}
      return
    case 'entropy-added':
      state.dice.entropy = event.entropy
      return
    case 'scanned': {
      const { side, target, items, glimpsed } = event
      state.scans = [
        ...plain(state.scans).filter((scan) => scan.side !== side || scan.ship !== target),
        { side, ship: target, items, ...(glimpsed && { glimpsed }) },
      ]
      return
    }
    case 'planet-formed':
      delete state.planetPlan
      state.planet = event.planet
      state.atmosphere = { density: event.density, hazards: state.atmosphere?.hazards ?? [] }
      return
    case 'hazard-added':
      if (event.inSpace) state.hazards = [...plain(state.hazards ?? []), event.hazard]
      else
        state.atmosphere = {
          ...state.atmosphere,
          hazards: [...(state.atmosphere?.hazards ?? []), event.hazard],
        }
      return
    case 'hazards-moved': {
      const moved = new Set(event.hazards)
      changeHazards(state, plain, (each) => (moved.has(each.id) ? shifted(each, event.by) : each))
      return
    }
    case 'hazard-changed':
      changeHazards(state, plain, (each) => {
        if (each.id !== event.hazard) return each
        return event.lost ? withoutHex(each, event.lost) : Object.assign({}, each, event.set)
      })
      return
    case 'hazard-removed':
      changeHazards(state, plain, (each) => (each.id === event.hazard ? [] : each))
      if (!state.atmosphere) return
      state.atmosphere = {
        ...state.atmosphere,
        hazards: state.atmosphere.hazards.filter(({ id }) => id !== event.hazard),
      }
      return
    case 'ship-added':
      state.ships[event.added.id] = workingShip(event.added)
      enrol(state, event.added)
      return
    case 'sighted':
      state.contacts[event.contact.id] = event.contact
      enrol(state, event.contact, event.at)
      return
    case 'ship-removed':
      delete state.ships[event.ship]
      delete state.contacts[event.ship]
      state.roster = state.roster.filter((id) => id !== event.ship)
      state.helmOrder = state.helmOrder.filter((id) => id !== event.ship)
      state.scans = state.scans.filter((scan) => scan.ship !== event.ship)
      return
    case 'rewound':
      for (const key of ['atmosphere', 'hazards', 'planetPlan', 'planet', 'outcome'] as const)
        delete state[key]
      Object.assign(state, workingCopy({ ...state, ...event.game }))
      return
    case 'noted':
    case 'crew-exposed':
    case 'experience-awarded':
      return
    default: {
      // A seat's log tells of ships that its state holds only as contacts.
      const ship = state.ships[event.ship]
      if (ship) applyToShip(ship, event, plain)
    }
  }
}

type ShipEvent = EventOf<
  | 'acted'
  | 'spent'
  | 'counted'
  | 'moved'
  | 'left-map'
  | 'damaged'
  | 'ship-changed'
  | 'crew-changed'
  | 'effect-began'
  | 'effect-ended'
>

function applyToShip(ship: WorkingShip, event: ShipEvent, plain: Plain): void {
  switch (event.type) {
    case 'acted': {
      const { rule, crew, role, phase, minor, free, target } = event
      const deed: Writable<Ship['deeds'][number]> = { rule, crew, role, phase }
      if (minor) deed.minor = minor
      if (free) deed.free = free
      if (target !== undefined) deed.target = target
      ship.deeds = [...plain(ship.deeds), Object.freeze(deed)]
      return
    }
    case 'spent':
      ship.spent = [...plain(ship.spent), event.item]
      return
    case 'counted':
      if (event.value) ship.counters[event.counter] = event.value
      else delete ship.counters[event.counter]
      return
    case 'moved':
      if (event.from && event.hexes.length) {
        const trail = plain(ship.trail)
        ship.trail = [...(trail.length ? trail : [event.from]), ...event.hexes]
      }
      // A ship that is away has its turn without coming back.
      if (ship.unplaced && event.flown === undefined) {
        delete ship.unplaced
        delete ship.unseen
        delete ship.inside
      }
      ship.position = event.position
      ship.facing = event.facing
      ship.layer = event.layer
      ship.flown = event.flown ?? ship.flown
      return
    case 'left-map':
      ship.unplaced = event.as
      if (event.inside === undefined) delete ship.inside
      else ship.inside = event.inside
      return
    case 'damaged':
      ship.hull -= event.hull
      if (event.shields) {
        const shields = { ...plain(ship.shields) }
        if (event.drained) for (const arc of ARCS) shields[arc] -= event.drained[arc] ?? 0
        else if (event.quadrant) shields[event.quadrant] -= event.shields
        ship.shields = shields
      }
      return
    case 'ship-changed':
      Object.assign(ship, event.set)
      return
    case 'crew-changed':
      ship.crew = plain(ship.crew).map((member) =>
        member.id === event.crew ? Object.assign({}, member, event.set) : member,
      )
      return
    case 'effect-began': {
      const effects = [...plain(ship.effects)]
      const index = effects.findIndex(({ id }) => id === event.effect.id)
      effects[index < 0 ? effects.length : index] = event.effect
      ship.effects = effects
      return
    }
    case 'effect-ended':
      ship.effects = plain(ship.effects).filter(({ id }) => id !== event.effect)
  }
}

function changeHazards(state: WorkingState, plain: Plain, change: (each: Hazard) => Hazard | Hazard[]): void {
  const hazards = plain(state.hazards ?? []).flatMap(change)
  if (hazards.length > 0) state.hazards = hazards
  else delete state.hazards
}

function enrol(state: WorkingState, { id, side }: Pick<Ship, 'id' | 'side'>, at = state.roster.length): void {
  if (!state.roster.includes(id)) state.roster = state.roster.toSpliced(at, 0, id)
  if (!state.sides.includes(side)) state.sides = [...state.sides, side]
}

function refresh(ship: WorkingShip): void {
  ship.deeds = []
  ship.spent = []
  ship.trail = []
  ship.flown = null
}

function countDraw({ dice }: WorkingState, { ship = '', rule, draw }: EventOf<'rolled'>): void {
  const draws = dice.draws[ship]
  if (draws) draws[rule] = draw + 1
  else dice.draws[ship] = { [rule]: draw + 1 }
}
