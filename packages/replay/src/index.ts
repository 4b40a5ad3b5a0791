export { type ResumeOptions, resume } from './resume.ts'
