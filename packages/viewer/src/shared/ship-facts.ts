import { BOOK, factsOf, shipStatus, systemName } from '@aerobrake/core'
import {
  type Contact,
  capital,
  crewName,
  type Effect,
  formatTier,
  listed,
  type Shields,
  type Ship,
  type State,
  sideName,
  signed,
  spaced,
} from '@aerobrake/events'
import { abilityLines, defenseLines, fittingLines, shieldsName } from '@aerobrake/table'
import { coverName } from '../map/tokens.ts'

/** What a ship's card says. A contact's has only what its side has scanned. */
export interface Facts {
  readonly about: string
  readonly shields?: Shields
  readonly shieldsName: string
  readonly figures: readonly (readonly [label: string, value: number])[]
  /** What is wrong with it. */
  readonly conditions: readonly string[]
  /** Whatever else is in force. */
  readonly effects: readonly string[]
  /** What it is fitted with, as the rules put it. */
  readonly parts: readonly string[]
  /** What the GM applies by hand. */
  readonly abilities: readonly string[]
}

export const sideLabel = (side: string): string => capital(sideName(side).replace(/^the /, ''))

const damaged = (conditions: object, suffix = ''): string[] =>
  Object.entries(conditions)
    .filter(([, condition]) => condition !== 'nominal')
    .map(([system, condition]) => `${capital(systemName(system))}${suffix} ${condition}`)

function describeEffect(state: State, effect: Effect): string[] {
  const rule = capital(spaced(effect.rule))
  switch (effect.kind) {
    case 'handling': {
      const { speed, halfSpeed, turnDistance, defense } = effect
      const changes = [
        speed && `speed ${signed(speed)}`,
        halfSpeed && 'half speed',
        turnDistance && `turn ${signed(turnDistance)}`,
        defense && `AC and TL ${signed(defense)}`,
      ].filter(Boolean)
      return [changes.length ? `${rule}: ${changes.join(', ')}` : rule]
    }
    case 'bonus': {
      const on = effect.on.only === 'pushes' ? 'push actions' : effect.on.rule && spaced(effect.on.rule)
      return [`${rule} ${signed(effect.value)}${on ? ` on ${on}` : ''}`]
    }
    case 'overlay':
    case 'scramble':
    case 'repair':
      return [`${rule}: ${systemName(effect.system)}`]
    case 'hidden':
      return [effect.foundBy.length ? `Found by ${listed(effect.foundBy.map(sideName))}` : 'Hidden']
    case 'cover': {
      const saves = effect.missChance ? `, which stops ${effect.missChance}% of hits` : ''
      return [`In cover behind ${coverName(state, effect)}${saves}`]
    }
    case 'luck':
    case 'mark':
      return BOOK.words.get(effect.rule)?.unlisted ? [] : [rule]
    case 'allowance':
    case 'hit':
    case 'placed':
    case 'projectile':
      return []
  }
}

export function shipFacts(state: State, ship: Ship): Facts {
  const { id, side, stats, shields, crew, effects } = ship
  const { ac, tl, speed, turnDistance, flatFooted, systems, weapons } = shipStatus(state, id)
  const down = crew
    .filter((member) => member.down)
    .map((member) => `${capital(crewName(state, id, member.id))} is down`)
  return {
    about: `${sideLabel(side)} · tier ${formatTier(stats.tier)} · ${stats.size}`,
    shields,
    shieldsName: shieldsName(stats),
    figures: [
      ['AC', ac],
      ['TL', tl],
      ['Speed', speed],
      ['Turn', turnDistance],
    ],
    conditions: [
      ...damaged(systems),
      ...damaged(weapons, ' weapons'),
      ...(flatFooted ? ['Flat-footed'] : []),
      ...down,
    ],
    effects: [...new Set(effects.flatMap((effect) => describeEffect(state, effect)))],
    parts: factsOf(BOOK, ship, state),
    abilities: abilityLines(stats.weapons, stats.abilities),
  }
}

export function contactFacts(contact: Contact): Facts {
  const { side, basics, defenses, weapons, details, glimpsed } = contact
  const figures = Object.entries({ AC: defenses?.ac, TL: defenses?.tl, Speed: (basics ?? glimpsed)?.speed })
  return {
    about: [sideLabel(side), 'contact', (basics ?? glimpsed)?.size].filter(Boolean).join(' · '),
    shields: defenses?.shields,
    shieldsName: shieldsName(defenses),
    figures: figures.flatMap(([label, value]) => (value === undefined ? [] : [[label, value] as const])),
    conditions: damaged(details?.conditions ?? {}),
    effects: [],
    parts: [...new Set([...defenseLines(contact), ...(details ? fittingLines(details.stats) : [])])],
    abilities: abilityLines(weapons, details?.stats.abilities),
  }
}
