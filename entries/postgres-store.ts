export {
  type PostgresStore,
  type PostgresStoreOptions,
  postgresStore,
} from '../packages/server/src/stores/postgres/postgres-store.ts'
