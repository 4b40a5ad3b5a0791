import type { Part } from '@aerobrake/replay'
import { printable } from '../svg/words.ts'
import { linkTo } from './address.ts'

/** Text with a link on each roll. */
export const LinkedText = ({ parts, chosen }: { parts: readonly Part[]; chosen?: number }) => (
  <>
    {parts.map(({ text, roll }, index) =>
      roll === undefined ? (
        printable(text)
      ) : (
        <a
          key={index}
          class="roll"
          href={linkTo('roll', roll)}
          title={`Explain roll ${roll}`}
          aria-current={roll === chosen || undefined}
        >
          {printable(text)}
        </a>
      ),
    )}
  </>
)
