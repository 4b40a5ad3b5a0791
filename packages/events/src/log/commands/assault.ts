export const assaultCommands = [] as const
