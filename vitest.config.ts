import { defineConfig } from 'vitest/config'

const MINUTES = 60_000

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    testTimeout: 2 * MINUTES,
    hookTimeout: 2 * MINUTES,
    projects: [
      {
        extends: true,
        test: {
          name: 'engine',
          include: ['{packages,examples}/**/*.test.ts', 'tests/{properties,golden,reference}/*.test.ts'],
          setupFiles: ['tests/properties/setup.ts'],
          // Tests share no state, and loading the engine for each file would take longer than running them.
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: 'cli',
          include: ['tests/cli/*.test.ts'],
          globalSetup: ['tests/cli/build.ts'],
          testTimeout: 5 * MINUTES,
        },
      },
      {
        extends: true,
        test: { name: 'server', include: ['tests/server/*.test.ts'], globalSetup: ['tests/cli/build.ts'] },
      },
      {
        extends: true,
        test: {
          name: 'package',
          include: ['tests/package/*.test.ts'],
          testTimeout: 10 * MINUTES,
          hookTimeout: 10 * MINUTES,
        },
      },
    ],
  },
})
