import type { Part } from '@aerobrake/replay'
import { useContext } from 'preact/hooks'
import { printable } from '../svg/words.ts'
import { Links } from './links.ts'

interface Props {
  readonly parts: readonly Part[]
  readonly chosen?: number
  readonly tabIndex?: number
}

/** Text with a link on each roll. */
export function LinkedText({ parts, chosen, tabIndex }: Props) {
  const links = useContext(Links)
  return (
    <>
      {parts.map(({ text, roll }, index) =>
        roll === undefined ? (
          printable(text)
        ) : (
          <a
            key={index}
            class="roll"
            {...links.roll(roll)}
            tabIndex={tabIndex}
            title={`Explain roll ${roll}`}
            aria-current={roll === chosen || undefined}
          >
            {printable(text)}
          </a>
        ),
      )}
    </>
  )
}
