import type { Part } from '@aerobrake/replay'
import { printable } from '../svg/words.ts'
import { linkTo } from './address.ts'

interface Props {
  readonly parts: readonly Part[]
  readonly chosen?: number
  readonly tabIndex?: number
}

/** Text with a link on each roll. */
export const LinkedText = ({ parts, chosen, tabIndex }: Props) => (
  <>
    {parts.map(({ text, roll }, index) =>
      roll === undefined ? (
        printable(text)
      ) : (
        <a
          key={index}
          class="roll"
          href={linkTo('roll', roll)}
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
