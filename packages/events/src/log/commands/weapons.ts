export const weaponCommands = [] as const
