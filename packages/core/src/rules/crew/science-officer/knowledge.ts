import type { Ship } from '@aerobrake/events'
import type { Aimed } from '../../../engine/action/choices.ts'
import type { Act } from '../../../engine/rule/action.ts'
import type { Rulebook } from '../../../engine/rule/rulebook.ts'
import {
  BASICS,
  DEFENSES,
  glimpseOf,
  glimpsesOf,
  inScanOrder,
  itemsKnown,
  itemsToLearn,
} from '../../../engine/seats/scans.ts'
import { shipOf } from '../../../engine/ships/fleet.ts'

/** The fact of a scan, counted from 1, that holds what a glimpse shows. */
function itemHolding(rules: Rulebook, target: Ship, glimpsed: string): number {
  if (glimpsed === 'outline') return BASICS
  return DEFENSES + 1 + inScanOrder(rules, target).map(glimpseOf).indexOf(glimpsed)
}

function knownOf({ state, ship: { side }, command }: Act<Aimed>) {
  const target = shipOf(state, command.target)
  return {
    target,
    items: itemsKnown(state, side, target.id),
    glimpses: glimpsesOf(state, side, target.id) ?? [],
  }
}

/** Glimpses are dropped as the scans catch up with them. */
function record(
  { play, rules, ship: { side }, rule, cause }: Act<Aimed>,
  { target, items, glimpses }: ReturnType<typeof knownOf>,
): void {
  const ahead = glimpses.filter((glimpsed) => itemHolding(rules, target, glimpsed) > items)
  play.emit({
    type: 'scanned',
    rule,
    cause,
    side,
    target: target.id,
    items,
    ...(ahead.length > 0 && { glimpsed: ahead }),
  })
}

/** Whether neither a scan nor a glimpse has shown something of an action's target. */
export function isUnknown(act: Act<Aimed>, glimpsed: string): boolean {
  const { target, items, glimpses } = knownOf(act)
  return !glimpses.includes(glimpsed) && itemHolding(act.rules, target, glimpsed) > items
}

/** Learns something of an action's target out of the scans' order. */
export function glimpse(act: Act<Aimed>, glimpsed: string): void {
  const known = knownOf(act)
  record(act, { ...known, glimpses: [...known.glimpses, glimpsed] })
}

/** Learns the next facts of an action's target. A weapon that has been seen costs none of them. */
export function learn(act: Act<Aimed>, facts: number): void {
  const known = knownOf(act)
  const { target, glimpses } = known
  let items = known.items + facts
  for (const [index, weapon] of inScanOrder(act.rules, target).entries())
    if (DEFENSES + index < items && glimpses.includes(glimpseOf(weapon))) items++
  record(act, { ...known, items: Math.min(itemsToLearn(target), items) })
}
