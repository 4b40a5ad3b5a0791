export const creatureCommands = [] as const
