import { bays } from '../../rules/carriers/bays.ts'
import { dock } from '../../rules/carriers/dock.ts'
import { hiveBay } from '../../rules/carriers/hive-bay.ts'
import { launch } from '../../rules/carriers/launch.ts'

export const CARRIERS = [bays, launch, dock, hiveBay] as const
