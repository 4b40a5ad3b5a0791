export const COMPUTERS = [] as const
