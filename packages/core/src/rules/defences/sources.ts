export const manual = (page: number | string): string => `Starship Operations Manual, p. ${page}`
