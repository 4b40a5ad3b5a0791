export const CREATURES = [] as const
