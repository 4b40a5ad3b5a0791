import type { DieEntered } from '@aerobrake/events'
import { type Asked, diceFrom, rolledForYou, rollWords } from '@aerobrake/table'
import type { ComponentChildren } from 'preact'
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks'
import { IconButton } from '../../shared/icons.tsx'
import { printable } from '../../svg/words.ts'
import { Button } from '../kit/controls.tsx'
import { useSession } from '../kit/session.ts'
import { useSettled } from '../kit/use-settled.ts'
import { FaceGrid, Keypad } from './pads.tsx'

const LARGEST_GRID = 20
/** A touch on the grid is sent after so many milliseconds, in which a slip can be mended. */
const GRACE = 1600

interface Props {
  readonly asked: Asked
  readonly onHide: () => void
  readonly children: ComponentChildren
}

/** Takes one roll's faces, or their total, and sends them. */
export function RollEntry({ asked: { id, roll }, onHide, children }: Props) {
  const { state, request } = useSession()
  const { count, sides, eachFace } = roll
  const mayTotal = count > 1 && !eachFace
  const [isTotal, setTotal] = useState(mayTotal)
  const [numbers, setNumbers] = useState<readonly number[]>([])
  const [isSent, setSent] = useState(false)
  const isSettled = useSettled(id)
  const box = useRef<HTMLElement>(null)
  const hasGrid = !isTotal && sides <= LARGEST_GRID
  const wanted = isTotal ? 1 : count
  const isWhole = numbers.length === wanted

  async function send(dice: DieEntered[] | undefined): Promise<void> {
    if (!dice || isSent) return
    setSent(true)
    if ((await request({ type: 'dice', id, dice })).ok) return
    setSent(false)
    setNumbers([])
  }

  function add(number: number): void {
    // Once every die is in, the last face again sends them at once, and another takes its place.
    if (isWhole && numbers.at(-1) === number) return void send(diceFrom(roll, numbers).dice)
    const all = [...numbers.slice(0, wanted - 1), number]
    setNumbers(all)
    if (!hasGrid && all.length === wanted) void send(diceFrom(roll, all).dice)
  }

  useEffect(() => {
    if (!isWhole || isSent) return undefined
    const timer = setTimeout(() => send(diceFrom(roll, numbers).dice), GRACE)
    return () => clearTimeout(timer)
  }, [numbers, isSent])

  useLayoutEffect(() => {
    const panel = box.current
    const isTyping = panel?.closest('.table')?.querySelector(':is(input, select, textarea):focus')
    if (!isTyping) (panel?.querySelector('input') ?? panel)?.focus({ preventScroll: true })
  }, [hasGrid])

  const { who, dice, purpose, bonus } = rollWords(state, roll)
  const added = bonus ? `. Then ${bonus} is added.` : '.'
  const progress = isWhole
    ? `Sending ${numbers.join(' + ')}`
    : numbers.length > 0
      ? `${numbers.join(' + ')}, and ${wanted - numbers.length} to go`
      : isTotal
        ? `Their total${added}`
        : eachFace
          ? 'Each face in turn: a rule reads them singly.'
          : count > 1
            ? `Each face in turn${added}`
            : `The face${added}`
  const isHeld = !isSettled || isSent
  return (
    <section class="dice-entry" aria-label="Dice" aria-busy={isHeld} ref={box} tabIndex={-1}>
      <header>
        <div>
          <h2>{printable(`Roll ${dice} for ${purpose}`)}</h2>
          <p class="small clipped">{printable(who)}</p>
        </div>
        <Button onClick={() => isHeld || send(rolledForYou(roll))}>Roll for me</Button>
        <IconButton icon="minus" label="Hide" onClick={onHide} />
      </header>
      {hasGrid ? (
        <FaceGrid
          sides={sides}
          chosen={isWhole ? numbers.at(-1) : undefined}
          onFace={(face) => isHeld || add(face)}
        />
      ) : (
        <Keypad
          key={`${isTotal} ${numbers.length}`}
          least={isTotal ? count : 1}
          most={isTotal ? count * sides : sides}
          verb={numbers.length + 1 < wanted ? 'Next' : 'Send'}
          isHeld={isHeld}
          onNumber={add}
        />
      )}
      <footer>
        <div>
          <p role="status">{progress}</p>
          {children}
        </div>
        {numbers.length > 0 && !isSent ? (
          <Button icon="undo" onClick={() => setNumbers(numbers.slice(0, -1))}>
            Take back
          </Button>
        ) : (
          mayTotal && (
            <Button kind="quiet" disabled={isSent} onClick={() => setTotal(!isTotal)}>
              {isTotal ? 'Each face' : 'The total'}
            </Button>
          )
        )}
        {isWhole && !isSent && (
          <span key={numbers.join()} class="dice-grace" style={{ animationDuration: `${GRACE}ms` }} />
        )}
      </footer>
    </section>
  )
}
