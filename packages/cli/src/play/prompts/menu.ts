import { autopilot } from '@aerobrake/autopilot'
import { type Awaited, BOOK, type LegalCommand, type Seat, shipsOf } from '@aerobrake/core'
import { type Command, crewTitle, LIMITS, type Ship, type State, shipName } from '@aerobrake/events'
import type { Game } from '../game.ts'
import { askNumber, askWords, type Choice, choose, confirm } from './ask.ts'
import { chooseCrew, chooseShip } from './choose-who.ts'
import { actionChoices } from './crew-action.ts'
import { askIntervention } from './gm-hand.ts'
import { askStandingOrders } from './standing-orders.ts'

/** A command to dispatch, or something else that the player wants. */
export type Selection = object | 'board' | 'nothing' | 'quit'

type Item = Choice<() => Selection | Promise<Selection>>

interface Menu {
  readonly title: string
  readonly items: readonly Item[]
}

/** The book lists those who help others before them. */
const ASKING_ORDER = [...BOOK.roles.keys(), 'none']

const AFTER = { engineering: 'helm phase', helm: 'gunnery phase', gunnery: 'next round' }

const item = (label: string, value: Item['value'], detail?: string): Item => ({ label, value, detail })
const QUIT = item('Quit', () => 'quit', 'the game is saved')

const pick = async ({ title, items }: Menu): Promise<Selection> => (await choose(title, items))()

function nextAwaited(seat: Seat): Awaited | undefined {
  const awaited = seat.waitingOn()
  const ship = (awaited.find(({ ship }) => ship === seat.state.turn) ?? awaited[0])?.ship
  return awaited
    .filter((member) => member.ship === ship)
    .sort((a, b) => ASKING_ORDER.indexOf(a.role) - ASKING_ORDER.indexOf(b.role))[0]
}

/** Enter picks the first line, so nothing that costs an able crew member their turn comes before `wayOut` or Pass. */
function crewMenu(seat: Seat, ship: Ship, crew: string, wayOut: readonly Item[] = []): Menu {
  const member = ship.crew.find(({ id }) => id === crew)
  const legal = seat.legalCommands({ ship: ship.id, crew })
  const kindOf = ({ command: { type }, standsInFor: role }: LegalCommand) => {
    if (role)
      return ship.crew.some((other) => other.role === role && !other.down) ? 'displacing' : 'fillingIn'
    return type === 'pass' || type === 'change-role' ? type : 'own'
  }
  const lines = (kind: ReturnType<typeof kindOf>) =>
    actionChoices(
      seat.state,
      ship,
      legal.filter((offer) => kindOf(offer) === kind),
    )
  const actions = [...lines('own'), ...lines('fillingIn')]
  return {
    title: crewTitle(seat.state, ship.id, crew),
    items: [
      // Whoever may act at any time is asked in every phase until acting, so there Enter passes.
      ...(BOOK.roles.get(member?.role ?? 'none')?.acts === 'any-time'
        ? [...lines('pass'), ...actions]
        : [...actions, ...lines('pass')]),
      ...wayOut,
      ...lines('change-role'),
      ...lines('displacing'),
    ],
  }
}

async function askWait(state: State): Promise<Command> {
  const rounds = await askNumber('Let how many rounds pass, at most?', 10, 1, LIMITS.quietRounds)
  const climb: string[] = []
  for (const { id, layer, status } of shipsOf(state)) {
    const isAloft = status === 'active' && layer !== 'space' && layer !== 'ground'
    if (isAloft && (await confirm(`Does ${shipName(state, id)} climb meanwhile?`))) climb.push(id)
  }
  return { type: 'wait', rounds, climb }
}

async function askOutOfTurn(seat: Seat): Promise<Selection> {
  const ship = await chooseShip(seat.state)
  return pick(crewMenu(seat, ship, (await chooseCrew(seat.state, ship)).id, [item('Back', () => 'nothing')]))
}

/** The menu for the decision that is due: its own choices first, then what can be done at any time. */
export function menuFor({ encounter }: Game, seat: Seat): Menu {
  const { state } = seat
  const board = item('Map and ships', () => 'board')
  const hand = item(
    "GM's hand",
    () => askIntervention(encounter.state, encounter.log),
    'set, grant, add, rewind',
  )
  if (state.phase === 'ended') return { title: 'Combat has ended', items: [QUIT, hand, board] }

  const next = AFTER[state.phase]
  const advance = encounter
    .legalCommands({ type: 'advance' })
    .map(({ command }) => item('Advance', () => command, `to the ${next}`))
  const anyTime = [
    ...advance,
    board,
    item('Another crew member', () => askOutOfTurn(seat), 'act out of order, or take a minor action'),
    item('Standing orders', () => askStandingOrders(state)),
    item('Wait', () => askWait(state), 'let quiet rounds pass'),
    item('Add entropy', async () => ({
      type: 'add-entropy',
      text: await askWords('Any text'),
      side: state.seat,
    })),
    hand,
    item('End combat', async () => ((await confirm('End combat now?')) ? { type: 'end' } : 'nothing')),
    QUIT,
  ]

  const awaited = nextAwaited(seat)
  const ship = awaited && state.ships[awaited.ship]
  if (!awaited || !ship) return { title: 'Nobody is left to act in this phase', items: anyTime }
  const { title, items } = crewMenu(seat, ship, awaited.crew)
  const pass = { type: 'pass', ship: ship.id, crew: awaited.crew }
  const decide = item(
    'Autopilot',
    () => autopilot(encounter, { ship: ship.id }) ?? pass,
    "takes this ship's next decision",
  )
  return { title, items: [...items, decide, ...anyTime] }
}
