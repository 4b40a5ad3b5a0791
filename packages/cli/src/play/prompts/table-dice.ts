import type { NeededRoll } from '@aerobrake/core'
import { counted, crewTitle, type State, shipName } from '@aerobrake/events'
import { diceName, spoken } from '../../terminal/words.ts'
import { type Faces, rolledForYou } from '../dispatch-with-dice.ts'
import { ask } from './ask.ts'

const facesIn = (typed: string): number[] =>
  typed
    .split(/[\s,+]+/)
    .filter(Boolean)
    .map(Number)

/** Asks for the faces of physical dice. If too few are typed, the engine asks for the rest. */
export async function askFaces(state: State, roll: NeededRoll): Promise<Faces> {
  const { rule, ship, crew, count, sides } = roll
  const who = ship && (crew ? crewTitle(state, ship, crew) : shipName(state, ship))
  const typed = await ask(`Roll ${diceName(count, sides)} for ${spoken(rule)}${who ? ` (${who})` : ''}`, {
    placeholder: `${count > 1 ? 'each face, such as 2 1' : 'the face, with no bonus'}; Enter rolls for you`,
    fault(answer) {
      const faces = facesIn(answer)
      if (faces.some((face) => !Number.isInteger(face) || face < 1 || face > sides))
        return `A d${sides} shows 1 to ${sides}.`
      return faces.length > count ? `This roll has ${counted(count, 'die', 'dice')}.` : undefined
    },
  })
  return typed ? facesIn(typed) : rolledForYou(roll)
}
