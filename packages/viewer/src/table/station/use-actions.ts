import type { Action, CrewId } from '@aerobrake/core'
import { useEffect, useState } from 'preact/hooks'
import { useSession } from '../kit/session.ts'

export function useActions({ ship, crew }: CrewId): readonly Action[] | undefined {
  const { seat, state, table } = useSession()
  const [actions, setActions] = useState<readonly Action[]>()
  useEffect(() => {
    seat.actions({ ship, crew }).then(setActions, () => setActions([]))
  }, [state, table, ship, crew])
  return actions
}
