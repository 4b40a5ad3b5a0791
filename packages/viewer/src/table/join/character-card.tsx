import { crewRef, type Rulebook } from '@aerobrake/core'
import { type CrewMember, capital, listed, type Role, type Ship, signed, spaced } from '@aerobrake/events'
import { Icon } from '../../shared/icons.tsx'
import { printable } from '../../svg/words.ts'
import { nameTag } from '../kit/crew-name.ts'
import { useSession } from '../kit/session.ts'

/** A role with no summary is told by its actions. */
function postSummary({ roles, actions }: Rulebook, role: Role): string {
  const own = [...actions.values()].filter((action) => action.role === role).map(({ type }) => spaced(type))
  return (
    roles.get(role)?.summary ??
    (own.length > 0 ? `${capital(listed(own.slice(0, 4)))}.` : 'Can take a post as a round begins.')
  )
}

interface Props {
  readonly ship: Ship
  readonly member: CrewMember
  readonly isFree: boolean
  readonly isChosen: boolean
  readonly onClick: () => void
}

export function CharacterCard({ ship, member, isFree, isChosen, onClick }: Props) {
  const { state, table, rules } = useSession()
  const { id, role, skills, down } = member
  const ref = crewRef({ ship: ship.id, crew: id })
  const name = nameTag(state, ship.id, id)
  const post = rules.roles.has(role) ? spaced(role) : 'no post'
  const { skill: usual, orSkill } = rules.roles.get(role) ?? {}
  const skill = usual && orSkill && (skills[orSkill] ?? 0) > (skills[usual] ?? 0) ? orSkill : usual
  const standing = table.crew.includes(ref) ? 'Yours' : isFree ? 'Free' : 'Taken'
  const notes = [
    skill && `${capital(skill)} ${signed(skills[skill] ?? 0)}`,
    down && 'down',
    isFree && table.hosting?.autopilot.includes(ref) && 'on autopilot',
  ]
  return (
    <button
      type="button"
      class="join-card"
      style={{ '--hue': 215 + 67 * [...rules.roles.keys()].indexOf(role) }}
      aria-pressed={isChosen}
      disabled={!isFree}
      onClick={onClick}
    >
      <span class="join-badge" aria-hidden="true">
        {isChosen ? <Icon name="check" /> : [...name][0]}
      </span>
      <span class="join-name">
        <strong>{name}</strong> {!name.toLowerCase().includes(post) && post}
      </span>{' '}
      <span class="join-standing">{standing}</span>{' '}
      <span class="join-about">
        {printable(postSummary(rules, role))} <small>{notes.filter(Boolean).join(' · ')}</small>
      </span>
    </button>
  )
}
