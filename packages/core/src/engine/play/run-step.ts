import type { Ship } from '@aerobrake/events'
import { hazardAt } from '../hex/hazards.ts'
import type { Play } from '../rule/play.ts'
import { type Rule, ratingOf } from '../rule/rule.ts'
import type { Finder, Finding, ListedHazard, Step, StepRule, SystemRule } from '../rule/step.ts'
import { isAfloat, isLanded, shipOf, shipsOf } from '../ships/fleet.ts'

/** One thing to do at a step. */
export interface Task {
  run(play: Play): Finding | undefined
  /** Given when it takes the ships one by one: what it does for one. */
  readonly affect?: (play: Play, ship: Ship) => void
}

/** All that one rule does at a step: its hazards, its systems, and then the rest. */
export function tasksOf(rule: Rule, at: Step): Task[] {
  const eachShip = (each: (play: Play, ship: Ship) => void): Task => {
    const affect = (play: Play, ship: Ship) => void (isAfloat(ship) && each(play, ship))
    return {
      affect,
      run(play) {
        const { state } = play
        const ships = at === 'move-end' || at === 'coasting' ? [shipOf(state, state.turn)] : shipsOf(state)
        for (const ship of ships) affect(play, ship)
        return undefined
      },
    }
  }
  const inHazard = ({ kind, inSpace, reachesGround, affect }: ListedHazard): Task => {
    const task = eachShip((play, ship) => {
      const hazard = (reachesGround || !isLanded(ship)) && !ship.unplaced && hazardAt(play.state, kind, ship)
      if (hazard) affect?.(play, ship, hazard)
    })
    // Most battles have nothing in space, and need not look at their ships for each kind.
    return inSpace ? { ...task, run: (play) => play.state.hazards && task.run(play) } : task
  }
  const withSystem = ({ key, affect }: SystemRule<Step>) =>
    eachShip((play, ship) => {
      const rating = ratingOf(rule, ship.stats, key)
      if (rating !== undefined) affect?.(play, ship, rating)
    })
  const plain = ({ affect, run, find }: Partial<StepRule<Step> & Finder<Step>>) =>
    [
      affect && eachShip(affect),
      run && { run: (play: Play) => void run(play) },
      find && { run: find },
    ].filter((task) => task !== undefined)

  const { hazards = [], systems = [], steps = [] } = rule
  const isDue = ({ step }: { readonly step?: Step }) => step === at
  return [
    ...hazards.filter(isDue).map(inHazard),
    ...systems.filter(isDue).map(withSystem),
    ...steps.filter(isDue).flatMap(plain),
  ]
}
