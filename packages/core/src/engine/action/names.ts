import { capital, remembered, spaced } from '@aerobrake/events'

const names = new Map<string, string>()

/** An action in words, to start a sentence: `Hold it together`. Listing the legal ones asks for these often. */
export const actionName = (type: string): string =>
  remembered(names, type, () => capital(spaced(type).replace(/\becm\b/, 'ECM')))
