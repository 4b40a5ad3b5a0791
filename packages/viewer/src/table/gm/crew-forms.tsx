import { ruleNames } from '@aerobrake/core'
import {
  type CommandOf,
  capital,
  crewLabel,
  crewName,
  type Ship,
  type State,
  signed,
} from '@aerobrake/events'
import { namedChecks } from '@aerobrake/table'
import { useState } from 'preact/hooks'
import { Switch } from '../kit/controls.tsx'
import { useSession } from '../kit/session.ts'
import { NumberField, SelectField } from './fields.tsx'
import { Ruling } from './forms.tsx'

interface Props {
  readonly ship: Ship
  readonly onDone: () => void
}

const crewOptions = (state: State, ship: Ship) =>
  ship.crew.map(({ id }) => ({ value: id, label: capital(crewLabel(state, ship.id, id)) }))

type Changes = Pick<CommandOf<'set-crew'>, 'down' | 'protected' | 'hitPoints' | 'resolve'>

export function CrewForm({ ship, onDone }: Props) {
  const { state } = useSession()
  const [{ crew, changes }, setDraft] = useState<{ crew: string; changes?: Changes }>({
    crew: ship.crew[0]?.id ?? '',
  })
  const change = (more: Changes) => setDraft({ crew, changes: { ...changes, ...more } })
  const now = { ...ship.crew.find(({ id }) => id === crew), ...changes }
  const isDown = changes?.down ?? (changes?.hitPoints === undefined ? now.down : changes.hitPoints === 0)
  return (
    <Ruling
      action={`Change ${crewName(state, ship.id, crew)}`}
      reason="The GM’s ruling"
      side={ship.side}
      command={(reason) => changes && { type: 'set-crew', ship: ship.id, crew, ...changes, reason }}
      onDone={onDone}
    >
      <SelectField
        label="Who"
        options={crewOptions(state, ship)}
        value={crew}
        onChange={(crew) => setDraft({ crew })}
      />
      <Switch on={isDown ?? false} onChange={(down) => change({ down })}>
        Down <small>Cannot act.</small>
      </Switch>
      <Switch on={now.protected ?? false} onChange={(on) => change({ protected: on })}>
        Protected <small>Sealed against the outside air and radiation.</small>
      </Switch>
      {now.hitPoints !== undefined && (
        <NumberField
          label="Hit Points"
          value={now.hitPoints}
          least={0}
          most={9999}
          onChange={(hitPoints) => change({ hitPoints })}
        />
      )}
      {now.resolve !== undefined && (
        <NumberField
          label="Resolve"
          value={now.resolve}
          least={0}
          most={99}
          onChange={(resolve) => change({ resolve })}
        />
      )}
    </Ruling>
  )
}

export function BonusForm({ ship, onDone }: Props) {
  const { state, rules } = useSession()
  const [crew, setCrew] = useState('')
  const [picked, setCheck] = useState('')
  const [modifier, setModifier] = useState(2)
  const [reroll, setReroll] = useState(false)
  const role = ship.crew.find(({ id }) => id === crew)?.role
  const checks = ruleNames(rules).checks.filter((check) => {
    const action = rules.actions.get(check)
    return !action || !role || action.minor || action.role === role
  })
  const check = checks.includes(picked) ? picked : ''
  const gifts = [modifier !== 0 && signed(modifier), reroll && 'a reroll'].filter(Boolean)
  return (
    <Ruling
      action={`Grant ${gifts.join(' and ')}`}
      reason={modifier < 0 ? 'Unfavourable circumstances' : 'Favourable circumstances'}
      side={ship.side}
      command={(reason) =>
        gifts.length === 0
          ? undefined
          : {
              type: 'grant',
              ship: ship.id,
              ...(crew && { crew }),
              ...(check && { check }),
              ...(modifier !== 0 && { modifier }),
              ...(reroll && { reroll }),
              reason,
            }
      }
      onDone={onDone}
    >
      <SelectField
        label="Who"
        options={[{ value: '', label: 'Anybody aboard' }, ...crewOptions(state, ship)]}
        value={crew}
        onChange={setCrew}
      />
      <SelectField
        label="On the next"
        options={[{ value: '', label: 'Check of any kind' }, ...namedChecks(checks)]}
        value={check}
        onChange={setCheck}
      />
      <NumberField label="Bonus" value={modifier} least={-99} most={99} onChange={setModifier} />
      <Switch on={reroll} onChange={setReroll}>
        Reroll it if it fails
      </Switch>
    </Ruling>
  )
}
