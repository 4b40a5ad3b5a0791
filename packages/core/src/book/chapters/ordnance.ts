import { shootObstacle } from '../../rules/ordnance/shoot-obstacle.ts'

export const ORDNANCE = [shootObstacle] as const
