export { fillReport } from './fill-report.ts'
export type { MapOptions } from './map/draw-map.ts'
export { renderMap } from './map/render-map.ts'
