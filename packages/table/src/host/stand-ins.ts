import { type Awaited, crewRef, type Encounter, peekState, type Rulebook, shipsOf } from '@aerobrake/core'
import { isFlown } from './flown.ts'
import type { Notes } from './notes.ts'

/**
 * Those who could fill an empty post with a minor action, such as a lone pilot who could take a snap shot, and those in a
 * bay who could launch. The rules wait for none of them, so a table that advanced by itself would never give them the chance.
 */
export function standIns(
  encounter: Encounter,
  rules: Rulebook,
  notes: Notes,
  due: readonly Awaited[],
): Awaited[] {
  const state = peekState(encounter)
  const minor = [...rules.actions.values()].filter(
    (action) => action.minor && !action.unprompted && !action.wholeMove,
  )
  const inBay = [...rules.actions.values()].filter(({ whileStowed }) => whileStowed)
  const declined = notes.declined.key === state.dice.revealed ? notes.declined.crew : []
  return shipsOf(state).flatMap((ship) => {
    const prompted =
      ship.unplaced === 'stowed'
        ? inBay.filter(({ free }) => free)
        : minor.filter(({ role }) => !ship.crew.some((each) => each.role === role && !each.down))
    if (prompted.length === 0) return []
    return ship.crew.flatMap(({ id: crew, role }) => {
      const member = { ship: ship.id, crew }
      const could =
        !due.some((each) => each.ship === ship.id && each.crew === crew) &&
        !declined.includes(crewRef(member)) &&
        !isFlown(notes.autopilot, ship, crew) &&
        !ship.deeds.some((deed) => deed.crew === crew && deed.phase === state.phase) &&
        prompted.some(({ type }) => encounter.legalCommands({ ...member, type }).length > 0)
      return could ? { ...member, role } : []
    })
  })
}
