import { ARCS, BOOK_WEAPONS, canCarry } from '@aerobrake/events'
import fc from 'fast-check'
import { between, type GeneratedShip, maybe, oneOf, type Refit, refitShips } from './fit.ts'

type Gun = NonNullable<GeneratedShip['weapons']>[number]

/** Ships seldom meet, so each melee property is also on a gun with some range. */
const GUNS: readonly Gun[] = [
  { model: 'light-hacksaw-arm' },
  { model: 'light-blade-hull', array: true },
  { model: 'light-ship-tether' },
  { model: 'coilgun', anchoring: true },
  { model: 'light-particle-beam', anchoring: true },
  { model: 'connecting-tendril' },
  { model: 'gyrolaser', connecting: true },
  { model: 'light-orbital-particle-cannon' },
  { model: 'magic-torpedo-unit' },
  { model: 'light-torpedo-launcher', line: true },
  { model: 'light-plasma-torpedo-pod', arc: 'forward' },
  { model: 'rail-launcher' },
  { model: 'flak-spores' },
  { model: 'stasis-beam' },
  { model: 'light-emp-cannon', immobilize: true },
  { model: 'shadow-bolt-projector' },
  { model: 'negative-energy-gun' },
  { model: 'light-static-projector' },
  { model: 'light-spore-torpedo-launcher' },
  { model: 'light-teleportation-beam' },
  { model: 'heavy-teleportation-beam', array: true },
  { model: 'counter-missile-bank' },
  { model: 'slow-burn-missile-launcher' },
]
const SPINAL = ['nova-ram', 'titan-bolter', 'gravity-annihilator', 'summon-planetoid-module']

const drawn = fc.record({
  guns: fc.uniqueArray(oneOf(GUNS), { minLength: 1, maxLength: 3 }),
  arc: oneOf([...ARCS, 'turret', 'turret', 'turret', 'turret'] as const),
  automated: oneOf([undefined, undefined, true]),
  switchedOn: oneOf([undefined, undefined, true, false]),
  spinal: fc.option(oneOf(SPINAL), { nil: undefined, freq: 2 }),
  grows: between(0, 3),
  fortitude: maybe(between(0, 12)),
  mysticalGunnery: maybe(between(0, 15)),
})

export const weapons: fc.Arbitrary<Refit> = refitShips(drawn, (ship, { guns, arc, automated, ...draw }) => {
  const isGiant = draw.spinal !== undefined && draw.grows === 0
  const size = isGiant ? 'supercolossal' : ship.size
  const added = guns
    .filter(({ model = '' }) => canCarry(size, BOOK_WEAPONS[model]?.class ?? 'light'))
    .map(
      (gun, index): Gun => ({
        id: `later-${index}`,
        arc: gun.model === 'flak-spores' ? 'turret' : arc,
        automated,
        ...gun,
      }),
    )
  const { fortitude, mysticalGunnery, switchedOn } = draw
  return {
    size,
    weapons: [...(ship.weapons ?? []), ...added, ...(isGiant ? [{ model: draw.spinal }] : [])],
    crew: ship.crew?.map((member) => ({
      ...member,
      mysticalGunnery,
      skills: { ...member.skills, ...(fortitude && { fortitude }) },
    })),
    orders: { ...ship.orders, ...(switchedOn !== undefined && { automated: switchedOn }) },
  }
})
