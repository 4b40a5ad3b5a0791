import { activateEcm } from '../../rules/ordnance/activate-ecm.ts'
import { deployDrone } from '../../rules/ordnance/deploy-drone.ts'
import { ecm } from '../../rules/ordnance/ecm.ts'
import { gravityModule } from '../../rules/ordnance/gravity-module.ts'
import { hacking } from '../../rules/ordnance/hacking.ts'
import { insidiousElectronics } from '../../rules/ordnance/insidious-electronics.ts'
import { layMines } from '../../rules/ordnance/lay-mines.ts'
import { mine } from '../../rules/ordnance/mine.ts'
import { navScram } from '../../rules/ordnance/nav-scram.ts'
import { rapidJam } from '../../rules/ordnance/rapid-jam.ts'
import { recallBeacon } from '../../rules/ordnance/recall-beacon.ts'
import { shootObstacle } from '../../rules/ordnance/shoot-obstacle.ts'
import { smart } from '../../rules/ordnance/smart.ts'

/** Mines come before ECM, since a warp puck launcher has both properties and is laid as a mine. */
export const ORDNANCE = [
  shootObstacle,
  layMines,
  mine,
  smart,
  recallBeacon,
  ecm,
  activateEcm,
  rapidJam,
  insidiousElectronics,
  hacking,
  navScram,
  gravityModule,
  deployDrone,
] as const
