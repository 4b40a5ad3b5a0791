export { type LinkParts, makeLink, readLink } from './link/link.ts'
export type {
  Address,
  ClientOptions,
  ClientStorage,
  Connect,
  OpenLink,
  RemoteSeat,
  RemoteTable,
} from './seat/api.ts'
