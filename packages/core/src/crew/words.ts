import { capital, type Role, remembered, spaced } from '@aerobrake/events'

/** A role in words, such as `science officer`. */
export const roleName = (role: Role): string => spaced(role)

const names = new Map<string, string>()

/** An action in words, to start a sentence: `Hold it together`. Listing the legal ones asks for these often. */
export const actionName = (type: string): string => remembered(names, type, () => capital(spaced(type)))
