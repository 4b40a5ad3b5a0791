export const CARRIERS = [] as const
