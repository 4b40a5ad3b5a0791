export { seatLog } from '@aerobrake/core'
export * from '@aerobrake/replay'
