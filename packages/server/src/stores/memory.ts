import { ACCESS, type RecordChanges, type Records, type TableStore, withChanges } from './store.ts'

interface Kept {
  readonly seed: string
  /** Lines of the log and changes to the records, in the order written. */
  readonly writes: (string | RecordChanges)[]
  readonly listeners: Set<() => void>
  records: Records
}

const linesOf = (writes: Kept['writes']): string[] => writes.filter((write) => typeof write === 'string')

/** Keeps tables until the process ends, for tests and benchmarks. Several servers may share one. */
export function memoryStore(): TableStore {
  const tables = new Map<string, Kept>()
  return {
    async create(id, { log, seed, records }) {
      if (tables.has(id)) throw new Error(`There is already a table ${id}.`)
      tables.set(id, { seed, writes: [log], listeners: new Set(), records })
    },

    access: async (id) => tables.get(id)?.records[ACCESS],

    async open(id, onNews) {
      const table = tables.get(id)
      if (!table) return undefined
      const { seed, writes, listeners } = table
      let position = writes.length
      listeners.add(onNews)

      const add = async (write: string | RecordChanges) => {
        if (position !== writes.length) return false
        position = writes.push(write)
        if (typeof write !== 'string') table.records = withChanges(table.records, write)
        for (const listener of listeners) if (listener !== onNews) queueMicrotask(listener)
        return true
      }
      return {
        stored: { log: linesOf(writes).join(''), seed, records: table.records },
        handle: {
          append: add,
          write: add,
          async read() {
            const news = writes.slice(position)
            position = writes.length
            const changes = news.filter((write) => typeof write !== 'string')
            return { lines: linesOf(news), records: Object.fromEntries(changes.flatMap(Object.entries)) }
          },
          close: async () => void listeners.delete(onNews),
        },
      }
    },
  }
}
