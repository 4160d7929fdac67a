import fc from 'fast-check'
import { expect, test } from 'vitest'
import { act } from '../../../../src/main/campaign/acting'
import type { Campaign } from '../../../../src/main/campaign/campaign'
import { Script } from '../../../../src/main/campaign/script'
import { summaryOf } from '../../../../src/main/campaign/summary/summary'
import { seededDice } from '../../../../src/main/engine/dice'
import { makeMarkdown } from '../../../../src/renderer/print/markdown'
import { fileNameOf } from '../../../../src/renderer/print/naming'
import { command, type CommandInput } from '../../../../src/shared/commands'
import { attempt } from '../../../../src/shared/result'
import type { Profile, Subject, Summary } from '../../../../src/shared/summary'
import { anyMove } from '../../../support/games'
import { seat } from '../../../support/table'

const steps = fc.array(fc.record({ move: anyMove, secret: fc.nat(7) }), { minLength: 10, maxLength: 40 })
type Steps = typeof steps extends fc.Arbitrary<infer T> ? T : never

/** The same open game, with or without secrets between its moves. */
function papers(game: Steps, secrets: boolean) {
  const party = ['Numbers', 'Words', 'Name', 'Hidden', 'Untouched'].map((name) => ({
    name,
    wisdom: 14,
    healRanks: 5,
    healBonus: 9,
  }))
  if (secrets) party.splice(3, 2, { ...party[3], name: 'The traitor' }, { ...party[4], wisdom: 18 })
  const script = new Script(
    { name: secrets ? 'The Mayor Is The Cultist' : 'Fog', rulesets: ['d20', 'gauges'], party },
    1,
    0,
  )
  const { campaign } = script
  const [numbers, words, name, hidden, untouched] = campaign.world.party.map(({ id }) => id)
  script.annotate({ about: 'character', id: numbers, visibility: 'numbers' })
  script.annotate({ about: 'character', id: name, visibility: 'name' })
  script.annotate({ about: 'character', id: hidden, visibility: 'hidden' })
  const play = (given: CommandInput, seed: number) =>
    attempt(() =>
      act(campaign, { command: command.parse(given), confirmed: true }, { dice: seededDice(seed), at: 0 }),
    )

  game.forEach(({ move, secret }, seed) => {
    const open = move(campaign)
    if (open.type === 'check')
      Object.assign(open, { who: open.who.slice(0, 3), cause: secrets ? 'Dagon' : 'A shape' })
    play(open, seed)
    const { session } = campaign.world
    const { presence, standIn, mind } = campaign.world.party[0]
    if (secret === 7 && presence === 'present' && !standIn && mind!.sanity > 1) {
      // The players see them go and come back, but not what was lost and made good meanwhile.
      play({ type: 'presence', who: [numbers], presence: 'away' }, seed)
      for (const sanity of [secrets ? 1 : mind!.sanity - 1, mind!.sanity])
        play({ type: 'correct', who: numbers, sanity }, seed)
      play({ type: 'presence', who: [numbers], presence: 'present' }, seed)
    }
    if (!secrets || !session.open) return
    script.annotate({ about: 'entry', id: campaign.timeline.latest!.id, notes: 'It was the priest.' })
    script.annotate({ about: 'session', id: session.number, title: 'Dagon rises', notes: 'Next, the flood.' })
    script.annotate({ about: 'character', id: words, notes: 'Is a hybrid.' })
    const latest = () => campaign.world.party.at(-1)!.id
    if (secret === 6) {
      // Got ready, and put by for later.
      play({ type: 'join', party: [{ name: `Cultist ${seed}`, wisdom: 9 }] }, seed)
      play({ type: 'impose', who: latest(), kind: 'short' }, seed)
      return void play({ type: 'presence', who: [latest()], presence: 'away' }, seed)
    }
    const moves: CommandInput[] = [
      { type: 'check', who: [hidden], loss: '0/1', cause: 'A whisper' },
      { type: 'impose', who: hidden, kind: 'long' },
      { type: 'gauge', who: [hidden], kind: 'psychic', fixed: 2 },
      { type: 'impose', who: untouched, kind: 'indefinite' },
      { type: 'correct', who: untouched, sanity: 80 + (seed % 10) },
      { type: 'edit', who: numbers, changes: { player: 'Sam' } },
    ]
    play(moves[secret % moves.length], seed)
  })

  const subjects = [
    { of: 'campaign' },
    ...[numbers, words, name, untouched].map((who) => ({ of: 'character', who })),
    ...Array.from({ length: campaign.world.session.number + 1 }, (_, n) => ({
      of: 'session',
      number: n + 1,
    })),
  ] as Subject[]
  return (players: boolean, leak: Leak) =>
    subjects.map((subject) => {
      const made = attempt(() => summaryOf(campaign, { ...subject, players } as Subject))
      if (!made.ok) return made.refusal.code
      const summary = { ...made.value, ...leak(campaign) }
      return [JSON.stringify(summary), makeMarkdown(summary), fileNameOf(summary)]
    })
}

type Leak = (campaign: Campaign) => Partial<Summary>

const sameBytes = (leak: Leak) =>
  fc.property(steps, (game) => {
    const [plain, secretive] = [papers(game, false), papers(game, true)]
    expect(secretive(true, leak)).toEqual(plain(true, leak))
    if (String(secretive(false, leak)) === String(plain(false, leak))) throw new Error('No secret was kept.')
  })

test('secrets change no byte of a handout, its Markdown or its file’s name', () => {
  fc.assert(
    sameBytes(() => ({})),
    { seed: 1, numRuns: 40 },
  )
})

test.each<[string, Leak]>([
  ['the campaign’s name', ({ name }) => ({ campaign: name })],
  ['a session’s title', ({ annotations }) => ({ title: annotations.on('session', 1).title ?? '' })],
  ['who has been got ready', ({ world }) => ({ lead: `${world.party.length} characters` })],
  ['comings and goings', ({ timeline }) => ({ lead: `${timeline.byCommand.of('presence').length}` })],
])('a handout that leaks %s is caught', (_, leak) => {
  const { errorInstance } = fc.check(sameBytes(leak), { seed: 1, numRuns: 40, endOnFailure: true })
  expect(errorInstance).toMatchObject({ name: 'AssertionError' })
})

async function evening() {
  const app = await seat({
    party: [
      { name: 'Tobren', wisdom: 10 },
      { name: 'Mirela', wisdom: 16 },
    ],
  })
  app.load({ shock: 99, kind: 1, duration: 1, shortEffect: 35 })
  const entry = await app.act({ type: 'check', who: app.ids, loss: '6', cause: 'The well' })
  const handout = () => app.ask('history.summary', { of: 'session', number: 1, players: true })
  const profiles = async () =>
    (await handout()).sections.find(({ heading }) => heading === 'The party')!.blocks as Profile[]
  return Object.assign(app, { entry, handout, profiles, text: async () => makeMarkdown(await handout()) })
}

test('by default a handout is in words, with no score, chart or horror', async () => {
  const app = await evening()
  expect(await app.text()).toContain('- Tobren flees in panic.')
  expect(await app.text()).toContain('**Still running:** Fleeing\n- **Sanity:** Steady')
  expect((await app.text()).replace('Session 1', '')).not.toMatch(/\d|well|charted/)
})

test('it follows the allow-list as it now stands', async () => {
  const app = await evening()
  const [tobren, mirela] = app.ids
  await app.ask('play.annotate', { about: 'entry', id: app.entry.id, revealed: true })
  await app.ask('play.annotate', { about: 'character', id: mirela, visibility: 'numbers' })
  expect(await app.text()).toContain('**The well:** Tobren flees in panic. Mirela loses 6.')
  expect((await app.profiles()).map(({ plots }) => plots.length)).toEqual([0, 1])

  await app.ask('play.annotate', { about: 'character', id: tobren, visibility: 'hidden' })
  expect(await app.text()).not.toContain('Tobren')
  await expect(app.ask('history.summary', { of: 'character', who: tobren, players: true })).rejects.toThrow(
    'hidden',
  )
})

test('a chart has no mark or step for an insanity until it is revealed', async () => {
  const app = await evening()
  await app.ask('play.annotate', { about: 'campaign', visibility: 'numbers' })
  const before = await app.handout()
  await app.act({ type: 'impose', who: app.ids[1], kind: 'indefinite', effect: 'mood', seconds: 600 })
  expect(await app.handout()).toEqual(before)

  await app.ask('play.annotate', { about: 'insanity', id: app.mind(1).insanities[0].id, revealed: true })
  expect((await app.profiles())[1].plots[0].series[0].points.at(-1)).toEqual({
    x: 2,
    y: 74,
    marks: ['indefinite'],
  })
})

test('a name that the GM has since changed is nowhere in it', async () => {
  const app = await evening()
  await app.ask('play.annotate', { about: 'campaign', visibility: 'numbers' })
  await app.act({ type: 'end-session' })
  await app.act({ type: 'edit', who: app.ids[0], changes: { name: 'The stranger' } })
  expect(JSON.stringify(await app.handout())).not.toContain('Tobren')
})

test('the GM’s papers say whose they are', async () => {
  const app = await evening()
  const own = await app.ask('history.summary', { of: 'session', number: 1 })
  expect([fileNameOf(own), fileNameOf(await app.handout())]).toEqual([
    'Test - Session 1 (GM only)',
    'Session 1 (handout)',
  ])
  expect(makeMarkdown(own)).toContain('\nGM only · Test')
})

test('someone who was added and put by is in no handout until they appear', async () => {
  const app = await evening()
  await app.act({ type: 'join', party: [{ name: 'The mayor', wisdom: 9 }] })
  const who = app.ids[2]
  expect(await app.text()).toContain('The mayor')
  await app.act({ type: 'start-session' })
  await app.act({ type: 'presence', who: [who], presence: 'away' })
  await expect(app.ask('history.summary', { of: 'character', who, players: true })).rejects.toThrow(
    'appeared',
  )

  await app.act({ type: 'presence', who: [who], presence: 'present' })
  await app.act({ type: 'check', who: [who], loss: '1' })
  await app.act({ type: 'presence', who: [who], presence: 'retired' })
  expect(await app.text()).not.toContain('mayor')
  const second = await app.ask('history.summary', { of: 'session', number: 2, players: true })
  expect(makeMarkdown(second)).toContain('**Steady when last seen:** The mayor')
})

test('someone who sat through a session has appeared, with no roll', async () => {
  const app = await evening()
  await app.act({ type: 'join', party: [{ name: 'The maid', wisdom: 9 }] })
  await app.act({ type: 'start-session' })
  await app.act({ type: 'end-session' })
  await app.act({ type: 'presence', who: [app.ids[2]], presence: 'away' })
  expect(await app.text()).toContain('The maid')
})

test('a loss taken while away is in no course or chart, even after the return', async () => {
  const app = await evening()
  const who = [app.ids[1]]
  await app.ask('play.annotate', { about: 'campaign', visibility: 'numbers' })
  const mirela = async () => {
    const { facts, plots } = (await app.profiles())[1]
    return [facts.at(-1)!.text, [...new Set(plots[0].series[0].points.map(({ y }) => y))]]
  }
  await app.act({ type: 'presence', who, presence: 'away' })
  await app.act({ type: 'presence', who, presence: 'present' })
  await app.act({ type: 'presence', who, presence: 'away' })
  await app.act({ type: 'check', who, loss: '3' })
  expect(await mirela()).toEqual(['80 → 74 of 80', [80, 74]])
  await app.act({ type: 'presence', who, presence: 'present' })
  await app.act({ type: 'check', who, loss: '1' })
  expect(await mirela()).toEqual(['71 → 70 of 80', [71, 70]])
})

test('nothing is still running for someone who is off the stage', async () => {
  const app = await evening()
  await app.act({ type: 'presence', who: [app.ids[0]], presence: 'benched' })
  await app.act({ type: 'advance', seconds: 600 })
  expect(await app.text()).toContain('**Steady when last seen:** Tobren')
  expect(await app.text()).not.toContain('Still running')
})

test('a death is told only if the party saw it', async () => {
  const app = await seat({ party: ['Ada', 'Bram', 'Quill'].map((name) => ({ name, wisdom: 16 })) })
  const [ada, bram] = app.ids
  await app.act({ type: 'start-session' })
  await app.act({ type: 'check', who: [bram], loss: '1' })
  await app.act({ type: 'presence', who: [bram], presence: 'away' })
  await app.act({ type: 'presence', who: [ada, bram], presence: 'dead' })
  const text = makeMarkdown(await app.ask('history.summary', { of: 'session', number: 1, players: true }))
  expect(text).toContain('**Died:** Ada\n')
  expect(text).toContain('**Steady when last seen:** Bram')
  expect(makeMarkdown(await app.ask('history.summary', { of: 'session', number: 1 }))).toMatch(/Ada.*dead/)
})

test('someone deleted is not named as a healer or a stand-in', async () => {
  const party = ['Ada', 'Bram', 'Mistake'].map((name) => ({ name, wisdom: 16, healRanks: 9, healBonus: 30 }))
  const app = await seat({ party })
  const [ada, bram, mistake] = app.ids
  app.load({ heal: 20 })
  await app.ask('play.annotate', { about: 'campaign', visibility: 'numbers' })
  await app.act({ type: 'check', who: app.ids, loss: '1' })
  await app.act({ type: 'impose', who: ada, kind: 'short', effect: 'babbling', seconds: 600 })
  await app.act({ type: 'care', healer: mistake, who: ada, aim: 'snap-out' })
  await app.act({ type: 'presence', who: [bram], presence: 'benched', standIn: mistake })
  await app.act({ type: 'presence', who: [mistake], presence: 'deleted' })
  const subjects: Subject[] = [
    { of: 'session', number: 1, players: true },
    { of: 'campaign', players: true },
    ...[ada, bram].flatMap((who): Subject[] => [
      { of: 'slip', who },
      { of: 'character', who, players: true },
    ]),
  ]
  const papers = await Promise.all(subjects.map((subject) => app.ask('history.summary', subject)))
  expect(JSON.stringify(papers)).not.toContain('Mistake')
})
