import { AerobrakeError, readExactly } from '@aerobrake/events'
import type * as z from 'zod/mini'
import { type Actor, ANY_ITEM, COMPONENTS } from './foundry.ts'

/** Records something that was not carried over, or that had to be assumed. */
export type Note = (note: string) => void

type Kind = keyof typeof COMPONENTS
/** An item of one kind, with its name. */
export type Component<Of extends Kind> = z.output<(typeof COMPONENTS)[Of]>

const SCHEMAS: { [Of in Kind]: z.ZodMiniType<Component<Of>> } = COMPONENTS

/** Reads part of an export, or throws. */
export function readPart<Value>(
  schema: z.ZodMiniType<Value>,
  value: unknown,
  within: readonly (string | number)[] = [],
): Value {
  const reading = readExactly(schema, value)
  if (reading.ok) return reading.value
  throw new AerobrakeError(
    'bad-ship',
    reading.problems.slice(0, 10).map((problem) => ({ ...problem, path: [...within, ...problem.path] })),
  )
}

/** Sorts an export's working items by kind, and notes all the others. */
export function componentsOf({ items, system }: Actor, note: Note) {
  const unused = items.filter(({ type }) => !Object.hasOwn(COMPONENTS, type))
  if (unused.length) note(`Not carried over: ${tally(unused)}.`)
  const customModifiers = [...(system.modifiers ?? [])]

  function all<Of extends Kind>(kind: Of): Component<Of>[] {
    return items.flatMap(({ type, name, system }, index) => {
      if (type !== kind) return []
      const path = ['items', index, 'system']
      const { isPowered, modifiers, specialMaterials } = readPart(ANY_ITEM, system, path)
      if (isPowered === false && POWERED.includes(kind)) {
        note(`${name} is switched off, so it is left out.`)
        return []
      }
      customModifiers.push(...(modifiers ?? []))
      for (const material of ticked(specialMaterials))
        note(`${name}: the material ${material} is not carried over.`)
      return [readPart(SCHEMAS[kind], { ...system, name }, path)]
    })
  }

  function first<Of extends { readonly name: string }>([used, ...spares]: Of[]): Of | undefined {
    if (used && spares.length) note(`${used.name} is used, and not ${tally(spares)}.`)
    return used
  }

  const thrusters = all('starshipThruster')
  for (const { name, isBooster } of thrusters) if (isBooster) note(`${name} is a booster, so it is left out.`)
  const components = {
    frame: first(all('starshipFrame')),
    thruster: first(thrusters.filter(({ isBooster }) => !isBooster).sort(enabledFirst)),
    armor: first(all('starshipArmor')),
    countermeasures: first(all('starshipDefensiveCountermeasure')),
    shield: first(all('starshipShield')),
    computer: first(all('starshipComputer')),
    sensors: first(all('starshipSensor')),
    cores: all('starshipPowerCore'),
    bays: all('starshipExpansionBay'),
    weapons: all('starshipWeapon'),
  }
  for (const { name, enabled } of customModifiers) {
    if (enabled !== false) note(`The custom modifier ${name ?? 'with no name'} is not carried over.`)
  }
  return components
}
export type Components = ReturnType<typeof componentsOf>

const POWERED: readonly Kind[] = [
  'starshipThruster',
  'starshipDefensiveCountermeasure',
  'starshipShield',
  'starshipComputer',
  'starshipWeapon',
]

const enabledFirst = (a: Component<'starshipThruster'>, b: Component<'starshipThruster'>): number =>
  Number(a.isEnabled === false) - Number(b.isEnabled === false)

/** The boxes that are ticked on a sheet. */
export const ticked = (boxes: Readonly<Record<string, unknown>> | null | undefined): string[] =>
  Object.entries(boxes ?? {}).flatMap(([box, isTicked]) => (isTicked ? [box] : []))

/** Names as a list, such as `Cargo hold (3), Medical bay`. */
export function tally(items: readonly { readonly name: string }[]): string {
  const counts = new Map<string, number>()
  for (const { name } of items) counts.set(name, (counts.get(name) ?? 0) + 1)
  return [...counts].map(([name, count]) => (count > 1 ? `${name} (${count})` : name)).join(', ')
}
