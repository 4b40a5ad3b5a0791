import type { CheckFilter, Effect, EffectOf, Modifier, Roll, State } from '@aerobrake/events'
import type { Check } from '../rule/check.ts'
import { firstOf } from '../rule/first-of.ts'
import type { Situation } from '../rule/play.ts'
import type { Rulebook } from '../rule/rulebook.ts'

/** All that bears on a check before its die is rolled. */
interface Assessment {
  readonly modifiers: readonly Modifier[]
  readonly keep: Roll['keep']
  /** Why it fails whatever the die shows. */
  readonly doomed: string | undefined
  /** The one-off bonuses and luck that rolling it uses up. */
  readonly usesUp: readonly Effect[]
  /** The effect that a reroll would use. */
  readonly reroll: Effect | undefined
}

/** The one place where bonuses and penalties are gathered, for rolls and for their odds alike. */
export function assess(situation: Situation, check: Check): Assessment {
  const { state, rules } = situation
  const modifiers: Modifier[] = []
  for (const rule of rules.modifiers) include(modifiers, rule(check, state, rules))
  for (const modifier of check.modifiers ?? []) include(modifiers, modifier)
  const effects = check.ship.effects.filter((effect) => applies(effect, check, situation))
  includeBonuses(modifiers, effects, rules)
  for (const rule of rules.houseModifiers) include(modifiers, rule(check, state, rules))

  return {
    modifiers,
    keep: luckOf(effects, check),
    doomed: check.doomed ?? firstOf(rules.hooks.dooms, (dooms) => dooms(rules, check)),
    usesUp: effects.filter((effect) => effect.once && !keeps('retry', effect)),
    reroll: check.retry ? undefined : effects.find((effect) => effect.once && keeps('retry', effect)),
  }
}

/** Bonuses that stack are summed by rule, and listed after the others. */
function includeBonuses(modifiers: Modifier[], effects: readonly Effect[], rules: Rulebook): void {
  let sums: Map<string, number> | undefined
  for (const effect of effects) {
    if (effect.kind !== 'bonus') continue
    const { rule, value } = effect
    if (rules.traitsOf(effect).stacks) sums = (sums ?? new Map()).set(rule, (sums?.get(rule) ?? 0) + value)
    else include(modifiers, { source: rule, value })
  }
  for (const [source, value] of sums ?? []) include(modifiers, { source, value })
}

/** A source counts once, at its strongest. */
function include(modifiers: Modifier[], modifier: Modifier | undefined): void {
  if (!modifier?.value) return
  const rival = modifiers.find(({ source }) => source === modifier.source)
  if (!rival) modifiers.push(modifier)
  else if (Math.abs(modifier.value) > Math.abs(rival.value)) modifiers[modifiers.indexOf(rival)] = modifier
}

function applies(
  effect: Effect,
  check: Check,
  { state, rules }: Situation,
): effect is EffectOf<'bonus' | 'luck'> {
  if (effect.kind !== 'bonus' && effect.kind !== 'luck') return false
  if (check.incidental && effect.once) return false
  const helps = effect.kind === 'bonus' ? effect.value > 0 : effect.keep !== 'worse'
  if (check.unaided && helps && rules.traitsOf(effect).crewAid) return false
  if (check.unaidedBy && helps && rules.actions.get(effect.rule)?.role === check.unaidedBy) return false
  return fits(effect.on, check, state)
}

const ONLY = {
  actions: ({ action }: Check) => action,
  pushes: ({ action }: Check) => action?.push,
  computed: ({ computer }: Check) => computer,
}

const fits = (on: CheckFilter, check: Check, state: State): boolean =>
  (!on.rule || on.rule === check.rule || on.rule === check.countsAs || on.rule === check.action?.type) &&
  (!on.crew || on.crew === check.crew?.id) &&
  (!on.skill || on.skill === check.skill) &&
  (!on.target || on.target === check.target?.id) &&
  (!on.phase || on.phase === state.phase) &&
  (!on.role || on.role === check.action?.role) &&
  (on.projectile === undefined || on.projectile === check.projectile) &&
  (!on.only || Boolean(ONLY[on.only](check)))

const keeps = (keep: Roll['keep'], effect: Effect): boolean => effect.kind === 'luck' && effect.keep === keep

/** Better and worse cancel, and no check is rolled more than twice. */
function luckOf(effects: readonly Effect[], check: Check): Roll['keep'] {
  if (check.take10) return undefined
  const has = (keep: Roll['keep']) => effects.some((effect) => keeps(keep, effect))
  if (has('better') !== has('worse')) return has('better') ? 'better' : 'worse'
  return check.retry || has('retry') ? 'retry' : undefined
}
