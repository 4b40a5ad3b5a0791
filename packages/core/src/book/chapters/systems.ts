import { blast } from '../../rules/systems/blast.ts'

export const SYSTEMS = [blast] as const
