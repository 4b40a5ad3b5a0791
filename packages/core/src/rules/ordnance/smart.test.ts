import type { Hex, ShipInput } from '@aerobrake/events'
import { describe, expect, test } from 'vitest'
import { at, atGunnery, raider } from '../combat/skirmish.fixture.ts'
import { laid, minelayer, rack, told } from './ordnance.fixture.ts'

const smart = (...hexes: Hex[]) => minelayer(hexes, { smart: true })
const mined = (id: string, side: string, hexes: Hex[], smart?: true): ShipInput =>
  raider({
    id,
    side,
    position: at(40, id.length),
    weapons: [rack({ smart })],
    minefields: [{ weapon: 'rack', hexes }],
  })

describe('a smart mine', () => {
  test.each([
    [17, '0,16'],
    [18, '0,18'],
    [-1, '0,-2'],
    [-2, '0,-2'],
  ])('at 0,%i, with an enemy at 0,-3, ends the helm phase at %s', (r, hex) => {
    expect(laid(atGunnery(smart(at(0, r)), raider()))).toEqual([hex])
  })

  test('is the only kind that moves', () => {
    expect(laid(atGunnery(minelayer([at(0, 0)]), raider()))).toEqual(['0,0'])
  })

  test('heads for the nearest enemy that can fight', () => {
    const others = [
      raider({ id: 'far', position: at(0, 6) }),
      raider({ id: 'hulk', position: at(0, 2), currentHull: 0 }),
      raider({ id: 'wren', side: 'players', position: at(2, 0) }),
    ]
    const scene = atGunnery(smart(at(0, 0)), ...others, raider(), raider({ id: 'last', position: at(-7, 0) }))
    expect(told(scene)).toContain("Kestrel's mine moves from 0,0 to 0,-1.")
    expect(laid(atGunnery(smart(at(0, 0))))).toEqual(['0,0'])
  })

  test.each([
    [at(0, -4), ['0,0', '0,-1']],
    [at(1, -4), ['1,-1', '0,-1']],
  ])("goes round a friend's mine only if that brings it nearer", (position, hexes) => {
    const scene = atGunnery(smart(at(0, 0)), mined('wren', 'players', [at(0, -1)]), raider({ position }))
    expect(laid(scene)).toEqual(hexes)
  })

  test("explodes on an enemy's mine, which then moves no more", () => {
    const scene = atGunnery(
      smart(at(0, 0)),
      raider(),
      mined('sower', 'pirates', [at(30, 30), at(0, -1)], true),
    )
    expect(laid(scene)).toEqual(['30,30'])
    expect(scene.rolls('weapon-damage')).toHaveLength(1)
    expect(told(scene)).toContain("Kestrel's mine at 0,-1 is gone. Sower's mine at 0,-1 is gone.")
  })
})
