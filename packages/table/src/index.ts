export { type HostOptions, hostTable, type LocalTable } from './host/host-table.ts'
export { type Notes, newNotes, readNotes } from './host/notes.ts'
export { type SendOptions, Table } from './host/table.ts'
export { plainSeat } from './seat/plain-seat.ts'
export { readRequest, type TableRequest } from './seat/request.ts'
export type {
  Answer,
  Asked,
  Connection,
  Link,
  Seating,
  TableSeat,
  TableView,
  Watch,
} from './seat/table-seat.ts'
