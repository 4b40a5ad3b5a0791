export const systemCommands = [] as const
