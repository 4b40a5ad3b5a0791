/** The id of the element that holds a report's log. */
export const LOG_ID = 'log'

/** That element around some text. A browser runs no script of this type. */
export const logSlot = (text: string): string =>
  `<script type="application/jsonl" id="${LOG_ID}">${text}</script>`
