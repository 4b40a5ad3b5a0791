import type { Condition } from '@aerobrake/events'
import { callForCheck } from '../checks/called-check.ts'
import { beginEffect } from '../play/effects.ts'
import type { HazardRule } from '../play/play.ts'
import { marginOf } from '../play/roll.ts'
import { bestAt, inRole } from '../ships/crew.ts'
import { severityOf } from './hazards.ts'

const DC = { light: 15, moderate: 20, severe: 25 }

const STATIONS = [
  { rule: 'ice-pilot', role: 'pilot', skill: 'piloting', system: 'engines' },
  { rule: 'ice-science', role: 'science-officer', skill: 'computers', system: 'sensors' },
] as const

const iceFor = (failedBy: number): Condition =>
  failedBy >= 10 ? 'wrecked' : failedBy >= 5 ? 'malfunctioning' : 'glitching'

/** The pilot keeps the engines clear and the science officer the sensors. Ice stays until the next helm phase ends. */
export const ice: HazardRule = {
  kind: 'ice-storm',
  affect(play, ship, hazard) {
    for (const { rule, role, skill, system } of STATIONS) {
      const crew = bestAt(skill, inRole(ship, role))
      const check = callForCheck(play, { rule, ship, crew, skill, dc: DC[severityOf(hazard)], hazard })
      if (check.success) continue
      beginEffect(play, ship, {
        kind: 'overlay',
        rule: 'ice-storm',
        cause: check.roll,
        until: { round: play.state.round + 1, phase: 'helm' },
        system,
        condition: iceFor(-marginOf(check)),
      })
    }
  },
}
