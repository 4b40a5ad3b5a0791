import { useId, useState } from 'preact/hooks'
import { IconButton } from '../../shared/icons.tsx'
import { clamp } from '../../svg/point.ts'
import { printable } from '../../svg/words.ts'

interface NumberProps {
  readonly label: string
  readonly value: number
  readonly least: number
  readonly most: number
  readonly onChange: (value: number) => void
}

/** A whole number. What is typed amiss stays in the field, with the reason, and keeps its form from being sent. */
export function NumberField({ label, value, least, most, onChange }: NumberProps) {
  const id = useId()
  const [typed, setTyped] = useState<{ text: string; value: number }>()
  const fits = (text: string) => /^-?\d+$/.test(text) && Number(text) >= least && Number(text) <= most
  const text = typed?.value === value ? typed.text : `${value}`
  function type(text: string): void {
    setTyped({ text, value: fits(text) ? Number(text) : value })
    if (fits(text)) onChange(Number(text))
  }
  const step = (by: number) => type(`${clamp(value + by, least, most)}`)
  return (
    <div class="gm-field">
      <label for={id}>{printable(label)}</label>
      <IconButton icon="minus" label={`${printable(label)}: one less`} onClick={() => step(-1)} />
      <input
        id={id}
        type="number"
        required
        min={least}
        max={most}
        value={text}
        aria-invalid={!fits(text)}
        aria-describedby={`${id}-fault`}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => type(currentTarget.value)}
      />
      <IconButton icon="plus" label={`${printable(label)}: one more`} onClick={() => step(1)} />
      <p id={`${id}-fault`} class="gm-refusal">
        {!fits(text) && `Give a whole number from ${least} to ${most}.`}
      </p>
    </div>
  )
}

interface SelectProps<Value> {
  readonly label: string
  readonly options: readonly { readonly value: Value; readonly label: string }[]
  readonly value: Value
  readonly onChange: (value: Value) => void
}

export const SelectField = <Value extends string>({
  label,
  options,
  value,
  onChange,
}: SelectProps<Value>) => (
  <label class="gm-select">
    <span>{label}</span>
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]?.value ?? value)}
    >
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {printable(option.label)}
        </option>
      ))}
    </select>
  </label>
)
