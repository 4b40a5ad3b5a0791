import { fieldsTakenBy, type HazardKind, hexName, type Rulebook } from '@aerobrake/core'
import {
  AIR_LAYERS,
  allHazards,
  areaOf,
  capital,
  counted,
  type Hazard,
  isHazardSetting,
  listed,
  readHazardSetting,
  SEVERITIES,
  type Severity,
} from '@aerobrake/events'
import { useMemo, useState } from 'preact/hooks'
import { hazardGlyph, lookOf, particularsOf } from '../../map/hazards.ts'
import { mount } from '../../shared/mount.ts'
import { printable } from '../../svg/words.ts'
import { Button, Chips, Sheet } from '../kit/controls.tsx'
import { useSession } from '../kit/session.ts'
import { Ruling, TaskHeading } from './forms.tsx'
import { regionOf } from './painting.ts'
import type { HazardTask, SetTask } from './task.ts'
import { SettingField, type TypedSettings } from './weather-settings.tsx'

const WHOLE_MAP = -1
const BRUSHES = [
  { value: 0, label: 'One hex' },
  { value: 1, label: 'Small' },
  { value: 3, label: 'Large' },
  { value: WHOLE_MAP, label: 'Whole map' },
]

/** Those whose one dab is not too big for a kind. With no paint, one that covers only some hexes appears by its own rule. */
function brushesFor({ needs, covers }: HazardKind) {
  return BRUSHES.flatMap((brush) => {
    if (brush.value !== WHOLE_MAP) return covers && areaOf({ radius: brush.value }) > covers[1] ? [] : brush
    return needs?.includes('region') ? [] : covers ? { ...brush, label: 'At random' } : brush
  })
}

const nameOf = (rules: Rulebook, { kind, severity }: Pick<Hazard, 'kind' | 'severity'>): string =>
  printable([severity, lookOf(rules, kind).name].filter(Boolean).join(' '))

/** The brush that a kind starts with. One that takes no region has none. */
function firstBrush(kind: HazardKind): number | undefined {
  if (!fieldsTakenBy(kind).includes('region')) return undefined
  return kind.covers ? 0 : 1
}

function extentOf(rules: Rulebook, hazard: Hazard): string {
  const { kind, region, layers } = hazard
  const { inSpace, covers } = rules.hazards.get(kind) ?? {}
  const where = !region
    ? covers
      ? 'Yet to appear'
      : 'Whole map'
    : region.center
      ? `Around ${hexName(region.center)}`
      : counted(region.hexes?.length ?? 0, 'hex', 'hexes')
  if (inSpace) return [where, ...particularsOf({ ...hazard, edge: undefined })].join(' · ')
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
  const hazards = allHazards(state)
  const hasAir = Boolean(state.atmosphere ?? state.planetPlan)
  const kinds = [...rules.hazards.values()]
  const groups = [
    ...(hasAir ? [{ legend: 'Paint on the map', kinds: kinds.filter(({ inSpace }) => !inSpace) }] : []),
    { legend: 'Put in space', kinds: kinds.filter(({ inSpace }) => inSpace) },
  ]
  const isOn = state.phase !== 'ended'
  return (
    <>
      <section aria-label="In force">
        <h2 class="eyebrow">
          {hazards.length > 0 ? 'In force' : hasAir ? 'The air is calm' : 'Space is clear'}
        </h2>
        <ul>
          {hazards.map((hazard) => (
            <li key={hazard.id} class="gm-member">
              <Glyph kind={hazard.kind} />
              <div>
                <p class="clipped">
                  <strong>{capital(nameOf(rules, hazard))}</strong>
                </p>
                <small class="clipped">{extentOf(rules, hazard)}</small>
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
      {isOn &&
        groups.map(({ legend, kinds }) => (
          <fieldset key={legend} class="choices gm-kinds">
            <legend>{legend}</legend>
            {kinds.map((each) => (
              <Button
                key={each.kind}
                onClick={() =>
                  setTask({ kind: 'hazard', hazard: each.kind, brush: firstBrush(each), dabs: [] })
                }
              >
                <Glyph kind={each.kind} />
                {capital(nameOf(rules, each))}
              </Button>
            ))}
          </fieldset>
        ))}
      {removed && (
        <Sheet title={`Remove the ${nameOf(rules, removed)}?`} onClose={close}>
          <Ruling
            action="Remove it"
            reason={rules.hazards.get(removed.kind)?.inSpace ? 'The danger passes' : 'The weather clears'}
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
  const [typed, setTyped] = useState<TypedSettings>({})
  const rule = rules.hazards.get(kind) ?? { kind }
  const fields = fieldsTakenBy(rule)
  const isNeeded = (field: (typeof fields)[number]) => rule.needs?.includes(field) ?? false
  const settings = fields
    .filter(isHazardSetting)
    .map((field) => ({ field, ...readHazardSetting(field, typed[field] ?? '') }))
  const severity = rule.graded ? graded : undefined
  const hazard = {
    kind,
    ...Object.fromEntries(
      settings.flatMap(({ field, value }) => (value === undefined ? [] : [[field, value]])),
    ),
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
        reason={rule.inSpace ? 'A new danger appears' : 'The weather turns'}
        command={(reason) =>
          isReady && !settings.some(({ fault }) => fault) ? { type: 'add-hazard', hazard, reason } : undefined
        }
        onDone={() => setTask()}
      >
        {fields.includes('region') && (
          <Chips
            label="Brush"
            options={brushesFor(rule)}
            chosen={brush ?? WHOLE_MAP}
            onChoose={(size) => setTask({ ...task, brush: size === WHOLE_MAP ? undefined : size })}
          />
        )}
        {settings.map(({ field }) => (
          <SettingField
            key={field}
            field={field}
            isNeeded={isNeeded(field)}
            typed={typed[field] ?? ''}
            onChange={(text) => setTyped({ ...typed, [field]: text })}
          />
        ))}
        {severity && (
          <Chips
            label="Severity"
            options={SEVERITIES.map((value) => ({ value, label: capital(value) }))}
            chosen={severity}
            onChoose={setGraded}
          />
        )}
        {fields.includes('layers') && (
          <Chips
            label="Layers"
            options={['all', ...AIR_LAYERS].map((value) => ({ value, label: capital(value) }))}
            chosen={(value) =>
              value === 'all' ? layers.length === 0 : layers.some((each) => each === value)
            }
            onChoose={toggle}
          />
        )}
      </Ruling>
    </>
  )
}
