export { createEncounter } from '@aerobrake/core'
