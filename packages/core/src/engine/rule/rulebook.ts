import type { Role, Weapon } from '@aerobrake/events'
import type { AnyAction, Requirements, RoleRule } from './action.ts'
import { alike } from './alike.ts'
import type { BookModifier } from './check.ts'
import { type HookLists, hooksOf } from './hooks.ts'
import type { OrderRule } from './order.ts'
import type { Origin } from './play.ts'
import { type HouseRule, idsOf, type Rule, ratingOf, type Traits } from './rule.ts'
import type { HazardKind } from './step.ts'
import type { WeaponHooks } from './weapon.ts'
import { profileOf, type WeaponProfile } from './weapon-profile.ts'
import type { RollRule, Words } from './words.ts'

/** The rules in force, indexed by what the engine asks of them. */
export class Rulebook {
  readonly book: readonly Rule[]
  /** As they were handed in. */
  readonly houseRules: readonly HouseRule[]
  /** The same, as the engine runs them. */
  readonly house: readonly Rule[]
  readonly all: readonly Rule[]
  readonly named: ReadonlyMap<string, Rule>
  readonly hazards: ReadonlyMap<string, HazardKind>
  readonly roles: ReadonlyMap<string, RoleRule>
  readonly actions: ReadonlyMap<string, AnyAction>
  /** The actions that play waits for at their own time. */
  readonly awaited: readonly AnyAction[]
  /** Each roll, with the rule that declares it. An action's check is rolled under the action's type. */
  readonly rolls: ReadonlyMap<string, RollRule & { readonly of: Rule }>
  readonly words: ReadonlyMap<string, Words>
  readonly modifiers: readonly BookModifier[]
  readonly houseModifiers: readonly BookModifier[]
  readonly hooks: HookLists
  /** The rules that may harm a ship on its path. */
  readonly dangers: readonly Rule[]
  readonly #traits: ReadonlyMap<string, Traits>
  /** Those with no key are for every weapon. */
  readonly #weaponHooks: readonly { rule: Rule; key?: string; value?: string; hooks: WeaponHooks }[]
  readonly #profiles = new WeakMap<Weapon, WeaponProfile>()

  constructor(book: readonly Rule[], house: readonly Rule[] = [], houseRules: readonly HouseRule[] = []) {
    const all: readonly Rule[] = [...book, ...house]
    /** Where two rules claim one id, the earlier has it. */
    const index = <Value>(
      entriesOf: (rule: Rule) => (readonly [string, Value])[] | undefined,
      rules = all,
    ) => {
      const found = new Map<string, Value>()
      for (const [id, value] of rules.flatMap((rule) => entriesOf(rule) ?? []))
        if (!found.has(id)) found.set(id, value)
      return found
    }
    this.book = book
    this.houseRules = houseRules
    this.house = house
    this.all = all
    this.hooks = hooksOf(all)
    this.dangers = all.filter(({ pathDanger }) => pathDanger)
    this.named = index((rule) => [[rule.name, rule]])
    this.hazards = index(({ hazards }) => hazards?.map((hazard) => [hazard.kind, hazard]))
    const roles = index(({ roles }) => roles?.map((role) => [role.role, role]))
    const actions = index(({ actions }) => actions?.map((action) => [action.type, action]))
    this.roles = new Map(alike([...roles.values()]).map((role) => [role.role, role]))
    this.actions = new Map(alike([...actions.values()]).map((action) => [action.type, action]))
    this.awaited = [...this.actions.values()].filter(({ awaited }) => awaited)
    // The house's words come first, but it cannot show a side more of a roll, or stop one from being a check.
    const rolls = index(rollsOf, book)
    for (const [id, roll] of index(rollsOf, house)) {
      const { secrecy, check = roll.check } = rolls.get(id) ?? {}
      rolls.set(id, { ...roll, secrecy, check })
    }
    this.rolls = rolls
    this.words = index(({ words = {} }) => Object.entries(words), [...house, ...book])
    this.#traits = index(({ traits, ...rule }) => traits && idsOf(rule).map((id) => [id, traits]))
    const weaponHooks = all.flatMap((rule) => [
      ...(rule.properties ?? []).map((hooks) => ({ rule, key: hooks.key, value: hooks.value, hooks })),
      ...(rule.weapons ? [{ rule, key: undefined, hooks: rule.weapons }] : []),
    ])
    const shaped = alike<WeaponHooks>(weaponHooks.map(({ hooks }) => hooks))
    this.#weaponHooks = weaponHooks.map((each, place) => ({ ...each, hooks: shaped[place] ?? each.hooks }))
    this.modifiers = book.flatMap(({ modifiers = [] }) => modifiers)
    this.houseModifiers = house.flatMap(({ modifiers = [] }) => modifiers)
  }

  /** The traits of the rule behind an effect or an event. */
  traitsOf({ rule }: Origin): Traits {
    return this.#traits.get(rule) ?? NO_TRAITS
  }

  get orders(): OrderRule[] {
    return this.book.flatMap(({ orders = [] }) => orders)
  }

  /** Every role that a crew member may hold, and `none`. */
  get roleChoices(): Role[] {
    return [...Array.from(this.roles.values(), ({ role }) => role), 'none']
  }

  /** A role that some action or crew member is known to have. */
  role(name: Role): RoleRule {
    const role = this.roles.get(name)
    if (!role) throw new Error(`No rule has the role ${name}.`)
    return role
  }

  /** The terms of an action's role, as they apply to that action. */
  postOf({ role, acts }: Requirements): Omit<RoleRule, 'role'> {
    const post = role === 'none' ? OPEN_POST : this.role(role)
    // What bars a role at its usual time says nothing of another.
    return acts ? { ...post, acts, barred: undefined } : post
  }

  weapon(weapon: Weapon): WeaponProfile {
    const known = this.#profiles.get(weapon)
    if (known) return known
    const applying = this.#weaponHooks.filter(
      ({ rule, key, value }) =>
        key === undefined ||
        (value ? Reflect.get(weapon, key) === value : ratingOf(rule, weapon, key) !== undefined),
    )
    const profile = profileOf(
      weapon,
      applying.map(({ hooks }) => hooks),
    )
    this.#profiles.set(weapon, profile)
    return profile
  }
}

const NO_TRAITS: Traits = {}
const OPEN_POST: Omit<RoleRule, 'role'> = { skill: 'computers', acts: 'in-engineering' }

/** An action's roll is a check, whatever else its rule says of it. */
function rollsOf(of: Rule): [string, RollRule & { readonly of: Rule }][] {
  const rolls: Record<string, RollRule> = { ...of.rolls }
  for (const { type, critical } of of.actions ?? [])
    rolls[type] = { check: 'other', critical, ...rolls[type] }
  return Object.entries(rolls).map(([id, roll]) => [id, { ...roll, of }])
}
