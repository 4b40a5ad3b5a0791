import { parseLog } from '@aerobrake/events'
import { type AuditReport, audit, receiptOf } from '@aerobrake/replay'
import { reasonFor } from '../svg/words.ts'

interface Question {
  readonly text: string
  readonly receipt?: string
}

/** The report, with a receipt for the log as it stands, or why there is none. */
export type Answer = { readonly report: AuditReport; readonly receipt: string } | { readonly error: string }

function answer({ text, receipt }: Question): Answer {
  try {
    const log = parseLog(text)
    return { report: audit(log, { receipt }), receipt: receiptOf(log) }
  } catch (error) {
    return { error: reasonFor(error) }
  }
}

/** The worker's side. */
export function serveAudits(): void {
  addEventListener('message', ({ data }: MessageEvent<Question>) => postMessage(answer(data)))
}

/** Audits a log in a worker of its own. The function that it returns calls the audit off. */
export function startAudit(
  workerUrl: string,
  question: Question,
  done: (answer: Answer) => void,
): () => void {
  const worker = new Worker(workerUrl)
  const finish = (result: Answer) => {
    worker.terminate()
    done(result)
  }
  worker.onmessage = ({ data }: MessageEvent<Answer>) => finish(data)
  worker.onerror = () => finish({ error: 'This browser would not run the audit.' })
  worker.postMessage(question)
  return () => worker.terminate()
}
