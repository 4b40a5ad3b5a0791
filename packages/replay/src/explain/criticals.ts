import type { EventOf, Roll, Ship } from '@aerobrake/events'
import { blowOf } from '../narration/harm.ts'
import { causeOf, lastBefore, type Moment } from '../narration/moment.ts'
import { listed, present } from '../narration/words.ts'

/** What scored a critical, if this is the first roll made for one. */
export function whyCritical(moment: Moment, roll: Roll): string | undefined {
  const ship = moment.state.ships[roll.ship ?? '']
  if (!ship || !roll.rule.startsWith('critical-')) return undefined
  const damage = lastBefore(moment, (event) => event.type === 'damaged' && event.ship === ship.id)
  if (damage?.type === 'damaged' && damage.cause === roll.cause) {
    const reasons = present(thresholdPassed(ship, damage), criticalHit(moment, damage))
    // A seat is not shown an enemy's hits before they land, so it can only tell this by elimination.
    const reason = listed(reasons) || 'it was a critical hit'
    return `${blowOf(moment, damage)} ${ship.name} for ${damage.hull} hull damage: ${reason}.`
  }
  if (roll.rule !== 'critical-system') return undefined
  return causeOf(moment, roll)?.rule === 'crash-criticals'
    ? `${ship.name} crashed, and a crash scores criticals of its own.`
    : `A shot with precise targeting struck ${ship.name} where its shields were down.`
}

function thresholdPassed({ hull, stats }: Ship, damage: EventOf<'damaged'>): string | undefined {
  const { criticalThreshold } = stats
  const total = stats.hull - hull
  const before = total - damage.hull
  const mark = Math.floor((total - 1) / criticalThreshold) * criticalThreshold
  if (mark === 0 || mark < before) return undefined
  const multiple = mark > criticalThreshold ? `${mark / criticalThreshold} times ` : ''
  return `its total damage went from ${before} to ${total}, past ${multiple}its Critical Threshold of ${criticalThreshold}`
}

function criticalHit(moment: Moment, { by, cause }: EventOf<'damaged'>): string | undefined {
  const { state, landing } = moment
  if (landing?.critical && landing.damage?.roll === cause)
    return `the attack was a natural ${landing.aimedAt ? '19 or 20 after a target system action' : '20'}`
  if (by === undefined || state.phase !== 'helm') return undefined
  // A free attack lands at once, so it leaves no hit to read.
  const attack = lastBefore(
    moment,
    (event) => event.type === 'rolled' && event.rule === 'gunnery' && event.ship === by && !event.discarded,
  )
  return attack?.type === 'rolled' && attack.faces[0] === 20 ? 'the attack was a natural 20' : undefined
}
