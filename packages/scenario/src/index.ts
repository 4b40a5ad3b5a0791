export * from './foundry/import-ship.ts'
export * from './json-schema.ts'
export * from './read-scenario.ts'
export type { LoadFile } from './ship-files.ts'
