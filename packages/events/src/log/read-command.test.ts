import { battles, playBattle } from '@aerobrake/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readAsTyped } from '../reading/read.ts'
import { commandSchema } from './command.ts'
import { MANY_COMMANDS, readCommand } from './read-command.ts'

test('a command reads the same once its schema is compiled, whatever is done to it', () => {
  for (let sent = 0; sent < MANY_COMMANDS; sent++) readCommand({ type: 'advance' })
  const fields = fc.constantFrom('ship', 'crew', 'target', 'meta', 'dice', 'by', 'entropy', 'shots', 'other')
  fc.assert(
    fc.property(battles({ maxCommands: 20 }), fields, fc.jsonValue(), (battle, field, value) => {
      for (const { command } of playBattle(battle).log.entries)
        for (const input of [command, { ...command, [field]: value }])
          expect(readCommand(input)).toEqual(readAsTyped(commandSchema, input))
    }),
  )
})
