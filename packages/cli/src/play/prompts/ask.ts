import { spoken } from '@aerobrake/table'
import { autocomplete, isCancel, text } from '@clack/prompts'
import { safeText } from '../../terminal/safe-text.ts'
import { Form } from './form.ts'

const VISIBLE = 9

/** Escape or Ctrl+C at a prompt. It unwinds to the menu, and nothing has been dispatched. */
export class Cancelled extends Error {}

/** Asks whatever a command still needs. The result is unchecked: dispatch validates it. */
export type Asking = () => Promise<object>

/** One line of a menu. */
export interface Choice<Value> {
  readonly label: string
  /** Shown beside the label. */
  readonly detail?: string
  /** Shown only while the line is in focus. */
  readonly hint?: string
  readonly value: Value
}

/** A menu whose lines depend on what has been typed. */
export async function search<Value>(
  message: string,
  choicesFor: (typed: string) => readonly Choice<Value>[],
): Promise<Value> {
  const earlier = Form.open?.recall(message)
  const kept = earlier && choicesFor(earlier.typed).find(({ label }) => label === earlier.shown)
  if (kept) {
    Form.open?.note(earlier)
    return kept.value
  }
  let typed = ''
  let shown: readonly Choice<Value>[] = []
  const answer = await autocomplete({
    message: safeText(message),
    maxItems: VISIBLE,
    options() {
      typed = this.userInput.trim().toLowerCase()
      shown = choicesFor(typed)
      const width = shown.reduce((most, { label, detail }) => Math.max(most, detail ? label.length : 0), 0)
      return shown.map(({ label, detail, hint }, index) => ({
        value: index,
        hint: hint && safeText(hint),
        label: safeText(detail ? `${label.padEnd(width)}  ${detail}` : label),
      }))
    },
    filter: () => true,
    validate: () => (shown.length > 0 ? undefined : 'Delete some letters, or press Esc.'),
  })
  const choice = typeof answer === 'number' ? shown[answer] : undefined
  if (!choice) throw new Cancelled()
  Form.open?.note({ question: message, typed, shown: choice.label })
  return choice.value
}

/** A menu that typing narrows. The labels that begin with what was typed come first, and the details that hold it last. */
export const choose = <Value>(message: string, choices: readonly Choice<Value>[]): Promise<Value> =>
  search(message, (typed) => {
    const place = ({ label, detail = '' }: Choice<Value>) => {
      const found = Math.sign(label.toLowerCase().indexOf(typed))
      return found < 0 && detail.toLowerCase().includes(typed) ? 2 : found
    }
    return choices.filter((choice) => place(choice) >= 0).sort((a, b) => place(a) - place(b))
  })

/** As {@link choose}, but a lone choice is taken without asking. */
export const narrow = async <Value>(message: string, choices: readonly Choice<Value>[]): Promise<Value> =>
  choices.length === 1 && choices[0] ? choices[0].value : choose(message, choices)

/** Enter takes the first line, and so changes nothing. */
export const presentFirst = <Value>(choices: readonly Choice<Value>[], present: Value | undefined) =>
  choices.toSorted((a, b) => Number(b.value === present) - Number(a.value === present))

export const chooseWord = <Word extends string>(
  message: string,
  words: readonly Word[],
  present?: Word,
): Promise<Word> =>
  choose(
    message,
    presentFirst(
      words.map((word) => ({ label: spoken(word), value: word })),
      present,
    ),
  )

export const confirm = (message: string, present = false): Promise<boolean> =>
  choose(
    message,
    presentFirst(
      [
        { label: 'No', value: false },
        { label: 'Yes', value: true },
      ],
      present,
    ),
  )

interface AskOptions {
  readonly placeholder?: string
  /** What is wrong with an answer, if anything is. */
  readonly fault?: (typed: string) => string | undefined
}

export async function ask(message: string, { placeholder, fault }: AskOptions = {}): Promise<string> {
  const earlier = Form.open?.recall(message)?.typed
  const answer =
    earlier !== undefined && !fault?.(earlier)
      ? earlier
      : await text({
          message: safeText(message),
          placeholder,
          validate: (typed = '') => fault?.(typed.trim()),
        })
  if (isCancel(answer)) throw new Cancelled()
  const typed = answer.trim()
  Form.open?.note({ question: message, typed, shown: typed || (placeholder ?? '') })
  return typed
}

export const askWords = (message: string): Promise<string> =>
  ask(message, { fault: (typed) => (typed ? undefined : 'This needs an answer.') })

/** A whole number. Enter takes `usual`, if there is one. */
export async function askNumber(
  message: string,
  usual: number | undefined,
  least = -Infinity,
  most = Infinity,
) {
  const read = (typed: string) => (typed ? Number(typed) : (usual ?? Number.NaN))
  const fault = (typed: string) => {
    if (!Number.isInteger(read(typed))) return 'Type a whole number.'
    if (read(typed) < least) return `The least is ${least}.`
    return read(typed) > most ? `The most is ${most}.` : undefined
  }
  return read(await ask(message, { placeholder: usual?.toString(), fault }))
}
