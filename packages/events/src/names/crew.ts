import { remembered } from '../common/remembered.ts'
import { spaced } from '../common/wording.ts'
import { squash } from '../reading/words.ts'
import type { CrewMember } from '../scenario/crew.ts'
import type { State } from '../state/state.ts'
import { ROLES } from '../vocabulary/vocabulary.ts'
import { titled, toldApart, wordsOf } from './id-words.ts'
import { shipName } from './ships.ts'

/** The post that stands for a name, where an id is only that or the start of it: `gunner 2` for `gun2`. */
function postIn({ id, name, role }: CrewMember): string | undefined {
  const [, stem = '', number] = /^(.*?)(?: (\d+|\p{L}))?$/u.exec(wordsOf(id).join(' ')) ?? []
  const post = [role, ...ROLES].map(spaced).find((each) => squash(each).startsWith(squash(stem)))
  if (name !== undefined || !post || post === 'none' || stem.length < 3) return undefined
  return number ? `${post} ${number.toUpperCase()}` : post
}

/** A crew's list is replaced whenever a member changes. */
const known = new WeakMap<readonly CrewMember[], readonly { name: string; isPost: boolean; role: string }[]>()

function memberOf({ ships }: State, ship: string, id: string) {
  const crew = ships[ship]?.crew ?? []
  const index = crew.findIndex((each) => each.id === id)
  const members = remembered(known, crew, () => {
    const names = toldApart(
      crew,
      (each) => each.name ?? postIn(each) ?? titled(each.id),
      (_, name, nth) => `${name} ${nth}`,
    )
    return crew.map((each, place) => ({
      name: names[place] ?? each.id,
      isPost: postIn(each) !== undefined,
      role: each.role,
    }))
  })
  return members[index] ?? { name: titled(id), isPost: false, role: 'none' }
}

/** `Vey`, or for those with no name, `the pilot` or `gunner 2`. */
export function crewName(state: State, ship = '', id = ''): string {
  const { name, isPost } = memberOf(state, ship, id)
  return isPost && !/[\d\p{Lu}]$/u.test(name) ? `the ${name}` : name
}

/** `pilot Vey`, `pilot`, or for one who has changed posts, `gunner (now pilot)`. */
export function crewLabel(state: State, ship = '', id = ''): string {
  const { name, isPost, role } = memberOf(state, ship, id)
  const post = spaced(role)
  if (role === 'none' || name.toLowerCase().includes(post)) return name
  return isPost ? `${name} (now ${post})` : `${post} ${name}`
}

/** `Kestrel's pilot Vey`. */
export const crewTitle = (state: State, ship = '', id = ''): string =>
  `${shipName(state, ship)}'s ${crewLabel(state, ship, id)}`
