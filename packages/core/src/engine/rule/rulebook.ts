import type { Role, Weapon } from '@aerobrake/events'
import type { CrewAction, RoleRule } from './action.ts'
import type { ModifierRule } from './check.ts'
import type { Origin } from './play.ts'
import { type Hooks, type HouseRule, type Rule, ratingOf, type Traits } from './rule.ts'
import type { HazardRule, Step } from './step.ts'
import type { WeaponHooks } from './weapon.ts'
import { profileOf, type WeaponProfile } from './weapon-profile.ts'
import type { RollRule, Words } from './words.ts'

type HookLists = { [Name in keyof Hooks]: NonNullable<Hooks[Name]>[] }

/** The rules in force, indexed by what the engine asks of them. Where two claim one id, the earlier has it. */
export class Rulebook {
  readonly book: readonly Rule[]
  readonly houseRules: readonly HouseRule[]
  readonly all: readonly Rule[]
  readonly named: ReadonlyMap<string, Rule>
  readonly hazards: ReadonlyMap<string, HazardRule<Step>>
  readonly roles: ReadonlyMap<string, RoleRule>
  readonly actions: ReadonlyMap<string, CrewAction>
  /** Each roll, with the rule that declares it. An action's check is rolled under the action's type. */
  readonly rolls: ReadonlyMap<string, RollRule & { readonly of: Rule }>
  readonly words: ReadonlyMap<string, Words>
  readonly modifiers: readonly ModifierRule[]
  readonly houseModifiers: readonly ModifierRule[]
  readonly #hooks: HookLists = {}
  /** Those with no key are for every weapon. */
  readonly #weaponHooks: readonly { rule: Rule; key?: string; hooks: WeaponHooks }[]
  readonly #profiles = new WeakMap<Weapon, WeaponProfile>()

  constructor(book: readonly Rule[], houseRules: readonly HouseRule[] = []) {
    const all: Rule[] = [...book, ...houseRules]
    const index = <Value>(entriesOf: (rule: Rule) => (readonly [string, Value])[] | undefined) => {
      const found = new Map<string, Value>()
      for (const [id, value] of all.flatMap((rule) => entriesOf(rule) ?? []))
        if (!found.has(id)) found.set(id, value)
      return found
    }
    this.book = book
    this.houseRules = houseRules
    this.all = all
    this.named = index((rule) => [[rule.name, rule]])
    this.hazards = index(({ hazards }) => hazards?.map((hazard) => [hazard.kind, hazard]))
    this.roles = index(({ roles }) => roles?.map((role) => [role.role, role]))
    this.actions = index(({ actions }) => actions?.map((action) => [action.type, action]))
    this.rolls = index((of) => [
      ...Object.entries(of.rolls ?? {}).map(([id, roll]) => [id, { ...roll, of }] as const),
      ...(of.actions ?? []).map(({ type }) => [type, { check: 'other', of }] as const),
    ])
    this.words = index(({ words = {} }) => Object.entries(words))
    this.#weaponHooks = all.flatMap((rule) => [
      ...(rule.properties ?? []).map((hooks) => ({ rule, key: hooks.key, hooks })),
      ...(rule.weapons ? [{ rule, key: undefined, hooks: rule.weapons }] : []),
    ])
    this.modifiers = book.flatMap(({ modifiers = [] }) => modifiers)
    this.houseModifiers = houseRules.flatMap(({ modifiers = [] }) => modifiers)
  }

  /** Every rule's hook of one name. */
  hooks<Name extends keyof Hooks>(name: Name): readonly NonNullable<Hooks[Name]>[] {
    const lists: { [Each in Name]?: NonNullable<Hooks[Each]>[] } = this.#hooks
    lists[name] ??= this.all
      .map((rule: Hooks) => rule[name])
      .filter((hook): hook is NonNullable<Hooks[Name]> => hook !== undefined)
    return lists[name]
  }

  /** The traits of the rule behind an effect or an event. */
  traitsOf({ rule }: Origin): Traits {
    return this.named.get(rule)?.traits ?? NO_TRAITS
  }

  /** A role that some action or crew member is known to have. */
  role(name: Role): RoleRule {
    const role = this.roles.get(name)
    if (!role) throw new Error(`No rule has the role ${name}.`)
    return role
  }

  weapon(weapon: Weapon): WeaponProfile {
    const known = this.#profiles.get(weapon)
    if (known) return known
    const applying = this.#weaponHooks.filter(
      ({ rule, key }) => key === undefined || ratingOf(rule, weapon, key) !== undefined,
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
