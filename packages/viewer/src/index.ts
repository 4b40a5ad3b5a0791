export { fillReport } from './fill-report.ts'
export type { Theme } from './map/palette.ts'
export { type MapOptions, renderMap } from './map/render-map.ts'
