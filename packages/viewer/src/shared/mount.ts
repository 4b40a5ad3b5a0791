import { h, type VNode } from 'preact'
import type { Shape } from '../svg/shape.ts'

/** A shape as Preact's nodes. Its text stays text. */
export const mount = ({ tag, attributes, children }: Shape): VNode =>
  h(tag, { ...attributes }, ...children.map((child) => (typeof child === 'string' ? child : mount(child))))
