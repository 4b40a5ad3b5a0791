import type { Range } from '../vocabulary/vocabulary.ts'
import type { WeaponProperties } from './weapon-properties.ts'

const ofClass =
  (weaponClass: 'light' | 'heavy' | 'capital') =>
  (range: Range, damage: string, properties: WeaponProperties = {}) => ({
    class: weaponClass,
    range,
    damage,
    ...properties,
  })

const light = ofClass('light')
const heavy = ofClass('heavy')
const capital = ofClass('capital')

/** The Core Rulebook's weapons, by the name that a scenario gives as a weapon's `model`. */
export const BOOK_WEAPONS: Readonly<Record<string, ReturnType<typeof light>>> = {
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
