export const DEFENCES = [] as const
