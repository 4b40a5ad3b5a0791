// As much of vitest as the rules' tests use, to run them inside the mutation runner.
import {
  ASYMMETRIC_MATCHERS_OBJECT,
  chai,
  customMatchers,
  GLOBAL_EXPECT,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
  setState,
} from '@vitest/expect'

for (const plugin of [JestExtend, JestChaiExpect, JestAsymmetricMatchers]) chai.use(plugin)
const expect = Object.assign(
  (value, message) => chai.expect(value, message),
  chai.expect,
  globalThis[ASYMMETRIC_MATCHERS_OBJECT],
)
globalThis[GLOBAL_EXPECT] = expect
setState({ assertionCalls: 0 }, expect)
chai.expect.extend(expect, customMatchers)

const withEach = (declare) =>
  Object.assign(declare, {
    each: (rows) => (name, body) => {
      const spread = rows.every(Array.isArray)
      for (const row of rows) declare(name, () => (spread ? body(...row) : body(row)))
    },
  })

/** The module that a test file imports as `vitest`. It hands each test to `collect`. */
export const vitest = (collect) => ({
  expect,
  test: withEach((name, body) => collect({ name, body })),
  describe: withEach((_, body) => body()),
})
