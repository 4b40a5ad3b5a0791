import { type LegalCommand, shipStatus } from '@aerobrake/core'
import { capital, type Ship, shipName } from '@aerobrake/events'
import { nextChoice, oddsText, sharedOdds, shieldsName, shotLabel, type WayChoice } from '@aerobrake/table'
import { Chips } from '../kit/controls.tsx'
import { useSession } from '../kit/session.ts'
import { MoveChoices } from './move-choices.tsx'
import { type Draft, draftOf, likeliest, type Plan, shotKey, targetsOf, volleyFrom } from './plan.ts'
import { MoveShields, PlaceShields, transferOf } from './shield-choices.tsx'
import { conditionsOf } from './ship-sheet.tsx'

interface Props {
  readonly ship: Ship
  readonly plan: Plan
  readonly onChange: (draft: Draft) => void
}

/** The map offers every hex. A few are also listed, for a keyboard. */
const MOST_HEXES = 4

/** The menu's questions, each with the answer that leads to the chosen way. */
function Ways({ ship, plan: { action, draft, way }, onChange }: Props) {
  const { state, seat } = useSession()
  const asked: { choice: WayChoice; chosen: number }[] = []
  for (let choice = nextChoice(state, ship, action.ways); choice; ) {
    const chosen = choice.options.findIndex(({ ways }) => way && ways.includes(way))
    asked.push({ choice, chosen })
    choice = nextChoice(state, ship, choice.options[chosen]?.ways ?? [])
  }
  const conditionIn = ([first]: readonly LegalCommand[]) =>
    first && 'system' in first.command && !('target' in first.command) && first.command.system
      ? conditionsOf(shipStatus(state, ship.id, seat)).get(first.command.system)
      : undefined
  // Odds that every way shares are on the button that confirms. A weapon always shows its own, beside its damage.
  const isShared =
    sharedOdds(action.ways) !== undefined && !action.ways.some(({ command }) => 'weapon' in command)
  return (
    <>
      {asked.map(({ choice: { question, options, onMap }, chosen }, depth) => (
        <Chips
          key={depth}
          label={onMap ? `${question} Touch the map` : question}
          options={options
            .map(({ label, odds, ways }, value) => ({
              value,
              label,
              note: [conditionIn(ways), !isShared && odds].filter(Boolean).join(' · '),
            }))
            .filter(({ value }) => !onMap || value < MOST_HEXES || value === chosen)}
          chosen={chosen}
          onChoose={(index) => {
            const next = likeliest(options[index]?.ways ?? [])
            if (next && index !== chosen) onChange(draftOf(action, next, draft))
          }}
        />
      ))}
    </>
  )
}

/** A shot that is touched joins the volley, and puts out any that it cannot go with. */
function Shots({ ship, plan: { action, draft, way, shots }, onChange }: Props) {
  const { state } = useSession()
  const offered = way?.shots ?? []
  const keys = shots.map(shotKey)
  const isNamedTwice = (label: string) =>
    offered.filter((shot) => shotLabel(state, ship, shot) === label).length > 1
  const toggle = (key: string) =>
    keys.includes(key)
      ? keys.filter((each) => each !== key)
      : volleyFrom(action, [...offered.filter((shot) => shotKey(shot) === key), ...shots])
  return (
    <Chips
      label={action.shots ? `Which ${action.shots} shots?` : 'Which shots?'}
      options={offered.map((shot) => {
        const label = shotLabel(state, ship, shot)
        return {
          value: shotKey(shot),
          label: isNamedTwice(label) ? `${label}, ${shot.arc} arc` : label,
          note: oddsText(shot.check),
        }
      })}
      chosen={(key) => keys.includes(key)}
      onChoose={(key) => onChange({ ...draft, shots: toggle(key) })}
    />
  )
}

function Quadrants({ plan: { draft, way, shots }, onChange }: Props) {
  const { state } = useSession()
  const aims = way?.shots
    ? shots
    : way
      ? [{ target: targetsOf(way)[0] ?? '', quadrants: way.quadrants ?? [] }]
      : []
  const open = new Map(
    aims.filter(({ quadrants }) => quadrants.length > 1).map(({ target, quadrants }) => [target, quadrants]),
  )
  return (
    <>
      {[...open].map(([target, quadrants]) => {
        const [whole, scanned] = [state.ships[target], state.contacts[target]?.defenses]
        const shields = (whole ?? scanned)?.shields
        return (
          <Chips
            key={target}
            label={`Strike ${shipName(state, target)} where?`}
            options={[
              { value: '', label: 'The weaker' },
              ...quadrants.map((arc) => ({
                value: arc,
                label: capital(arc),
                note: shields && `${shields[arc]} ${shieldsName(whole?.stats ?? scanned)}`,
              })),
            ]}
            chosen={quadrants.find((arc) => arc === draft.quadrants?.[target]) ?? ''}
            onChoose={(value) =>
              onChange({
                ...draft,
                quadrants: { ...draft.quadrants, [target]: quadrants.find((arc) => arc === value) },
              })
            }
          />
        )
      })}
    </>
  )
}

/** Everything that is open about an action. The shape of its ways says which controls it gets. */
export function Choices(props: Props) {
  const { state } = useSession()
  const { ship, plan, onChange } = props
  const { action, draft, way } = plan
  if (action.ways.some(transferOf)) {
    const others =
      nextChoice(state, ship, action.ways)?.options.filter(({ ways }) => !ways.some(transferOf)) ?? []
    return (
      <MoveShields {...props}>
        {others.map(({ label, ways: [other] }) => (
          <button
            key={label}
            type="button"
            class="chip"
            aria-pressed={other === way}
            onClick={() => other && onChange(draftOf(action, other, draft))}
          >
            <span>{label}</span>
          </button>
        ))}
      </MoveShields>
    )
  }
  return (
    <>
      {way?.moves && <MoveChoices {...props} />}
      <Ways {...props} />
      {way?.shots && <Shots {...props} />}
      <Quadrants {...props} />
      {Boolean(way?.points) && <PlaceShields {...props} />}
    </>
  )
}
