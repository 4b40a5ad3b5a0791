import { render } from 'preact'
import { config } from 'zod/mini'
import { LOG_ID } from '../log-slot.ts'
import { Links } from '../shared/links.ts'
import { LINKS } from './address.ts'
import { App } from './app.tsx'
import { serveAudits } from './auditor.ts'

// The page's Content Security Policy forbids code from strings, and reports even an attempt that is caught.
config({ jitless: true })

// The page has one script, which it also starts as a worker so that a long audit never holds up the reader.
if (typeof document === 'undefined') serveAudits()
else {
  const script = document.currentScript?.textContent ?? ''
  const embedded = document.getElementById(LOG_ID)?.textContent || undefined
  const workerUrl = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }))
  render(
    <Links.Provider value={LINKS}>
      <App embedded={embedded} workerUrl={workerUrl} />
    </Links.Provider>,
    document.getElementById('page') ?? document.body,
  )
}
