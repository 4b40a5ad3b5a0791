import type { CheckFilter, Effect, Modifier, Roll, State } from '@aerobrake/events'
import type { Check, Table } from '../play/play.ts'
import { WRECKED, worstSteps } from '../ships/systems.ts'
import { MODIFIER_RULES } from './modifiers.ts'

/** All that bears on a check before its die is rolled. */
export interface Assessment {
  readonly modifiers: readonly Modifier[]
  readonly keep: Roll['keep']
  /** Why it fails whatever the die shows. */
  readonly doomed: string | undefined
  /** The effects that apply. */
  readonly effects: readonly Effect[]
}

/** The one place where bonuses and penalties are gathered, for rolls and for their odds alike. */
export function assess({ state, houseRules }: Table, check: Check): Assessment {
  const modifiers: Modifier[] = []
  for (const rule of MODIFIER_RULES) include(modifiers, rule(check, state))
  for (const modifier of check.modifiers ?? []) include(modifiers, modifier)
  const effects = check.ship.effects.filter((effect) => applies(effect, check, state))
  for (const effect of effects)
    if (effect.kind === 'bonus') include(modifiers, { source: effect.rule, value: effect.value })
  for (const house of houseRules)
    for (const rule of house.modifiers ?? []) include(modifiers, rule(check, state))
  return { modifiers, keep: luckOf(effects, check), doomed: doomOf(check), effects }
}

/** A source counts once, at its strongest. */
function include(modifiers: Modifier[], modifier: Modifier | undefined): void {
  if (!modifier?.value) return
  const index = modifiers.findIndex(({ source }) => source === modifier.source)
  if (index < 0) modifiers.push(modifier)
  else if (Math.abs(modifier.value) > Math.abs(modifiers[index]?.value ?? 0)) modifiers[index] = modifier
}

function applies(effect: Effect, check: Check, state: State): boolean {
  if (effect.kind !== 'bonus' && effect.kind !== 'luck') return false
  const helps = effect.kind === 'bonus' ? effect.value > 0 : effect.keep !== 'worse'
  if (check.unaided && helps && effect.rule !== 'grant') return false
  return fits(effect.on, check, state)
}

const fits = (on: CheckFilter, check: Check, state: State): boolean =>
  (!on.rule || on.rule === check.rule) &&
  (!on.crew || on.crew === check.crew?.id) &&
  (!on.skill || on.skill === check.skill) &&
  (!on.target || on.target === check.target?.id) &&
  (!on.phase || on.phase === state.phase) &&
  (!on.role || on.role === check.action?.role) &&
  (!on.only || Boolean(on.only === 'pushes' ? check.action?.push : check.action))

/** Better and worse cancel, and no check is rolled more than twice. */
function luckOf(effects: readonly Effect[], check: Check): Roll['keep'] {
  if (check.take10 || (effects.length === 0 && !check.retry)) return undefined
  const has = (keep: Roll['keep']) => effects.some((effect) => effect.kind === 'luck' && effect.keep === keep)
  if (has('better') !== has('worse')) return has('better') ? 'better' : 'worse'
  return check.retry || has('retry') ? 'retry' : undefined
}

function doomOf({ ship, systems = [], action, doomed }: Check): string | undefined {
  const spared = action?.minor || action?.ignoresDamage
  return doomed ?? (!spared && worstSteps(ship, systems) === WRECKED ? 'wrecked system' : undefined)
}
