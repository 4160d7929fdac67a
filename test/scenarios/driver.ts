import { expect } from 'vitest'
import type { DiceSource } from '../../src/main/engine/dice'
import { makeLoss, parseLoss } from '../../src/shared/loss'
import { Refused } from '../../src/shared/result'
import type { KnownRoll } from '../../src/shared/rolls'
import { startApp } from '../support/service'
import { plays, type Game, type ScenarioSteps, type Step } from './steps'

const CORE_STEPS: Record<string, Step> = {
  read: async ({ loss }) => ({ reads: makeLoss(parseLoss(loss)) }),
  advance: plays(({ seconds }) => ({ type: 'advance', seconds })),
  undo: async (_, { app }) => ({ undone: await app.ask('play.undo', {}) }),
  redo: async (_, { app }) => ({ redone: await app.ask('play.redo', {}) }),
}

const stepsOf = async (id: string): Promise<ScenarioSteps> =>
  (await import(`../rulesets/${id}/steps.ts`)).default

/** Plays one scenario through the service that the window calls. The format is in this folder's README. */
export async function playScenario({ ruleset = 'd20', rules = {}, party, steps }: any) {
  const rulesets = [...new Set([ruleset, 'gauges'])]
  const parts = await Promise.all(rulesets.map(stepsOf))
  const { prefix, character, answer } = parts[0]
  const performers: Record<string, Step> = Object.assign({}, CORE_STEPS, ...parts.map(({ steps }) => steps))

  let script: Record<string, Record<string, number[]>> = {}
  const dice: DiceSource = ({ who, name }) => {
    // Several tables may share a scenario's name for their roll: `disorder/violence` is `disorder`.
    const value = script[who]?.[name.replace(prefix, '').split('/')[0]]?.shift()
    if (value === undefined)
      throw new Error(`The step has no ${name} roll for ${party[app.ids.indexOf(who)]?.id}.`)
    return { value }
  }
  const app = await startApp({
    dice,
    now: () => 0,
    campaign: {
      rulesets,
      rules: Object.fromEntries(Object.entries(rules).map(([name, value]) => [prefix + name, value])),
      party: party.map(({ id, ...fields }: any) => ({ name: id, ...character?.(fields) })),
    },
  })
  const card = (name: string) => app.table.cards.find((card) => card.name === name)
  const id = (name: string) => card(name)?.id ?? name

  /** They are given beforehand, since a choice is never asked for: unanswered, it is declined. */
  const answers = (choices: object = {}) =>
    Object.entries(choices).flatMap(([who, made]) =>
      Object.entries(made).map(([name, choice]) => {
        if (!answer) throw new Error(`The ruleset ${ruleset} has no choices.`)
        return {
          who: id(who),
          name: prefix + name,
          by: 'table',
          ...answer(name, choice, card(who)!),
        } as KnownRoll
      }),
    )

  async function perform({ do: type, rolls, choices, expect, ...fields }: any) {
    if (!performers[type]) throw new Error(`The ruleset ${ruleset} has no such step.`)
    const game: Game = {
      app,
      id,
      act: (command, known = []) => app.act(command, [...answers(choices), ...known]),
    }
    return performers[type]({ ...fields, who: [fields.who ?? []].flat().map(id) }, game)
  }

  try {
    for (const [place, step] of steps.entries()) {
      const label = `step ${place + 1} (${step.do})`
      script = Object.fromEntries(
        Object.entries<any>(step.rolls ?? {}).map(([who, rolls]) => [
          id(who),
          Object.fromEntries(Object.entries<any>(rolls).map(([name, value]) => [name, [value].flat()])),
        ]),
      )
      const before = app.table
      const results = await perform(step).catch((error) => {
        if (!(error instanceof Refused) || error.refusal.code === 'fault' || !step.expect?.refused) {
          throw new Error(`${label}: ${error.message}`)
        }
        expect(error.message, label).not.toBe('')
        expect(app.table, `${label} changes nothing`).toEqual(before)
        return { refused: true }
      })
      expect(Object.values(script).flatMap(Object.values).flat(), `${label}: unused rolls`).toEqual([])
      const cards = Object.fromEntries(
        app.table.cards.map((card) => [
          card.name,
          Object.assign({}, ...parts.map(({ observe }) => observe(card))),
        ]),
      )
      const seen = { refused: false, ...results, clock: app.table.clock, party: cards }
      expect(seen, label).toMatchObject(approximate(step.expect ?? {}))
    }
  } finally {
    await app.close()
  }
}

/** Numbers agree to 1e-9. */
function approximate(expected: any): any {
  if (typeof expected === 'number') return expect.closeTo(expected, 9 - Math.log10(2))
  if (Array.isArray(expected)) return expected.map(approximate)
  if (typeof expected !== 'object' || expected === null) return expected
  return Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, approximate(value)]))
}
