import { readFileSync } from 'node:fs'
import { afterEach, describe, expect, it } from 'vitest'
import type { Visibility } from '../../../../src/shared/annotations'
import type { PlayersPush } from '../../../../src/shared/api/display'
import type { KnownRoll } from '../../../../src/shared/rolls'
import { DAY } from '../../../../src/shared/time'
import { startApp, type TestApp } from '../../../support/service'

const PNG = readFileSync('resources/icon.png')

let app: TestApp
let pushes: PlayersPush[]
let tobren: string
let mirela: string

async function start(visibility?: Visibility) {
  const party = [
    { name: 'Tobren', wisdom: 12 },
    { name: 'Mirela', wisdom: 16 },
  ]
  app = await startApp({ campaign: { party } })
  ;[tobren, mirela] = app.ids
  if (visibility) await app.ask('play.annotate', { about: 'campaign', visibility })
  pushes = []
  app.service.listen('players', (push) => pushes.push(push))
}

afterEach(() => app.close())

const view = () => pushes.findLast((push) => push.topic === 'view')!.view!
const told = () => view().news?.lines.map(({ text }) => text)
const annotate = (annotation: Parameters<typeof app.ask<'play.annotate'>>[1]) =>
  app.ask('play.annotate', annotation)
const roll = (name: KnownRoll['name'], dice: string, value: number, who = tobren): KnownRoll => ({
  who,
  name,
  dice,
  value,
  by: 'table',
})

const flee = () =>
  app.act({ type: 'check', who: [tobren], loss: '0/6', cause: 'The choir' }, [
    roll('check', '1d100', 77),
    roll('shock', '1d100', 90),
    roll('kind', '1d100', 1),
    roll('duration', '1d10', 5),
    roll('shortEffect', '1d100', 35),
  ])

async function expectSilence(work: () => Promise<unknown>) {
  const before = pushes.length
  await work()
  expect(pushes.slice(before)).toEqual([])
}

describe('each level', () => {
  it('in words is the default', async () => {
    await start()
    await flee()
    const plain = {
      portrait: null,
      measures: [{ name: 'Sanity', label: null, state: 'Steady', band: 'steady', figures: null }],
      mad: false,
      scars: [],
    }
    expect(view()).toEqual({
      notice: null,
      characters: [
        { ...plain, name: 'Tobren', conditions: ['Fleeing'], mad: true },
        { ...plain, name: 'Mirela', conditions: [] },
      ],
      news: { cause: null, lines: [{ name: 'Tobren', text: 'Tobren flees in panic.', tone: 'grave' }] },
    })
  })

  it('numbers gives scores and rolls', async () => {
    await start('numbers')
    await flee()
    expect(view().characters[0].measures[0].figures).toEqual({ value: 54, maximum: 60 })
    expect(told()).toEqual(['Tobren fails (77 against 60), loses 6 and flees in panic for 9 rounds.'])
  })

  it.each(['name', 'hidden'] as const)(
    '%s gives no state and no result, even with the cause revealed',
    async (level) => {
      await start(level)
      await expectSilence(async () => {
        await annotate({ about: 'entry', id: (await flee()).id, revealed: true })
        await app.act({ type: 'gauge', who: [tobren], kind: 'soul', fixed: 3 })
        await app.ask('play.undo', {})
      })
      expect(view().characters.map(({ name, measures }) => [name, measures[0]?.band ?? null])).toEqual(
        level === 'name' ? ['Tobren', 'Mirela'].map((name) => [name, null]) : [],
      )
      expect(app.table.cards[0].mind!.sanity).toBe(54)
    },
  )

  it.each([
    [60, 'steady'],
    [46, 'steady'],
    [45, 'uneasy'],
    [31, 'uneasy'],
    [30, 'frayed'],
    [16, 'frayed'],
    [15, 'breaking'],
    [-2, 'breaking'],
  ])('%i of 60 is %s', async (sanity, band) => {
    await start()
    await app.act({ type: 'correct', who: tobren, sanity })
    expect(view()).toMatchObject({ characters: [{ measures: [{ band }] }, {}], news: null })
  })

  it('in words, a pass, a failure and a shock withstood all look like nothing', async () => {
    await start()
    await expectSilence(async () => {
      const check = { type: 'check' as const, who: [tobren], loss: '1/6' }
      await app.act(check, [roll('check', '1d100', 1)])
      await app.act(check, [roll('check', '1d100', 99), roll('shock', '1d100', 1)])
    })
  })

  it('tells of the slide and its end', async () => {
    await start()
    await app.act({ type: 'correct', who: tobren, sanity: 1 })
    await app.act({ type: 'check', who: [tobren], loss: '2' })
    expect(told()).toEqual(['Tobren is slipping away.'])
    await app.act({ type: 'advance', seconds: 600 })
    expect(told()).toEqual(['Tobren is lost to madness.'])
    await app.act({ type: 'cast', spell: 'heal', who: [tobren] })
    expect(told()).toEqual(['Tobren is pulled back from the brink.'])
  })

  it('gives a gauge’s level in words, and its marks only in numbers', async () => {
    await start()
    await app.act({ type: 'gauge', who: [tobren], kind: 'soul', fixed: 3 })
    await app.act({ type: 'mark', who: [tobren], kind: 'soul', boxes: 4 })
    expect(told()).toEqual(['Tobren sinks to Drained.'])
    await expectSilence(() => app.act({ type: 'mark', who: [tobren], kind: 'soul', boxes: 1 }))
    await annotate({ about: 'character', id: tobren, visibility: 'numbers' })
    expect(view().characters[0].measures[1].figures).toEqual({
      value: 5,
      maximum: 15,
      unit: 'boxes',
      penalty: -1,
    })
    expect(told()).toEqual(['Tobren marks 1 Soul box.'])
  })
})

describe('secrets', () => {
  it('shows a cause, an indefinite insanity and its scar only while revealed', async () => {
    await start()
    await annotate({ about: 'entry', id: (await flee()).id, revealed: true })
    expect(view().news?.cause).toBe('The choir')

    await expectSilence(() => app.act({ type: 'impose', who: mirela, kind: 'indefinite', effect: 'mood' }))
    const { id } = app.table.cards[1].mind!.insanities[0]
    await annotate({ about: 'insanity', id, revealed: true })
    expect(view().characters[1].conditions).toEqual(['Mood disorder'])
    expect(told()).toEqual(['Mirela develops a mood disorder.'])
    await annotate({ about: 'insanity', id, revealed: false })
    expect(told()).toEqual(['Tobren flees in panic.'])

    await app.act({ type: 'advance', seconds: 200 * DAY })
    expect(told()).toEqual(['Tobren comes out of an episode (fleeing).'])
    await expectSilence(() => annotate({ about: 'scar', id, status: 'kept' }))
    await annotate({ about: 'scar', id, revealed: true })
    expect(view().characters[1].scars).toEqual(['Mood disorder'])
    await annotate({ about: 'scar', id, text: 'Hates bells' })
    expect(view().characters[1].scars).toEqual(['Hates bells'])
    await app.ask('play.undo', {})
    expect(view().characters[1].scars).toEqual([])
  })

  it.each(['away', 'benched', 'retired'] as const)(
    'leaves out whoever is %s, and what befell them',
    async (presence) => {
      await start()
      await flee()
      await app.act({ type: 'presence', who: [tobren], presence })
      expect(JSON.stringify(view())).not.toContain('Tobren')
      if (presence !== 'retired')
        await expectSilence(() => app.act({ type: 'impose', who: tobren, kind: 'long', effect: 'mute' }))
      await app.act({ type: 'presence', who: [tobren], presence: 'present' })
      expect(told()).toEqual(['Tobren flees in panic.'])
    },
  )

  it('forgets a name that the GM has changed', async () => {
    await start()
    await flee()
    await app.act({ type: 'edit', who: tobren, changes: { name: 'A stranger' } })
    expect(told()).toEqual(['A stranger flees in panic.'])
  })

  it('sends no content behind the curtain, not even to a new window', async () => {
    await start()
    await app.ask('display.curtain', { down: true })
    expect(pushes.at(-1)).toEqual({ topic: 'view', view: null })
    await expectSilence(flee)
    await expectSilence(() => app.ask('display.setPortrait', { who: tobren, data: PNG.toString('base64') }))
    const late: PlayersPush[] = []
    app.service.listen('players', (push) => late.push(push))
    expect(late).toEqual([
      { topic: 'portraits', portraits: {} },
      { topic: 'view', view: null },
    ])
    await app.ask('display.curtain', { down: false })
    expect(late.slice(2).map(({ topic }) => topic)).toEqual(['portraits', 'view'])
    expect(view()).toEqual(await app.ask('display.preview', {}))
  })

  it('lets the players’ window ask for nothing', async () => {
    await start()
    expect(await app.service.call('players', 'display.preview', {})).toMatchObject({
      refusal: { code: 'forbidden' },
    })
  })
})

describe('portraits', () => {
  it('travel once, and a hidden character’s not at all', async () => {
    await start()
    const data = PNG.toString('base64')
    await annotate({ about: 'character', id: mirela, visibility: 'hidden' })
    await expectSilence(() => app.ask('display.setPortrait', { who: mirela, data }))
    pushes.length = 0
    await app.ask('display.setPortrait', { who: tobren, data })
    await flee()
    expect(pushes.map(({ topic }) => topic)).toEqual(['portraits', 'view', 'view'])
    expect(pushes[0]).toMatchObject({
      portraits: { [view().characters[0].portrait!]: `data:image/png;base64,${data}` },
    })
  })

  const wide = Buffer.from(PNG)
  wide.writeUInt32BE(60_000, 16)

  it.each([
    ['text', Buffer.from('Not a picture at all'), /not a PNG/],
    ['an empty file', Buffer.alloc(0), /not a PNG/],
    ['SVG', readFileSync('resources/icon.svg'), /not a PNG/],
    ['a cut-off header', PNG.subarray(0, 18), /not a PNG/],
    ['a huge file', Buffer.concat([PNG, Buffer.alloc(21 * 2 ** 20)]), /at most 20 MB/],
    ['a huge picture', wide, /at most 10,000 pixels/],
  ])('refuses %s, and changes nothing', async (_, bytes, reason) => {
    await start()
    const { revision } = app.table
    await expect(
      app.ask('display.setPortrait', { who: tobren, data: bytes.toString('base64') }),
    ).rejects.toThrow(reason)
    expect(app.table.revision).toBe(revision)
  })

  it('plays on when a picture is missing', async () => {
    await start()
    await annotate({ about: 'character', id: tobren, portrait: 'a'.repeat(64) })
    await flee()
    expect(told()).toEqual(['Tobren flees in panic.'])
    expect(await app.ask('display.portrait', { hash: 'a'.repeat(64) })).toBeNull()
  })
})
