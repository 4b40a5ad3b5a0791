import { testShip } from '@aerobrake/testing'
import { describe, expect, test } from 'vitest'
import { bridge, crewOf, modifiersOf, offers, officer, playTo, refusalOf } from '../bridge.fixture.ts'

const ship = 'kestrel'
const aimed = (type, fields = {}) => ({ type, ship, target: 'raider', ...fields })
const shoot = aimed('shoot', { weapon: 'laser' })
const rook = testShip({ id: 'rook', side: 'pirates', position: { q: 0, r: -2 }, crew: [] })
const twoOfficers = crewOf({}, officer('ione', 'science-officer'))

describe('lock on', () => {
  const lockOn = aimed('lock-on', { crew: 'sci' })

  test('gives +2 to every shot at that ship, this round', () => {
    const scene = bridge('helm', { crew: crewOf({}, officer('mate', 'gunner')) }, {}, rook).when(lockOn, {
      'lock-on': 6,
    })
    const bonuses = () =>
      offers(scene, 'shoot').map(({ command, check }) => `${command.target} ${check.bonus}`)
    expect(modifiersOf(scene.when(aimed('flyby', { arc: 'aft' })), 'flyby')).toEqual({ piloting: 10 })
    expect(modifiersOf(playTo(scene, 'gunnery').when({ ...shoot, crew: 'gun' }), 'gunnery')).toEqual({
      gunnery: 10,
      'lock-on': 2,
    })
    expect(bonuses()).toEqual(['raider 12', 'rook 10'])
    playTo(scene, 'gunnery', 2)
    expect(bonuses()[0]).toBe('raider 10')
  })

  test('is tried once a round', () => {
    const scene = bridge('helm', { crew: twoOfficers }).when(lockOn, { 'lock-on': 1 })
    expect(refusalOf(scene, { ...lockOn, crew: 'ione' })).toBe(
      'already-used: Lock on has already been tried aboard Kestrel this round.',
    )
  })
})
