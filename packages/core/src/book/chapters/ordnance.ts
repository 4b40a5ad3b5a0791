export const ORDNANCE = [] as const
