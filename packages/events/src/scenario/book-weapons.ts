import type { Range } from '../vocabulary/vocabulary.ts'
import type { WeaponProperties } from './weapon-properties.ts'

const ofClass =
  (weaponClass: 'light' | 'heavy' | 'capital' | 'spinal') =>
  (range: Range, damage: string, properties: WeaponProperties = {}) => ({
    class: weaponClass,
    range,
    damage,
    ...properties,
  })

const light = ofClass('light')
const heavy = ofClass('heavy')
const capital = ofClass('capital')
const spinal = ofClass('spinal')

type Models = Readonly<Record<string, ReturnType<typeof light>>>

/** The Core Rulebook's weapons. */
export const CORE_WEAPONS: Models = {
  'chain-cannon': light('short', '6d4', { ripper: true }),
  coilgun: light('long', '4d4'),
  'flak-thrower': light('short', '3d4', { point: 8 }),
  gyrolaser: light('short', '1d8', { broadArc: true }),
  'laser-net': light('short', '2d6', { point: 10 }),
  'light-emp-cannon': light('short', 'special', { emp: true }),
  'light-laser-cannon': light('short', '2d4'),
  'light-particle-beam': light('medium', '3d6'),
  'light-plasma-cannon': light('short', '2d12'),
  'high-explosive-missile-launcher': light('long', '4d8', { tracking: 12, limitedFire: 5 }),
  'light-plasma-torpedo-launcher': light('long', '3d8', { tracking: 14, limitedFire: 5 }),
  'light-torpedo-launcher': light('long', '2d8', { tracking: 16 }),
  'micromissile-battery': light('long', '2d6', { tracking: 10, array: true, limitedFire: 5 }),
  'tactical-nuclear-missile-launcher': light('long', '5d8', {
    tracking: 10,
    irradiate: 'low',
    limitedFire: 5,
  }),
  graser: heavy('short', '7d10', { irradiate: 'medium' }),
  'gravity-gun': heavy('medium', '6d6', { tractorBeam: true }),
  'heavy-emp-cannon': heavy('medium', 'special', { emp: true }),
  'heavy-laser-array': heavy('short', '6d4', { array: true }),
  'heavy-laser-cannon': heavy('medium', '4d8'),
  'heavy-laser-net': heavy('short', '5d6', { point: 12 }),
  maser: heavy('long', '6d10'),
  'particle-beam': heavy('long', '8d6'),
  'persistent-particle-beam': heavy('long', '10d6'),
  'plasma-cannon': heavy('medium', '5d12'),
  railgun: heavy('long', '8d4'),
  'twin-laser': heavy('long', '5d8'),
  'x-laser-cannon': heavy('long', '8d6', { line: true }),
  'heavy-antimatter-missile-launcher': heavy('long', '10d10', { tracking: 8, limitedFire: 5 }),
  'heavy-nuclear-missile-launcher': heavy('long', '10d8', {
    tracking: 10,
    irradiate: 'medium',
    limitedFire: 5,
  }),
  'heavy-plasma-torpedo-launcher': heavy('long', '5d10', { tracking: 12, limitedFire: 5 }),
  'heavy-torpedo-launcher': heavy('long', '5d8', { tracking: 14, limitedFire: 5 }),
  'gravity-cannon': capital('long', '2d6x10', { tractorBeam: true }),
  'mass-driver': capital('long', '2d6x10'),
  'particle-beam-cannon': capital('long', '3d4x10'),
  'persistent-particle-beam-cannon': capital('long', '2d10x10'),
  'super-emp-cannon': capital('long', 'special', { emp: true }),
  'super-x-laser-cannon': capital('long', '3d4x10', { line: true }),
  'super-plasma-cannon': capital('medium', '3d6x10'),
  supergraser: capital('medium', '2d8x10', { irradiate: 'high' }),
  superlaser: capital('long', '2d4x10'),
  supermaser: capital('long', '2d8x10'),
  'vortex-cannon': capital('medium', '2d12x10', { vortex: true }),
  'antimatter-mega-missile-launcher': capital('long', '4d10x10', { tracking: 6, limitedFire: 5 }),
  'hellfire-torpedo-launcher': capital('long', '2d10x10', { tracking: 8, limitedFire: 5 }),
  'nuclear-mega-missile-launcher': capital('long', '4d8x10', { tracking: 8, limitedFire: 5 }),
  'quantum-missile-launcher': capital('long', '2d8x10', { tracking: 12, limitedFire: 5, quantum: true }),
  'solar-torpedo-launcher': capital('long', '2d6x10', { tracking: 10, limitedFire: 5 }),
}

// The properties that no rule plays, for the GM to apply. One whose rule could not be found is only named.
const smoldering = (dice: string) =>
  `Smoldering ${dice}: the quadrant struck takes that much again as the next round ends`
const deathField = (dice: string) =>
  `Death field ${dice}: the hull takes minimum damage; the living aboard take this roll (1 a die through shields), and undead heal by it`
const drone = (dice: string) =>
  `Drone ${dice}: each round in flight, its check less 4 may also be a short-range shot for this much, at the cost of a warhead die (capital: 1 of its multiplier)`
const vandalDrones = (dice: string) =>
  `Vandal drones ${dice}: once the hull is damaged, it loses this much each later gunnery phase, until Engineering (DC 15 + 2 x own tier), a barrel roll, a flip and burn or a flyby succeeds`
const suspending = (dc: number) =>
  `Suspending +${dc}: for a round, add this to the DC of restoring the struck quadrant's shields`
const JAMMING = 'Jamming: a random limited-fire weapon in the arc struck cannot fire next round'
const REDIRECT =
  'Redirect: once a round, a gunnery check that matches a direct-fire hit on this ship cancels it, and may pass its damage to a ship within 5 hexes'
const GRAVITY_TETHER =
  'Gravity tether: next round the attacker has +2 speed, if each hex brings it nearer the target'
const BUGGING =
  "Bugging: the attacker tracks the target, even cloaked, until it enters the Drift or Engineering outside the hull (DC 10 + 1.5 x the attacker's tier) removes the bug"
const CACOPHONOUS =
  'Cacophonous: hull damage gives crew actions -1 for a round, and the captain -4; sonic resistance eases that by 1, and immunity cancels it'

/** Those of the later books. One with no range of its own, such as a mine or a prow, is stored as short. */
const LATER_WEAPONS: Models = {
  'aeon-caster': light('medium', '3d4', { mystical: true }),
  'antimagic-missile': light('medium', '2d6', { tracking: 10, mystical: true, abilities: ['Antimagic'] }),
  'connecting-tendril': light('short', '3d6', { burrowing: true, connecting: true, mystical: true }),
  'decorative-ramming-prow': light('short', '2d4', { intimidating: true, ramming: true }),
  'digital-strike-conduit': light('medium', 'special', { ecm: true, hacking: true }),
  'flak-spores': light('short', '2d4', { flakArea: true, limitedFire: 2 }),
  'force-projector': light('short', '1d10', { forceField: 15 }),
  'garbage-ejection-system': light('short', '1d6', { limitedFire: 1, point: 8 }),
  'gravity-generator': light('short', 'special', { ecm: true, gravityWell: true }),
  'grinding-gears': light('short', '3d8', { melee: true, ripper: true }),
  'hook-hawser': light('short', '1d4', { tractorBeam: true }),
  'light-aeon-torpedo-launcher': light('long', '3d6', { tracking: 12, limitedFire: 5, mystical: true }),
  'light-buster-cannon': light('short', '3d8', { buster: true }),
  'light-carrion-missile-launcher': light('long', '3d8', {
    tracking: 12,
    limitedFire: 5,
    abilities: ['Volatile'],
  }),
  'light-cytoplasm-launcher': light('long', '4d8', { tracking: 14, limitedFire: 5 }),
  'light-explosion-injector': light('short', '3d10', { melee: true, burrowing: true, limitedFire: 5 }),
  'light-force-ramming-prow': light('short', 'special', { forceField: 20, ramming: true }),
  'light-frag-mines': light('short', '8d4', { limitedFire: 5, mine: 3, ripper: true }),
  'light-hacksaw-arm': light('short', '4d6', { melee: true, ripper: true }),
  'light-orbital-death-knell': light('medium', '3d10', { orbital: 3 }),
  'light-orbital-particle-cannon': light('long', '2d10', { line: true, orbital: 2 }),
  'light-plasma-mines': light('short', '2d12', { limitedFire: 5, mine: 4 }),
  'light-plasma-torpedo-pod': light('long', '3d8', { tracking: 14, limitedFire: 3, pod: true }),
  'light-ramming-prow': light('short', '3d4', { ramming: true }),
  'light-seer-shard-projector': light('long', '5d6', {
    tracking: 10,
    limitedFire: 5,
    mystical: true,
    quantum: true,
    ripper: true,
  }),
  'light-ship-tether': light('short', '2d6', { melee: true, anchoring: true }),
  'light-spore-torpedo-launcher': light('medium', '3d6', { tracking: 14, limitedFire: 5, spore: true }),
  'light-static-projector': light('short', '1d6', { scatterscan: true }),
  'light-teleportation-beam': light('short', '1d20', { teleportation: 1 }),
  'light-tzibeam': light('short', '3d6', { mystical: true, abilities: [deathField('2d6')] }),
  'light-blade-hull': light('short', '3d8', { melee: true }),
  'magic-torpedo-unit': light('long', '2d4+2', {
    tracking: 18,
    broadArc: true,
    mystical: true,
    quantum: true,
  }),
  'mini-nuke-mines': light('short', '5d8', { irradiate: 'low', limitedFire: 3, mine: 1 }),
  'mining-laser': light('short', '2d6', { burrowing: true }),
  'minor-ramming-prow': light('short', '2d4', { ramming: true }),
  'missile-blocker': light('short', '1d10', { abilities: [JAMMING] }),
  'mk-1-arcane-rail': light('short', '1d4', { mystical: true, abilities: ['Unerring'] }),
  'nav-scram-projector': light('short', 'special', { ecm: true, navScram: true }),
  'negative-energy-gun': light('medium', '2d6', { numbing: true }),
  'rail-launcher': light('medium', '2d8', { rail: '1d8' }),
  'rotary-cannon': light('medium', '2d4', { abilities: ['Torque'] }),
  scrambler: light('medium', '2d8', { abilities: [suspending(5)] }),
  'shadow-bolt-projector': light('medium', '1d10', { intimidating: true, mystical: true }),
  'slow-burn-missile-launcher': light('long', '4d6', {
    tracking: 8,
    limitedFire: 5,
    abilities: [smoldering('2d6')],
  }),
  'song-cannon': light('medium', '1d12', { mystical: true, abilities: [CACOPHONOUS] }),
  tracer: light('long', 'special', { abilities: [BUGGING] }),
  'vandal-rocket-launcher': light('long', '4d8', {
    tracking: 12,
    limitedFire: 3,
    abilities: [vandalDrones('1d4')],
  }),
  'warp-puck-launcher': light('short', 'special', { ecm: true, limitedFire: 3, mine: 1, transposition: 1 }),
  'counter-missile-bank': heavy('short', '8d6', { tracking: 14, limitedFire: 6, point: 12 }),
  'crushing-gears': heavy('short', '8d8', { melee: true, ripper: true }),
  'digital-raid-node': heavy('medium', 'special', { ecm: true, hacking: true }),
  'drone-launcher': heavy('long', '5d8', { tracking: 12, limitedFire: 5, abilities: [drone('1d8')] }),
  'force-blaster': heavy('short', '3d10', { forceField: 40 }),
  'fractal-nav-scram-projector': heavy('short', 'special', { ecm: true, navScram: true }),
  'gatling-cannon': heavy('short', '15d4', { ripper: true }),
  'gravity-twister-launcher': heavy('long', '8d10', {
    tracking: 16,
    limitedFire: 5,
    abilities: [GRAVITY_TETHER],
  }),
  'gravity-well-generator': heavy('short', 'special', { ecm: true, gravityWell: true }),
  gyrocannon: heavy('short', '3d10', { broadArc: true }),
  'harpoon-hawser': heavy('medium', '4d6', { tractorBeam: true }),
  'heavy-aeon-caster': heavy('medium', '6d6', { mystical: true }),
  'heavy-aeon-torpedo-launcher': heavy('long', '6d8', { tracking: 12, limitedFire: 5, mystical: true }),
  'heavy-antimagic-missile': heavy('medium', '4d6', {
    tracking: 10,
    mystical: true,
    abilities: ['Antimagic'],
  }),
  'heavy-buster-cannon': heavy('medium', '6d8', { buster: true }),
  'heavy-carrion-missile-launcher': heavy('long', '6d10', {
    tracking: 10,
    limitedFire: 5,
    abilities: ['Volatile'],
  }),
  'heavy-cytoplasm-launcher': heavy('medium', '6d8', { tracking: 14, limitedFire: 5 }),
  'heavy-explosion-injector': heavy('short', '6d12', { melee: true, burrowing: true, limitedFire: 5 }),
  'heavy-flak-spores': heavy('short', '4d6', { flakArea: true, limitedFire: 3 }),
  'heavy-force-ramming-prow': heavy('short', '3d4', { forceField: 40, ramming: true }),
  'heavy-frag-mines': heavy('short', '8d8', { limitedFire: 5, mine: 3, ripper: true }),
  'heavy-hacksaw-arm': heavy('short', '10d6', { melee: true, ripper: true }),
  'heavy-nuclear-mines': heavy('short', '10d8', { irradiate: 'medium', limitedFire: 3, mine: 1 }),
  'heavy-nuclear-silo': heavy('long', '10d10', {
    tracking: 5,
    irradiate: 'medium',
    limitedFire: 3,
    orbital: 10,
  }),
  'heavy-orbital-death-knell': heavy('medium', '7d10', { orbital: 7 }),
  'heavy-orbital-particle-cannon': heavy('long', '5d10', { line: true, orbital: 5 }),
  'heavy-plasma-mines': heavy('short', '4d12', { limitedFire: 5, mine: 4 }),
  'heavy-plasma-torpedo-pod': heavy('long', '5d10', { tracking: 12, limitedFire: 3, pod: true }),
  'heavy-ramming-prow': heavy('short', '5d4', { ramming: true }),
  'heavy-rotary-cannon': heavy('medium', '6d4', { abilities: ['Torque'] }),
  'heavy-seer-shard-projector': heavy('long', '12d6', {
    tracking: 10,
    limitedFire: 5,
    mystical: true,
    quantum: true,
    ripper: true,
  }),
  'heavy-ship-tether': heavy('short', '4d8', { melee: true, anchoring: true }),
  'heavy-solar-cannon': heavy('medium', '3d8', { abilities: ['Sustained 2'] }),
  'heavy-song-cannon': heavy('medium', '2d12', { mystical: true, abilities: [CACOPHONOUS] }),
  'heavy-spore-torpedo-launcher': heavy('medium', '5d8', { tracking: 12, limitedFire: 5, spore: true }),
  'heavy-static-projector': heavy('medium', '3d6', { scatterscan: true }),
  'heavy-teleportation-beam': heavy('medium', '3d20', { teleportation: 2 }),
  'heavy-tzibeam': heavy('medium', '6d6', { mystical: true, abilities: [deathField('5d6')] }),
  'heavy-vandal-rocket-launcher': heavy('long', '10d10', {
    tracking: 10,
    limitedFire: 3,
    abilities: [vandalDrones('3d4')],
  }),
  'heavy-blade-hull': heavy('short', '6d8', { melee: true }),
  'heightened-magic-torpedo-unit': heavy('long', '5d4+5', {
    tracking: 18,
    broadArc: true,
    mystical: true,
    quantum: true,
  }),
  'imposing-ramming-prow': heavy('short', '4d4', { intimidating: true, ramming: true }),
  'mk-2-arcane-rail': heavy('short', '1d6', { mystical: true, abilities: ['Unerring'] }),
  'negative-energy-cannon': heavy('medium', '5d6', { numbing: true }),
  'pulsed-gyrolaser': heavy('short', '3d8', { broadArc: true }),
  'radiant-cannon': heavy('medium', '7d6', { abilities: ['Radiant'] }),
  'rail-ballista': heavy('medium', '6d8', { rail: '3d8' }),
  'shadow-beam-projector': heavy('medium', '4d10', { intimidating: true, line: true, mystical: true }),
  'slow-burn-heavy-missile-launcher': heavy('long', '8d8', {
    tracking: 8,
    limitedFire: 5,
    abilities: [smoldering('4d8')],
  }),
  'stasis-beam': heavy('medium', 'special', { immobilize: true }),
  'summoning-plasma-torpedo-launcher': heavy('long', '5d10', { tracking: 12, limitedFire: 5 }),
  superscrambler: heavy('medium', '4d8', { abilities: [suspending(10)] }),
  'torpedo-blocker': heavy('short', '3d10', { abilities: [JAMMING] }),
  'vortex-mouth-mines': heavy('short', '7d12', { limitedFire: 3, mine: 3, vortex: true }),
  'warp-puck-bank': heavy('short', 'special', { ecm: true, limitedFire: 3, mine: 2, transposition: 2 }),
  'black-hole-generator': capital('medium', 'special', { ecm: true, gravityWell: true }),
  'capital-seer-shard-projector': capital('long', '4d6x10', {
    tracking: 10,
    limitedFire: 5,
    mystical: true,
    quantum: true,
    ripper: true,
  }),
  'capital-song-cannon': capital('medium', '1d12x10', { mystical: true, abilities: [CACOPHONOUS] }),
  'devourer-vandal-rocket-launcher': capital('long', '4d10x10', {
    tracking: 8,
    limitedFire: 3,
    abilities: [vandalDrones('1d4x10')],
  }),
  'digital-assault-torrent': capital('medium', 'special', { ecm: true, hacking: true }),
  'extreme-force-ramming-prow': capital('short', '5d4', { forceField: 100, ramming: true }),
  'galactic-choir-array': capital('medium', '2d8x10', {
    array: true,
    mystical: true,
    abilities: [CACOPHONOUS],
  }),
  'gatling-cannon-array': capital('short', '4d4x10', { array: true, ripper: true }),
  'grappler-hawser': capital('long', '2d4x10', { tractorBeam: true }),
  'heavy-drone-launcher': capital('long', '2d8x10', {
    tracking: 12,
    limitedFire: 5,
    abilities: [drone('2d8')],
  }),
  'capital-frag-mines': capital('short', '4d8x10', { limitedFire: 5, mine: 3, ripper: true }),
  'hellfire-mines': capital('short', '2d10x10', { limitedFire: 5, mine: 4 }),
  'massive-ramming-prow': capital('short', '2d4x10', { ramming: true }),
  'mega-carrion-missile-launcher': capital('long', '3d8x10', {
    tracking: 8,
    limitedFire: 5,
    abilities: ['Volatile'],
  }),
  'mega-teleportation-beam': capital('long', '1d20x10', { teleportation: 3 }),
  'mk-3-arcane-rail': capital('short', '1d6x10', { mystical: true, abilities: ['Unerring'] }),
  'monolith-ramming-prow': capital('short', '12d4', { intimidating: true, ramming: true }),
  'nuclear-mega-mines': capital('short', '4d8x10', { irradiate: 'high', limitedFire: 3, mine: 1 }),
  'prismatic-beam': capital('long', '2d8x10', { line: true, mystical: true }),
  'quantum-mines': capital('short', '2d8x10', { limitedFire: 3, mine: 5, quantum: true }),
  'quantum-missile-pod': capital('long', '2d8x10', {
    tracking: 12,
    limitedFire: 3,
    pod: true,
    quantum: true,
  }),
  repulsor: capital('short', 'special', { abilities: [REDIRECT] }),
  'shadow-bolt-array': capital('medium', '1d10x10', { array: true, intimidating: true, mystical: true }),
  'starspear-rail-launcher': capital('medium', '2d8x10', { rail: '1d8x10' }),
  'super-buster-cannon': capital('medium', '3d8x10', { buster: true }),
  'super-explosion-injector': capital('short', '3d10x10', { melee: true, burrowing: true, limitedFire: 5 }),
  'super-hacksaw-arm': capital('short', '4d6x10', { melee: true, ripper: true }),
  'super-nav-scram-projector': capital('medium', 'special', { ecm: true, navScram: true }),
  'super-negative-energy-cannon': capital('long', '2d10x10', { numbing: true }),
  'super-nuclear-silo': capital('long', '3d8x10', {
    tracking: 5,
    irradiate: 'high',
    limitedFire: 2,
    orbital: 14,
  }),
  'super-orbital-death-knell': capital('medium', '3d6x10', { orbital: 10 }),
  'super-orbital-particle-cannon': capital('long', '2d6x10', { line: true, orbital: 10 }),
  'super-radiant-cannon': capital('long', '2d6x10', { abilities: ['Radiant'] }),
  'super-ship-tether': capital('short', '10d8', { melee: true, anchoring: true }),
  'super-stasis-beam': capital('long', 'special', { emp: true, immobilize: true }),
  'super-static-projector': capital('long', '1d4x10', { array: true, scatterscan: true }),
  'super-blade-hull': capital('short', '3d8x10', { melee: true }),
  'vortex-maw-mines': capital('short', '3d12x10', { limitedFire: 3, mine: 3, vortex: true }),
  'warp-puck-battery': capital('short', 'special', { ecm: true, limitedFire: 3, mine: 2, transposition: 3 }),
  'gravity-annihilator': spinal('long', '8d6x10', { tractorBeam: true }),
  'hypermass-cannon': spinal('long', '6d6x10', { line: true }),
  'nova-ram': spinal('long', '6d10x10', { line: true }),
  'orbital-devastator': spinal('long', '8d6x10', { orbital: 18 }),
  'particle-acceleration-gun': spinal('long', '9d4x10', { line: true }),
  'prismatic-torrent': spinal('long', '5d8x10', { line: true, mystical: true }),
  'summon-planetoid-module': spinal('medium', '4d6x10', { limitedFire: 3, mystical: true, point: 15 }),
  'titan-bolter': spinal('medium', '6d8x10', { rail: '2d8x10' }),
  'ultra-plasma-cannon': spinal('medium', '9d6x10', { line: true }),
  'ultra-x-laser-cannon': spinal('long', '6d8x10', { line: true }),
  ultragraser: spinal('medium', '6d8x10', { irradiate: 'high', line: true }),
  ultralaser: spinal('long', '6d4x10', { line: true }),
  ultramaser: spinal('long', '6d8x10', { line: true }),
  'vortex-devourer': spinal('medium', '6d12x10', { vortex: true }),
}

/** The book prints one name for a heavy weapon and a capital one. This is the capital one's model. */
export const CAPITAL_NAMESAKES: Readonly<Record<string, string>> = {
  'heavy-frag-mines': 'capital-frag-mines',
}

/** Every weapon, by the name that a scenario gives as its `model`. */
export const BOOK_WEAPONS: Models = {
  ...CORE_WEAPONS,
  ...LATER_WEAPONS,
  // The book lists it as a bay, but it is launched as a projectile is.
  'breaching-pod': light('long', '1d6', { tracking: 8, limitedFire: 1, breaching: 8 }),
}
