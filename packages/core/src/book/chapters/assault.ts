export const ASSAULT = [] as const
