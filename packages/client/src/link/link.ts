/** What a link holds. */
export interface LinkParts {
  /** The address of the page, with no fragment. */
  readonly page: string
  /** The table's. */
  readonly id: string
  readonly token: string
  /** The page should show the view for a television. */
  readonly room?: boolean
}

/** The id and token go in the fragment, which a browser sends to no server. */
export function makeLink({ page, id, token, room }: LinkParts): string {
  return `${page}#${new URLSearchParams({ id, token })}${room ? '&room' : ''}`
}

/** Undefined if the address is not a link to a table. */
export function readLink(link: string): LinkParts | undefined {
  const [page = '', fragment] = link.split('#')
  const fields = new URLSearchParams(fragment)
  const [id, token] = [fields.get('id'), fields.get('token')]
  return id && token && /^[\w-]+$/.test(id + token)
    ? { page, id, token, room: fields.has('room') }
    : undefined
}
