import { uplink } from '../../rules/computers/uplink.ts'
import { virtualIntelligence } from '../../rules/computers/virtual-intelligence.ts'

export const COMPUTERS = [virtualIntelligence, uplink] as const
