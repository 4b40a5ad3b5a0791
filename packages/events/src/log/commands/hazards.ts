export const hazardCommands = [] as const
