export type { Line, Part } from './narration/line.ts'
export { type NarrateOptions, narrate, narrateEntry } from './narration/narrate.ts'
export { type ResumeOptions, resume } from './resume.ts'
export { stateAt } from './timeline.ts'
