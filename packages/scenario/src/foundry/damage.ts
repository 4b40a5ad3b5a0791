import {
  ARCS,
  CONDITIONS,
  type Condition,
  evenShields,
  type Shields,
  SYSTEMS,
  type System,
  totalShields,
} from '@aerobrake/events'
import type { Components, Note } from './components.ts'
import type { Actor } from './foundry.ts'

/** The frame's Hull Points at this tier, and what is left of them. */
export function hullOf({ system }: Actor, { frame }: Components, tier: number, note: Note) {
  const { base = 0, increment = 0 } = frame?.hitpoints ?? {}
  const built = base + increment * Math.floor(tier / 4)
  const stored = system.attributes?.hp?.value
  if (stored === undefined || stored === built) return { hull: built }
  if (stored > built) {
    note(
      `The frame gives ${built} Hull Points, but the sheet holds ${stored}, which is taken as the maximum.`,
    )
    return { hull: stored }
  }
  if (stored === 0) {
    note(
      `The sheet holds 0 Hull Points, which is taken as never filled in: the ship has its frame's ${built}.`,
    )
    return { hull: built }
  }
  note(
    `The sheet holds ${stored} of ${built} Hull Points, so the ship starts damaged. Set currentHull if it should not.`,
  )
  return { hull: built, currentHull: Math.max(stored, -built) }
}

/** The Shield Points in each quadrant, and the generator's maximum if they fall short of it. */
export function shieldsOf({ system }: Actor, { shield }: Components, note: Note) {
  const points = (arc: keyof Shields) => Math.max(0, system.quadrants?.[arc]?.shields?.value ?? 0)
  const stored = {
    forward: points('forward'),
    port: points('port'),
    starboard: points('starboard'),
    aft: points('aft'),
  }
  const total = totalShields(stored)
  const most = shield?.shieldPoints ?? 0
  for (const arc of ARCS) {
    const { ablative, ac, targetLock } = system.quadrants?.[arc] ?? {}
    if (ablative?.value) note('Ablative armour is not carried over.')
    if (ac?.misc || targetLock?.misc)
      note("The quadrants' miscellaneous AC and TL bonuses are not carried over.")
  }

  if (shield?.isDeflector) {
    note(`${shield.name} is left out: give the ship \`deflectors\` in the scenario.`)
    return {}
  }
  if (total === 0 && most > 0) {
    note(`No quadrant holds any Shield Points, so the generator's ${most} are shared evenly.`)
    return { shields: evenShields(most) }
  }
  if (total !== most) note(`The quadrants hold ${total} Shield Points, and the generator gives ${most}.`)
  return { shields: stored, maxShields: total < most ? most : undefined }
}

/** The critical damage that the ship carries. */
export function conditionsOf({ system }: Actor, note: Note) {
  const conditions: Partial<Record<System, Condition>> = {}
  for (const [key, { value, patch }] of Object.entries(system.attributes?.systems ?? {})) {
    if (!value || value === 'nominal') continue
    const name = key.replace(/^weaponsArray(\w+)/, (_, arc: string) => `${arc.toLowerCase()}Weapons`)
    const damaged = SYSTEMS.find((each) => each === name)
    const condition = CONDITIONS.find((each) => each === value)
    if (damaged && condition) conditions[damaged] = condition
    else note(`The condition ${value} of ${key} is not carried over.`)
    if (patch && patch !== 'unpatched') note(`The patch on ${name} is not carried over.`)
  }
  return Object.keys(conditions).length ? conditions : undefined
}
