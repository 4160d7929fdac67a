import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Campaign } from '../../../src/main/campaign/campaign'
import { journalRecord } from '../../../src/main/campaign/records'
import { Script } from '../../../src/main/campaign/script'
import { logPage } from '../../../src/main/campaign/views/entry'
import { tableView } from '../../../src/main/campaign/views/table'
import { maximumSanity, noReturn, suffers } from '../../../src/main/rulesets/d20/rules/thresholds'
import { RULESETS } from '../../../src/main/rulesets'
import { attempt } from '../../../src/shared/result'
import { anyFounding, anyMove, foundingWith } from '../../support/games'

const gameOf = (founding: typeof anyFounding) =>
  fc.record({ founding, seed: fc.nat(), moves: fc.array(anyMove, { minLength: 10, maxLength: 40 }) })
const anyGame = gameOf(anyFounding)
type Game = typeof anyGame extends fc.Arbitrary<infer T> ? T : never

function play(
  { founding, seed, moves }: Game,
  afterEach: (script: Script, played: boolean) => void = () => {},
) {
  const script = new Script(founding as never, seed, 0)
  for (const move of moves) afterEach(script, attempt(() => script.act(move(script.campaign))).ok)
  return script
}

const holds = (property: (game: Game) => void, numRuns = 120, games = anyGame) =>
  fc.assert(fc.property(games, property), { seed: 1890, numRuns })

const seen = (campaign: Campaign) => ({
  ...tableView('', campaign),
  revision: 0,
  redo: null,
  log: logPage(campaign, Infinity, 3),
})

test('undo gives back what was there, and redo what was undone', () => {
  holds((game) => {
    let before = seen(new Script(game.founding as never, 0, 0).campaign)
    play(game, ({ campaign }, played) => {
      if (!played) return
      const after = seen(campaign)
      campaign.undo(0)
      expect(seen(campaign)).toEqual(before)
      campaign.redo(0)
      expect(seen(campaign)).toEqual(after)
      before = after
    })
  }, 40)
})

test('reopening gives the same campaign, from records that fit their schema', () => {
  holds((game) => {
    const { campaign, records } = play(game)
    if (campaign.timeline.undoable) campaign.undo(0)
    const stored = JSON.parse(JSON.stringify(records))
    for (const record of stored) expect(journalRecord.parse(record)).toEqual(record)
    const reopened = new Campaign(stored, () => {})
    expect(tableView('', reopened)).toEqual(tableView('', campaign))
    expect(logPage(reopened, Infinity, 100)).toEqual(logPage(campaign, Infinity, 100))
  }, 60)
})

test('a refusal changes nothing', () => {
  let refusals = 0
  holds((game) => {
    let before: unknown
    play(game, ({ campaign, records }, played) => {
      const now = JSON.stringify([campaign.world, records.length])
      if (!played && before) {
        expect(now).toBe(before)
        refusals++
      }
      before = now
    })
  })
  expect(refusals).toBeGreaterThan(200)
})

test('in every ruleset, a score keeps under its maximum and no condition runs past its end', () => {
  const met = new Set<string>()
  holds((game) => {
    play(game, ({ campaign: { world, rulebook } }) => {
      for (const character of world.party) {
        for (const measure of RULESETS.flatMap(({ measures }) => measures(character, world))) {
          met.add(measure.id.split('/')[0])
          expect(measure.read(character)).toBeLessThanOrEqual(measure.maximum?.(character) ?? Infinity)
        }
        const ends = rulebook.conditionsOf(character, world).flatMap(({ endsAt }) => endsAt ?? [])
        expect(ends.filter((end) => end <= world.clock)).toEqual([])
      }
    })
  })
  expect([...met].sort()).toEqual(RULESETS.map(({ id }) => id).sort())
})

test('d20 Sanity stays within its bounds, and nothing runs past its end', () => {
  holds(
    (game) => {
      play(game, ({ campaign: { world } }) => {
        for (const mind of world.party.map(({ mind }) => mind!)) {
          expect(mind.sanity).toBeLessThanOrEqual(maximumSanity(mind.scores))
          if (suffers(mind, 'permanent'))
            expect([mind.sanity < 0, mind.nextBeat, mind.held]).toEqual([true, null, 0])
          else expect(mind.sanity).toBeGreaterThan(noReturn(mind.scores, world.rules))
          if (mind.nextBeat !== null) expect(mind.sanity).toBeLessThanOrEqual(0)
          const ends = [
            mind.calm,
            mind.blank,
            mind.blank === null ? mind.nextBeat : null,
            ...mind.insanities.map(({ endsAt }) => endsAt),
          ]
          expect(ends.filter((end) => end !== null && end <= world.clock)).toEqual([])
        }
      })
    },
    300,
    gameOf(foundingWith('d20')),
  )
})

test('one long advance gives what many short ones give', () => {
  const steps = fc.array(fc.constantFrom(1, 5, 6, 60, 3600, 40_000, 86_400, 3_000_000), {
    minLength: 2,
    maxLength: 8,
  })
  const outcome = (game: Game, advances: number[]) => {
    const script = play(game)
    const { timeline } = script.campaign
    const events = []
    for (const seconds of advances) {
      script.act({ type: 'advance', seconds })
      events.push(...timeline.latest!.record.events)
      if (events.some((event) => event.type === 'time-passed' && event.stopped)) break
    }
    // An insanity's id comes from the entry in which it began, and rounds are counted only a few at a time.
    const happened = events.filter(({ type }) => type !== 'time-passed')
    return JSON.stringify([timeline.world, happened], (key, value) =>
      key === 'id' || key === 'round' ? undefined : value,
    )
  }
  fc.assert(
    fc.property(anyGame, steps, (game, advances) => {
      expect(outcome(game, advances)).toBe(outcome(game, [advances.reduce((sum, seconds) => sum + seconds)]))
    }),
    { seed: 1890, numRuns: 200 },
  )
})
