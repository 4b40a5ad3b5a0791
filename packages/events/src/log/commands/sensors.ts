export const sensorCommands = [] as const
