type Notice = readonly [headline: string, advice: string]

export const NOTICES = {
  none: [
    'You need a link to join',
    'Scan the code on the GM’s screen, or ask the GM for the link. If you are the GM, open the link that “aerobrake serve” printed.',
  ],
  broken: [
    'This link is incomplete',
    'Part of it was lost when it was copied. Scan the code, or ask the GM to send the whole link again.',
  ],
  refused: [
    'This link no longer works',
    'The GM has replaced it, its table is not on this server, or it was copied wrongly. Ask the GM for a new one.',
  ],
  unanswered: [
    'The table is not answering yet',
    'This page will keep trying. Check that the GM’s server is running, and that you are on the same network.',
  ],
} as const satisfies Record<string, Notice>

export function showNotice([headline, advice]: Notice): void {
  document.title = `${headline} · Aerobrake`
  document.querySelector('main h1')?.replaceChildren(headline)
  document.querySelector('main p')?.replaceChildren(advice)
}
