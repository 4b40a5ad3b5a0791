import { defineTable } from '../packages/viewer/src/table/element.tsx'

export {
  type Answer,
  type Asked,
  type Connection,
  type HostOptions,
  hostTable,
  type Link,
  type LocalTable,
  type Seating,
  type TableRequest,
  type TableSeat,
  type TableView,
  type Watch,
} from '@aerobrake/table'
export type { TableElement } from '../packages/viewer/src/table/element.tsx'

defineTable()
