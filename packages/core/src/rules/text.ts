import { either, type Facing, type Hex, type Layer, SEVERITIES, type Severity } from '@aerobrake/events'
import type { Table } from '../engine/rule/rule.ts'
import { DC_PER_TIER } from '../engine/ships/tier.ts'

/** `DC 15 + 1.5 x the ship's tier`. */
export const dcText = (base: number | string, whose = "the ship's"): string =>
  `DC ${base} + ${DC_PER_TIER} x ${whose} tier`

/** A figure for each severity in turn: `25, 50 or 75`. */
export const bySeverity = (figure: (severity: Severity) => number): string => either(SEVERITIES.map(figure))

/** A table for the reference, with a row for each entry. */
export const tableOf = <Row>(
  heading: readonly string[],
  rows: Readonly<Record<string, Row>>,
  cells: (row: Row) => readonly (string | number)[],
): Table => [heading, ...Object.entries(rows).map(([key, row]) => [key, ...cells(row)])]

export const hexName = ({ q, r }: Hex): string => `${q},${r}`

export const layerName = (layer: Layer): string =>
  layer === 'space' ? 'space' : layer === 'ground' ? 'the ground' : `the ${layer} layer`

export const COMPASS: Readonly<Record<Facing, string>> = {
  n: 'north',
  ne: 'northeast',
  se: 'southeast',
  s: 'south',
  sw: 'southwest',
  nw: 'northwest',
}
