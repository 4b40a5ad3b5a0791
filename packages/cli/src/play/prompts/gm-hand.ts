import { BOOK, fieldsTakenBy, type HazardKind, hexName, ruleNames } from '@aerobrake/core'
import {
  AIR_LAYERS,
  ARCS,
  allHazards,
  CONDITIONS,
  capital,
  FACINGS,
  type HazardSetting,
  type Hex,
  isHazardSetting,
  LAYERS,
  type Log,
  partsIn,
  readHazardSetting,
  SEVERITIES,
  type Ship,
  type State,
  SYSTEMS,
  settingChoices,
  settingHelp,
  shipName,
} from '@aerobrake/events'
import { commandWords, namedChecks, phrases, resolveOf, spoken } from '@aerobrake/table'
import { loadJoiningShips } from '../../files/scenario-file.ts'
import { printNotes } from '../../terminal/output.ts'
import { type Asking, ask, askNumber, askWords, choose, chooseWord, confirm, narrow } from './ask.ts'
import { chooseCrew, chooseShip } from './choose-who.ts'

/** Runs the one that is picked, of some ways to go on. */
async function branch(message: string, ways: Record<string, Asking>): Promise<object> {
  const choices = Object.entries(ways).map(([label, value]) => ({ label, value }))
  return (await choose(message, choices))()
}

async function askHex(message: string, usual: Hex = { q: 0, r: 0 }): Promise<Hex> {
  const typed = await ask(`${message} (q,r)`, {
    placeholder: hexName(usual),
    fault: (answer) => (/^(-?\d+[\s,]+-?\d+)?$/.test(answer) ? undefined : 'Type two numbers, such as 2,-3.'),
  })
  const [q = usual.q, r = usual.r] = typed.match(/-?\d+/g)?.map(Number) ?? []
  return { q, r }
}

async function askQuadrants(what: string, points: Ship['shields']) {
  const set = { ...points }
  for (const arc of ARCS) set[arc] = await askNumber(`${capital(arc)} ${what}`, points[arc], 0)
  return set
}

async function setShip(state: State) {
  const ship = await chooseShip(state)
  const { ablativeArmor } = ship
  const change = await branch(`Set what on ${shipName(state, ship.id)}?`, {
    Hull: async () => ({ hull: await askNumber(`Hull Points, of ${ship.stats.hull}`, ship.hull) }),
    Shields: async () => ({ shields: await askQuadrants('shields', ship.shields) }),
    ...(ablativeArmor && {
      'Ablative armour': async () => ({ ablativeArmor: await askQuadrants('armour', ablativeArmor) }),
    }),
    Position: async () => ({ position: await askHex('Hex', ship.position) }),
    Facing: async () => ({ facing: await chooseWord('Facing', FACINGS, ship.facing) }),
    Layer: async () => ({ layer: await chooseWord('Layer', LAYERS, ship.layer) }),
    Condition: async () => {
      const system = await chooseWord('System', [...SYSTEMS, ...partsIn(ship.stats)])
      return { conditions: { [system]: await chooseWord('Condition', CONDITIONS, ship.conditions[system]) } }
    },
  })
  return { type: 'set-ship', ship: ship.id, ...change }
}

async function setCrew(state: State) {
  const ship = await chooseShip(state)
  const member = await chooseCrew(state, ship)
  const change = await branch('Set what?', {
    Down: async () => ({ down: await confirm('Down, and unable to act?', member.down) }),
    Protected: async () => ({
      protected: await confirm('Sealed against air and radiation?', member.protected),
    }),
    'Hit Points': async () => ({ hitPoints: await askNumber('Hit Points', member.hitPoints, 0) }),
    'Resolve Points': async () => ({
      resolve: await askNumber('Resolve Points', resolveOf(ship, member.id), 0),
    }),
  })
  return { type: 'set-crew', ship: ship.id, crew: member.id, ...change }
}

async function grant(state: State, gift: Asking) {
  const ship = await chooseShip(state)
  const crew = (await chooseCrew(state, ship)).id
  const check = await choose<string | undefined>('On which check?', [
    { label: 'Whichever comes next', value: undefined },
    ...namedChecks(ruleNames(BOOK).checks),
  ])
  return { type: 'grant', ship: ship.id, crew, check, ...(await gift()) }
}

async function addShip(state: State) {
  const { ships, notes } = loadJoiningShips(await askWords('Which scenario file holds the ship?'), state)
  printNotes(notes)
  const { ship, layers } = await narrow(
    'Which ship?',
    ships.map((value) => ({ label: value.ship.name, detail: value.ship.id, value })),
  )
  const id = (await ask('Its id in this game', { placeholder: ship.id })) || ship.id
  const side = (await ask('Its side', { placeholder: ship.side })) || ship.side
  const position = await askHex('Its hex', ship.position)
  const facing = await chooseWord('Facing', FACINGS, ship.facing)
  const layer = await chooseWord('Layer', layers, ship.layer)
  const name = ship.name === capital(ship.id) ? capital(id) : ship.name
  return { type: 'add-ship', ship: { ...ship, id, name, side, position, facing, layer } }
}

async function askSetting(field: HazardSetting, isNeeded: boolean): Promise<unknown> {
  const typed = await ask(phrases([settingHelp(field), settingChoices(field)?.join(', ')], ' '), {
    placeholder: isNeeded ? undefined : 'Enter to leave it out',
    fault: (answer) => (isNeeded && !answer ? 'It needs one.' : readHazardSetting(field, answer).fault),
  })
  return readHazardSetting(field, typed).value
}

/** A kind that is a few hexes is given hex by hex. */
async function askRegion({ covers: [least, most] = [1, 99] }: HazardKind) {
  if (least !== most) return { center: await askHex('Centre'), radius: await askNumber('Radius', 2, 0) }
  const hexes: Hex[] = []
  while (hexes.length < most) hexes.push(await askHex(`Hex ${hexes.length + 1}`))
  return { hexes }
}

async function addHazard() {
  const kind = await chooseWord('Kind', [...BOOK.hazards.keys()])
  const rule = BOOK.hazards.get(kind) ?? { kind }
  const { graded, needs = [] } = rule
  const fields = fieldsTakenBy(rule)
  const hazard: Record<string, unknown> = { kind }
  if (graded) hazard.severity = await chooseWord('Severity', SEVERITIES)
  if (needs.includes('region') || (fields.includes('region') && (await confirm('Only in part of the map?'))))
    hazard.region = await askRegion(rule)
  if (fields.includes('layers'))
    hazard.layers =
      (await ask(`Layers (${AIR_LAYERS.join(', ')})`, { placeholder: 'Enter for all' })).match(/[^\s,]+/g) ??
      undefined
  for (const field of fields.filter(isHazardSetting))
    hazard[field] = await askSetting(field, needs.includes(field))
  return { type: 'add-hazard', hazard }
}

async function removeHazard(state: State) {
  const hazards = allHazards(state).map(({ id, kind, severity }) => ({
    label: capital(phrases([severity, spoken(kind)], ' ')),
    detail: id,
    value: id,
  }))
  return { type: 'remove-hazard', hazard: await choose('Which hazard?', hazards) }
}

async function rewind(state: State, { entries }: Log) {
  const points = entries
    .toReversed()
    .map(({ n, command }) => ({ label: `${n}: ${commandWords(state, command)}`, value: n - 1 }))
  return { type: 'rewind', to: await choose('Go back to before which entry?', points) }
}

/** An intervention, with the reason that the log must show. */
export async function askIntervention(state: State, log: Log): Promise<object> {
  const command = await branch("The GM's hand", {
    ...(state.phase !== 'ended' && {
      'Set a ship': () => setShip(state),
      'Set a crew member': () => setCrew(state),
      'Grant a modifier': () => grant(state, async () => ({ modifier: await askNumber('Modifier', 2) })),
      'Grant a reroll': () => grant(state, async () => ({ reroll: true })),
      'Add a ship': () => addShip(state),
      'Remove a ship': async () => ({ type: 'remove-ship', ship: (await chooseShip(state)).id }),
      'Add a hazard': addHazard,
      ...(allHazards(state)[0] && { 'Remove a hazard': () => removeHazard(state) }),
    }),
    Rewind: () => rewind(state, log),
  })
  return { ...command, reason: await askWords('Why? The log keeps the reason') }
}
