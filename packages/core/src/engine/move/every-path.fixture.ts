import type { Allowance } from '@aerobrake/events'
import { whyNotPath } from './path.ts'

const TURNS = ['', 'L', 'R', 'LL', 'RR', 'LLL']

/** Every legal path that wastes no turn, found by brute force, shortest first. */
export function everyPath(allowance: Allowance): string[] {
  // Turns may be owed in mid-path, so a path is dropped early only if flying on could not make it legal.
  const mayGoOn = (path: string, flown: number) =>
    !whyNotPath(path + 'F'.repeat(allowance.hexes - flown), allowance)
  const paths: string[] = []
  let stems = ['']
  for (let flown = 0; flown <= allowance.hexes; flown++) {
    const turned = stems.flatMap((stem) => TURNS.map((turns) => stem + turns))
    paths.push(...turned.filter((path) => !whyNotPath(path, allowance)))
    stems =
      flown < allowance.hexes ? turned.filter((path) => mayGoOn(path, flown)).map((path) => `${path}F`) : []
  }
  return paths
}
