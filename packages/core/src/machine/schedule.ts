import type { Ship } from '@aerobrake/events'
import { damagingAir } from '../atmosphere/damaging-air.ts'
import { friction } from '../atmosphere/friction.ts'
import { hazardAt } from '../atmosphere/hazards.ts'
import { ice } from '../atmosphere/ice.ts'
import { lightning } from '../atmosphere/lightning.ts'
import { toxicAir } from '../atmosphere/toxic-air.ts'
import { windDrift, windstorm } from '../atmosphere/windstorm.ts'
import { awardExperience } from '../combat/experience.ts'
import { helmOrder } from '../combat/helm-order.ts'
import { outcomeOf } from '../combat/outcome.ts'
import { startingPositions } from '../combat/starting-positions.ts'
import { hasHelm, nextToMove } from '../movement/helm.ts'
import { moveUnpiloted } from '../movement/unpiloted.ts'
import { causticAir, causticExposure } from '../planets/caustic-air.ts'
import { crash } from '../planets/crash.ts'
import { isFalling } from '../planets/falling.ts'
import { formPlanet } from '../planets/formation.ts'
import { gasGiantAir } from '../planets/gas-giant.ts'
import { radiation, radiationExposure } from '../planets/radiation.ts'
import { rings } from '../planets/rings.ts'
import { sensorSweeps } from '../planets/sensor-sweep.ts'
import { endEffects, expire } from '../play/effects.ts'
import type { HazardRule, Play } from '../play/play.ts'
import { isAfloat, isLanded, shipOf, shipsOf } from '../ships/fleet.ts'
import { landHits } from '../weapons/hits.ts'
import { flyProjectiles } from '../weapons/projectiles.ts'
import { workTractorBeams } from '../weapons/tractor-beam.ts'
import type { Cue, StepRule } from './machine.ts'

type ShipRule = (play: Play, ship: Ship) => void
/** A rule that has a finding returns it as the machine's next cue. */
type Rule = (play: Play, step: string) => Cue | undefined

const once =
  (rule: (play: Play) => void): Rule =>
  (play) =>
    void rule(play)

const evenWrecks = (rule: ShipRule): Rule =>
  once((play) => {
    for (const ship of shipsOf(play.state)) rule(play, ship)
  })

const afloat =
  (rule: ShipRule): ShipRule =>
  (play, ship) =>
    isAfloat(ship) && rule(play, ship)
const eachShip = (rule: ShipRule): Rule => evenWrecks(afloat(rule))
const mover = (rule: ShipRule): Rule =>
  once((play) => afloat(rule)(play, shipOf(play.state, play.state.turn)))

const inHazard =
  ({ kind, reachesGround, affect }: HazardRule): ShipRule =>
  (play, ship) => {
    const hazard = (reachesGround || !isLanded(ship)) && !ship.unplaced && hazardAt(play.state, kind, ship)
    if (hazard) affect(play, ship, hazard)
  }

function callNextShip(play: Play): Cue {
  const { state } = play
  const next = nextToMove(state) ?? null
  if (next !== state.turn) play.emit({ type: 'turn-passed', rule: 'helm-order', to: next })
  if (next === null) return 'all-moved'
  return hasHelm(shipOf(state, next)) ? 'pilot-decides' : 'nobody-can-fly'
}

function isCombatOver(play: Play): Cue | undefined {
  const outcome = outcomeOf(play.state)
  if (outcome) play.emit({ type: 'combat-ended', rule: 'combat-end', outcome })
  return outcome && 'combat-over'
}

function houseRules(play: Play, step: string): undefined {
  for (const house of play.houseRules) {
    for (const hazard of house.hazards ?? []) {
      if (hazard.step === step) (step === 'move-end' ? mover : eachShip)(inHazard(hazard))(play, step)
    }
  }
}

const RULES: Record<StepRule, Rule> = {
  'form-planet': once(formPlanet),
  'starting-positions': once(startingPositions),
  'engineering-effects-end': evenWrecks(expire('engineering')),
  'tractor-beams': eachShip(workTractorBeams),
  windstorm: eachShip(inHazard(windstorm)),
  'helm-order': once(helmOrder),
  'call-next-ship': callNextShip,
  coast: mover(moveUnpiloted),
  'wind-drift': mover(inHazard(windDrift)),
  friction: mover(friction),
  'damaging-air': mover(damagingAir),
  rings: mover(rings),
  'helm-effects-end': evenWrecks(expire('helm')),
  lightning: eachShip(inHazard(lightning)),
  ice: eachShip(inHazard(ice)),
  'gas-giant-air': eachShip(gasGiantAir),
  'sensor-sweeps': eachShip(sensorSweeps),
  projectiles: once(flyProjectiles),
  'hits-land': once(landHits),
  'caustic-air': eachShip(causticAir),
  radiation: eachShip(radiation),
  'crew-exposure': eachShip((play, ship) => {
    causticExposure(play, ship)
    radiationExposure(play, ship)
  }),
  'round-effects-end': evenWrecks(expire('gunnery')),
  'is-combat-over': isCombatOver,
  'ships-fall': eachShip((play, ship) => isFalling(play.state, ship) && crash(play, ship)),
  'toxic-air': eachShip(inHazard(toxicAir)),
  'all-effects-end': evenWrecks((play, ship) =>
    endEffects(play, ship, (effect) => effect.until !== undefined || effect.kind === 'projectile'),
  ),
  experience: once(awardExperience),
  'house-rules': houseRules,
}

export const SCHEDULE: ReadonlyMap<string, Rule> = new Map(Object.entries(RULES))
