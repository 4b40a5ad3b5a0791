export { fillReport } from './fill-report.ts'
export type { MapOptions } from './map/draw-map.ts'
export type { Theme } from './map/palette.ts'
export { renderMap } from './map/render-map.ts'
