import { defineConfig, type UserConfig } from 'tsdown'
import { cli } from './packages/cli/bundle.ts'
import { page, rawStyles } from './packages/viewer/bundle.ts'

const library: UserConfig = {
  name: 'library',
  entry: 'entries/*.ts',
  outDir: 'dist/library',
  platform: 'neutral',
  dts: true,
  // The table's Preact and d3 go inside it, so that an installer needs neither.
  deps: { onlyBundle: [/^preact/, /^d3-/], neverBundle: [/^node:/] },
  plugins: [rawStyles],
}

export default defineConfig([library, cli, page].flat())
