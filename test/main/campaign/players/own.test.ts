import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { RULESETS } from '../../../../src/main/rulesets'
import { makeChatText, makeNewsText } from '../../../../src/renderer/print/chat'
import { makeMarkdown } from '../../../../src/renderer/print/markdown'
import type { Annotation } from '../../../../src/shared/annotations'
import type { PlayersPush } from '../../../../src/shared/api/display'
import { seat } from '../../../support/table'

const PICTURE = readFileSync('resources/icon.png').toString('base64')

async function evening(names = ['Tobren Ash', 'Mirela', 'Theodora']) {
  const app = await seat({ party: names.map((name) => ({ name, wisdom: 12 })) })
  const shown: PlayersPush[] = []
  app.service.listen('players', (push) => shown.push(push))
  shown.length = 0
  return Object.assign(app, {
    shown,
    annotate: (annotation: Annotation) => app.ask('play.annotate', annotation),
    slip: async (place = 0) =>
      makeChatText(await app.ask('history.summary', { of: 'slip', who: app.ids[place] })),
    async backUp() {
      const { id } = app.table
      await app.ask('campaigns.create', { name: 'Another' })
      await app.ask('campaigns.open', { id })
      const [{ name }] = (await app.ask('campaigns.recoveryOptions', { id })).backups
      return () => app.ask('campaigns.restore', { id, backup: name })
    },
  })
}

async function withSecret() {
  const app = await evening()
  await app.act({ type: 'impose', who: app.ids[0], kind: 'indefinite', effect: 'mood', seconds: 600 })
  const [{ id, key }] = app.table.cards[0].conditions
  await app.annotate({ about: 'wording', id: key, name: 'The well', words: 'His wife calls from it.' })
  return Object.assign(app, { id })
}

test('a gauge’s level is explained to its own player, once they may see it', async () => {
  const app = await seat({ rulesets: ['gauges'], party: [{ name: 'Ada' }] })
  const who = app.ids
  const slip = async () => makeChatText(await app.ask('history.summary', { of: 'slip', who: who[0] }))
  await app.act({ type: 'gauge', who, kind: 'sanity', fixed: 2 })
  await app.act({ type: 'mark', who, kind: 'sanity', boxes: 5 })
  expect(await slip()).toContain('Unnerved: One step from panic')
  await app.ask('play.annotate', { about: 'character', id: who[0], visibility: 'name' })
  expect(await slip()).not.toContain('panic')
})

describe('a secret', () => {
  test('reaches its own player once it is told, and nobody else', async () => {
    const app = await withSecret()
    expect(await app.slip()).toBe('Tobren Ash\nKeep it to yourself\n\nHOW YOU STAND\n• Sanity: Steady')
    await app.annotate({ about: 'insanity', id: app.id, told: true })
    expect(await app.slip()).toMatch(/• The well: His wife calls from it\..*How to play it: \w/s)
    expect(await app.slip(1)).not.toContain('well')
    expect(app.shown).toEqual([])
  })

  test('waits, though told, until its symptoms show', async () => {
    const app = await withSecret()
    await app.annotate({ about: 'insanity', id: app.id, told: true, showsAt: 300 })
    expect(await app.slip()).not.toContain('well')
    await app.act({ type: 'advance', seconds: 300 })
    expect(await app.slip()).toContain('The well')
  })

  test('that is revealed to the table keeps the GM’s description back', async () => {
    const app = await withSecret()
    await app.annotate({ about: 'insanity', id: app.id, revealed: true })
    expect(await app.slip()).toContain('The well')
    expect(await app.slip()).not.toContain('wife')
  })

  test('leaves a scar that is told by itself', async () => {
    const app = await withSecret()
    await app.act({ type: 'advance', seconds: 600 })
    await app.annotate({ about: 'scar', id: app.id, text: 'Will not draw water' })
    expect(await app.slip()).not.toContain('water')
    const { secrets } = await app.ask('players.secrets', { who: app.ids[0] })
    expect(secrets).toMatchObject([{ about: 'scar', name: 'Will not draw water', told: false }])
    await app.annotate({ about: 'scar', id: app.id, told: true })
    expect(await app.slip()).toContain('YOUR SCARS\n• Will not draw water')
    expect([await app.slip(1), JSON.stringify(app.shown)].join()).not.toContain('water')
  })
})

test('a result is copied at the table’s level, or at one player’s own', async () => {
  const app = await evening()
  app.load({ shock: [99, 1], kind: 1, duration: 1, shortEffect: 35 })
  const { id: entry } = await app.act({ type: 'check', who: app.ids.slice(0, 2), loss: '6', cause: 'Dagon' })
  await app.annotate({ about: 'campaign', ownVisibility: 'numbers' })
  const copied = async (who?: string) => makeNewsText((await app.ask('players.news', { entry, who }))!)
  expect(await copied()).toBe('Tobren Ash flees in panic.')
  expect(await copied(app.ids[1])).toBe('Mirela loses 6.')
  expect(await app.slip(1)).toContain('54 of 60')
})

describe('a whisper', () => {
  test('waits on its hearers’ slips until it is read or taken back, and stays in the archive', async () => {
    const app = await evening()
    const [tobren, mirela] = app.ids
    const id = await app.ask('players.whisper', { who: [tobren, mirela], text: 'It blinks' })
    const hearers = async () =>
      (await Promise.all([0, 1, 2].map(app.slip))).map((text) => text.includes('blinks'))
    expect(await hearers()).toEqual([true, true, false])
    await app.ask('players.markRead', { id, who: tobren })
    expect(app.table.cards.map(({ whispers }) => whispers)).toEqual(['read', 'unread', null])
    await app.act({ type: 'start-session' })
    expect(app.table.cards.map(({ whispers }) => whispers)).toEqual([null, 'unread', null])
    await expect(app.ask('players.markRead', { id, who: app.ids[2] })).rejects.toThrow('no such whisper')
    await app.annotate({ about: 'whisper', id, takenBack: true })
    expect(await hearers()).toEqual([false, false, false])
    expect(await app.ask('players.whispers', { text: 'mirela blink' })).toMatchObject([
      { takenBack: true, to: [{ read: true }, { read: false }] },
    ])
    expect(app.shown).toEqual([])
  })

  test('is exported with its picture', async () => {
    const app = await evening()
    await app.ask('players.whisper', { who: [app.ids[0]], picture: PICTURE })
    const { base64 } = await app.ask('campaigns.export', { id: app.table.id })
    await app.ask('campaigns.import', { base64 })
    const [{ picture }] = await app.ask('players.whispers', {})
    expect(await app.ask('display.portrait', { hash: picture! })).toBe(`data:image/png;base64,${PICTURE}`)
  })

  test.each([
    [{ text: ' ' }, 'Write a line'],
    [{ text: 'x'.repeat(501) }, 'at most 500'],
    [{ picture: btoa('Not a picture') }, 'not a PNG'],
    [{ text: 'Boo', who: [] }, 'at least one'],
  ])('is refused with a reason: %#', async (draft, reason) => {
    const app = await evening()
    await expect(app.ask('players.whisper', { who: app.ids, ...draft })).rejects.toThrow(reason)
    expect(await app.ask('players.whispers', {})).toEqual([])
  })

  test.each([
    ['whisper tobren the portrait blinks, twice', ['Tobren Ash: “the portrait blinks, twice”']],
    ['Whisper to tob a door opens', ['Tobren Ash: “a door opens”']],
    ['whisper tobren ash run', ['Tobren Ash: “run”']],
    ['whisper tobren and mir it is cold', ['Tobren Ash and Mirela: “it is cold”']],
    ['whisper tobren, mirela: run', ['Tobren Ash and Mirela: “run”']],
    ['whisper tobren: mirela is lying', ['Tobren Ash: “mirela is lying”']],
    [
      'whisper tobren mirela is lying',
      ['Tobren Ash: “mirela is lying”', 'Tobren Ash and Mirela: “is lying”'],
    ],
    [
      'whisper tobren mirela lies: run',
      ['Tobren Ash: “mirela lies: run”', 'Tobren Ash and Mirela: “lies: run”'],
    ],
    ['whisper all but mirela she is not herself', ['Tobren Ash and Theodora: “she is not herself”']],
    ['whisper all except for mirela she lies', ['Tobren Ash and Theodora: “she lies”']],
    ['whisper the portrait blinks', []],
    ['whisper tobren', []],
  ])('is read from “%s”', async (line, expected) => {
    const app = await evening()
    const { choices, question } = await app.ask('bar.read', { line, chosen: [] })
    expect(choices.map(({ label }) => label.replace('Whisper to ', ''))).toEqual(expected)
    expect(question !== null).toBe(expected.length > 1)
  })

  test.each([
    ['whisper all but mirla she lies', true],
    ['whisper everyone else she lies', true],
    ['whisper all you see mirela’s shadow move', true],
    ['whisper all: but mirela is gone', false],
    ['whisper all the lamp goes out', false],
    ['whisper tobren but why', false],
  ])('that may not be meant for all who would hear it is asked about: “%s”', async (line, asks) => {
    const app = await evening()
    const { choices, question } = await app.ask('bar.read', { line, chosen: [] })
    expect([choices.length, question !== null]).toEqual([1, asks])
  })

  test('goes to neither of two who share a name', async () => {
    const app = await evening(['Ann Marsh', 'Ann Gilman'])
    const read = (line: string) => app.ask('bar.read', { line, chosen: [] })
    expect(await read('whisper ann run')).toMatchObject({
      choices: [],
      problem: expect.stringContaining('Ann Gilman'),
    })
    expect((await read('whisper ann gilman run')).choices).toMatchObject([
      { whisper: { who: [app.ids[1]], text: 'run' } },
    ])
  })
})

test('a restore brings back nothing that was taken back', async () => {
  const app = await withSecret()
  await app.annotate({ about: 'insanity', id: app.id, told: true })
  await app.annotate({ about: 'campaign', ownVisibility: 'numbers' })
  await app.ask('display.setNotice', { text: 'Low tide' })
  const id = await app.ask('players.whisper', { who: app.ids, text: 'It blinks' })
  const restore = await app.backUp()
  await app.annotate({ about: 'insanity', id: app.id, told: false })
  await app.annotate({ about: 'campaign', ownVisibility: null, notice: null })
  await app.annotate({ about: 'whisper', id, takenBack: true })
  const before = [await app.slip(), await app.ask('display.preview', {})]
  await restore()
  expect([await app.slip(), await app.ask('display.preview', {})]).toEqual(before)
})

test('a notice reaches the display with its picture', async () => {
  const app = await evening()
  await app.ask('display.setNotice', { text: 'The sign', picture: PICTURE })
  expect(app.shown).toMatchObject([{ topic: 'portraits' }, { view: { notice: { text: 'The sign' } } }])
})

test('a handout has the title and recap that were written for the players', async () => {
  const app = await evening()
  await app.act({ type: 'start-session' })
  const written = { title: 'Dagon', notes: 'Dagon', publicTitle: 'The bell', recap: 'It rang.' }
  await app.annotate({ about: 'session', id: 1, ...written })
  await app.annotate({ about: 'session', id: 2, publicTitle: 'Dagon', recap: 'Dagon' })
  const [first, next, whole] = await Promise.all(
    [
      { of: 'session', number: 1 } as const,
      { of: 'session', number: 2 } as const,
      { of: 'campaign' } as const,
    ].map(async (subject) => makeMarkdown(await app.ask('history.summary', { ...subject, players: true }))),
  )
  expect(first).toMatch(/^# Session 1: The bell\n.*It rang\..*Steady:\*\* Tobren Ash, Mirela and Theodora/s)
  expect(whole).toContain('**Session 1: The bell:** It rang.')
  expect(first + next + whole).not.toContain('Dagon')
})

test.each(RULESETS.flatMap(({ id, sample }) => (sample ? id : [])))(
  'whatever the %s sample offers to tell reaches that player’s slip',
  async (ruleset) => {
    const app = await evening()
    await app.ask('campaigns.sample', { ruleset })
    let told = 0
    for (const [place, who] of app.ids.entries()) {
      for (const { about, id, dormant, name } of (await app.ask('players.secrets', { who })).secrets) {
        if (dormant) continue
        await app.annotate({ about, id, told: true })
        expect(await app.slip(place)).toContain(name.split(' (')[0])
        told++
      }
    }
    expect(told).toBeGreaterThan(0)
  },
)
