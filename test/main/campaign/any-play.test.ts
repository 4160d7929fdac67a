import fc from 'fast-check'
import { expect, test } from 'vitest'
import { seededDice } from '../../../src/main/engine/dice'
import type { Amendment } from '../../../src/shared/amendments'
import type { CommandInput } from '../../../src/shared/commands'
import { INSANITY_KINDS } from '../../../src/shared/rulesets/d20/insanity'
import { SPELL_IDS } from '../../../src/shared/rulesets/d20/spells'
import { foundingWith } from '../../support/games'
import { readEverything } from '../../support/reading'
import { startApp, type TestApp } from '../../support/service'

const GAMES = Number(process.env.GAMES ?? 12)

type Pick = <T>(...options: T[]) => T

/** Bookkeeping and second thoughts as much as play. Many are refused. */
function anyCommand({ table }: TestApp, pick: Pick): CommandInput {
  const card = pick(...table.cards)
  const [who, other] = [card.id, pick(...table.cards).id]
  const group = pick(
    [who],
    table.cards.map(({ id }) => id),
  )
  const kind = pick(...table.gaugeKinds, ...card.gauges.map(({ kind }) => ({ id: kind }))).id
  const insanity = pick(...(card.mind?.insanities ?? []))?.id ?? 'none'
  const seconds = pick(0, 6, 60, 3600, 86_400, 9_000_000)
  const n = pick(0, 1, 2, 5, 12, 40)
  const levels = [...'ABCDE'].map((name) => ({ name, penalty: -1, note: '' }))
  const check: CommandInput = {
    type: 'check',
    who: group,
    loss: pick('0/1d4', '1d4/2d6+1', '1d10/1d100', '6-1d4', '2'),
    creature: pick('Ghoul', undefined),
    lingering: pick(true, false),
  }
  return pick<CommandInput>(
    check,
    check,
    check,
    { type: 'advance', seconds },
    { type: 'advance', seconds },
    { type: 'start-session', after: seconds },
    { type: 'end-session' },
    { type: 'join', party: [{ name: 'Someone', wisdom: pick(undefined, 1, 14) }] },
    { type: 'edit', who, changes: { traits: [{ name: pick('Will', 'Nerve'), level: pick(-4, 3) }] } },
    { type: 'presence', who: [who], presence: pick('present', 'away', 'retired', 'dead') },
    { type: 'presence', who: [who], presence: 'benched', standIn: pick<any>(other, { name: 'Stand-in' }) },
    { type: 'house-rules', rules: { permanentAt: pick('below-zero', 'minus-ten'), habituation: n > 1 } },
    { type: 'house-rules', rules: { indefiniteWindow: pick('hour', 'off'), daysPerMonth: pick(1e-9, 30) } },
    { type: 'care', who, healer: other, aim: pick('stabilise', 'snap-out'), allowUnfit: true },
    {
      type: 'downtime',
      days: pick<any>(1, 9, 'restored'),
      groups: [{ healer: pick<any>(other, { name: 'Nun', healRanks: 5, healBonus: 12 }), patients: [who] }],
    },
    { type: 'cast', spell: pick(...SPELL_IDS), who: [who], casterLevel: 5 },
    { type: 'cast', spell: pick('mind-blank', 'wish'), who: [who] },
    pick<CommandInput>({ type: 'level', who: group }, { type: 'award', who: group, points: n }),
    { type: 'scores', who, [pick('base', 'drain', 'damage', 'cut')]: n },
    { type: 'correct', who, [pick('wisdom', 'sanity', 'starting', 'tally')]: n },
    { type: 'impose', who, kind: pick(...INSANITY_KINDS) },
    { type: 'alter', who, insanity, ...pick<object>({ seconds }, { effect: 'roll' }) },
    { type: 'end-insanity', who, insanity },
    { type: 'reset-habituation', who: group },
    { type: 'gauge', who: group, kind, traits: [{ name: 'Will', level: -2 }] },
    {
      type: 'define-gauge',
      kind: { id: pick(kind, undefined), name: `G${n}`, clear: 'O', levels, final: 'X' },
    },
    pick<CommandInput>({ type: 'remove-gauge', who: [who], kind }, { type: 'remove-gauge-kind', kind }),
    { type: 'oppose', who: group, kind, opponent: 3 },
    { type: 'mark', who: group, kind, boxes: n - 3 },
    { type: 'gauge-form', who, kind, effect: pick('roll', null) },
    { type: 'final-state', who, kind, declared: n > 1 },
  )
}

function anyAmendment({ ids }: TestApp, pick: Pick): Amendment {
  const who = pick(...ids)
  return pick<Amendment>(
    { change: 'roll', index: pick(0, 1, 2, 3), value: pick<any>(null, 1, 100, 'failed') },
    { change: 'loss', who, loss: pick<any>('half', 0, 200, null) },
    { change: 'veto', who, insanity: pick('temporary', 'indefinite', 'permanent'), vetoed: true },
    { change: 'effect', who, table: 'disorder', effect: pick('sleep', null) },
    { change: 'time', seconds: pick(6, 86_400) },
  )
}

/** Answers whatever the table is asked to roll. */
async function seeThrough(app: TestApp, name: 'play.act' | 'play.amend', input: any, pick: Pick) {
  let result = await app.call(name, { ...input, confirmed: true })
  while (result.ok && result.value.status === 'asks') {
    const answers = result.value.asks.map(({ who, name, dice, least, most }) => {
      return { who, name, dice, value: pick(least, most), by: 'table' }
    })
    result = await app.call(name, { ...input, confirmed: true, rolls: [...result.value.rolls, ...answers] })
  }
  return result
}

function anyStep(app: TestApp, pick: Pick) {
  const act = () => seeThrough(app, 'play.act', { command: anyCommand(app, pick) }, pick)
  const amendment = { entry: app.table.amendable?.entry, amendment: anyAmendment(app, pick) }
  return pick<() => Promise<unknown>>(
    ...Array(6).fill(act),
    app.table.amendable ? () => seeThrough(app, 'play.amend', amendment, pick) : act,
    app.table.amendable ? () => seeThrough(app, 'play.amend', amendment, pick) : act,
    () => app.call(pick('play.undo', 'play.redo'), {}),
    () => app.call('play.annotate', { about: 'campaign', dice: pick('app', 'table'), visibility: 'numbers' }),
  )()
}

test(
  'after any play, every view can be drawn, and the campaign can be exported and imported',
  async () => {
    const property = fc.asyncProperty(foundingWith('d20'), fc.noBias(fc.nat()), async (founding, seed) => {
      const choices = seededDice(seed + 1)
      const pick: Pick = (...options) =>
        options[choices({ who: '', name: 'kind', dice: `1d${options.length}` }).value - 1]
      let now = 0
      const app = await startApp({ campaign: founding as never, dice: seededDice(seed), now: () => now })
      try {
        const answers: unknown[] = []
        for (let step = 1; step <= 120; step++) {
          now += step % 25 === 0 ? 86_400_000 : 1000
          answers.push(await anyStep(app, pick))
          if (step % 40 === 0) answers.push(...(await readEverything(app)))
        }
        expect(JSON.stringify(answers).match(/.{0,80}(?:"fault"|undefined|NaN|Infinity).{0,80}/)).toBeNull()

        const { cards, id } = app.table
        await app.ask('campaigns.import', await app.ask('campaigns.export', { id }))
        expect(app.table.cards).toEqual(cards)
      } finally {
        await app.close()
      }
    })
    await fc.assert(property, { seed: 1, numRuns: GAMES, endOnFailure: true })
  },
  GAMES * 10_000,
)
