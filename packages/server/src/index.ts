export { createServer } from './server.ts'
export { memoryStore } from './stores/memory.ts'
export {
  ACCESS,
  type News,
  type OpenTable,
  type RecordChanges,
  type Records,
  type StoredTable,
  TABLE_ID,
  type TableHandle,
  type TableStore,
  withChanges,
} from './stores/store.ts'
export type {
  Channel,
  Identity,
  Limits,
  Server,
  ServerOptions,
  Sink,
  TableKeys,
  TableOptions,
} from './tables/api.ts'
