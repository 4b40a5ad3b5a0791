import { defineConfig } from 'vitest/config'

// Mutants face the tests that sit beside the rules. Golden logs would kill them without showing that a rule is right.
export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    include: ['packages/{events,core,replay}/src/**/*.test.ts'],
    exclude: ['**/autopilot/**'],
    setupFiles: ['tests/properties/setup.ts'],
    isolate: false,
    testTimeout: 120_000,
  },
})
