import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    include: ['packages/**/*.test.ts', 'tests/{properties,golden,cli}/**/*.test.ts'],
    // Tests share no state, and loading the engine once for each file would take longer than running them.
    isolate: false,
    setupFiles: ['tests/properties/setup.ts'],
    testTimeout: 120_000,
  },
})
