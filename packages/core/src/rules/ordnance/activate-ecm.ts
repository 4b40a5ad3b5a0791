import { action } from '../../engine/rule/action.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { asShot } from '../crew/gunner/shots.ts'
import { ECM_ROLL, ACTIVATE as ID, JAMS_GUNNERS, jamGunners, jamming } from './ecm.ts'
import { HAMPERED } from './hacking.ts'

const { declared, open, checkFor, whyNotUse, use } = jamming(ID)

export const activateEcm = {
  name: ID,
  actions: [
    action({
      ...declared,
      awaited: true,
      summary: 'Use one ECM module on an enemy in its arc.',
      openings: (actor, who) =>
        open(actor).flatMap((aim) =>
          [{}, ...(aim.weapon.hacking ? HAMPERED.map((skill) => ({ skill })) : [])].map((chosen) => ({
            command: { ...who, ...asShot(aim), ...chosen },
            check: checkFor(actor, aim),
          })),
        ),
      refuse: (actor, command) => whyNotUse(actor, [command]),
      succeed: (act) => use(act, [act.command], (hit, target) => hit.critical && jamGunners(hit, target)),
      critical: JAMS_GUNNERS,
      tell: () => undefined,
      worth: () => 0.4,
    }),
  ],

  title: 'Activate ECM',
  source: 'Starship Operations Manual',
  text: 'The science officer uses one [ECM module](#ecm-modules).',
  rolls: { [ID]: ECM_ROLL },
} as const satisfies Rule
