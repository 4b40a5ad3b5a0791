import type { UserConfig } from 'tsdown'

export const page: UserConfig[] = []
