import { createEncounter, type Encounter, type EncounterOptions } from '@aerobrake/core'
import type { Command, ShipInput } from '@aerobrake/events'

const ship = (id: string, side: string, r: number, piloting: number): ShipInput => ({
  id,
  side,
  tier: 4,
  size: 'medium',
  speed: 8,
  maneuverability: 'good',
  hull: 500,
  ac: 5,
  tl: 5,
  position: { q: 0, r },
  facing: 'n',
  crew: [
    { id: 'vey', role: 'pilot', skills: { piloting } },
    { id: 'bram', role: 'gunner', skills: { gunnery: 8 } },
  ],
  weapons: [{ id: 'laser', arc: 'turret', range: 'short', damage: '2d4' }],
})

/**
 * A round of the duel, which goes the same way on any dice: the raider moves first, and both shots hit.
 * Entry 1 has rolls 1 and 2 (helm order), entry 5 has 3 and 4 (Kestrel's shot), and entry 6 has 5 and 6.
 */
export const ROUND: readonly Command[] = [
  { type: 'advance' },
  { type: 'fly', ship: 'raider', path: '' },
  { type: 'fly', ship: 'kestrel', path: '' },
  { type: 'advance' },
  { type: 'shoot', ship: 'kestrel', weapon: 'laser', target: 'raider' },
  { type: 'shoot', ship: 'raider', weapon: 'laser', target: 'kestrel' },
  { type: 'advance' },
]

/** Two ships after some commands, with the seed `duel`. */
export function duel(commands: readonly Command[], options: EncounterOptions = {}): Encounter {
  const ships = [ship('kestrel', 'players', 0, 30), ship('raider', 'raiders', -3, 2)]
  const encounter = createEncounter({ ships }, { seed: 'duel', ...options })
  for (const command of commands) {
    const result = encounter.dispatch(command)
    if (!result.ok) throw new Error(result.error.message)
  }
  return encounter
}
