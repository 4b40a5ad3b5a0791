export {
  type AutopilotOptions,
  autopilot,
  DEFAULT_ROUNDS,
  type PlayOutOptions,
  playOut,
} from './autopilot.ts'
