import { defineConfig, type UserConfig } from 'tsdown'
import { cli } from './packages/cli/bundle.ts'
import { page } from './packages/viewer/bundle.ts'

const library: UserConfig = {
  name: 'library',
  entry: 'entries/*.ts',
  outDir: 'dist/library',
  platform: 'neutral',
  dts: true,
}

export default defineConfig([library, cli, page].flat())
