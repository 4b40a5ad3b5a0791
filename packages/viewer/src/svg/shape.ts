import { printable } from './words.ts'

type Attributes = Readonly<Record<string, string | number | undefined>>

/** An SVG element as data. The library writes it out as text and the page mounts it, so neither parses markup. */
export interface Shape {
  readonly tag: string
  readonly attributes: Attributes
  readonly children: readonly (Shape | string)[]
}

type Child = Shape | string | false | undefined

/** A tenth of a pixel is as fine as a picture needs. */
export const tenths = (pixels: number): number => Math.round(pixels * 10) / 10

export const shape = (tag: string, attributes: Attributes, ...children: (Child | Child[])[]): Shape => ({
  tag,
  attributes,
  children: children.flat().flatMap((child) => (typeof child === 'string' ? printable(child) : child || [])),
})

const escaped = (text: string): string =>
  printable(text).replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`)

export function markup(node: Shape | string): string {
  if (typeof node === 'string') return escaped(node)
  const { tag, attributes, children } = node
  const written = Object.entries(attributes).map(([name, value]) => {
    if (value === undefined) return ''
    return ` ${name}="${typeof value === 'number' ? Number(value.toFixed(3)) : escaped(value)}"`
  })
  const opening = `<${tag}${written.join('')}`
  return children.length ? `${opening}>${children.map(markup).join('')}</${tag}>` : `${opening}/>`
}
