import { type Action, crewRef } from '@aerobrake/core'
import type { Ship, State } from '@aerobrake/events'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { useSession } from '../kit/session.ts'

/** It changes whenever a crew member faces a new decision, and not when a crewmate acts. */
function decisionOf({ round, phase, turn, dice }: State, ship: Ship, crew: string): string {
  const deeds = ship.deeds.filter((deed) => deed.crew === crew).length
  return [ship.id, crew, round, phase, dice.revealed, turn === ship.id, deeds].join('/')
}

const RETRY = 2000

interface Listed {
  readonly who: string
  readonly decision: string
  readonly actions: readonly Action[]
}

/** A crew member's actions. While newer ones are on their way the last stay, so that the list does not flicker. */
export function useActions(ship: Ship, crew: string) {
  const { seat, state, table } = useSession()
  const who = `${ship.id}/${crew}`
  // One who declines to stand in for another is no longer awaited, though the state is the same. Nor does asking for a role change it.
  const decision = `${decisionOf(state, ship, crew)}/${table.awaited.map(crewRef).includes(who)}/${table.nextRoles?.[who]}`
  const [listed, setListed] = useState<Listed>()
  const [failures, setFailures] = useState(0)
  const asked = useRef({ last: 0, answered: 0 })
  useLayoutEffect(() => {
    const number = ++asked.current.last
    let retry: ReturnType<typeof setTimeout> | undefined
    let isLatest = true
    seat.actions({ ship: ship.id, crew }).then(
      (actions) => {
        if (number < asked.current.answered) return
        asked.current.answered = number
        setListed({ who, decision, actions })
      },
      () => {
        if (isLatest && seat.connection !== 'gone') retry = setTimeout(() => setFailures(failures + 1), RETRY)
      },
    )
    return () => {
      isLatest = false
      clearTimeout(retry)
    }
  }, [state, decision, failures])
  return {
    actions: listed?.who === who ? listed.actions : undefined,
    decision,
    isCurrent: listed?.decision === decision,
  }
}
