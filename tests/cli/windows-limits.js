// Loaded before the command, this makes Node's file calls refuse what Windows refuses.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'

const real = { ...fs }
const open = new Map()
const isOpen = (path) =>
  [...open.values()].some(({ ino }) => ino === real.statSync(path, { throwIfNoEntry: false })?.ino)

function refuse(call, when) {
  fs[call] = (...args) => {
    if (when(...args)) throw Object.assign(new Error(`EPERM: ${call}`), { code: 'EPERM', errno: -1 })
    return real[call](...args)
  }
}

fs.openSync = (path, flags, mode) => {
  const fd = real.openSync(path, flags, mode)
  const appends = typeof flags === 'number' ? flags & fs.constants.O_APPEND : /a/.test(flags)
  open.set(fd, { ino: real.fstatSync(fd).ino, appends, readsOnly: flags === 'r' })
  return fd
}
fs.closeSync = (fd) => {
  open.delete(fd)
  real.closeSync(fd)
}
refuse('ftruncateSync', (fd) => open.get(fd)?.appends)
refuse('fsyncSync', (fd) => open.get(fd)?.readsOnly)
refuse('renameSync', (_, to) => isOpen(to))

// A virus scanner has each file open the first time that it is to be replaced.
const { rename } = fs.promises
const scanned = new Set()
fs.promises.rename = async (from, to) => {
  if (scanned.has(to)) return rename(from, to)
  scanned.add(to)
  throw Object.assign(new Error('EPERM: rename'), { code: 'EPERM', errno: -1 })
}
syncBuiltinESMExports()
