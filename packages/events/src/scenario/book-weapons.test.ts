import { expect, test } from 'vitest'
import { nameAmong } from '../names/weapons.ts'
import { readAsTyped } from '../reading/read.ts'
import { abilityName } from './abilities.ts'
import { BOOK_WEAPONS, CORE_WEAPONS } from './book-weapons.ts'
import { typedWeapon, type Weapon } from './weapon.ts'
import { onlyMountOf } from './weapon-checks.ts'

/** Name, class, range, speed, damage and properties, as the later books print them. */
const PRINTED = `
Aeon caster | light | M | - | 3d4 | mystical
Antimagic missile | light | M | 10 | 2d6 | antimagic, mystical
Connecting tendril | light | S | - | 3d6 | burrowing, connecting, mystical
Decorative ramming prow | light | - | - | 2d4 | intimidating, ramming
Digital strike conduit | light | ECM M | - | - | hacking
Flak spores | light | - | - | 2d4 | flak area, LF 2
Force projector | light | S | - | 1d10 | force field (15)
Garbage ejection system | light | S | - | 1d6 | LF 1, point (+8)
Gravity generator | light | ECM S | - | - | gravity well
Grinding gears | light | melee | - | 3d8 | ripper
Hook hawser | light | S | - | 1d4 | tractor beam
Light aeon torpedo launcher | light | L | 12 | 3d6 | LF 5, mystical
Light buster cannon | light | S | - | 3d8 | buster
Light carrion-missile launcher | light | L | 12 | 3d8 | LF 5, volatile
Light cytoplasm launcher | light | L | 14 | 4d8 | LF 5
Light explosion injector | light | melee | - | 3d10 | burrowing, LF 5
Light force ramming prow | light | - | - | 0 | force field (20), ramming
Light frag mines | light | - | - | 8d4 | LF 5, mine (3), ripper
Light hacksaw arm | light | melee | - | 4d6 | ripper
Light orbital death knell | light | M | - | 3d10 | orbital (3)
Light orbital particle cannon | light | L | - | 2d10 | line, orbital (2)
Light plasma mines | light | - | - | 2d12 | LF 5, mine (4)
Light plasma torpedo pod | light | L | 14 | 3d8 | LF 3, pod
Light ramming prow | light | - | - | 3d4 | ramming
Light seer-shard projector | light | L | 10 | 5d6 | LF 5, mystical, quantum, ripper
Light ship tether | light | melee | - | 2d6 | anchoring
Light spore torpedo launcher | light | M | 14 | 3d6 | LF 5, spore
Light static projector | light | S | - | 1d6 | scatterscan
Light teleportation beam | light | S | - | 1d20 | teleportation (1)
Light tzibeam | light | S | - | 3d6 | death field 2d6, mystical
Light-blade hull | light | melee | - | 3d8 | -
Magic torpedo unit | light | L | 18 | 2d4+2 | broad arc, mystical, quantum
Mini-nuke mines | light | - | - | 5d8 | irradiate (low), LF 3, mine (1)
Mining laser | light | S | - | 2d6 | burrowing
Minor ramming prow | light | - | - | 2d4 | ramming
Missile blocker | light | S | - | 1d10 | jamming
Mk 1 arcane rail | light | S | - | 1d4 | mystical, unerring
Nav-scram projector | light | ECM S | - | - | nav-scram
Negative-energy gun | light | M | - | 2d6 | numbing
Rail launcher | light | M | - | 2d8 | rail 1d8
Rotary cannon | light | M | - | 2d4 | torque
Scrambler | light | M | - | 2d8 | suspending (+5)
Shadow bolt projector | light | M | - | 1d10 | intimidating, mystical
Slow burn missile launcher | light | L | 8 | 4d6 | LF 5, smoldering (2d6)
Song cannon | light | M | - | 1d12 | cacophonous, mystical
Tracer | light | L | - | - | bugging
Vandal rocket launcher | light | L | 12 | 4d8 | LF 3, vandal drones 1d4
Warp puck launcher | light | ECM | - | - | LF 3, mine (1), transposition (1)
Counter-missile bank | heavy | S | 14 | 8d6 | LF 6, point (+12)
Crushing gears | heavy | melee | - | 8d8 | ripper
Digital raid node | heavy | ECM M | - | - | hacking
Drone launcher | heavy | L | 12 | 5d8 | drone (1d8), LF 5
Force blaster | heavy | S | - | 3d10 | force field (40)
Fractal nav-scram projector | heavy | ECM S | - | - | nav-scram
Gatling cannon | heavy | S | - | 15d4 | ripper
Gravity twister launcher | heavy | L | 16 | 8d10 | gravity tether, LF 5
Gravity well generator | heavy | ECM S | - | - | gravity well
Gyrocannon | heavy | S | - | 3d10 | broad arc
Harpoon hawser | heavy | M | - | 4d6 | tractor beam
Heavy aeon caster | heavy | M | - | 6d6 | mystical
Heavy aeon torpedo launcher | heavy | L | 12 | 6d8 | LF 5, mystical
Heavy antimagic missile | heavy | M | 10 | 4d6 | antimagic, mystical
Heavy buster cannon | heavy | M | - | 6d8 | buster
Heavy carrion-missile launcher | heavy | L | 10 | 6d10 | LF 5, volatile
Heavy cytoplasm launcher | heavy | M | 14 | 6d8 | LF 5
Heavy explosion injector | heavy | melee | - | 6d12 | burrowing, LF 5
Heavy flak spores | heavy | - | - | 4d6 | flak area, LF 3
Heavy force ramming prow | heavy | - | - | 3d4 | force field (40), ramming
Heavy frag mines | heavy | - | - | 8d8 | LF 5, mine (3), ripper
Heavy hacksaw arm | heavy | melee | - | 10d6 | ripper
Heavy nuclear mines | heavy | - | - | 10d8 | irradiate (medium), LF 3, mine (1)
Heavy nuclear silo | heavy | L | 5 | 10d10 | irradiate (medium), LF 3, orbital (10)
Heavy orbital death knell | heavy | M | - | 7d10 | orbital (7)
Heavy orbital particle cannon | heavy | L | - | 5d10 | line, orbital (5)
Heavy plasma mines | heavy | - | - | 4d12 | LF 5, mine (4)
Heavy plasma torpedo pod | heavy | L | 12 | 5d10 | LF 3, pod
Heavy ramming prow | heavy | - | - | 5d4 | ramming
Heavy rotary cannon | heavy | M | - | 6d4 | torque
Heavy seer-shard projector | heavy | L | 10 | 12d6 | LF 5, mystical, quantum, ripper
Heavy ship tether | heavy | melee | - | 4d8 | anchoring
Heavy solar cannon | heavy | M | - | 3d8 | sustained 2
Heavy song cannon | heavy | M | - | 2d12 | cacophonous, mystical
Heavy spore torpedo launcher | heavy | M | 12 | 5d8 | LF 5, spore
Heavy static projector | heavy | M | - | 3d6 | scatterscan
Heavy teleportation beam | heavy | M | - | 3d20 | teleportation (2)
Heavy tzibeam | heavy | M | - | 6d6 | death field 5d6, mystical
Heavy vandal rocket launcher | heavy | L | 10 | 10d10 | LF 3, vandal drones 3d4
Heavy-blade hull | heavy | melee | - | 6d8 | -
Heightened magic torpedo unit | heavy | L | 18 | 5d4+5 | broad arc, mystical, quantum
Imposing ramming prow | heavy | - | - | 4d4 | intimidating, ramming
Mk 2 arcane rail | heavy | S | - | 1d6 | mystical, unerring
Negative-energy cannon | heavy | M | - | 5d6 | numbing
Pulsed gyrolaser | heavy | S | - | 3d8 | broad arc
Radiant cannon | heavy | M | - | 7d6 | radiant
Rail ballista | heavy | M | - | 6d8 | rail 3d8
Shadow beam projector | heavy | M | - | 4d10 | intimidating, line, mystical
Slow burn heavy missile launcher | heavy | L | 8 | 8d8 | LF 5, smoldering (4d8)
Stasis beam | heavy | M | - | - | immobilize
Summoning plasma torpedo launcher | heavy | L | 12 | 5d10 | LF 5
Superscrambler | heavy | M | - | 4d8 | suspending (+10)
Torpedo blocker | heavy | S | - | 3d10 | jamming
Vortex mouth mines | heavy | - | - | 7d12 | LF 3, mine (3), vortex
Warp puck bank | heavy | ECM | - | - | LF 3, mine (2), transposition (2)
Black hole generator | capital | ECM M | - | - | gravity well
Capital seer-shard projector | capital | L | 10 | 4d6×10 | LF 5, mystical, quantum, ripper
Capital song cannon | capital | M | - | 1d12×10 | cacophonous, mystical
Devourer vandal rocket launcher | capital | L | 8 | 4d10×10 | LF 3, vandal drones 1d4×10
Digital assault torrent | capital | ECM M | - | - | hacking
Extreme force ramming prow | capital | - | - | 5d4 | force field (100), ramming
Galactic choir array | capital | M | - | 2d8×10 | array, cacophonous, mystical
Gatling cannon array | capital | S | - | 4d4×10 | array, ripper
Grappler hawser | capital | L | - | 2d4×10 | tractor beam
Heavy drone launcher | capital | L | 12 | 2d8×10 | drone (2d8), LF 5
Heavy frag mines | capital | - | - | 4d8×10 | LF 5, mine (3), ripper
Hellfire mines | capital | - | - | 2d10×10 | LF 5, mine (4)
Massive ramming prow | capital | - | - | 2d4×10 | ramming
Mega carrion-missile launcher | capital | L | 8 | 3d8×10 | LF 5, volatile
Mega teleportation beam | capital | L | - | 1d20×10 | teleportation (3)
Mk 3 arcane rail | capital | S | - | 1d6×10 | mystical, unerring
Monolith ramming prow | capital | - | - | 12d4 | intimidating, ramming
Nuclear mega-mines | capital | - | - | 4d8×10 | irradiate (high), LF 3, mine (1)
Prismatic beam | capital | L | - | 2d8×10 | line, mystical
Quantum mines | capital | - | - | 2d8×10 | LF 3, mine (5), quantum
Quantum missile pod | capital | L | 12 | 2d8×10 | LF 3, pod, quantum
Repulsor | capital | S | - | - | redirect
Shadow bolt array | capital | M | - | 1d10×10 | array, intimidating, mystical
Starspear rail launcher | capital | M | - | 2d8×10 | rail 1d8×10
Super buster cannon | capital | M | - | 3d8×10 | buster
Super explosion injector | capital | melee | - | 3d10×10 | burrowing, LF 5
Super hacksaw arm | capital | melee | - | 4d6×10 | ripper
Super nav-scram projector | capital | ECM M | - | - | nav-scram
Super negative-energy cannon | capital | L | - | 2d10×10 | numbing
Super nuclear silo | capital | L | 5 | 3d8×10 | irradiate (high), LF 2, orbital (14)
Super orbital death knell | capital | M | - | 3d6×10 | orbital (10)
Super orbital particle cannon | capital | L | - | 2d6×10 | line, orbital (10)
Super radiant cannon | capital | L | - | 2d6×10 | radiant
Super ship tether | capital | melee | - | 10d8 | anchoring
Super stasis beam | capital | L | - | - | EMP, immobilize
Super static projector | capital | L | - | 1d4×10 | array, scatterscan
Super-blade hull | capital | melee | - | 3d8×10 | -
Vortex maw mines | capital | - | - | 3d12×10 | LF 3, mine (3), vortex
Warp puck battery | capital | ECM | - | - | LF 3, mine (2), transposition (3)
Gravity annihilator | spinal | L | - | 8d6×10 | tractor beam
Hypermass cannon | spinal | L | - | 6d6×10 | line
Nova ram | spinal | L | - | 6d10×10 | line
Orbital devastator | spinal | L | - | 8d6×10 | orbital (18)
Particle acceleration gun | spinal | L | - | 9d4×10 | line
Prismatic torrent | spinal | L | - | 5d8×10 | line, mystical
Summon planetoid module | spinal | M | - | 4d6×10 | LF 3, mystical, point (+15)
Titan bolter | spinal | M | - | 6d8×10 | rail 2d8×10
Ultra plasma cannon | spinal | M | - | 9d6×10 | line
Ultra X-laser cannon | spinal | L | - | 6d8×10 | line
Ultragraser | spinal | M | - | 6d8×10 | irradiate (high), line
Ultralaser | spinal | L | - | 6d4×10 | line
Ultramaser | spinal | L | - | 6d8×10 | line
Vortex devourer | spinal | M | - | 6d12×10 | vortex
`
  .trim()
  .split('\n')
  .map((row) => row.split(' | '))

/** A stored weapon's columns, as a book would print them. */
function printed(weapon: Weapon): string[] {
  const {
    id,
    arc,
    class: weaponClass = '',
    range,
    damage,
    tracking,
    melee,
    ecm,
    abilities = [],
    ...rest
  } = weapon
  const letter = rest.mine || rest.ramming || rest.flakArea ? '' : range.charAt(0).toUpperCase()
  const properties = Object.entries(rest).map(([key, value]) => {
    const name = key === 'limitedFire' ? 'LF' : key.replace(/[A-Z]/, ' $&')
    return value === true ? name : `${name} ${value}`
  })
  return [
    weaponClass,
    melee ? 'melee' : `${ecm ? 'ECM' : ''} ${letter}`.trim() || '-',
    String(tracking ?? '-'),
    damage === 'special' ? '-' : damage,
    plain([...properties, ...abilities.map(abilityName)]) || '-',
  ]
}

const plain = (properties: string[]): string =>
  properties
    .map((property) => property.toLowerCase().replace(/[()+]/g, '').replace('×', 'x').replace('nav-', 'nav '))
    .sort()
    .join(', ')

function read(typed: {
  model: string
  id?: string
  class?: string
  damage?: string
  [key: string]: unknown
}): Weapon {
  const book = BOOK_WEAPONS[typed.model.toLowerCase().replaceAll(' ', '-')]
  const reading = readAsTyped(typedWeapon, { arc: book && onlyMountOf(book) ? undefined : 'port', ...typed })
  if (!reading.ok) throw new Error(JSON.stringify(reading.problems))
  return reading.value
}

test.each(PRINTED)('%s (%s) is as printed', (model, weaponClass, range, speed, damage, properties) => {
  const isNamesake = model === 'Heavy frag mines' && weaponClass === 'capital'
  const weapon = read(isNamesake ? { model, class: weaponClass } : { model })
  expect(printed(weapon)).toEqual([
    weaponClass,
    range,
    speed,
    damage.replace('×', 'x').replace(/^0$/, '-'),
    plain(properties.split(', ')),
  ])
  expect(nameAmong([weapon], weapon.id)).toBe(isNamesake ? 'capital frag mines' : model.toLowerCase())
})

test('the later books have no other weapons but the breaching pod', () => {
  expect(Object.keys(BOOK_WEAPONS)).toHaveLength(Object.keys(CORE_WEAPONS).length + PRINTED.length + 1)
})

test.each([
  [{}, 'heavy', '8d8'],
  [{ class: 'heavy' }, 'heavy', '8d8'],
  [{ damage: '8d8' }, 'heavy', '8d8'],
  [{ class: 'capital' }, 'capital', '4d8x10'],
  [{ damage: '4d8×10' }, 'capital', '4d8x10'],
  [{ class: 'heavy', damage: '4d8x10' }, 'heavy', '4d8x10'],
])('heavy frag mines with %j are %s', (typed, weaponClass, damage) => {
  expect(read({ model: 'Heavy frag mines', ...typed })).toMatchObject({ class: weaponClass, damage })
})

test.each([
  [{ model: 'aeon-caster' }, 'aeon caster'],
  [{ model: 'coilgun', mystical: true, automated: true }, 'coilgun'],
  [{ model: 'aeon-caster', material: 'inubrix' }, 'aeon caster'],
  [{ model: 'hellfire-mines', smart: true }, 'hellfire mines'],
])('%j is called by its model, whatever its id', (typed, name) => {
  expect(nameAmong([read({ id: 'w1', ...typed })], 'w1')).toBe(name)
})

test('an ability says what the GM applies, unless its rule is unknown', () => {
  const abilities = Object.values(BOOK_WEAPONS).flatMap(({ abilities = [] }) => abilities)
  expect(new Set(abilities.filter((line) => abilityName(line) === line))).toEqual(
    new Set(['Antimagic', 'Radiant', 'Sustained 2', 'Torque', 'Unerring', 'Volatile']),
  )
})
