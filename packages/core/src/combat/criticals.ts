import {
  ARCS,
  CRITICAL_ROWS,
  type CriticalRow,
  type Ship,
  type System,
  WEAPON_ARRAYS,
} from '@aerobrake/events'
import { rollCheck } from '../checks/check.ts'
import { endEffects, setCounter } from '../play/effects.ts'
import type { Origin, Play } from '../play/play.ts'
import { pickAtRandom, rollDice } from '../play/roll.ts'
import { ableCrew } from '../ships/crew.ts'
import { conditionAt, stepsOf } from '../ships/systems.ts'

/** The highest d% of each row. */
const TABLE = { lifeSupport: 10, sensors: 30, weapons: 60, engines: 80, powerCore: 100 }
const REFLEX_DC = 20

interface Critical {
  readonly cause?: number
  /** What a crew member suffers if no system is left to damage. */
  readonly hullDamage: number
  readonly aimedAt?: CriticalRow
}

/** Worsens one system by a step. */
export function scoreCritical(play: Play, ship: Ship, { cause: blow, hullDamage, aimedAt }: Critical): void {
  const { picked: system, cause } = pickSystem(
    play,
    ship,
    { rule: 'critical-system', cause: blow },
    { aimedAt },
  )
  if (!system) {
    if (hullDamage > 0) harmCrew(play, ship, hullDamage, cause)
    return
  }
  const conditions = { ...ship.conditions, [system]: conditionAt(stepsOf(ship.conditions[system]) + 1) }
  play.emit({ type: 'ship-changed', rule: 'critical', cause, ship: ship.id, set: { conditions } })
  undoPatch(play, ship, system, { rule: 'critical', cause })
}

export const patchCounters = (system: System) => ({
  all: `patch:${system}`,
  hurried: `hurried-patch:${system}`,
})

/** Removes a system's patch, and any work toward one. */
export function undoPatch(play: Play, ship: Ship, system: System, origin: Origin): void {
  endEffects(
    play,
    ship,
    (effect) => effect.kind === 'repair' && effect.rule === 'patch' && effect.system === system,
    origin.cause,
  )
  for (const counter of Object.values(patchCounters(system))) setCounter(play, ship, counter, 0, origin)
}

/** Rolls on the critical damage table, moving down past rows that are wrecked, `spared` or missing from the ship. */
export function pickSystem(
  play: Play,
  ship: Ship,
  origin: Origin,
  { aimedAt, spared }: { readonly aimedAt?: CriticalRow; readonly spared?: System },
) {
  const roll = aimedAt ? undefined : rollDice(play, { ship, sides: 100, ...origin })
  const cause = roll?.roll ?? origin.cause
  const first = CRITICAL_ROWS.findIndex((row) => (roll ? roll.total <= TABLE[row] : row === aimedAt))
  const intact = CRITICAL_ROWS.slice(first)
    .map((row) =>
      systemsIn(ship, row).filter((system) => system !== spared && ship.conditions[system] !== 'wrecked'),
    )
    .find((systems) => systems.length > 0)
  return pickAtRandom(play, { rule: 'critical-arc', cause, ship }, intact ?? [])
}

function systemsIn({ stats }: Ship, row: CriticalRow): System[] {
  if (row !== 'weapons') return row === 'sensors' && !stats.sensors ? [] : [row]
  const armed = ARCS.filter((arc) =>
    stats.weapons.some((weapon) => weapon.arc === arc || weapon.arc === 'turret'),
  )
  return armed.map((arc) => WEAPON_ARRAYS[arc])
}

function harmCrew(play: Play, ship: Ship, hullDamage: number, critical?: number): void {
  const { picked: victim, cause } = pickAtRandom(
    play,
    { rule: 'critical-crew', cause: critical, ship },
    ableCrew(ship),
  )
  if (!victim) return
  const save = rollCheck(play, {
    rule: 'reflex-save',
    cause,
    ship,
    crew: victim,
    skill: 'reflex',
    dc: REFLEX_DC,
    unaided: true,
  })
  const damage = save.success ? Math.max(1, Math.floor(hullDamage / 2)) : hullDamage
  const origin = { rule: 'critical', cause: save.roll, ship: ship.id }
  play.emit({ type: 'crew-exposed', ...origin, crew: [victim.id], to: 'critical damage', damage })
  if (victim.hitPoints === undefined) return
  const hitPoints = Math.max(0, victim.hitPoints - damage)
  play.emit({
    type: 'crew-changed',
    ...origin,
    crew: victim.id,
    set: hitPoints ? { hitPoints } : { hitPoints, down: true },
  })
}
