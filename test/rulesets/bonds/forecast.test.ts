import fc from 'fast-check'
import { expect, test } from 'vitest'
import { RULEBOOK } from '../../../src/main/campaign/rulebook'
import { rangeOf } from '../../../src/main/engine/dice'
import { eventsOf } from '../../../src/main/rulesets/bonds/events'
import type { BondsWorld } from '../../../src/main/rulesets/bonds/state'
import type { BondsThreat } from '../../../src/shared/rulesets/bonds/horrors'
import { SOURCES } from '../../../src/shared/rulesets/bonds/sources'
import { forecastIn, turnIn, worldOf } from '../../support/forecast'

interface Branch {
  world: BondsWorld
  chance: number
  temporary: boolean
  disorder: boolean
}

/** Every way that the real rules can go. Each loss has one die a side. Marks are kept still, as the forecast keeps them. */
function branches(from: Branch, threat: BondsThreat, known: number[] = []): Branch[] {
  const [{ id, agent: before }] = from.world.party
  const rolls = [...known]
  let open: string | undefined
  const turn = turnIn(from.world, ({ name, dice }) => {
    const value = name === 'check' || name === 'loss' ? rolls.shift() : 1
    if (value === undefined) open ??= dice
    return { value: value ?? 1 }
  })
  RULEBOOK.play(turn, { ...threat, who: [id] })
  if (open) {
    const { most } = rangeOf(open)
    const each = { ...from, chance: from.chance / most }
    return Array.from({ length: most }, (_, n) => branches(each, threat, [...known, n + 1])).flat()
  }
  const { sanity, unnatural } = (turn.world as BondsWorld).party[0].agent!
  const has = (wanted: string) =>
    eventsOf(turn.events, 'bonds/insanity-began').some(({ insanity }) => insanity.kind === wanted)
  const world = {
    ...from.world,
    party: [{ ...from.world.party[0], agent: { ...before!, sanity, unnatural } }],
  }
  return [
    {
      world,
      chance: from.chance,
      temporary: from.temporary || has('temporary'),
      disorder: from.disorder || has('disorder'),
    },
  ]
}

function merged(all: Branch[]): Branch[] {
  const alike = new Map<string, Branch>()
  for (const branch of all) {
    const key = [branch.world.party[0].agent!.sanity, branch.temporary, branch.disorder].join()
    alike.set(key, { ...branch, chance: branch.chance + (alike.get(key)?.chance ?? 0) })
  }
  return [...alike.values()]
}

test('the forecast agrees with every way that the rules can go', () => {
  const agents = fc.record({
    pow: fc.constant(10),
    cha: fc.constant(10),
    sanity: fc.oneof(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 99 })),
    willpower: fc.constantFrom(10, 10, 10, 0),
    violence: fc.constantFrom(0, 3),
  })
  const threats = fc.record({
    type: fc.constant('bonds/check' as const),
    loss: fc.constantFrom('0/1d6', '1d2/1d4+3', '1d6-2', '5', '6/1d3'),
    source: fc.constantFrom(...SOURCES),
    modifier: fc.constantFrom(undefined, undefined, -30, 40),
    cut: fc.constantFrom(undefined, undefined, 45, 92),
  })
  const plans = fc.array(threats, { minLength: 2, maxLength: 2 })
  // The maximum falls to 54: the breaking point itself, or below it.
  const cutTo54 = (gap: number): any => [
    { pow: 10, cha: 10, sanity: 60, willpower: 10, violence: 0 },
    gap,
    false,
    [45, undefined].map((cut) => ({ type: 'bonds/check', loss: '0/1d6', source: 'unnatural', cut })),
  ]
  fc.assert(
    fc.property(
      agents,
      fc.integer({ min: -8, max: 2 }),
      fc.boolean(),
      plans,
      (agent, gap, exhausted, plan) => {
        const breakingPoint = Math.max(0, Math.min(99, agent.sanity + gap))
        const party = [{ name: 'Ada', bonds: { ...agent, breakingPoint } }]
        const world = worldOf({ rulesets: ['bonds'], party }, (who) => [
          { type: 'bonds/exhaust', who, exhausted },
        ]) as BondsWorld
        const ends = plan.reduce(
          (all, threat) => merged(all.flatMap((branch) => branches(branch, threat))),
          [{ world, chance: 1, temporary: false, disorder: false }],
        )
        const mean = (of: (branch: Branch, sanity: number) => number | boolean) =>
          expect.closeTo(
            ends.reduce(
              (sum, end) => sum + end.chance * Number(of(end, end.world.party[0].agent!.sanity)),
              0,
            ),
            10,
          )
        expect(forecastIn(world, [plan]).bonds!.characters[0]).toMatchObject({
          temporary: mean(({ temporary }) => temporary),
          disorder: mean(({ disorder }) => disorder),
          zero: mean((_, sanity) => sanity === 0),
          breaks: mean(({ disorder }, sanity) => disorder || sanity === 0),
          meanLoss: mean((_, sanity) => agent.sanity - sanity),
        })
      },
    ),
    { seed: 1, numRuns: 25, examples: [cutTo54(-6), cutTo54(-3)] },
  )
})
