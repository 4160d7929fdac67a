import { createHash } from 'node:crypto'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { act } from '../../../../src/main/campaign/acting'
import type { Campaign } from '../../../../src/main/campaign/campaign'
import { Broadcast } from '../../../../src/main/campaign/players/broadcast'
import { LatestNews } from '../../../../src/main/campaign/players/latest'
import { newsOf } from '../../../../src/main/campaign/players/news'
import { sceneOf } from '../../../../src/main/campaign/players/scene'
import { Script } from '../../../../src/main/campaign/script'
import { entryView } from '../../../../src/main/campaign/views/entry'
import { Channel } from '../../../../src/main/service/channel'
import { seededDice } from '../../../../src/main/engine/dice'
import type { Annotation } from '../../../../src/shared/annotations'
import type { PlayersPush } from '../../../../src/shared/api/display'
import { command, type CommandInput } from '../../../../src/shared/commands'
import { effectsIn } from '../../../../src/shared/rulesets/d20/insanity'
import { parse } from '../../../../src/shared/parse'
import type { Scene } from '../../../../src/shared/players'
import { attempt } from '../../../../src/shared/result'

const SEEN = ['Words', 'Numbers']
const sha = (text: string) => createHash('sha256').update(text).digest('hex')

/** One campaign and all that its players are sent. Ids differ between campaigns, so everything goes by name. */
class Game {
  readonly sent: string[] = []
  readonly campaign: Campaign
  seed = 0

  constructor(
    readonly party: { name: string; wisdom: number }[],
    view: View,
  ) {
    this.campaign = new Script({ name: `For ${party.length}`, party }, 0, 0).campaign
    for (const kind of ['sanity', 'soul']) this.act({ type: 'gauge', who: this.ids(), kind, fixed: 2 })
    for (const { name } of party) {
      const visibility = name.startsWith('Hidden') ? 'hidden' : (name.toLowerCase() as 'name')
      this.annotate({ about: 'character', id: this.id(name), visibility, portrait: sha(name) })
    }
    const channel = new Channel<PlayersPush>()
    const latest = new LatestNews()
    const broadcast = new Broadcast(channel, {
      scene: () => view(sceneOf(this.campaign, latest), this.campaign),
      picture: (hash) => `picture ${hash}`,
    })
    this.campaign.onChange(() => broadcast.update())
    channel.listen((push) => this.sent.push(JSON.stringify(push)))
  }

  ids = () => this.campaign.world.party.map(({ id }) => id)
  character = (name: string) => this.campaign.world.party.find((one) => one.name === name)!
  id = (name: string) => this.character(name).id
  annotate = (annotation: Annotation) => this.campaign.annotate(annotation, 0)

  /** Each roll follows from the step, the roller's name and what it is for, whatever else is rolled. */
  act(given: CommandInput) {
    return attempt(() =>
      act(
        this.campaign,
        { command: parse(command, given), confirmed: true },
        {
          at: 0,
          dice: (request) => {
            const { name } = this.campaign.world.party.find(({ id }) => id === request.who)!
            return seededDice(parseInt(sha(`${this.seed} ${name} ${request.name}`).slice(0, 7), 16))(request)
          },
        },
      ),
    ).ok
  }
}

type View = (scene: Scene, campaign: Campaign) => Scene
type Move = (game: Game, who: string, n: number) => unknown

const LOSSES = ['0/1d4', '1/1d10', '1d6/3d6', '2', '1d10/1d100']
const form = (n: number) => effectsIn('disorder')[n % 13]
const indefinite = (game: Game, who: string) =>
  game.character(who).mind!.insanities.find(({ kind }) => kind === 'indefinite')?.id ?? 'none'

/** Things that can happen to anyone. They are public for some characters, and secret for others. */
const PLAY: Record<string, Move> = {
  check: (g, who, n) => g.act({ type: 'check', who: [g.id(who)], loss: LOSSES[n % 5] }),
  award: (g, who, n) => g.act({ type: 'award', who: [g.id(who)], points: n % 20 }),
  wish: (g, who) => g.act({ type: 'cast', who: [g.id(who)], spell: 'wish' }),
  calm: (g, who) => g.act({ type: 'cast', who: [g.id(who)], spell: 'calm-emotions', casterLevel: 3 }),
  episode: (g, who) => g.act({ type: 'impose', who: g.id(who), kind: 'short' }),
  oppose: (g, who, n) => g.act({ type: 'oppose', who: [g.id(who)], kind: 'soul', opponent: n % 4 }),
  mark: (g, who, n) => g.act({ type: 'mark', who: [g.id(who)], kind: 'sanity', boxes: (n % 16) - 4 }),
  final: (g, who, n) => g.act({ type: 'final-state', who: g.id(who), kind: 'soul', declared: n % 2 === 0 }),
}

const PUBLIC: Record<string, Move> = {
  ...PLAY,
  checkAll: (g, _, n) =>
    g.act({
      type: 'check',
      who: g.ids(),
      loss: LOSSES[n % 5],
      cause: `Known only as ${g.campaign.revision}`,
    }),
  reveal: (g) => {
    g.act({ type: 'check', who: g.ids(), loss: '0/1', cause: 'The choir' })
    g.annotate({ about: 'entry', id: g.campaign.timeline.latest!.id, revealed: true })
  },
  advance: (g, _, n) => g.act({ type: 'advance', seconds: [6, 60, 3600, 86_400 * 40][n % 4] }),
  regret: (g, who, n) => PLAY.check(g, who, n) && g.campaign.undo(0),
}

/** Secrets of a character whom the players can see. */
const SECRETS: Record<string, Move> = {
  impose: (g, who, n) => g.act({ type: 'impose', who: g.id(who), kind: 'indefinite', seconds: 1 + n }),
  alter: (g, who, n) =>
    g.act({ type: 'alter', who: g.id(who), insanity: indefinite(g, who), effect: form(n) }),
  end: (g, who) => g.act({ type: 'end-insanity', who: g.id(who), insanity: indefinite(g, who) }),
  tally: (g, who, n) => g.act({ type: 'correct', who: g.id(who), tally: n % 30 }),
  form: (g, who, n) => g.act({ type: 'gauge-form', who: g.id(who), kind: 'sanity', effect: form(n) }),
  window: (g, _, n) => g.act({ type: 'house-rules', rules: { indefiniteWindow: n % 2 ? 'off' : 'hour' } }),
  session: (g) => g.act({ type: 'start-session' }),
  notes: (g, who, n) => g.annotate({ about: 'character', id: g.id(who), notes: `A ghoul since ${n}` }),
  scar: (g, who, n) => {
    const ending = g.campaign.timeline.scarring.of(g.id(who)).at(-1)
    for (const event of ending?.record.events ?? []) {
      if (event.type === 'insanity-ended')
        g.annotate({ about: 'scar', id: event.insanity.id, text: `Scar ${n}`, status: 'kept' })
    }
  },
}

const move = (moves: object) =>
  fc.record({ name: fc.constantFrom(...Object.keys(moves)), who: fc.nat(9), n: fc.nat(9999) })

const secret = fc.record({ move: move({ ...SECRETS, ...PLAY }), undone: fc.boolean() })
const STEPS = 25
const story = fc.array(move(PUBLIC), { minLength: STEPS, maxLength: STEPS })

/** All that one campaign does not share with the other. */
const secrets = fc.record({
  hidden: fc.array(fc.record({ place: fc.nat(3), wisdom: fc.integer({ min: 3, max: 20 }) }), {
    maxLength: 2,
  }),
  nameOnlyWisdom: fc.integer({ min: 3, max: 20 }),
  between: fc.array(fc.array(secret, { maxLength: 2 }), { minLength: STEPS, maxLength: STEPS }),
})

type Of<A> = A extends fc.Arbitrary<infer T> ? T : never

function play(steps: Of<typeof story>, { hidden, nameOnlyWisdom, between }: Of<typeof secrets>, view: View) {
  const party = [...SEEN.map((name) => ({ name, wisdom: 12 })), { name: 'Name', wisdom: nameOnlyWisdom }]
  hidden.forEach(({ place, wisdom }, n) => party.splice(place, 0, { name: `Hidden ${n}`, wisdom }))
  const unseen = party.map(({ name }) => name).filter((name) => !SEEN.includes(name))
  const game = new Game(party, view)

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

const sameBytes = (view: View) =>
  fc.property(story, secrets, secrets, (steps, one, other) => {
    expect(play(steps, one, view)).toEqual(play(steps, other, view))
  })

describe('two campaigns that differ only in secrets', () => {
  it('send the players the same bytes at the same moments', { timeout: 120_000 }, () => {
    fc.assert(
      sameBytes((scene) => scene),
      { seed: 5, numRuns: 100 },
    )
  })

  const seen = (campaign: Campaign) => campaign.world.party.filter(({ name }) => SEEN.includes(name))

  it.each<[string, (campaign: Campaign) => unknown]>([
    ['a revision', ({ revision }) => revision],
    ['ids', (campaign) => seen(campaign).map(({ id }) => id)],
    ['a head count', ({ world }) => world.party.length],
    ['the session', ({ world }) => world.session.number],
    ['the tally', (campaign) => seen(campaign).map(({ mind }) => mind!.tally)],
    ['a count of insanities', (campaign) => seen(campaign).map(({ mind }) => mind!.insanities.length)],
    ['a gauge’s form', (campaign) => seen(campaign).map(({ gauges }) => gauges[0].form?.effect)],
    ['the latest title', (campaign) => entryView(campaign, campaign.timeline.latest!).title],
  ])('are told apart if the view leaks %s', { timeout: 120_000 }, (_, leak) => {
    const leaky = sameBytes((scene, campaign) => ({ ...scene, leak: leak(campaign) }))
    const { errorInstance } = fc.check(leaky, { seed: 5, numRuns: 100, endOnFailure: true })
    expect(errorInstance).toMatchObject({ name: 'AssertionError' })
  })
})

describe('over any play', () => {
  it(
    'words hold no digit, and the remembered news is what a search of the whole log finds',
    { timeout: 120_000 },
    () => {
      const property = fc.property(story, secrets, (steps, some) => {
        play(steps, some, (scene, campaign) => {
          const told = campaign.timeline.entries.findLast((entry) => newsOf(campaign, entry))
          expect(scene.news).toEqual(told ? newsOf(campaign, told) : null)
          const card = { ...scene.characters.find(({ name }) => name === 'Words')!, portrait: null }
          const lines = scene.news?.lines.filter(({ name }) => name === 'Words')
          expect(JSON.stringify([card, lines])).not.toMatch(/\d|pass|fail|shock/)
          return scene
        })
      })
      fc.assert(property, { seed: 5, numRuns: 30 })
    },
  )
})
