export const SYSTEMS = [] as const
