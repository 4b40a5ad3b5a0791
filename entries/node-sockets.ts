export { acceptSockets } from '../packages/server/src/node/sockets.ts'
