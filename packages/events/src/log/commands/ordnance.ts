export const ordnanceCommands = [] as const
