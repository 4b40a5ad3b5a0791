export { type LinkParts, makeLink, readLink } from './link/link.ts'
export type {
  Address,
  ClientOptions,
  ClientStorage,
  RemoteSeat,
  RemoteTable,
  SocketClass,
} from './seat/api.ts'
export { ClientError } from './seat/line.ts'
export { connect, openLink } from './seat/remote.ts'
export {
  digestAfter,
  hashOf,
  type Post,
  PROTOCOL,
  postSchema,
  protocolsFor,
  type Reply,
  type ReplyEvent,
  tokenAmong,
  type ViewEvent,
} from './wire/wire.ts'
