import { parseLog } from '@aerobrake/events'
import { type AuditReport, audit, receiptOf } from '@aerobrake/replay'
import { reasonFor } from '../svg/words.ts'

interface AuditRequest {
  readonly text: string
  readonly receipt?: string
}

/** The report, with a receipt for the log as it stands. A receipt that cannot be checked gives an error beside them. */
export interface AuditResponse {
  readonly report?: AuditReport
  readonly receipt?: string
  readonly error?: string
}

function answer({ text, receipt }: AuditRequest): AuditResponse {
  try {
    const log = parseLog(text)
    return { report: audit(log, { receipt }), receipt: receiptOf(log) }
  } catch (error) {
    return { ...(receipt !== undefined && answer({ text })), error: reasonFor(error) }
  }
}

/** Runs in the worker, and answers each request with an audit. */
export function serveAudits(): void {
  addEventListener('message', ({ data }: MessageEvent<AuditRequest>) => postMessage(answer(data)))
}

/** Audits a log in a worker of its own. The function that it returns cancels the audit. */
export function startAudit(
  workerUrl: string,
  request: AuditRequest,
  done: (answer: AuditResponse) => void,
): () => void {
  const worker = new Worker(workerUrl)
  const finish = (result: AuditResponse) => {
    worker.terminate()
    done(result)
  }
  worker.onmessage = ({ data }: MessageEvent<AuditResponse>) => finish(data)
  worker.onerror = () => finish({ error: 'This browser would not run the audit.' })
  worker.postMessage(request)
  return () => worker.terminate()
}
