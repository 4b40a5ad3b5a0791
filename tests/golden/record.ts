// Records the golden logs: `npx tsx tests/golden/record.ts`.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { type Command, createEncounter, type Encounter, playOut } from 'aerobrake'
import { readScenario, serializeLog } from 'aerobrake/events'
import { battles, given, playBattle } from 'aerobrake/testing'
import fc from 'fast-check'

const seed = 'golden'
const save = (name: string, { log }: Encounter) =>
  writeFileSync(`tests/golden/${name}.jsonl`, serializeLog(log))
const example = (file: string) => readScenario(readFileSync(`examples/${file}`, 'utf8')).scenario

for (const file of readdirSync('examples').filter((name) => name.endsWith('.yaml'))) {
  const encounter = createEncounter(example(file), { seed })
  playOut(encounter, { rounds: 12 })
  save(file.replace('.yaml', ''), encounter)
}

// Random play reaches the actions and weapons that the autopilot has no use for.
const variety = ({ log }: Encounter) =>
  new Set(log.entries.flatMap(({ events }) => events.map(({ rule }) => rule))).size
const played = fc
  .sample(battles({ maxCommands: 200 }), { seed: 1, numRuns: 200 })
  .map((battle) => playBattle({ ...battle, seed }))
for (const [index, encounter] of played
  .sort((a, b) => variety(b) - variety(a))
  .slice(0, 2)
  .entries()) {
  encounter.dispatch({ type: 'end' })
  save(`random-play-${index + 1}`, encounter)
}

const reason = 'for the record'
const table = given(example('storm-run.yaml'), { seed })
const byHand: Command[] = [
  { type: 'add-entropy', text: 'salt', side: 'players', meta: { at: 'the table' } },
  { type: 'grant', ship: 'kestrel', check: 'helm-order', modifier: 2, reason },
  { type: 'add-hazard', hazard: { kind: 'toxic' }, reason },
  { type: 'set-ship', ship: 'kestrel', conditions: { lifeSupport: 'wrecked' }, reason },
  { type: 'wait', rounds: 2 },
  { type: 'rewind', to: 4, reason },
]
for (const command of byHand) table.when(command)
table.when({ type: 'advance' }, { 'helm-order': [20, 1] }).when({ type: 'end' }, { 'kestrel/toxic': 90 })
save('at-the-table', table.encounter)
