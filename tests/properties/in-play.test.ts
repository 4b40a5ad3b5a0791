import { createEncounter } from '@aerobrake/core'
import { battles, pickCommand } from '@aerobrake/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'

/** With any house rule, every rule of the book is asked at every hook. */
const houseRules = [{ name: 'nothing', version: '1' }]

test.each([false, true])(
  'leaving rules asleep changes no menu and no entry (later books: %s)',
  (laterBooks) => {
    const isSame = fc.property(battles({ laterBooks }), ({ scenario, seed, picks }) => {
      const [quick, whole] = [
        createEncounter(scenario, { seed }),
        createEncounter(scenario, { seed, houseRules }),
      ]
      for (const [index, pick] of picks.entries()) {
        if (index % 8 === 0)
          expect(JSON.stringify(quick.legalCommands())).toBe(JSON.stringify(whole.legalCommands()))
        // What a ship has left on others must still work once the GM has taken it away.
        const [first, second] = quick.state.roster
        const command =
          index === 50 && second
            ? { type: 'remove-ship', ship: first, reason: 'gone' }
            : pickCommand(quick, pick)
        if (command) expect(quick.dispatch(command)).toEqual(whole.dispatch(command))
      }
    })
    fc.assert(isSame, { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 2) })
  },
)
