import { MANEUVERABILITIES } from '@aerobrake/events'
import { TURNS_PER_HEX } from '../../engine/move/path.ts'
import { ENGINE } from '../../engine/rule/play.ts'
import type { Rule } from '../../engine/rule/rule.ts'

export const movement = {
  name: ENGINE.fly,

  title: 'Movement',
  text: `A ship flies up to its speed, and must fly its turn distance before each turn, the first included. It may turn after its last hex, and nothing carries over between rounds. At turn distance 0 it has ${TURNS_PER_HEX} turns for each hex flown.`,
  details: [
    [
      ['Maneuverability', ...MANEUVERABILITIES],
      ['Turn distance', ...MANEUVERABILITIES.keys()],
    ],
    'With turn distance 2, the path `FFRFFR` is legal and `FFRFR` is not. With 0, `RFR` and `RRRFF` are, and `R` and `FRRR` are not.',
    'A ship may cross an occupied hex but may not stop in one, whatever the layers of the two. A destroyed ship takes no room.',
  ],
  rulings: {
    'At turn distance 0 the turns may come anywhere in the move, and with no hexes there are none':
      'The book limits only their number, and turning on the spot is a stunt',
  },
} as const satisfies Rule
