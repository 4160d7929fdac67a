import fc from 'fast-check'
import { expect, test } from 'vitest'
import { act } from '../../../../src/main/campaign/acting'
import { Script } from '../../../../src/main/campaign/script'
import { summaryOf } from '../../../../src/main/campaign/summary/summary'
import { seededDice } from '../../../../src/main/rules/dice'
import { makeMarkdown } from '../../../../src/renderer/print/markdown'
import { command, type CommandInput } from '../../../../src/shared/commands'
import { attempt } from '../../../../src/shared/result'
import type { Profile, Subject } from '../../../../src/shared/summary'
import { anyMove } from '../../../support/games'
import { seat } from '../../../support/table'

const steps = fc.array(fc.record({ move: anyMove, secret: fc.nat(5) }), { minLength: 10, maxLength: 40 })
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
  const script = new Script({ name: 'Fog', system: 'both', party }, 1, 0)
  const { campaign } = script
  const [numbers, words, name, hidden, untouched] = campaign.world.party.map(({ id }) => id)
  script.annotate({ about: 'character', id: numbers, visibility: 'numbers' })
  script.annotate({ about: 'character', id: name, visibility: 'name' })
  script.annotate({ about: 'character', id: hidden, visibility: 'hidden' })
  const play = (given: CommandInput, seed: number) =>
    attempt(() =>
      act(campaign, { command: command.parse(given), heeded: true }, { dice: seededDice(seed), at: 0 }),
    )

  game.forEach(({ move, secret }, seed) => {
    const open = move(campaign)
    if (open.type === 'check')
      Object.assign(open, { who: open.who.slice(0, 3), cause: secrets ? 'Dagon' : 'A shape' })
    play(open, seed)
    const { session } = campaign.world
    if (!secrets || !session.open) return
    script.annotate({ about: 'entry', id: campaign.timeline.latest!.id, notes: 'It was the priest.' })
    script.annotate({ about: 'session', id: session.number, title: 'Dagon rises', notes: 'Next, the flood.' })
    script.annotate({ about: 'character', id: words, notes: 'Is a hybrid.' })
    const moves: CommandInput[] = [
      { type: 'check', who: [hidden], loss: '0/1', cause: 'A whisper' },
      { type: 'impose', who: hidden, kind: 'long' },
      { type: 'gauge', who: [hidden], kind: 'psychic', fixed: 2 },
      { type: 'impose', who: untouched, kind: 'indefinite' },
      { type: 'correct', who: untouched, sanity: 80 + (seed % 10) },
      { type: 'edit', who: numbers, changes: { player: 'Sam' } },
    ]
    play(moves[secret], seed)
  })

  const subjects = [
    { of: 'campaign' },
    ...[numbers, words, name, untouched].map((who) => ({ of: 'character', who })),
    ...Array.from({ length: campaign.world.session.number + 1 }, (_, n) => ({
      of: 'session',
      number: n + 1,
    })),
  ] as Subject[]
  return (players: boolean) =>
    JSON.stringify(subjects.map((subject) => summaryOf(campaign, { ...subject, players } as Subject)))
}

test('secrets change no byte of a handout', () => {
  fc.assert(
    fc.property(steps, (game) => {
      const [plain, secretive] = [papers(game, false), papers(game, true)]
      expect(secretive(true)).toBe(plain(true))
      expect(secretive(false)).not.toBe(plain(false))
    }),
    { seed: 1, numRuns: 40 },
  )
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
  const profiles = async () => (await handout()).sections.at(-1)!.blocks as Profile[]
  return Object.assign(app, { entry, handout, profiles, text: async () => makeMarkdown(await handout()) })
}

test('by default a handout is in words, with no score, chart or horror', async () => {
  const app = await evening()
  expect(await app.text()).toContain('- Tobren flees in panic.')
  expect(await app.text()).toContain('**Sanity:** Steady\n- **Still running:** Fleeing')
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
