import type { PrintOptions } from '../commands/options.ts'
import { commandLine } from '../terminal/shell.ts'
import { defaultFolder } from './home.ts'

export interface ServeOptions extends PrintOptions {
  readonly autopilot?: readonly string[]
  readonly dice?: 'seeded' | 'table'
  readonly seed?: string
  readonly port?: number
  readonly dir?: string
  readonly lan?: boolean
  readonly url?: string
}

/** The command that serves the same tables at the same address. The folder remembers the port. */
export const commandToCarryOn = (folder: string, { lan, url }: ServeOptions): string =>
  commandLine([
    'serve',
    ...(folder === defaultFolder() ? [] : ['--dir', { path: folder }]),
    ...(lan ? ['--lan'] : []),
    ...(url ? ['--url', url] : []),
  ])
