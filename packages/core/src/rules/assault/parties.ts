import { counted, type Effect, type EffectOf, type Ship, type State, shipName } from '@aerobrake/events'
import { beginEffect, changeEffect, endEffect, setCounter } from '../../engine/play/effects.ts'
import { type Refusal, refusal } from '../../engine/refusal.ts'
import type { Actor } from '../../engine/rule/action.ts'
import type { Origin, Play } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'
import { CREW_COUNT, complementOf, handsOf } from '../../engine/ships/crew.ts'
import { counterOf, marksOf } from '../../engine/ships/effects.ts'
import { isAfloat, shipsOf } from '../../engine/ships/fleet.ts'
import { tableOf } from '../text.ts'

/** The rule on a party's mark, which the ship that sent it holds. */
export const PARTY = 'boarding-party'
/** The rule on the mark by which the boarded ship knows how many of one enemy's are aboard. */
export const BOARDED = 'boarded'
/** The same two, for a pathogen. */
export const PATHOGEN = 'pathogen'
export const INFECTED = 'infected'

/** A party is at most one in so many of the complement, or else so many. */
const LIMIT = { oneIn: 5, least: 4 }
export const TRAINING = { ordinary: 0, skilled: 2, specialized: 4, elite: 6 }

export const trainingOf = ({ stats }: Ship): number => TRAINING[stats.combatTraining ?? 'ordinary']

type Mark = EffectOf<'mark'>
export type Party = Mark & Required<Pick<Mark, 'target' | 'party'>>

const isParty = (effect: Effect): effect is Party => effect.kind === 'mark' && effect.party !== undefined

/** Those that a ship has aboard others, pathogens included. */
export const partiesOf = (ship: Ship): Party[] => ship.effects.filter(isParty)

/** The ships that some rules' marks on a ship name, each once. */
export const targetsOf = (ship: Ship, ...rules: string[]): string[] => [
  ...new Set(rules.flatMap((rule) => marksOf(ship, rule).flatMap(({ target }) => target ?? []))),
]

export const strengthOf = ({ party }: Mark): number =>
  party?.from.reduce((sum, { number }) => sum + number, 0) ?? 0

/** The most that a ship can send in one party. */
export const mostBoarders = (ship: Ship): number =>
  Math.min(handsOf(ship), Math.max(LIMIT.least, Math.floor(complementOf(ship) / LIMIT.oneIn)))

export function whyNotSend({ state, ship }: Actor, boarders = 1): Refusal | undefined {
  const most = mostBoarders(ship)
  const name = shipName(state, ship.id)
  if (most === 0) return refusal('cannot-act', `${name} has nobody to send but the crew at their posts.`)
  return boarders > most
    ? refusal('illegal-choice', `${name} can send at most ${boardersOf(most)}.`)
    : undefined
}

/** A menu offers a full party and half of one. */
export const withSizes = <Command>(ship: Ship, command: Command): (Command & { boarders: number })[] =>
  [...new Set([mostBoarders(ship), Math.ceil(mostBoarders(ship) / 2)])].map((boarders) => ({
    ...command,
    boarders,
  }))

/** Takes some hands out of a ship's complement. */
export const leave = (play: Play, ship: Ship, number: number, { cause }: Origin): void =>
  setCounter(play, ship, CREW_COUNT.away, counterOf(ship, CREW_COUNT.away) + number, { rule: PARTY, cause })

/** What a party's mark last had to tell. */
export const NEWS = { entered: 'entered', merged: 'merged', losses: 'losses', felled: 'felled' } as const

/** Puts a party aboard. Robots and pathogens are from no ship's complement. */
export function enter(
  play: Play,
  ship: Ship,
  target: Ship,
  { rule, cause }: Origin,
  members: Party['party']['from'][number],
  training: number,
): void {
  const party = {
    from: [members],
    sent: members.number,
    felled: 0,
    tier: Math.floor(ship.stats.tier),
    training,
  }
  beginEffect(play, ship, { kind: 'mark', rule, cause, target: target.id, choice: NEWS.entered, party })
  tellDefenders(play, ship, target, { rule, cause })
}

/** Sends some of a ship's own hands straight aboard another. */
export function send(
  play: Play,
  ship: Ship,
  target: Ship,
  cause?: number,
  number = mostBoarders(ship),
): void {
  const origin = { rule: PARTY, cause }
  leave(play, ship, number, origin)
  enter(play, ship, target, origin, { ship: ship.id, number }, trainingOf(ship))
}

/** Brings the boarded ship's own count up to date, since its side cannot see the enemy's marks. */
export function tellDefenders(play: Play, ship: Ship, target: Ship, { rule: kind, cause }: Origin): void {
  const rule = kind === PATHOGEN ? INFECTED : BOARDED
  const value = marksOf(ship, kind).reduce(
    (sum, each) => sum + (each.target === target.id ? strengthOf(each) : 0),
    0,
  )
  const known = marksOf(target, rule).find((each) => each.target === ship.id)
  if (value === 0) endEffect(play, target, known, cause)
  else if (!known) beginEffect(play, target, { kind: 'mark', rule, cause, target: ship.id, value })
  else if (known.value !== value) changeEffect(play, target, known, { cause, value })
}

/** Those aboard a ship that is destroyed are lost with it. */
function loseAllAboard(play: Play, wreck: Ship, cause?: number): void {
  if (isAfloat(wreck)) return
  for (const ship of shipsOf(play.state))
    for (const mark of partiesOf(ship).filter(({ target }) => target === wreck.id)) {
      changeEffect(play, ship, mark, { cause, choice: NEWS.losses, party: { ...mark.party, from: [] } })
      endEffect(play, ship, mark, cause)
      tellDefenders(play, ship, wreck, { rule: mark.rule, cause })
    }
}

export const boardersOf = (number = 0): string => counted(number, 'boarder')

/** Whether the story is a side's, which does not see the marks of the ship that an effect names. */
export const isOthers = (state: State, effect: Effect): boolean =>
  effect.kind === 'mark' && effect.target !== undefined && effect.target in state.contacts

export const boardingParties = {
  name: PARTY,
  onPutOut: loseAllAboard,
  onRemoved(play, ship, removed) {
    for (const mark of partiesOf(ship).filter(({ party }) =>
      party.from.some((each) => each.ship === removed),
    )) {
      const from = mark.party.from.map((each) => (each.ship === removed ? { number: each.number } : each))
      changeEffect(play, ship, mark, { choice: undefined, party: { ...mark.party, from } })
    }
  },
  facts: (ship, state) => [
    ...(ship.stats.combatTraining ? [`Combat training: ${ship.stats.combatTraining}`] : []),
    ...marksOf(ship, PARTY).map(
      (mark) =>
        `${strengthOf(mark)} of ${boardersOf(mark.party?.sent)} aboard ${shipName(state, mark.target)}`,
    ),
    ...marksOf(ship, BOARDED).map(
      ({ value, target }) => `Boarded by ${value} from ${shipName(state, target)}`,
    ),
  ],

  title: 'Boarding parties',
  source: 'Starship Operations Manual, pp. 40-41',
  text: `A party is at most ${100 / LIMIT.oneIn}% of its ship's \`complement\`, or ${LIMIT.least} if that is more. It gets aboard by an anchor, a ram or a breaching pod. A command's \`boarders\` sends fewer. \`combatTraining\` helps a ship's parties and its defenders alike.`,
  details: [tableOf(['Training', 'Bonus'], TRAINING, (bonus) => [bonus])],
  rulings: {
    "A party has its ship's tier, and its members leave that ship's complement": 'The book gives it no other',
    'The listed crew stay at their posts, so a ship needs a `complement` larger than its `crew` to send anybody':
      'Characters who go aboard in person fight on the deck, which is for the GM',
    'A party fights on if its own ship is lost, and dies with the ship that it is aboard':
      'It is inside that one',
  },
  words: {
    [PARTY]: {
      unlisted: true,
      mark({ state, ship, target }, mark) {
        const left = strengthOf(mark)
        switch (mark.choice) {
          case NEWS.entered:
            return `${ship} puts ${boardersOf(left)} aboard ${target}`
          case NEWS.merged:
            return `They make one party of ${left}`
          case NEWS.losses:
            return `${ship}'s party aboard ${target} is ${left ? `down to ${left}` : 'lost'}`
          case NEWS.felled:
            return isOthers(state, mark)
              ? `The party has put ${mark.party?.felled} of ${target}'s crew out of action`
              : undefined
          default:
            return undefined
        }
      },
    },
    [BOARDED]: {
      mark: ({ state, ship, target }, mark) =>
        isOthers(state, mark) ? `${target} has ${boardersOf(mark.value)} aboard ${ship}` : undefined,
      end: ({ state, ship, target }, mark) =>
        isOthers(state, mark) ? `${target} has no boarders left aboard ${ship}` : undefined,
    },
  },
} as const satisfies Rule
