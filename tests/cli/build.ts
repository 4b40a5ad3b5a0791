import { build } from 'tsdown'

/** The tests in this folder run the command as it ships, so it is built once before them. */
export async function setup(): Promise<void> {
  await build({ filter: ['cli', 'page', 'served'], logLevel: 'error' })
}
