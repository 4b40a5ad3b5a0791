import type { Role } from '@aerobrake/events'

/** A role in words, such as `science officer`. */
export const roleName = (role: Role): string => role.replace('-', ' ')

/** An action in words, to start a sentence: `Hold it together`. */
export const actionName = (type: string): string =>
  type.charAt(0).toUpperCase() + type.slice(1).replaceAll('-', ' ')
