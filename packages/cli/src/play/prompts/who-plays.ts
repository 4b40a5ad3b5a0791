import { capital, type State, sideName } from '@aerobrake/events'
import { choose } from './ask.ts'

/** Gives the sides for the autopilot. Any answer may show secrets, so Enter gives none. */
export const askWhoPlays = ({ sides }: State, wayOut: string): Promise<string[] | undefined> =>
  choose('Who is playing?', [
    { label: wayOut, value: undefined },
    ...sides.map((side) => ({
      label: capital(sideName(side)),
      detail: 'sees only its own view, and the autopilot flies the rest',
      value: sides.filter((other) => other !== side),
    })),
    { label: 'The GM', detail: 'sees everything, and flies every side', value: [] },
  ])
