export { given, type Scene, type Script } from './given.ts'
export { testShip } from './ships.ts'
