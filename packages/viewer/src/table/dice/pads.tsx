import { useState } from 'preact/hooks'
import { Button } from '../kit/controls.tsx'

interface GridProps {
  readonly sides: number
  readonly chosen: number | undefined
  readonly onFace: (face: number) => unknown
}

/** A button for each face of a die. */
export function FaceGrid({ sides, chosen, onFace }: GridProps) {
  const columns = [6, 5, 4].find((each) => sides % each === 0) ?? Math.min(sides, 5)
  return (
    <div class="dice-pad" style={{ '--columns': columns }}>
      {Array.from({ length: sides }, (_, index) => index + 1).map((face) => (
        <Button key={face} pressed={face === chosen} onClick={() => onFace(face)}>
          {face}
        </Button>
      ))}
    </div>
  )
}

interface KeypadProps {
  readonly least: number
  readonly most: number
  readonly verb: string
  /** It takes no touch just now. */
  readonly isHeld: boolean
  readonly onNumber: (number: number) => void
}

/** Takes one number. It has keys of its own, since a phone's keyboard would cover the roll. */
export function Keypad({ least, most, verb, isHeld, onNumber }: KeypadProps) {
  const [typed, setTyped] = useState('')
  // Percentile dice show 100 as 00.
  const number = typed === '00' && least === 1 && most === 100 ? most : Number(typed)
  const isValid = number >= least && number <= most
  const write = (text: string) => setTyped(text.replace(/\D/g, '').slice(0, String(most).length))
  const submit = () => isValid && !isHeld && onNumber(number)
  return (
    <div class="dice-pad" style={{ '--columns': 5 }}>
      <input
        type="text"
        inputMode="none"
        autocomplete="off"
        aria-label={`A number from ${least} to ${most}`}
        aria-invalid={number > most}
        placeholder={`${least} to ${most}`}
        value={typed}
        onInput={({ currentTarget }) => write(currentTarget.value)}
        onKeyDown={({ key }) => key === 'Enter' && submit()}
      />
      <Button
        label="Delete a digit"
        icon="previous"
        disabled={!typed}
        onClick={() => write(typed.slice(0, -1))}
      />
      <Button kind="primary" disabled={!isValid} onClick={submit}>
        {typed && !isValid ? `${least} to ${most}` : verb}
      </Button>
      {[...'1234567890'].map((digit) => (
        <Button key={digit} onClick={() => isHeld || write(typed + digit)}>
          {digit}
        </Button>
      ))}
    </div>
  )
}
