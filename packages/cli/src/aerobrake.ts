#!/usr/bin/env node
import { CommanderError } from 'commander'
import { describeFailure, type Failure, failureOf } from './errors/failure.ts'
import { createProgram } from './program/program.ts'
import { errorColour } from './terminal/colour.ts'
import { printJson } from './terminal/output.ts'
import { safeText } from './terminal/safe-text.ts'

const BAD_INPUT = 2

/** Read from the raw arguments, since it must also hold when they cannot be parsed. */
const wantsJson = process.argv.includes('--json')

function fail(failure: Failure, asJson = wantsJson): void {
  process.exitCode = BAD_INPUT
  if (asJson) printJson({ ok: false, error: failure })
  else for (const line of describeFailure(failure)) console.error(errorColour.red('error:'), safeText(line))
}

function stop(error: unknown): void {
  if (!(error instanceof CommanderError)) fail(failureOf(error))
  else if (error.exitCode === 0) process.exitCode = 0
  else if (error.code === 'commander.help') fail({ code: 'bad-usage', message: 'name a command' })
  else fail({ code: 'bad-usage', message: error.message.replace(/^error: /, '').replace('\n(Did', ' (did') })
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // It is not an error when a reader such as `head` closes the pipe early.
  if (error.code !== 'EPIPE')
    fail({ code: 'file-error', message: `standard output: ${error.message}` }, false)
  process.exit()
})
// If standard error is closed, the command must still finish.
process.stderr.on('error', () => {})
process.on('uncaughtException', (error) => {
  stop(error)
  process.exit()
})

createProgram().parseAsync().catch(stop)
