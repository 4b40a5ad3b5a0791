export const SPACE = [] as const
