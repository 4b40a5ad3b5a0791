import { listed, sideName, signed, spaced } from '@aerobrake/events'
import { EDITED_HEADER } from '../audit/describe.ts'
import type { Standing } from '../audit/dice.ts'
import { isTampering } from '../audit/finding.ts'
import type { ProofPart } from '../audit/parts.ts'
import { diceName, present } from '../narration/words.ts'
import type { Link } from './chain.ts'
import type { Explanation } from './explain.ts'
import type { Proof } from './proof.ts'

const STANDINGS: Record<Standing, string> = {
  proven: 'The faces are proven: they follow from a key that was fixed before the roll.',
  unrevealed: 'Not yet provable: its key is still in use, and the next advance reveals it.',
  entered: 'Entered by hand: only those at the table saw the dice.',
  'no-dice': 'No die was rolled.',
  unseen: 'This side may not see the dice.',
  forged: 'Forged: these are not the dice that its rule and its key give.',
  unchecked: 'The faces are not proven.',
}

const PART_NAMES: Record<ProofPart, string> = {
  dice: 'which dice were rolled',
  faces: 'the faces',
  modifiers: 'the modifiers',
  needed: 'the number needed',
  result: 'the result',
  consequences: 'what followed',
}

function proofLines({ dice, checked, unchecked, side, findings }: Proof): string[] {
  const named = (parts: readonly ProofPart[]) => listed(parts.map((part) => PART_NAMES[part]))
  return present(
    STANDINGS[dice],
    checked.length && `Checked: ${named(checked)}.`,
    unchecked.length &&
      `Not checked: ${named(unchecked)}.${side === undefined ? '' : ` This is only the view of ${sideName(side)}, so it takes the log's word for what was done to their ships.`}`,
    ...findings.map(({ entry, message }) =>
      entry ? `The log fails its audit at entry ${entry}. ${message}` : message,
    ),
    findings.length && !findings.some(isTampering) && EDITED_HEADER,
  )
}

const told = ({ roll, text }: Link): string => (roll === undefined ? text : `Roll ${roll}: ${text}`)

/** An explanation as rows for a table. A label may have several rows. Escape the text for a page or a terminal. */
export function describeExplanation(explanation: Explanation): { label: string; text: string }[] {
  const {
    roll,
    entry,
    round,
    phase,
    text,
    why,
    causes,
    rule,
    modifiers,
    needed,
    chance,
    consequences,
    proof,
  } = explanation
  const rows: Record<string, string[]> = {
    [`Roll ${roll.roll}`]: [text],
    When: [`Round ${round}, ${phase === 'ended' ? 'as combat ended' : `${phase} phase`} (entry ${entry})`],
    Why: [why, ...causes.map(told)],
    Rule: [`${roll.rule}: ${rule.text}`],
    Ruling: [...rule.rulings],
    Dice: [
      roll.faces.length
        ? `${diceName(roll)}: ${roll.faces.join(', ')}${roll.summed ? ' in all. Only the total was entered' : ''}`
        : 'None',
    ],
    Modifier: modifiers.map(
      ({ value, source, origin, roll }) =>
        `${signed(value)} ${spaced(source)}: ${origin}${roll ? ` (roll ${roll})` : ''}`,
    ),
    Total: [`${roll.total}${roll.veiled ? ', as far as this side may know' : ''}`],
    Needed: present(needed),
    Chance: present(chance !== undefined && `${Math.round(chance * 10_000) / 100}%`),
    Result: resultOf(explanation),
    Then: consequences.map(told),
    Proof: proofLines(proof),
    Caution: present(proof.steerable && `The host could have chosen this roll. ${proof.steerable}`),
  }
  return Object.entries(rows).flatMap(([label, texts]) => texts.map((each) => ({ label, text: each })))
}

const resultOf = ({
  roll: { success, automatic, keep, discarded, dc, skill },
  rewound,
}: Explanation): string[] =>
  present(
    success !== undefined &&
      `${skill || dc !== undefined ? (success ? 'Success' : 'Failure') : success ? 'Yes' : 'No'}${automatic ? ` (${automatic})` : ''}`,
    keep &&
      `One of two rolls, of which the ${keep === 'retry' ? 'second' : keep} counts. This one ${discarded ? 'was set aside' : 'counted'}.`,
    rewound && 'A rewind has since taken it out of play.',
  )
