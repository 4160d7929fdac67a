import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import type { Campaign } from '../../../../src/main/campaign/campaign'
import { newsOf } from '../../../../src/main/campaign/players/news'
import { ownView } from '../../../../src/main/campaign/players/own'
import { allWhispers, markWhisperRead, whispersTo } from '../../../../src/main/campaign/players/whispers'
import { summaryOf } from '../../../../src/main/campaign/summary/summary'
import { isTold, shows } from '../../../../src/main/campaign/players/visibility'
import { conditionsOn } from '../../../../src/main/campaign/wording'
import { confidencesOf } from '../../../../src/main/campaign/views/secrets'
import { entryView } from '../../../../src/main/campaign/views/entry'
import { onDisplay, seatView } from '../../../../src/main/phones/views'
import { LINEUPS, RULESET_GAMES, type Lineup } from '../../../support/games'
import { Twin, type Move, type View } from '../../../support/twins'

const SEEN = ['Words', 'Numbers']

const ofAll = (part: 'personal' | 'open' | 'secret'): Record<string, Move> =>
  Object.fromEntries(
    RULESET_GAMES.flatMap(({ id, twins }) =>
      Object.entries(twins[part]).map(([name, move]) => [
        `${id}/${name}`,
        ((g, who, n) => g.campaign.rulesets.includes(id) && move(g, who, n)) as Move,
      ]),
    ),
  )

const PLAY = ofAll('personal')

const whisper = (game: Twin, id: string, names: string[]) => {
  const { revision, world } = game.campaign
  const sent = {
    text: `Hush ${id}`,
    picture: null,
    to: names.map(game.id),
    at: revision,
    session: world.session.number,
  }
  game.annotate({ about: 'whisper', id, sent })
}

const read = (game: Twin, name: string) => {
  for (const { id } of whispersTo(game.campaign, game.id(name)))
    markWhisperRead(game.campaign, game.id(name), id, 0)
}

const PUBLIC: Record<string, Move> = {
  ...PLAY,
  ...ofAll('open'),
  advance: (g, _, n) => g.act({ type: 'advance', seconds: [6, 60, 3600, 86_400 * 40][n % 4] }),
  whisper: (g, who, n) => whisper(g, `open ${n}`, [...new Set(['Words', who])]),
  read: (g) => read(g, 'Words'),
  notice: (g, _, n) => g.annotate({ about: 'campaign', notice: { text: `Tide ${n}`, picture: null } }),
  regret: (g, who, n) => Object.values(PLAY)[n % Object.keys(PLAY).length](g, who, n) && g.campaign.undo(0),
}

const SECRETS: Record<string, Move> = {
  ...ofAll('secret'),
  // These are between the GM and the player of Numbers.
  confide: (g, _, n) => whisper(g, `secret ${n}`, ['Numbers']),
  heed: (g) => read(g, 'Numbers'),
  ownLevel: (g, _, n) =>
    g.annotate({ about: 'character', id: g.id('Numbers'), ownVisibility: n % 2 ? 'name' : null }),
  tell: (g) => {
    for (const { about, id } of confidencesOf(g.campaign, g.id('Numbers')).secrets)
      g.annotate({ about, id, told: true })
  },
  words: (g, who, n) => {
    for (const condition of conditionsOn(g.campaign, g.character(who), g.campaign.world)) {
      const revealed = condition.secrecy === 'secret' && shows(g.campaign, condition)
      const own = { words: `A rope ${n}`, ...(!revealed && { name: `The well ${n}` }) }
      if (!isTold(g.campaign, condition)) g.annotate({ about: 'wording', id: condition.key, ...own })
    }
  },
  session: (g) => g.act({ type: 'start-session' }),
  plan: (g, who, n) => {
    const horrors = [{ type: 'check' as const, loss: '1', targets: [g.id(who)] }]
    const scenes = [{ name: 'The well', notes: `It is ${n} deep`, readAloud: 'It breathes.', horrors }]
    g.annotate({ about: 'plan', id: 'tonight', plan: { name: 'Tonight', scenes } })
  },
  calendar: (g, _, n) =>
    g.annotate({ about: 'campaign', calendar: { kind: 'real', start: { day: 1, month: 1, year: n + 1 } } }),
  companion: (g, who, n) => g.act({ type: 'edit', who: g.id(who), changes: { companion: n % 2 === 0 } }),
  unseen: (g, _, n) => g.act({ type: 'join', party: [{ name: `Lurker ${n}`, unseen: true }] }),
  notes: (g, who, n) => g.annotate({ about: 'character', id: g.id(who), notes: `A ghoul since ${n}` }),
}

const move = (moves: object) =>
  fc.record({ name: fc.constantFrom(...Object.keys(moves)), who: fc.nat(9), n: fc.nat(9999) })

const secret = fc.record({ move: move({ ...SECRETS, ...PLAY }), undone: fc.boolean() })
const STEPS = 25
const story = fc.array(move(PUBLIC), { minLength: STEPS, maxLength: STEPS })

/** All that one campaign does not share with the other. */
const secrets = fc.record({
  hidden: fc.array(fc.record({ place: fc.nat(3), score: fc.integer({ min: 3, max: 20 }) }), {
    maxLength: 2,
  }),
  nameOnlyScore: fc.integer({ min: 3, max: 20 }),
  between: fc.array(fc.array(secret, { maxLength: 2 }), { minLength: STEPS, maxLength: STEPS }),
})

type Of<A> = A extends fc.Arbitrary<infer T> ? T : never

function play(
  steps: Of<typeof story>,
  { hidden, nameOnlyScore, between }: Of<typeof secrets>,
  view: View,
  lineup: Lineup,
) {
  const party = [...SEEN.map((name) => ({ name, score: 12 })), { name: 'Name', score: nameOnlyScore }]
  hidden.forEach(({ place, score }, n) => party.splice(place, 0, { name: `Hidden ${n}`, score }))
  const unseen = party.map(({ name }) => name).filter((name) => !SEEN.includes(name))
  const game = new Twin(party, view, lineup)

  steps.forEach((step, place) => {
    for (const { move, undone } of between[place]) {
      const [moves, names] = move.name in SECRETS ? [SECRETS, SEEN] : [PLAY, unseen]
      game.seed = move.n
      if (moves[move.name](game, names[move.who % names.length], move.n) && undone) game.campaign.undo(0)
    }
    game.sent.push(`before step ${place}`)
    game.seed = step.n
    PUBLIC[step.name](game, SEEN[step.who % 2], step.n)
    game.sent.push(`after step ${place}`)
  })
  return game.sent
}

const anyLineup = fc.noBias(fc.nat(LINEUPS.length - 1)).map((place) => LINEUPS[place])

const sameBytes = (view: View) =>
  fc.property(story, secrets, secrets, anyLineup, (steps, one, other, lineup) => {
    expect(play(steps, one, view, lineup)).toEqual(play(steps, other, view, lineup))
  })

describe('two campaigns that differ only in secrets', () => {
  it('send the players the same bytes at the same moments', { timeout: 120_000 }, () => {
    fc.assert(
      sameBytes((shown) => shown),
      { seed: 5, numRuns: 100 },
    )
  })

  const asWords = (leak: (campaign: Campaign) => unknown = () => null) =>
    sameBytes((shown, campaign) => {
      const who = campaign.world.party.find(({ name }) => name === 'Words')!.id
      const [own, slip] = [ownView(campaign, who, shown.news), summaryOf(campaign, { of: 'slip', who })]
      const room = { campaign, curtain: false, news: shown.news, asks: [] }
      const phones = [seatView(room, [who]), onDisplay(room).map(({ name }) => name)]
      return { ...shown, own, slip, phones, leak: leak(campaign) }
    })

  it('give one player the same view, slip and phone at the same moments', { timeout: 120_000 }, () => {
    fc.assert(asWords(), { seed: 6, numRuns: 40 })
  })

  it.each<[string, (campaign: Campaign) => unknown]>([
    ['how many whispers there are', (campaign) => allWhispers(campaign).length],
    [
      'when one was sent',
      (campaign) => allWhispers(campaign).find(({ id }) => id.startsWith('open'))?.sent.at,
    ],
    ['what another was told', ({ annotations }) => annotations.all('insanity').some(({ told }) => told)],
    ['their own untold secrets', (campaign) => confidencesOf(campaign, seen(campaign)[0].id).secrets.length],
  ])('are told apart if one player’s view leaks %s', { timeout: 120_000 }, (_, leak) => {
    const { errorInstance } = fc.check(asWords(leak), { seed: 6, numRuns: 40, endOnFailure: true })
    expect(errorInstance).toMatchObject({ name: 'AssertionError' })
  })

  const seen = (campaign: Campaign) => campaign.world.party.filter(({ name }) => SEEN.includes(name))

  it.each<[string, (campaign: Campaign) => unknown]>([
    ['a revision', ({ revision }) => revision],
    ['ids', (campaign) => seen(campaign).map(({ id }) => id)],
    ['a head count', ({ world }) => world.party.length],
    ['the session', ({ world }) => world.session.number],
    ...RULESET_GAMES.flatMap(({ id, twins }) =>
      Object.entries(twins.leaks).map(([name, leak]): [string, (campaign: Campaign) => unknown] => [
        name,
        (campaign) => campaign.rulesets.includes(id) && seen(campaign).map(leak),
      ]),
    ),
    ['the latest title', (campaign) => entryView(campaign, campaign.timeline.latest!).title],
  ])('are told apart if the view leaks %s', { timeout: 120_000 }, (_, leak) => {
    const leaky = sameBytes((shown, campaign) => ({ ...shown, leak: leak(campaign) }))
    const { errorInstance } = fc.check(leaky, { seed: 5, numRuns: 100, endOnFailure: true })
    expect(errorInstance).toMatchObject({ name: 'AssertionError' })
  })
})

describe('over any play', () => {
  it(
    'words hold no digit, and the remembered news is what a search of the whole log finds',
    { timeout: 120_000 },
    () => {
      const property = fc.property(story, secrets, anyLineup, (steps, some, lineup) => {
        play(
          steps,
          some,
          (shown, campaign) => {
            const told = campaign.timeline.entries.findLast((entry) => newsOf(campaign, entry))
            expect(shown.news).toEqual(told ? newsOf(campaign, told) : null)
            const card = { ...shown.characters.find(({ name }) => name === 'Words')!, portrait: null }
            const lines = shown.news?.lines.filter(({ name }) => name === 'Words')
            expect(JSON.stringify([card, lines])).not.toMatch(/\d|pass|fail|shock/)
            return shown
          },
          lineup,
        )
      })
      fc.assert(property, { seed: 5, numRuns: 30 })
    },
  )
})
