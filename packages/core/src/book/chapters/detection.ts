export const DETECTION = [] as const
