import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { extname, join } from 'node:path'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import { onFile } from '@aerobrake/files'

const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
}

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "connect-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

type Answer = (request: Request) => Promise<Response>

function fileAt(path: string): Answer {
  const plain = readFileSync(path)
  const etag = `W/"${createHash('sha256').update(plain).digest('base64url')}"`
  const headers = {
    'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
    'content-security-policy': POLICY,
    'referrer-policy': 'no-referrer',
    'x-content-type-options': 'nosniff',
    'cache-control': 'no-cache',
    vary: 'accept-encoding',
    etag,
  }
  let packed: Promise<Buffer> | undefined
  return async (request) => {
    if (request.headers.get('if-none-match')?.includes(etag))
      return new Response(null, { status: 304, headers })
    // Browsers offer nothing better than gzip without TLS.
    if (!/\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/.test(request.headers.get('accept-encoding') ?? ''))
      return new Response(new Uint8Array(plain), { headers })
    packed ??= promisify(gzip)(plain, { level: 9 })
    return new Response(new Uint8Array(await packed), { headers: { ...headers, 'content-encoding': 'gzip' } })
  }
}

/** Answers for a folder's files, and for nothing else. They are read now, so no request's path reaches the disk. */
export function pageIn(folder: string): (request: Request) => Promise<Response> | undefined {
  const files = new Map<string, Answer>()
  onFile(folder, () => {
    for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
      const path = join(folder, name)
      if (statSync(path).isFile()) files.set(`/${name.replaceAll('\\', '/')}`, fileAt(path))
    }
  })
  return (request) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') return undefined
    const { pathname } = new URL(request.url)
    return files.get(pathname === '/' ? '/index.html' : pathname)?.(request)
  }
}
