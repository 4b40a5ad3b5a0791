import { capital, counted, type Roll } from '@aerobrake/events'

/** The roll, with names for its ids. */
export interface Cast {
  readonly roll: Roll
  readonly ship: string
  readonly crew: string
  readonly target: string
  readonly weapon: string
}

type Phrase = (cast: Cast) => string

export interface Phrasing {
  /** What is at stake, or for a roll against a chance, what has happened. */
  readonly lead?: Phrase
  /** For a roll against a chance, what has not. */
  readonly miss?: Phrase
  /** In place of `passed` and `failed`. */
  readonly results?: readonly [string, string]
  /** The sentence before it in a line has given the context, so it needs no lead there. */
  readonly follows?: true
  /** The sentence after it in a line shows its result, so it says nothing there. */
  readonly quiet?: true
}

const rounds = ({ roll }: Cast) => counted(roll.total, 'round')

/** How each rule's roll is told. A crew action's check follows its action, and a house rule's is told by its id. */
export const PHRASINGS: Readonly<Record<string, Phrasing>> = {
  windstorm: { lead: ({ ship }) => `The wind buffets ${ship}` },
  'wind-drift': { lead: ({ ship }) => `A gust catches ${ship}` },
  'lightning-strike': {
    lead: ({ ship }) => `Lightning strikes ${ship}`,
    miss: ({ ship }) => `Lightning misses ${ship}`,
  },
  'lightning-dodge': {
    lead: ({ ship }) => `${ship} tries to dodge the bolt`,
    results: ['dodged', 'failed'],
    follows: true,
  },
  'lightning-damage': { lead: ({ ship }) => `The bolt burns ${ship}`, quiet: true },
  'lightning-quadrant': { lead: ({ ship }) => `The bolt finds a quadrant of ${ship}`, quiet: true },
  'ice-pilot': { lead: ({ ship }) => `Ice gathers on ${ship}'s engines` },
  'ice-science': { lead: ({ ship }) => `Ice gathers on ${ship}'s sensors` },
  toxic: {
    lead: ({ ship }) => `Toxic air seeps into ${ship}`,
    miss: ({ ship }) => `${ship}'s life support keeps the toxic air out`,
  },

  'start-distance': { lead: ({ ship, roll }) => `${ship} starts ${roll.total} hexes from the enemy` },
  'start-bearing': { lead: ({ ship }) => `The dice set ${ship}'s bearing` },
  'start-facing': { lead: ({ ship }) => `The dice set ${ship}'s facing` },
  'weapon-damage': { lead: ({ ship, weapon }) => `${ship} rolls damage for its ${weapon}` },
  'miss-chance': {
    lead: ({ target }) => `${target} slips behind its cover`,
    miss: ({ target }) => `Cover does not save ${target}`,
  },
  'point-defense': {
    lead: ({ ship, weapon }) => `${ship} fires its ${weapon} at the projectile`,
    results: ['shot down', 'miss'],
  },
  'critical-system': { lead: ({ ship }) => `Critical damage to ${ship}` },
  'critical-arc': { lead: ({ ship }) => `A critical reaches one arc of ${ship}'s weapons` },
  'critical-crew': { lead: ({ ship }) => `It passes the last of the systems, and reaches ${ship}'s crew` },
  'reflex-save': { lead: ({ crew }) => `${capital(crew)} dives for cover`, results: ['saved', 'failed'] },
  'emp-system': { lead: ({ ship }) => `The pulse runs through ${ship}` },
  'emp-duration': { lead: (cast) => `It lasts ${rounds(cast)} more` },
  'irradiate-duration': { lead: ({ ship }) => `Radiation floods ${ship}` },
  'vortex-duration': { lead: (cast) => `A vortex grips ${cast.ship} for ${rounds(cast)} more` },
  vortex: { lead: ({ ship }) => `The vortex tears at ${ship}'s shields` },
  'taunt-duration': { lead: (cast) => `The taunt stings for ${rounds(cast)}` },

  'planet-size': { lead: ({ roll }) => `The planet has size ${roll.total}` },
  'planet-atmosphere': { lead: () => 'The planet has air', miss: () => 'The planet is airless' },
  caustic: { lead: () => 'Its air is caustic' },
  tumult: { lead: () => 'Its skies are in tumult' },
  radiation: { lead: () => 'It is radioactive' },
  moon: { lead: () => 'It has a moon', miss: () => 'No further moon circles it' },
  'moon-class': { lead: () => "The dice set the moon's class" },
  'moon-size': { lead: () => "The dice set the moon's size" },
  rings: { lead: () => 'It has rings', miss: () => 'It has no rings' },
  storm: { lead: () => 'A great storm rages on it', miss: () => 'It has no great storm' },
  'storm-rating': { lead: ({ roll }) => `The storm has a rating of ${roll.total}` },
  'gas-giant-check': { lead: ({ ship }) => `${ship} rides the gas giant's winds` },
  'gas-giant-damage': { lead: ({ ship }) => `They batter ${ship}` },
  'ring-check': { lead: ({ ship }) => `${ship} threads the rings` },
  'ring-damage': { lead: ({ ship }) => `Debris strikes ${ship}` },
  'sensor-sweep': {
    lead: ({ ship, target }) => `${ship} sweeps for ${target}`,
    results: ['found', 'nothing'],
  },
  'crash-check': { lead: ({ ship }) => `${ship}'s pilot fights to soften the impact` },
  'crash-damage': { lead: ({ ship }) => `The impact shakes ${ship}` },
  'crash-criticals': { lead: () => 'It scores criticals' },
  'caustic-exposure': { lead: ({ ship }) => `Acid pours through ${ship}'s breach` },
  'radiation-exposure': { lead: ({ ship }) => `Radiation pours through ${ship}'s breach` },
}
