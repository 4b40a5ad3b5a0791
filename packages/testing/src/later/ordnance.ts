import { BOOK_WEAPONS, canCarry } from '@aerobrake/events'
import fc from 'fast-check'
import { between, type GeneratedShip, maybe, oneOf, type Refit, refitShips } from './fit.ts'

type Gun = NonNullable<GeneratedShip['weapons']>[number]

const MINES = [
  'light-frag-mines',
  'light-plasma-mines',
  'mini-nuke-mines',
  'vortex-mouth-mines',
  'quantum-mines',
]
const MODULES = [
  'digital-strike-conduit',
  'digital-raid-node',
  'digital-assault-torrent',
  'nav-scram-projector',
  'fractal-nav-scram-projector',
  'super-nav-scram-projector',
  'gravity-generator',
]

const drawn = fc.record({
  mines: maybe(oneOf(MINES)),
  smart: maybe(fc.constant(true)),
  field: fc.array(fc.record({ q: between(-7, 7), r: between(-7, 7) }), { maxLength: 12 }),
  pucks: fc.boolean(),
  modules: fc.array(oneOf(MODULES), { maxLength: 3 }),
  deployed: maybe(oneOf(['coilgun', 'micromissile-battery', 'laser-net'])),
  antiHacking: maybe(between(1, 4)),
  dedicated: maybe(fc.record({ bonus: between(1, 4), action: oneOf(['scan', 'shoot', 'fire-at-will']) })),
  grows: between(0, 7),
  virtual: maybe(fc.record({ tier: between(1, 20), role: oneOf(['gunner', 'science-officer'] as const) })),
  datajack: maybe(oneOf(['standard', 'high-density', 'accelerated'] as const)),
  linked: fc.nat(),
})

export const ordnance: fc.Arbitrary<Refit> = refitShips(drawn, (ship, draw) => {
  const { mines, smart, field, pucks, modules, deployed, datajack } = draw
  const size = draw.grows === 7 ? 'supercolossal' : ship.size
  const wanted: Gun[] = [
    { id: 'mines', model: mines, arc: 'aft', smart },
    { id: 'pucks', model: pucks ? 'warp-puck-launcher' : undefined, arc: 'aft' },
    { id: 'carried', model: canCarry(size, 'heavy') ? deployed : undefined, arc: 'port', deployed: true },
    ...modules.map((model, index): Gun => ({ id: `module-${index}`, model, arc: 'turret' })),
  ]
  const added = wanted.filter(({ model }) => model && canCarry(size, BOOK_WEAPONS[model]?.class ?? 'light'))
  const linked = ship.crew?.[draw.linked % ship.crew.length]
  return {
    size,
    weapons: [...(ship.weapons ?? []), ...added],
    minefields: added[0]?.id === 'mines' ? [{ weapon: 'mines', hexes: field }] : undefined,
    antiHacking: draw.antiHacking,
    dedicatedComputer: draw.dedicated,
    virtualIntelligence: draw.virtual,
    uplink: linked && datajack && { crew: linked.id, datajack },
    ...(size === 'supercolossal' && {
      computer: { bonus: 4, nodes: 1 },
      networkNodes: 1,
      secondComputer: { bonus: 2 },
    }),
  }
})
