import { AerobrakeError, type Log, serializeLog } from '@aerobrake/events'
import { logSlot } from './log-slot.ts'

/**
 * A report page with a log in it. `template` is the text of the empty page, `aerobrake/report.html`. Whoever gets
 * the page gets the whole log, so give players a seat's. Throws an {@link AerobrakeError} on any other template.
 */
export function fillReport(template: string, log: Log): string {
  if (typeof template !== 'string' || !template.includes(logSlot('')))
    throw new AerobrakeError('bad-argument', 'the template must be the text of the empty report page')
  // Only a `<` can end the element early, and in JSON it occurs only in strings, where the escape means the same.
  return template.replace(logSlot(''), () => logSlot(serializeLog(log).replaceAll('<', '\\u003c')))
}
