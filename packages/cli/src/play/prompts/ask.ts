import { autocomplete, isCancel, text } from '@clack/prompts'
import { safeText } from '../../terminal/safe-text.ts'

const VISIBLE = 9

/** Escape or Ctrl+C at a prompt. It unwinds to the menu, and nothing has been dispatched. */
export class Cancelled extends Error {}

/** Asks whatever a command still needs. The result is unchecked: dispatch validates it. */
export type Asking = () => Promise<object>

/** One line of a menu. */
export interface Choice<Value> {
  readonly label: string
  /** Shown beside the label, and not searched. */
  readonly detail?: string
  readonly value: Value
}

/** A menu whose lines depend on what has been typed. */
export async function search<Value>(
  message: string,
  choicesFor: (typed: string) => readonly Choice<Value>[],
): Promise<Value> {
  let shown: readonly Choice<Value>[] = []
  const answer = await autocomplete({
    message: safeText(message),
    maxItems: VISIBLE,
    options() {
      shown = choicesFor(this.userInput.trim().toLowerCase())
      const width = shown.reduce((most, { label, detail }) => Math.max(most, detail ? label.length : 0), 0)
      return shown.map(({ label, detail }, index) => ({
        value: index,
        label: safeText(detail ? `${label.padEnd(width)}  ${detail}` : label),
      }))
    },
    filter: () => true,
    validate: () => (shown.length > 0 ? undefined : 'Delete some letters, or press Esc.'),
  })
  const choice = typeof answer === 'number' ? shown[answer] : undefined
  if (!choice) throw new Cancelled()
  return choice.value
}

/** A menu that typing narrows. The lines that begin with what was typed come first. */
export const choose = <Value>(message: string, choices: readonly Choice<Value>[]): Promise<Value> =>
  search(message, (typed) => {
    const place = ({ label }: Choice<Value>) => Math.sign(label.toLowerCase().indexOf(typed))
    return choices.filter((choice) => place(choice) >= 0).sort((a, b) => place(a) - place(b))
  })

/** As {@link choose}, but a lone choice is taken without asking. */
export const narrow = async <Value>(message: string, choices: readonly Choice<Value>[]): Promise<Value> =>
  choices.length === 1 && choices[0] ? choices[0].value : choose(message, choices)

export const chooseWord = <Word extends string>(message: string, words: readonly Word[]): Promise<Word> =>
  choose(
    message,
    words.map((word) => ({ label: word, value: word })),
  )

export const confirm = (message: string): Promise<boolean> =>
  choose(message, [
    { label: 'No', value: false },
    { label: 'Yes', value: true },
  ])

interface AskOptions {
  readonly placeholder?: string
  /** What is wrong with an answer, if anything is. */
  readonly fault?: (typed: string) => string | undefined
}

export async function ask(message: string, { placeholder, fault }: AskOptions = {}): Promise<string> {
  const answer = await text({
    message: safeText(message),
    placeholder,
    validate: (typed = '') => fault?.(typed.trim()),
  })
  if (isCancel(answer)) throw new Cancelled()
  return answer.trim()
}

export const askWords = (message: string): Promise<string> =>
  ask(message, { fault: (typed) => (typed ? undefined : 'This needs an answer.') })

/** A whole number. Enter takes `usual`. */
export async function askNumber(message: string, usual: number, least = -Infinity, most = Infinity) {
  const read = (typed: string) => (typed ? Number(typed) : usual)
  const fault = (typed: string) => {
    if (!Number.isInteger(read(typed))) return 'Type a whole number.'
    if (read(typed) < least) return `The least is ${least}.`
    return read(typed) > most ? `The most is ${most}.` : undefined
  }
  return read(await ask(message, { placeholder: String(usual), fault }))
}
