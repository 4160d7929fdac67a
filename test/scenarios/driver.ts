import { expect } from 'vitest'
import type { DiceSource } from '../../src/main/engine/dice'
import type { CommandInput } from '../../src/shared/commands'
import { makeLoss, parseLoss } from '../../src/shared/loss'
import { attempt, Refused } from '../../src/shared/result'
import type { Card } from '../../src/shared/views'
import { startApp, type TestApp } from '../support/service'
import { forecast } from './forecast'

/** Plays one scenario through the service that the window calls. The format is in this folder's README. */
export async function playScenario({ rules, party, steps }: any) {
  let script: Record<string, Record<string, number[]>> = {}
  const dice: DiceSource = ({ who, name }) => {
    const value = script[who]?.[name]?.shift()
    if (value === undefined)
      throw new Error(`The step has no ${name} roll for ${party[app.ids.indexOf(who)]?.id}.`)
    return { value }
  }
  const characters = party.map(({ id, ...scores }: any) => ({ name: id, healBonus: 0, ...scores }))
  const app = await startApp({
    dice,
    now: () => 0,
    campaign: { rulesets: ['d20', 'gauges'], rules, party: characters },
  })
  const id = (name: string) => app.table.cards.find((card) => card.name === name)?.id ?? name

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
      const results = await perform(app, step, id).catch((error) => {
        if (!(error instanceof Refused) || error.refusal.code === 'fault' || !step.expect?.refused) {
          throw new Error(`${label}: ${error.message}`)
        }
        expect(error.message, label).not.toBe('')
        expect(app.table, `${label} changes nothing`).toEqual(before)
        return { refused: true }
      })
      expect(Object.values(script).flatMap(Object.values).flat(), `${label}: unused rolls`).toEqual([])
      const cards = Object.fromEntries(app.table.cards.map((card) => [card.name, observe(card)]))
      const seen = { refused: false, clock: app.table.clock, party: cards, ...results }
      expect(seen, label).toMatchObject(approximate(step.expect ?? {}))
    }
  } finally {
    await app.close()
  }
}

async function perform(app: TestApp, step: any, id: (name: string) => string): Promise<object> {
  const who: string[] = [step.who ?? []].flat().map(id)
  switch (step.do) {
    case 'read': {
      const read = attempt(() => makeLoss(parseLoss(step.loss)))
      if (!read.ok) throw new Refused(read.refusal)
      return { reads: read.value }
    }
    case 'undo':
    case 'redo':
      await app.ask(`play.${step.do as 'undo' | 'redo'}`, {})
      return {}
    case 'forecast':
      return { odds: await forecast(app, who[0], step.scenes) }
    default: {
      const entry = await app.act(await commandFor(app, step, who, id))
      const report = step.do === 'downtime' ? await app.ask('play.report', { entry: entry.id }) : undefined
      return { xp: entry.xp, hours: report?.hours }
    }
  }
}

async function commandFor(
  app: TestApp,
  step: any,
  who: string[],
  id: (name: string) => string,
): Promise<CommandInput> {
  const { do: type, rolls, expect, ...fields } = step
  switch (type) {
    case 'check':
      return { type, who, loss: step.loss, cause: step.act, lingering: step.lingering }
    case 'care':
      return { type, who: who[0], healer: id(step.healer), aim: step.aim }
    case 'downtime':
      return {
        type,
        days: step.days,
        groups: step.groups.map((group: any) => ({
          healer: id(group.healer),
          patients: group.patients.map(id),
        })),
      }
    case 'scores':
      return { type, ...fields, who: who[0] }
    case 'cast': {
      const { act, quest, ...casting } = fields
      const past = act === undefined ? [] : await app.ask('play.losses', { who: who[0], limit: 500 })
      const losses = past.filter(({ cause }) => cause === act).map((loss) => loss.id)
      return { type, ...casting, who, losses, quest: quest ? act : undefined }
    }
    case 'finishQuest':
      return { type: 'finish-quest', who: who[0], quest: step.act }
    case 'gauge':
      // A step gives bare levels, and must be one undo: each is a trait of its own, supplied with the gauge.
      return {
        type,
        ...fields,
        who,
        traits: step.traits.map((level: number, n: number) => ({ name: `Trait ${n} at ${level}`, level })),
      }
    case 'advance':
      return { type, ...fields }
    default:
      return { type, ...fields, who }
  }
}

function observe({ mind, gauges }: Card) {
  const { sanity, maximum, held, slide, state, calmed, blanked, insanities } = mind!
  const indefinite = insanities.find(({ kind }) => kind === 'indefinite')
  return {
    sanity,
    maximum,
    held,
    sliding: slide !== null,
    permanent: state === 'permanent',
    calmed: calmed !== null,
    blanked: blanked !== null,
    temporary: insanities.filter(({ kind }) => kind === 'short' || kind === 'long'),
    indefinite: indefinite ? { disorder: indefinite.effect, endsAt: indefinite.endsAt } : null,
    gauges: Object.fromEntries(
      gauges.map(({ kind, boxes, marks, state, penalty }) => [kind, { boxes, marks, level: state, penalty }]),
    ),
  }
}

/** Numbers agree to 1e-9. */
function approximate(expected: any): any {
  if (typeof expected === 'number') return expect.closeTo(expected, 9 - Math.log10(2))
  if (Array.isArray(expected)) return expected.map(approximate)
  if (typeof expected !== 'object' || expected === null) return expected
  return Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, approximate(value)]))
}
