import type { CrewActionType, HouseName, Role, WeaponProperties } from '@aerobrake/events'
import { Rulebook } from '../engine/rule/rulebook.ts'
import type { Step } from '../engine/rule/step.ts'
import { damagingAir } from '../rules/atmosphere/damaging-air.ts'
import { friction } from '../rules/atmosphere/friction.ts'
import { hazards } from '../rules/atmosphere/hazards.ts'
import { ice } from '../rules/atmosphere/ice.ts'
import { layers } from '../rules/atmosphere/layers.ts'
import { lightning } from '../rules/atmosphere/lightning.ts'
import { obfuscation } from '../rules/atmosphere/obfuscation.ts'
import { toxicAir } from '../rules/atmosphere/toxic-air.ts'
import { windstorm } from '../rules/atmosphere/windstorm.ts'
import { calledChecks } from '../rules/checks/called-checks.ts'
import { checks } from '../rules/checks/checks.ts'
import { computer } from '../rules/checks/computer.ts'
import { damagedSystems } from '../rules/checks/damaged-systems.ts'
import { grants } from '../rules/checks/grant.ts'
import { sensors } from '../rules/checks/sensors.ts'
import { arcs } from '../rules/combat/arcs.ts'
import { attacks } from '../rules/combat/attacks.ts'
import { criticals } from '../rules/combat/criticals.ts'
import { damage } from '../rules/combat/damage.ts'
import { damageThreshold } from '../rules/combat/damage-threshold.ts'
import { durations } from '../rules/combat/durations.ts'
import { freeAttack } from '../rules/combat/free-attack.ts'
import { movement } from '../rules/combat/movement.ts'
import { range } from '../rules/combat/range.ts'
import { captain } from '../rules/crew/captain/captain.ts'
import { demand } from '../rules/crew/captain/demand.ts'
import { encourage } from '../rules/crew/captain/encourage.ts'
import { movingSpeech } from '../rules/crew/captain/moving-speech.ts'
import { orders } from '../rules/crew/captain/orders.ts'
import { taunt } from '../rules/crew/captain/taunt.ts'
import { crewActions } from '../rules/crew/crew-actions.ts'
import { divert } from '../rules/crew/engineer/divert.ts'
import { engineer } from '../rules/crew/engineer/engineer.ts'
import { holdItTogether } from '../rules/crew/engineer/hold-it-together.ts'
import { overpower } from '../rules/crew/engineer/overpower.ts'
import { patch } from '../rules/crew/engineer/patch.ts'
import { quickFix } from '../rules/crew/engineer/quick-fix.ts'
import { broadside } from '../rules/crew/gunner/broadside.ts'
import { fireAtWill } from '../rules/crew/gunner/fire-at-will.ts'
import { gunner } from '../rules/crew/gunner/gunner.ts'
import { preciseTargeting } from '../rules/crew/gunner/precise-targeting.ts'
import { shoot } from '../rules/crew/gunner/shoot.ts'
import { snapShot } from '../rules/crew/gunner/snap-shot.ts'
import { audaciousGambit } from '../rules/crew/pilot/audacious-gambit.ts'
import { backOff } from '../rules/crew/pilot/back-off.ts'
import { barrelRoll } from '../rules/crew/pilot/barrel-roll.ts'
import { evade } from '../rules/crew/pilot/evade.ts'
import { flipAndBurn } from '../rules/crew/pilot/flip-and-burn.ts'
import { flyby } from '../rules/crew/pilot/flyby.ts'
import { fullPower } from '../rules/crew/pilot/full-power.ts'
import { glide } from '../rules/crew/pilot/glide.ts'
import { maneuver } from '../rules/crew/pilot/maneuver.ts'
import { pilot } from '../rules/crew/pilot/pilot.ts'
import { slide } from '../rules/crew/pilot/slide.ts'
import { stunts } from '../rules/crew/pilot/stunts.ts'
import { turnInPlace } from '../rules/crew/pilot/turn-in-place.ts'
import { balance } from '../rules/crew/science-officer/balance.ts'
import { improveCountermeasures } from '../rules/crew/science-officer/improve-countermeasures.ts'
import { lockOn } from '../rules/crew/science-officer/lock-on.ts'
import { scan } from '../rules/crew/science-officer/scan.ts'
import { scienceOfficer } from '../rules/crew/science-officer/science-officer.ts'
import { targetSystem } from '../rules/crew/science-officer/target-system.ts'
import { coasting } from '../rules/encounter/coasting.ts'
import { experience } from '../rules/encounter/experience.ts'
import { helmOrder } from '../rules/encounter/helm-order.ts'
import { endOfCombat } from '../rules/encounter/outcome.ts'
import { startingPositions } from '../rules/encounter/starting-positions.ts'
import { breaches } from '../rules/planets/breach.ts'
import { causticAir } from '../rules/planets/caustic-air.ts'
import { climb } from '../rules/planets/climb.ts'
import { crash } from '../rules/planets/crash.ts'
import { falling } from '../rules/planets/falling.ts'
import { flatFooted } from '../rules/planets/flat-footed.ts'
import { formation } from '../rules/planets/formation.ts'
import { gasGiant } from '../rules/planets/gas-giant.ts'
import { gravity } from '../rules/planets/gravity-well.ts'
import { hiding } from '../rules/planets/hiding.ts'
import { land } from '../rules/planets/land.ts'
import { liftOff } from '../rules/planets/lift-off.ts'
import { radiation } from '../rules/planets/radiation.ts'
import { rings } from '../rules/planets/rings.ts'
import { sensorSweeps } from '../rules/planets/sensor-sweep.ts'
import { takeCover } from '../rules/planets/take-cover.ts'
import { tumult } from '../rules/planets/tumult.ts'
import { array } from '../rules/weapons/array.ts'
import { broadArc } from '../rules/weapons/broad-arc.ts'
import { capitalWeapons } from '../rules/weapons/capital.ts'
import { emp } from '../rules/weapons/emp.ts'
import { irradiate } from '../rules/weapons/irradiate.ts'
import { limitedFire } from '../rules/weapons/limited-fire.ts'
import { lineWeapons } from '../rules/weapons/line.ts'
import { linked } from '../rules/weapons/linked.ts'
import { point } from '../rules/weapons/point.ts'
import { quantum } from '../rules/weapons/quantum.ts'
import { ripper } from '../rules/weapons/ripper.ts'
import { tracking } from '../rules/weapons/tracking.ts'
import { tractorBeam } from '../rules/weapons/tractor-beam.ts'
import { vortex } from '../rules/weapons/vortex.ts'

/**
 * Every rule of the book, by the page of the reference that shows it. The order is part of the rules: it is the
 * order in which hooks run and modifiers are listed. A new rule may go anywhere, but none may change places.
 */
export const CHAPTERS = {
  crew: [
    crewActions,
    checks,
    calledChecks,
    computer,
    sensors,
    damagedSystems,
    grants,
    captain,
    demand,
    encourage,
    taunt,
    orders,
    movingSpeech,
    engineer,
    divert,
    holdItTogether,
    patch,
    overpower,
    quickFix,
    // A menu offers the first action first, and balance may strip the quadrant that faces the enemy.
    scienceOfficer,
    scan,
    targetSystem,
    lockOn,
    improveCountermeasures,
    balance,
    pilot,
    maneuver,
    stunts,
    backOff,
    barrelRoll,
    evade,
    flipAndBurn,
    flyby,
    slide,
    turnInPlace,
    fullPower,
    audaciousGambit,
    glide,
    gunner,
    shoot,
    fireAtWill,
    broadside,
    preciseTargeting,
    snapShot,
  ],
  combat: [
    startingPositions,
    helmOrder,
    movement,
    coasting,
    freeAttack,
    arcs,
    range,
    attacks,
    damage,
    damageThreshold,
    criticals,
    durations,
    endOfCombat,
    experience,
  ],
  weapons: [
    capitalWeapons,
    linked,
    broadArc,
    limitedFire,
    lineWeapons,
    array,
    tracking,
    quantum,
    point,
    ripper,
    emp,
    irradiate,
    tractorBeam,
    vortex,
  ],
  atmosphere: [layers, friction, hazards, windstorm, lightning, ice, obfuscation, damagingAir, toxicAir],
  planets: [
    formation,
    gravity,
    climb,
    takeCover,
    land,
    liftOff,
    flatFooted,
    crash,
    falling,
    breaches,
    hiding,
    sensorSweeps,
    tumult,
    causticAir,
    radiation,
    gasGiant,
    rings,
  ],
} as const

/** The rules in force when there are no house rules. */
export const BOOK = new Rulebook(Object.values(CHAPTERS).flat())

/** The newest version of the rules, which new encounters are played by. Each correction says which version began it. */
export const RULES_VERSION = Math.max(
  1,
  ...BOOK.all.flatMap(({ corrections = [] }) => corrections.map(({ since }) => since)),
)

type BookRule = (typeof CHAPTERS)[keyof typeof CHAPTERS][number]

/** The id of one of the book's rules. */
export type RuleName = BookRule['name']

/** All that a rule lists under some keys. */
type Parts<Of, Key> = Of extends unknown ? Extract<Of[Key & keyof Of], readonly unknown[]>[number] : never

/** The names of the rules that do something at a step. */
export type RulesAt<At extends Step, Of extends BookRule = BookRule> = Of extends unknown
  ? Extract<Parts<Of, 'hazards' | 'systems' | 'steps'>, { step: At }> extends never
    ? never
    : Of['name']
  : never

/** Compiles only if the two unions are the same. */
type Same<_A extends B, B extends A, A = _A> = B

/** The kinds of hazard that do not have their rule's name. */
type Misnamed<Of extends BookRule = BookRule> = Of extends unknown
  ? Exclude<Parts<Of, 'hazards'>['kind'], Of['name']>
  : never

/** Each command, role and weapon property that a log can hold has a rule in the book, and the other way round. */
export type Registered = [
  Same<CrewActionType, Parts<BookRule, 'actions'>['type']>,
  Same<Exclude<Role, 'none' | HouseName>, Parts<BookRule, 'roles'>['role']>,
  Same<keyof WeaponProperties | 'class', Parts<BookRule, 'properties'>['key']>,
  Same<Misnamed, never>,
]
