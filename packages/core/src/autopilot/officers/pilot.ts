import type { Command, CrewMember, Facing } from '@aerobrake/events'
import { FACINGS } from '@aerobrake/events'
import { ahead, turned } from '../../hex/geometry.ts'
import { shipStatus } from '../../ships/status.ts'
import { usualHit } from '../arsenal.ts'
import { aided, type Bridge, best, chanceOf, type Offer, offers, seatedAs } from '../bridge.ts'
import { bestFlight, type Chart, chartFor, type Flight } from '../navigation/chart.ts'
import { staysDown } from '../tactic.ts'

/** Below this, an evasion is likelier to backfire than to work. */
const WORTH_EVADING = 0.45
const WORTH_A_GAMBIT = 0.6
/** The share of an enemy's usual hit that a stunt must gain, to be worth more than evading. */
const STUNT_MARGIN = 0.1

/** On the ship's turn: the pilot's action, and then the move that it allows. */
export function pilot(bridge: Bridge): Command | undefined {
  const { state, ship, due, tactic } = bridge
  if (state.turn !== ship.id) return undefined
  const stay: Command = { type: 'pass', ship: ship.id }
  const fly = () => bestFlight(bridge, chartFor(bridge))?.command ?? stay
  if (ship.effects.some(({ kind }) => kind === 'allowance')) return fly()

  const [crew] = seatedAs(ship, 'pilot')
  if (!crew) return due.flatMap((member) => offers(bridge, member, 'glide'))[0]?.command ?? stay
  if (ship.layer === 'ground')
    return (staysDown(tactic) ? undefined : offers(bridge, crew, 'lift-off')[0]?.command) ?? stay

  const errand = offers(bridge, crew, 'break-free')[0] ?? goToGround(bridge, crew)
  return errand ? aided(bridge, errand) : (dogfight(bridge, crew) ?? stay)
}

function goToGround(bridge: Bridge, crew: CrewMember): Offer | undefined {
  const { state, tactic, opposed } = bridge
  if (tactic === 'land') return best(offers(bridge, crew, 'land'), ({ check }) => chanceOf(check), -1)
  if (tactic !== 'hide' || !opposed) return undefined
  // A moon hides a ship better than the planet alone, but is harder to slip behind.
  const depth = (moon = -1) => (state.planet?.size ?? 0) + (state.planet?.moons[moon]?.size ?? 0)
  return best(
    offers(bridge, crew, 'take-cover'),
    ({ command, check }) => chanceOf(check) * depth(command.moon),
  )
}

/** Turns hard if a plain move cannot bring the ship round. Otherwise it runs flat out, evades, or simply flies. */
function dogfight(bridge: Bridge, crew: CrewMember): Command | undefined {
  const { ship, foes, tactic } = bridge
  const chart = chartFor(bridge)
  const evade =
    foes.length > 0
      ? offers(bridge, crew, 'evade').find(({ check }) => chanceOf(check) >= WORTH_EVADING)
      : undefined
  const sprint = tactic === 'flee' && ship.layer === 'space' && foes.length > 0
  const usual = (sprint ? offers(bridge, crew, 'full-power')[0] : undefined) ?? evade
  if (usual && chart.isOnTarget(ship)) return aided(bridge, usual)

  const flight = bestFlight(bridge, chart)
  const action = flight && (hardTurn(bridge, crew, chart, flight) ?? usual)
  return action ? aided(bridge, action) : flight?.command
}

function hardTurn(bridge: Bridge, crew: CrewMember, chart: Chart, flight: Flight): Offer | undefined {
  const { state, ship, foes } = bridge
  const { position } = ship
  const toBeat = flight.worth + (foes.length > 0 ? STUNT_MARGIN * usualHit(ship) : 0)
  const onTheSpot = (facing: Facing) => chart.worthOf({ position, facing })
  const spin = Math.max(...FACINGS.map(onTheSpot))
  if (spin <= toBeat && chart.isOnTarget(flight.end)) return undefined

  const gambit = offers(bridge, crew, 'audacious-gambit').find(
    ({ check }) => chanceOf(check) >= WORTH_A_GAMBIT,
  )
  if (gambit) return gambit
  const { speed, turnDistance } = shipStatus(state, ship.id)
  const burnt = { position: ahead(position, ship.facing, speed >> 1), facing: turned(ship.facing, 3) }
  const [flip] = ship.layer === 'space' ? offers(bridge, crew, 'flip-and-burn') : []
  const flipWorth = flip && chanceOf(flip.check) >= WORTH_A_GAMBIT ? chart.worthOf(burnt) : -Infinity
  if (flipWorth > Math.max(spin, toBeat)) return flip
  const [inPlace] = spin > toBeat ? offers(bridge, crew, 'turn-in-place') : []
  return (
    inPlace ??
    (turnDistance > 0 ? best(offers(bridge, crew, 'maneuver'), ({ check }) => chanceOf(check)) : undefined)
  )
}
