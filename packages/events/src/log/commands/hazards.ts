import { checked, command } from './parts.ts'

export const hazardCommands = [
  command('attune-shields', checked),
  command('predict-flare', checked),
  command('predict-pulse', checked),
  command('purge-bacteria', checked),
] as const
