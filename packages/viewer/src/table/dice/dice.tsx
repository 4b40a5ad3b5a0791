import { useSession } from '../kit/session.ts'

/** With real dice: the roll that the table is asking for, or the commands that wait for one. */
export function DicePrompt() {
  const { asked, declared } = useSession().table
  if (!asked && declared.length === 0) return null
  return (
    <p class="notice">
      {asked ? `Waiting for ${asked.roll.count}d${asked.roll.sides}.` : 'Waiting for dice.'}
    </p>
  )
}
