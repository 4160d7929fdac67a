import fc from 'fast-check'
import { expect, test } from 'vitest'
import { seededDice } from '../../../src/main/engine/dice'
import { campaignFrom, readJournal } from '../../../src/main/storage/journal'
import { JournalReader } from '../../../src/main/storage/lines'
import { Shelf } from '../../../src/main/storage/shelf'
import type { Amendment } from '../../../src/shared/amendments'
import type { CommandInput } from '../../../src/shared/commands'
import { effectsIn } from '../../../src/shared/roll-tables'
import { DECLINED } from '../../../src/shared/rolls'
import type { Amendable } from '../../../src/shared/views'
import { foundingWith, LINEUPS, type Draw, type Lineup } from '../../support/games'
import { readEverything } from '../../support/reading'
import { startApp, type TestApp } from '../../support/service'

const GAMES = Number(process.env.GAMES ?? 12)

const vetoesOf = (lineup: Lineup) => lineup.flatMap(({ vetoes }) => vetoes)

type Pick = Draw['pick']

interface Game {
  app: TestApp
  lineup: Lineup
  pick: Pick
  /** The kinds of amendment that were made, and what was vetoed. */
  reached: Set<string>
}

/** Bookkeeping and second thoughts as much as play. Many are refused. */
function anyCommand({ app, lineup, pick }: Game): CommandInput {
  const { journal } = new Shelf(app.dataDir).get(app.table.id)
  const draw: Draw = {
    campaign: campaignFrom(new JournalReader(readJournal(journal))),
    who: pick(app.ids),
    other: pick(app.ids),
    n: pick([0, 1, 2, 5, 12, 40]),
    few: pick([0, 1, 2]),
    flag: pick([true, false]),
    loss: pick(['0/1d4', '1d4/2d6+1', '1d10/1d100', '6-1d4', '2']),
    seconds: pick([0, 6, 60, 3600, 86_400, 9_000_000]),
    pick,
  }
  const { who, other, seconds } = draw
  const moves = lineup.flatMap((games) => games.moves(draw))
  return pick<CommandInput>([
    ...moves,
    ...moves.filter((move) => 'loss' in move),
    ...lineup.flatMap((games) => games.oddMoves?.(draw) ?? []),
    { type: 'advance', seconds },
    { type: 'advance', seconds },
    { type: 'start-session', after: seconds },
    { type: 'end-session' },
    { type: 'join', party: [{ name: 'Someone' }] },
    { type: 'presence', who: [who], presence: pick(['present', 'away', 'retired', 'dead']) },
    { type: 'presence', who: [who], presence: 'benched', standIn: pick([other, { name: 'Stand-in' }]) },
  ])
}

/** One that the result offers, or one that may have nothing to do with it. */
function anyAmendment({ app, lineup, pick }: Game, { characters }: Amendable): Amendment {
  const who = pick(app.ids)
  const offered = characters.flatMap(({ who, conditions, offers }): Amendment[] => [
    ...conditions.map(({ veto }) => ({ change: 'veto', who, insanity: veto, vetoed: true }) as const),
    ...conditions.flatMap(({ table }) =>
      table
        ? ({ change: 'effect', who, table, effect: pick([null, pick(effectsIn(table, {}))]) } as const)
        : [],
    ),
    ...offers.flatMap((offer) => ('amendment' in offer ? offer.amendment : [])),
  ])
  const any = pick<Amendment>([
    { change: 'roll', index: pick([0, 1, 2, 3]), value: pick([null, 1, 100, 'failed']) },
    { change: 'loss', who, loss: pick(['half', 0, 200, null]) },
    { change: 'veto', who, insanity: pick(vetoesOf(lineup)), vetoed: pick([true, false]) },
    { change: 'effect', who, table: 'disorder', effect: pick(['sleep', null]) },
    { change: 'time', seconds: pick([6, 86_400]) },
  ])
  return pick([any, pick(offered) ?? any])
}

/** Answers whatever the table is asked to roll or to choose. */
async function seeThrough({ app, pick }: Game, name: 'play.act' | 'play.amend' | 'play.replay', input: any) {
  let result = await app.call(name, { ...input, confirmed: true })
  while (result.ok && result.value.status === 'asks') {
    const answers = result.value.asks.map(({ who, name, dice, least, most, options }) => {
      const values = options ? [DECLINED, ...options.map(({ value }) => value)] : [least, most]
      return { who, name, dice, value: pick(values), by: 'table' }
    })
    result = await app.call(name, { ...input, confirmed: true, rolls: [...result.value.rolls, ...answers] })
  }
  return result
}

async function amend(game: Game, amendable: Amendable) {
  const amendment = anyAmendment(game, amendable)
  const result = await seeThrough(game, 'play.amend', { entry: amendable.entry, amendment })
  if (result.ok) game.reached.add(amendment.change)
  if (result.ok && amendment.change === 'veto' && amendment.vetoed) {
    const conditions = (result: Amendable | null) =>
      result?.characters.find(({ who }) => who === amendment.who)?.conditions.map(({ veto }) => veto) ?? []
    if (
      conditions(amendable).includes(amendment.insanity) &&
      !conditions(game.app.table.amendable).includes(amendment.insanity)
    )
      game.reached.add(amendment.insanity)
  }
  return result
}

function anyStep(game: Game) {
  const { app, pick } = game
  const { amendable, stale } = app.table
  if (stale?.replayable) return seeThrough(game, 'play.replay', { entry: stale.entry })
  const act = () => seeThrough(game, 'play.act', { command: anyCommand(game) })
  const eventful = amendable?.characters.some(({ conditions }) => conditions.length > 0)
  return pick<() => Promise<unknown>>([
    ...Array(6).fill(act),
    ...Array(eventful ? 12 : 2).fill(amendable ? () => amend(game, amendable) : act),
    () => app.call(pick(['play.undo', 'play.redo']), {}),
    () =>
      app.call('play.annotate', { about: 'campaign', dice: pick(['app', 'table']), visibility: 'numbers' }),
  ])()
}

test.for(LINEUPS.map((lineup) => ({ id: lineup[0].id, lineup })))(
  'after any play of $id, every view can be drawn, and the campaign can be exported and imported',
  { timeout: GAMES * 10_000 },
  async ({ id, lineup }) => {
    const reached = new Set<string>()
    const property = fc.asyncProperty(foundingWith(id), fc.noBias(fc.nat()), async (founding, seed) => {
      const choices = seededDice(seed + 1)
      const pick: Pick = (options) =>
        options[choices({ who: '', name: 'kind', dice: `1d${options.length}` }).value - 1]
      let now = 0
      const app = await startApp({ campaign: founding as never, dice: seededDice(seed), now: () => now })
      try {
        const answers: unknown[] = []
        for (let step = 1; step <= 120; step++) {
          now += step % 25 === 0 ? 86_400_000 : 1000
          answers.push(await anyStep({ app, lineup, pick, reached }))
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
    expect([...reached].sort()).toEqual(
      ['roll', 'loss', 'veto', 'effect', 'time', ...vetoesOf(lineup)].sort(),
    )
  },
)
