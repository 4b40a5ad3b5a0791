// Rewrites scenario.json: npx tsx schema/generate.ts && npx biome format --write schema
import { writeFileSync } from 'node:fs'
import { scenarioJsonSchema } from '../packages/scenario/src/index.ts'

writeFileSync(new URL('scenario.json', import.meta.url), JSON.stringify(scenarioJsonSchema(), null, 2))
