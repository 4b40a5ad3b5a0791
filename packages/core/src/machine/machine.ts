import type { Phase } from '@aerobrake/events'
import { createMachine } from 'xstate'
import type { RulesAt } from '../book/book.ts'
import type { Timing } from '../engine/rule/action.ts'
import { type Finding, type HazardStep, HOUSE_RULES, type Step } from '../engine/rule/step.ts'

/** What moves the machine on: a kind of command, the timing of a role's action, or a step's own finding. */
export type Cue =
  'advance' | 'end' | 'rewind' | 'change-role' | 'next' | 'moved' | 'reconsider' | Timing | Finding

type Exits = Partial<Record<Cue, string | typeof STAY>>

/** The step takes the command, and goes on waiting. */
const STAY = { actions: 'take-command' } as const

type Due<At extends Step> = RulesAt<At> | (At extends HazardStep ? typeof HOUSE_RULES : never)
type NoneLeftOut<Missing> = [Missing] extends [never] ? unknown : { missing: Missing }

/** A step's rules. It must name each that has something to do there, and no other. */
const at = <At extends Step, const Named extends Due<At>>(
  step: At,
  rules: Named[] & NoneLeftOut<Exclude<Due<At>, Named>>,
) => ({ [step]: Array.from<string>(rules) })

// biome-ignore format: a line to a subject keeps the whole order on one screen.
const RULES_AT: Readonly<Record<string, string[]>> = {
  ...at('setup', ['planet', 'starting-position', 'paraforan-school']),
  ...at('engineering', [
    'divert', 'hacking', 'deploy-drone', 'powersap', 'daze', 'swallow', 'regeneration', 'gravity', 'paraforan-school',
  ]),
  ...at('helm-start', [
    'durations', 'tractor-beam', 'windstorm', 'spore', 'thrusters-primer', 'emergency-accelerator', 'hold', 'launch',
    'comet', 'massive-asteroid', 'solar-flare', 'pulsar', 'nebula', 'hull-eating-bacteria', 'infestation',
    'temporal-rift', 'time-eater-ganglion',
    'boarding', HOUSE_RULES, 'helm-order',
  ]),
  ...at('next-ship', ['helm-order', 'wormhole']),
  ...at('coasting', ['coast']),
  ...at('move-end', [
    'windstorm', 'friction', 'damaging', 'rings', 'run-interference', 'anchoring', 'connecting', 'lay-mines',
    'micrometeoroid-cloud', 'proton-storm', 'paraforan-school', 'time-eater-ganglion',
    'glancing-blow', HOUSE_RULES,
  ]),
  ...at('helm-end', [
    'durations', 'electric-storm', 'ice-storm', 'gas-giant', 'sensor-sweep', 'escort', 'flank', 'smart', 'drift-shadow', 'dock',
    'asteroid', 'magma-asteroid', 'comet', 'micrometeoroid-cloud', 'neutron-star', 'pulsar', 'quasar', 'paraforan-school',
    HOUSE_RULES,
  ]),
  ...at('gunnery-start', ['tracking', 'data-net', 'hold']),
  ...at('gunnery-end', [
    'automated', 'attacks', 'eldritch-shot', 'ready-weapon-system', 'teleportation', 'blast', 'emergency-accelerator',
    'swallow', 'fire-inside',
    'solar-flare', 'pulsar', 'nebula', 'paraforan-school',
  ]),
  ...at('ceasefire', ['attacks', 'blast', 'swallow', 'fire-inside']),
  ...at('round-end', [
    'caustic', 'radiation', 'hull-breaches', 'deploy-drone', 'self-destruct', 'drift-shadow', 'creature',
    'damaging-zone', 'star-corona', 'radiation-zone', 'solar-storm', 'gamma-ray-burst', 'neutron-star', 'pulsar', 'quasar',
    HOUSE_RULES, 'durations', 'combat-end',
  ]),
  ...at('combat-end', [
    'falling', 'toxic', 'divert', 'emergency-accelerator', 'boarding-casualties', HOUSE_RULES, 'durations', 'experience',
  ]),
}

/** A step that runs its rules and moves on by itself. */
const running = (step: Step, phase: Phase, on: Exits) => ({
  [step]: { meta: { phase }, entry: RULES_AT[step], on },
})

/** A step that runs any rules that it has, and then waits for commands. */
const waiting = (step: string, phase: Phase, on: Exits) => ({
  [step]: {
    meta: { phase, waits: true },
    entry: RULES_AT[step],
    on: { 'any-time': STAY, rewind: STAY, end: 'combat-end', ...on },
  },
})

/** The order of play. It has no context and no guards, so each transition is worked out once. */
export const orderOfPlay = createMachine({
  id: 'encounter',
  initial: 'opening',
  states: {
    ...waiting('opening', 'engineering', { 'change-role': STAY, 'in-engineering': STAY, advance: 'setup' }),
    ...running('setup', 'engineering', { next: 'helm-start' }),
    ...waiting('engineering', 'engineering', {
      'change-role': STAY,
      'in-engineering': STAY,
      advance: 'helm-start',
    }),

    ...running('helm-start', 'helm', { next: 'next-ship' }),
    ...running('next-ship', 'helm', {
      'pilot-decides': 'piloting',
      'nobody-can-fly': 'coasting',
      'all-moved': 'all-moved',
    }),
    ...waiting('piloting', 'helm', {
      'on-turn': STAY,
      'in-helm': STAY,
      moved: 'move-end',
      reconsider: 'next-ship',
    }),
    ...running('coasting', 'helm', { next: 'move-end' }),
    ...running('move-end', 'helm', { next: 'next-ship' }),
    ...waiting('all-moved', 'helm', { 'in-helm': STAY, advance: 'helm-end' }),
    ...running('helm-end', 'helm', { next: 'gunnery-start' }),

    ...running('gunnery-start', 'gunnery', { next: 'gunnery' }),
    ...waiting('gunnery', 'gunnery', { 'in-gunnery': STAY, advance: 'gunnery-end', end: 'ceasefire' }),
    ...running('gunnery-end', 'gunnery', { next: 'round-end' }),
    ...running('ceasefire', 'gunnery', { next: 'combat-end' }),
    ...running('round-end', 'gunnery', { next: 'engineering', 'combat-over': 'combat-end' }),

    ...running('combat-end', 'ended', { next: 'ended' }),
    ended: { meta: { phase: 'ended', waits: true }, on: { rewind: STAY } },
  },
})
