import { AerobrakeError, describeProblem, type Problem } from '@aerobrake/events'
import { FileError } from '@aerobrake/files'

/** Why a command could not be carried out, as --json gives it. */
export interface Failure {
  readonly code: string
  readonly message: string
  readonly problems?: readonly Problem[]
}

/** A failure that is about neither a file nor a game. */
export class CommandError extends Error {
  readonly code: 'bad-argument' | 'port-busy' | 'missing-package' | 'database-error'

  constructor(code: CommandError['code'], message: string) {
    super(message)
    this.code = code
  }
}

export function failureOf(error: unknown): Failure {
  if (error instanceof AerobrakeError)
    return { code: error.code, message: error.message, problems: error.problems }
  if (error instanceof FileError || error instanceof CommandError)
    return { code: error.code, message: error.message }
  const cause = error instanceof Error ? error.message : String(error)
  return { code: 'unexpected', message: `something unexpected stopped Aerobrake: ${cause}` }
}

export const describeFailure = ({ message, problems }: Failure): string[] =>
  problems?.map(describeProblem) ?? [message]
