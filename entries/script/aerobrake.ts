// What a page with no bundler gets from one script tag, as the global `Aerobrake`.
export { openLink } from '../client.ts'
export { parseLog, readScenario, serializeLog } from '../events.ts'
export * from '../index.ts'
export { resume } from '../replay.ts'
export { hostTable } from '../table.ts'
