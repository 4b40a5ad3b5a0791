import { COMPASS } from '@aerobrake/core'
import {
  capital,
  type HazardSetting,
  readHazardSetting,
  settingChoices,
  settingHelp,
} from '@aerobrake/events'
import { SelectField } from './fields.tsx'

/** What the GM has typed or picked. One that is left blank takes the book's figure. */
export type TypedSettings = Partial<Record<HazardSetting, string>>

const WORDS: Readonly<Record<string, string>> = COMPASS

interface SettingProps {
  readonly field: HazardSetting
  readonly isNeeded: boolean
  readonly typed: string
  readonly onChange: (typed: string) => void
}

export function SettingField({ field, isNeeded, typed, onChange }: SettingProps) {
  const label = settingHelp(field).replace(/\.$/, '')
  const choices = settingChoices(field)
  if (choices) {
    const blank = { value: '', label: isNeeded ? 'Choose' : 'Not given' }
    const options = [blank, ...choices.map((value) => ({ value, label: capital(WORDS[value] ?? value) }))]
    return <SelectField label={label} options={options} value={typed} onChange={onChange} />
  }
  const { fault } = readHazardSetting(field, typed)
  return (
    <label class="gm-reason">
      <span class="eyebrow">{label}</span>
      <input
        type="text"
        required={isNeeded}
        placeholder={isNeeded ? undefined : 'Optional'}
        value={typed}
        aria-invalid={fault !== undefined}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      {fault && <span class="gm-refusal">{capital(fault)}</span>}
    </label>
  )
}
