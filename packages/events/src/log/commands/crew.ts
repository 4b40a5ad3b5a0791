import * as z from 'zod/mini'
import { LIMITS } from '../../common/limits.ts'
import {
  arc,
  count,
  criticalRow,
  flag,
  id,
  list,
  skill,
  statedHex,
  system,
  whole,
} from '../../vocabulary/fields.ts'
import { COMBAT_PHASES } from '../../vocabulary/vocabulary.ts'
import { aboard, against, checked, command, shot, shots } from './parts.ts'

const boost = z.enum(['engines', 'science', 'weapons', 'shields'])
/** The Shield Points to add to each quadrant. Left out, the weakest are filled first. */
const regained = z.optional(z.partialRecord(arc, whole(0, 4 * LIMITS.hull)))

/** The captain's actions that are aimed at the crew. */
export const SHRINE_ACTIONS = ['demand', 'encourage', 'orders', 'moving-speech'] as const

export const crewCommands = [
  command('demand', { ...against, check: z.optional(id) }),
  command('encourage', { ...against, skill: z.optional(skill) }),
  command('taunt', {
    ...against,
    phase: z.enum(COMBAT_PHASES),
    /** After an intimidating hit. */
    secondPhase: z.optional(z.enum(COMBAT_PHASES)),
    skill: z.optional(z.enum(['bluff', 'intimidate'])),
  }),
  command('orders', against),
  command('moving-speech', checked),
  command('imperial-shrine', { ...aboard, choice: z.enum(SHRINE_ACTIONS) }),

  /** `also` is a second boost, where a chief mate has allowed one. */
  command('divert', { ...checked, to: boost, also: z.optional(boost), shields: regained }),
  command('hold-it-together', { ...checked, system }),
  command('patch', { ...checked, system, hurry: flag }),
  /** `choice` is the boost that a critical success improves. */
  command('overpower', {
    ...checked,
    to: list(boost, 3).check(z.minLength(3)),
    choice: z.optional(boost),
    shields: regained,
  }),
  command('quick-fix', { ...checked, system }),

  command('shoot', { ...aboard, ...shot }),
  command('fire-at-will', { ...aboard, shots }),
  command('broadside', { ...aboard, arc, shots }),
  command('precise-targeting', { ...aboard, ...shot }),
  command('snap-shot', { ...aboard, ...shot }),

  command('maneuver', checked),
  command('back-off', checked),
  command('barrel-roll', checked),
  command('evade', checked),
  command('flip-and-burn', checked),
  command('flyby', { ...against, arc }),
  command('slide', { ...checked, toward: z.enum(['port', 'starboard']) }),
  command('turn-in-place', aboard),
  command('escort', against),
  command('flank', against),
  command('run-interference', { ...checked, hex: statedHex }),
  command('full-power', aboard),
  command('audacious-gambit', checked),
  command('break-free', checked),
  command('glide', aboard),
  /** `moon` is a place in the planet's list of moons, from 0. */
  command('take-cover', { ...checked, moon: z.optional(count) }),
  command('land', { ...checked, take10: flag }),
  command('lift-off', aboard),

  /** With none of `from`, `to` and `points`, shields are shared evenly. */
  command('balance', {
    ...checked,
    from: z.optional(arc),
    to: z.optional(arc),
    points: z.optional(whole(1, 4 * LIMITS.hull)),
  }),
  command('scan', against),
  command('target-system', { ...against, system: criticalRow }),
  command('lock-on', against),
  command('improve-countermeasures', against),

  command('hard-turn', checked),
  command('maintenance-panel-access', checked),
  command('manual-realignment', checked),
  command('targeting-aid', { ...against, enemy: z.optional(id) }),
  command('maximize-speed', checked),

  command('eldritch-shot', { ...checked, weapon: id }),
  command('precognition', checked),
  command('scrying', against),
  command('mystic-haze', checked),
  command('psychic-currents', checked),

  command('erratic-maneuvering', aboard),
  command('prioritize-calculation', aboard),
  command('range-finding', { ...aboard, target: id, check: z.optional(id) }),
  command('ready-weapon-system', { ...aboard, weapon: id }),
  command('feign-disaster', aboard),

  command('quick-rescan', { ...against, choice: z.enum(['hull', 'shields']) }),
  command('visual-identification', against),
  /** `resolve` spends a Resolve Point for the chance to hit as well. */
  command('harrying-shot', { ...aboard, ...shot, resolve: flag }),
  command('swift-kick', { ...checked, system }),
] as const
