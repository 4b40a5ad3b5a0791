import type { Roll, State } from '@aerobrake/events'

interface Article {
  readonly text: string
  /** How the engine settles what the book leaves open. */
  readonly ruling?: string
}

const dc = (base: number, whose = "the ship's") => `DC ${base} + 1.5 x ${whose} tier`
const SENSOR_DC = `${dc(5, "the target's")} + its countermeasures + any tumult`
const NO_ACTION =
  'A hazard check is no crew action, so damaged systems do not hamper it. An empty seat totals 0.'

/** The rule behind each roll, by the roll's rule id. */
const RULEBOOK: Readonly<Record<string, Article>> = {
  windstorm: {
    text: 'As the helm phase starts, a pilot in a windstorm makes a Piloting check: DC 20, 25 or 30 by severity. Failure halves speed and adds 1, 2 or 3 to turn distance for the round.',
    ruling: NO_ACTION,
  },
  'wind-drift': {
    text: 'A ship that ends its move in a windstorm is pushed one hex. A d6 gives the way: 1 is forward, then clockwise.',
    ruling: 'It keeps its facing, and a ship in that hex cancels the push.',
  },
  'lightning-strike': {
    text: 'As the helm phase ends, lightning strikes a ship in an electric storm on a d% at or under 25, 50 or 75, by severity.',
  },
  'lightning-dodge': {
    text: 'The pilot avoids a strike with a Piloting check: DC 18, 23 or 28 by severity.',
    ruling: NO_ACTION,
  },
  'lightning-damage': {
    text: "Lightning deals 1d6 times the ship's tier.",
    ruling: 'One die is multiplied. Shields and the Damage Threshold apply, and it lands at once.',
  },
  'lightning-quadrant': {
    text: 'A d4 picks the quadrant that lightning strikes: 1 forward, 2 port, 3 starboard, 4 aft.',
  },
  ...Object.fromEntries(
    [
      ['ice-pilot', 'the pilot keeps the engines clear with Piloting'],
      ['ice-science', 'the science officer keeps the sensors clear with Computers'],
    ].map(([rule, duty]) => [
      rule,
      {
        text: `In an ice storm, ${duty}: DC 15, 20 or 25 by severity. Failure leaves them glitching; by 5, malfunctioning; by 10, wrecked; until the next helm phase ends.`,
        ruling: `Ice lies over real damage, and the worse counts. ${NO_ACTION}`,
      },
    ]),
  ),
  toxic: {
    text: 'When combat ends in toxic air, it reaches the crew on a d% at or under 25, 50 or 90, for glitching, malfunctioning or wrecked life support.',
    ruling: 'A patch counts, and holding it together does not.',
  },

  'start-distance': { text: 'Sides that were given no position start 3d6 + 5 hexes apart.' },
  'start-bearing': {
    text: 'A d6 gives the way from the enemy to a side that has no position: 1 is north, then clockwise.',
  },
  'start-facing': { text: 'A d6 gives the facing of a side that has none: 1 is north, then clockwise.' },
  'helm-order': {
    text: 'Each round every pilot rolls Piloting, and the lowest moves first. A tie goes to fewer ranks, then to another roll.',
    ruling: 'It is no crew action, so damaged engines do not hamper it. A ship that nobody can fly totals 0.',
  },
  gunnery: {
    text: "A gunnery check hits at or over the target's AC, or its TL for a tracking weapon, which checks again each round in flight. Each range increment past the first costs 2. A natural 20 that reaches the hull is critical.",
    ruling: 'Hits land when gunnery ends, one at a time in helm order. A free attack lands at once.',
  },
  'weapon-damage': {
    text: "A hit rolls the weapon's dice. The struck quadrant's shields absorb it first, and the rest reaches the hull if it exceeds the Damage Threshold.",
  },
  'point-defense': {
    text: "A point weapon shoots down an arriving projectile with its own bonus, against DC 10 + the projectile's speed.",
    ruling: 'It needs a gunner aboard.',
  },
  'critical-system': {
    text: 'A critical worsens one system by a step, by d%: 1-10 life support, 11-30 sensors, 31-60 weapons, 61-80 engines, 81-100 power core.',
    ruling: 'A row that is wrecked, or that the ship lacks, passes it to the next.',
  },
  'critical-arc': {
    text: 'A weapons critical falls on a random arc that has weapons.',
    ruling: 'A turret counts in every arc, and wrecked arcs are skipped.',
  },
  'critical-crew': {
    text: 'A critical that passes the last row, the power core, falls on a random crew member.',
  },
  'reflex-save': {
    text: 'A crew member struck by a critical takes its hull damage, or half with a DC 20 Reflex save. A natural 1 fails and a 20 succeeds.',
  },
  'emp-system': {
    text: 'An EMP hit on an unshielded quadrant scrambles a system, picked by d% on the critical damage table.',
  },
  'emp-duration': { text: 'A scrambled system counts as one step worse for 1d4 rounds.' },
  'irradiate-duration': { text: 'An irradiating hit exposes the crew to radiation for 1d4 rounds.' },
  'vortex-duration': { text: 'A vortex halves speed and worsens maneuverability by a step for 1d4 rounds.' },
  vortex: {
    text: `A vortex strips the struck quadrant's shields unless the pilot makes a Piloting check, ${dc(15)}.`,
  },

  demand: {
    text: `Intimidate, ${dc(15)}, gives a crew member +4 on one check. Each may be asked once a combat.`,
  },
  encourage: {
    text: "Diplomacy against DC 15, or the crew member's own skill against DC 10, gives +2 on their action.",
  },
  taunt: {
    text: `Bluff or Intimidate, ${dc(15, "the target's")}, gives an enemy crew -2 on actions in one phase, or -4 on push actions.`,
  },
  'taunt-duration': { text: 'A taunt lasts 1d4 rounds.' },
  orders: {
    text: `For a Resolve Point and a check of the role's skill, ${dc(15)}, a crew member acts twice this round.`,
  },
  'moving-speech': {
    text: `For a Resolve Point and Diplomacy, ${dc(20)}, allies roll twice for their actions this phase and keep the better.`,
  },
  divert: {
    text: `Engineering, ${dc(10)}, boosts the engines, the science equipment, the weapons or the shields.`,
  },
  overpower: { text: `For a Resolve Point and Engineering, ${dc(15)}, power is diverted to three systems.` },
  'hold-it-together': {
    text: `Engineering, ${dc(15)}, makes a system count as two steps better for the round.`,
  },
  patch: {
    text: "A patch makes a system one step better. It takes 1, 2 or 3 Engineering successes by the damage, against DC 10, 15 or 20 + 1.5 x the ship's tier. Hurrying saves one and adds 5 to the DC.",
  },
  'quick-fix': {
    text: `For a Resolve Point and Engineering, ${dc(20)}, a system's critical damage is removed.`,
  },
  maneuver: { text: `Piloting, ${dc(15)}, takes 1 from the turn distance for the round.` },
  'back-off': {
    text: `Piloting, ${dc(10)}, flies backward at half speed. Failure moves one hex; by 5, none, at -4 AC and TL.`,
  },
  'barrel-roll': {
    text: `Piloting, ${dc(10)}, swaps port and starboard for the round, at half speed. Failing by 5 costs 4 AC and TL.`,
  },
  evade: { text: `Piloting, ${dc(10)}, gives +2 AC and TL for the round. Failing by 5 gives -2.` },
  'flip-and-burn': { text: `Piloting, ${dc(15)}, flies straight at half speed and turns about at the end.` },
  flyby: {
    text: `Piloting, ${dc(15, "the target's")}, crosses an enemy's hex without drawing fire, and lets one arc fire on it at close range.`,
  },
  slide: {
    text: `Piloting, ${dc(10)}, flies forward and to one side without turning. Failure flies straight at half speed.`,
  },
  'audacious-gambit': {
    text: `For a Resolve Point and Piloting, ${dc(20)}, the ship turns 2 tighter, draws no free attack and ends on any facing.`,
  },
  'break-free': { text: `Piloting, ${dc(15, "the holder's")}, breaks out of a tractor beam.` },
  balance: { text: `Computers, ${dc(10)}, moves Shield Points between quadrants.` },
  scan: { text: `Computers, ${SENSOR_DC}, learns one fact about a ship, and one more for each 5 over.` },
  'target-system': {
    text: `Computers, ${SENSOR_DC}, makes the next hit on it critical on a 19 or 20, and picks the system.`,
  },
  'lock-on': {
    text: `For a Resolve Point and Computers, ${SENSOR_DC}, gunners have +2 against it for the round.`,
  },
  'improve-countermeasures': {
    text: `For a Resolve Point and Computers, ${SENSOR_DC}, its gunners roll twice this round and keep the worse.`,
  },

  'planet-size': { text: "A planet's size is a d8, or a d20 for a gas giant, plus a number for its class." },
  'planet-atmosphere': { text: 'A planet has air on a d20 at or under its size.' },
  caustic: { text: 'A caustic atmosphere has a rating of 1d6.' },
  tumult: { text: 'A tumultuous atmosphere has a rating of 1d6.' },
  radiation: { text: 'A radioactive planet has a rating of 1d20.' },
  moon: { text: 'A planet has a moon on a d20 at or under its size. Each further moon is 2 less likely.' },
  'moon-class': { text: "A moon's class is picked evenly from those small enough for its planet." },
  'moon-size': { text: "A moon's size is rolled as a planet's is, but is at least 5 under its planet's." },
  rings: {
    text: 'A gas giant has rings on a d20 at or under its size less 20. The density of rings is half the d20.',
  },
  storm: { text: 'A gas giant has a great storm on a d20 at or under its size less 30.' },
  'storm-rating': { text: 'A great storm has a rating of 1d6 + 6.' },
  'gas-giant-check': {
    text: 'Each round inside a gas giant takes a Piloting check, DC 10 + a third of its size.',
    ruling: NO_ACTION,
  },
  'gas-giant-damage': { text: "A gas giant's winds deal 1d6, past shields and less the ship's DR." },
  'ring-check': {
    text: 'Flying through rings takes a Piloting check, DC 10 + their density + the hexes flown.',
    ruling: NO_ACTION,
  },
  'ring-damage': {
    text: 'Rings deal 1d6 to the forward quadrant for each point that the check missed by, up to their density.',
  },
  cover: {
    text: 'Piloting, DC 20 less the size of the planet, hides the ship behind it until its next move.',
  },
  'moon-cover': {
    text: 'Piloting, DC 25 less the size of a moon, hides the ship between it and the planet until its next move.',
  },
  'miss-chance': {
    text: 'A ship behind a tiny planet or moon is missed on a d% at or under 10 for each 5 that its check won by, up to 50.',
  },
  'sensor-sweep': {
    text: `As the helm phase ends, a ship sweeps for each hidden enemy: Computers, ${SENSOR_DC}, plus whatever hides it.`,
  },
  landing: {
    text: "Landing takes Piloting, DC 20 less the planet's size, or 10 + its tumult if that is higher. Failure is a crash.",
  },
  'crash-check': { text: "Piloting, DC 25, halves a crash's damage and its criticals." },
  'crash-damage': { text: "A crash deals from 3d6 to 20d6 by the ship's size, past shields." },
  'crash-criticals': { text: 'A crash scores 1d6 criticals. The first is always a major breach.' },
  'caustic-exposure': {
    text: 'Crew exposed by a major breach take 1d6 a round for each point of the caustic rating.',
  },
  'radiation-exposure': {
    text: 'On the ground, crew exposed by a major breach take 1d6 + the radiation rating each round.',
  },
}

/** The rule that a roll was made under, and the rulings that bore on it. */
export function lookUp({ rulings, houseRules }: State, { rule }: Roll): { text: string; rulings: string[] } {
  const article = RULEBOOK[rule]
  const named = houseRules.map(({ name, version }) => `${name} ${version}`).join(', ')
  const landing = rulings.tumultCountsOnce
    ? 'Tumult raises the DC but gives no penalty (tumultCountsOnce is on).'
    : 'Tumult both raises the DC and gives a penalty (tumultCountsOnce is off).'
  const ruling = rule === 'landing' ? landing : article?.ruling
  return {
    text:
      article?.text ??
      (named ? `A house rule of this encounter: ${named}.` : 'A rule that this version does not have.'),
    rulings: ruling ? [ruling] : [],
  }
}
