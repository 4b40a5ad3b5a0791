import { hexName, type Rulebook } from '@aerobrake/core'
import {
  AIR_LAYERS,
  capital,
  counted,
  type Hazard,
  listed,
  SEVERITIES,
  type Severity,
} from '@aerobrake/events'
import { useMemo, useState } from 'preact/hooks'
import { hazardGlyph, lookOf } from '../../map/hazards.ts'
import { mount } from '../../shared/mount.ts'
import { printable } from '../../svg/words.ts'
import { Button, Chips, Sheet } from '../kit/controls.tsx'
import { useSession } from '../kit/session.ts'
import { Ruling, TaskHeading } from './forms.tsx'
import { regionOf } from './painting.ts'
import type { HazardTask, SetTask } from './task.ts'

const WHOLE_MAP = -1
const BRUSHES = [
  { value: 0, label: 'One hex' },
  { value: 1, label: 'Small' },
  { value: 3, label: 'Large' },
  { value: WHOLE_MAP, label: 'Whole map' },
]

const nameOf = (rules: Rulebook, { kind, severity }: Pick<Hazard, 'kind' | 'severity'>): string =>
  printable([severity, lookOf(rules, kind).name].filter(Boolean).join(' '))

function extentOf({ region, layers }: Hazard): string {
  const where = !region
    ? 'Whole map'
    : region.center
      ? `Around ${hexName(region.center)}`
      : counted(region.hexes?.length ?? 0, 'hex', 'hexes')
  return `${where} · ${layers ? listed(layers) : 'all layers'}`
}

function Glyph({ kind }: { kind: string }) {
  const { rules, theme } = useSession()
  const look = lookOf(rules, kind)
  return (
    <svg class="gm-glyph" viewBox="-8 -8 16 16" aria-hidden="true">
      {mount(hazardGlyph(look, look[theme]))}
    </svg>
  )
}

/** The hazards in force, and each kind that can be added. */
export function Weather({ setTask }: { setTask: SetTask }) {
  const { state, rules } = useSession()
  const [removed, setRemoved] = useState<Hazard>()
  const close = () => setRemoved(undefined)
  const hazards = state.atmosphere?.hazards ?? []
  const isOn = state.phase !== 'ended'
  return (
    <>
      {isOn && (
        <fieldset class="choices gm-kinds">
          <legend>Paint on the map</legend>
          {[...rules.hazards.keys()].map((kind) => (
            <Button key={kind} onClick={() => setTask({ kind: 'hazard', hazard: kind, brush: 1, dabs: [] })}>
              <Glyph kind={kind} />
              {capital(nameOf(rules, { kind }))}
            </Button>
          ))}
        </fieldset>
      )}
      <section aria-label="In force">
        <h2 class="eyebrow">{hazards.length > 0 ? 'In force' : 'The air is calm'}</h2>
        <ul>
          {hazards.map((hazard) => (
            <li key={hazard.id} class="gm-member">
              <Glyph kind={hazard.kind} />
              <div>
                <p class="clipped">
                  <strong>{capital(nameOf(rules, hazard))}</strong>
                </p>
                <small class="clipped">{extentOf(hazard)}</small>
              </div>
              <Button
                label={`Remove the ${nameOf(rules, hazard)}`}
                disabled={!isOn}
                onClick={() => setRemoved(hazard)}
              >
                Remove
              </Button>
            </li>
          ))}
        </ul>
      </section>
      {removed && (
        <Sheet title={`Remove the ${nameOf(rules, removed)}?`} onClose={close}>
          <Ruling
            action="Remove it"
            reason="The weather clears"
            command={(reason) => ({ type: 'remove-hazard', hazard: removed.id, reason })}
            onDone={close}
          />
        </Sheet>
      )}
    </>
  )
}

export function HazardForm({ task, setTask }: { task: HazardTask; setTask: SetTask }) {
  const { rules } = useSession()
  const { hazard: kind, brush, dabs } = task
  const [graded, setGraded] = useState<Severity>('moderate')
  const [layers, setLayers] = useState<NonNullable<Hazard['layers']>>([])
  const painted = useMemo(() => regionOf(dabs), [dabs])
  const severity = rules.hazards.get(kind)?.graded ? graded : undefined
  const hazard = {
    kind,
    ...(severity && { severity }),
    ...(brush !== undefined && { region: painted }),
    ...(layers.length > 0 && { layers }),
  }
  const isReady = brush === undefined || painted !== undefined
  const toggle = (chosen: string) =>
    setLayers(
      chosen === 'all' ? [] : AIR_LAYERS.filter((each) => layers.includes(each) !== (each === chosen)),
    )
  return (
    <>
      <TaskHeading title={capital(nameOf(rules, { kind }))} onBack={() => setTask()}>
        {dabs.length > 0 && (
          <Button kind="quiet" onClick={() => setTask({ ...task, dabs: [] })}>
            Clear the paint
          </Button>
        )}
      </TaskHeading>
      <Ruling
        action={isReady ? `Add the ${nameOf(rules, hazard)}` : 'Paint it on the map'}
        reason="The weather turns"
        command={(reason) => (isReady ? { type: 'add-hazard', hazard, reason } : undefined)}
        onDone={() => setTask()}
      >
        <Chips
          label="Brush"
          options={BRUSHES}
          chosen={brush ?? WHOLE_MAP}
          onChoose={(size) => setTask({ ...task, brush: size === WHOLE_MAP ? undefined : size })}
        />
        {severity && (
          <Chips
            label="Severity"
            options={SEVERITIES.map((value) => ({ value, label: capital(value) }))}
            chosen={severity}
            onChoose={setGraded}
          />
        )}
        <Chips
          label="Layers"
          options={['all', ...AIR_LAYERS].map((value) => ({ value, label: capital(value) }))}
          chosen={(value) => (value === 'all' ? layers.length === 0 : layers.some((each) => each === value))}
          onChoose={toggle}
        />
      </Ruling>
    </>
  )
}
