import { expect, onTestFinished, test } from 'vitest'
import { RULESETS } from '../../../src/main/rulesets'
import { inParty } from '../../../src/shared/party'
import { plannedCommand } from '../../../src/shared/plans'
import { foldRounds, rowOf } from '../../../src/shared/rounds'
import { DAY, HOUR, ROUND } from '../../../src/shared/time'
import { startApp } from '../../support/service'
import { seat } from '../../support/table'

const PARTY = ['Ada', 'Bram', 'Quill'].map((name) => ({ name, wisdom: 16 }))
const OCTOBER = { kind: 'real', start: { day: 14, month: 10, year: 1923 } } as const
type App = Awaited<ReturnType<typeof seat>>

function watch(app: App) {
  const sent: unknown[] = []
  app.service.listen('players', (push) => sent.push(push))
  return sent
}

async function papers(app: App, players: boolean) {
  return JSON.stringify([
    await app.ask('history.summary', { of: 'campaign', players }),
    await app.ask('history.summary', { of: 'session', number: 1, players }),
  ])
}

const madden = (app: App, who: string, seconds: number) =>
  app.play({ type: 'impose', who, kind: 'indefinite', effect: 'mood', seconds })

test('nothing happens to the dead', async () => {
  const app = await seat({
    party: [{ name: 'Ada', wisdom: 10, sanity: 1 }],
    rules: { indefiniteWindow: 'off' },
  })
  const who = app.ids
  await app.play({ type: 'check', who, loss: '1' })
  expect((await app.play({ type: 'presence', who, presence: 'dead' }))[0]).toMatch(/^Ada dies/)
  expect(await app.play({ type: 'advance', seconds: DAY })).toEqual([])
  await expect(app.play({ type: 'check', who, loss: '1' })).rejects.toThrow('Ada is dead.')
  await expect(app.play({ type: 'start-session', back: who })).rejects.toThrow('Ada is dead.')
  expect(app.mind().sanity).toBe(0)
})

test('a companion is here, but not of the party', async () => {
  const app = await seat({ party: [...PARTY, { name: 'Mule', wisdom: 10, companion: true }] })
  expect(app.table.cards.filter(inParty)).toHaveLength(3)
  const read = async (line: string) => (await app.ask('bar.read', { line, chosen: [] })).choices[0].command
  expect(await read('all 0/1')).toMatchObject({ who: app.ids.slice(0, 3) })
  expect(await read('mule 0/1')).toMatchObject({ who: [app.ids[3]] })
  const horror = { type: 'check', loss: '1' } as const
  expect(plannedCommand(horror, app.table.cards).who).toEqual(app.ids.slice(0, 3))
  expect(plannedCommand({ ...horror, targets: [app.ids[3]] }, app.table.cards).who).toEqual([app.ids[3]])
  expect(await app.play({ type: 'edit', who: app.ids[3], changes: { companion: false } })).toEqual([
    'Mule now counts as one of the party.',
  ])
})

test('players learn nothing of someone unseen, of the calendar or of a count of rounds', async () => {
  const app = await seat({ party: PARTY })
  await app.play({ type: 'check', who: app.ids, loss: '1' })
  const sent = watch(app)
  const before = [JSON.stringify(sent), await papers(app, true)]
  await app.play({ type: 'join', party: [{ name: 'Lurker', wisdom: 16, companion: true, unseen: true }] })
  await app.play({ type: 'check', who: [app.ids[3]], loss: '2' })
  await app.ask('play.annotate', { about: 'campaign', calendar: OCTOBER })
  await app.play({ type: 'advance', seconds: ROUND })
  expect([JSON.stringify(sent), await papers(app, true)]).toEqual(before)
  await app.ask('play.annotate', { about: 'character', id: app.ids[3], visibility: null })
  expect(JSON.stringify(sent)).toContain('Lurker')
})

test('someone deleted is nowhere, until that is undone', async () => {
  const app = await seat({ party: PARTY })
  const quill = app.ids[2]
  await app.play({ type: 'check', who: app.ids, loss: '1' })
  await madden(app, quill, 40 * DAY)
  await app.play({ type: 'end-session' })
  const everything = async () => [
    JSON.stringify(app.table),
    await papers(app, false),
    await papers(app, true),
    JSON.stringify(watch(app)),
    JSON.stringify(await app.ask('history.search', { text: '', session: 1 })),
    JSON.stringify(await app.ask('campaigns.list', {})),
    JSON.stringify((await app.ask('bar.read', { line: 'qui 0/1', chosen: [] })).choices),
  ]
  expect(await app.play({ type: 'presence', who: [quill], presence: 'deleted' })).toEqual([
    'Quill is deleted.',
  ])
  for (const text of await everything()) expect(text).not.toContain('Quill')
  await expect(app.play({ type: 'presence', who: [quill], presence: 'present' })).rejects.toThrow('deleted')
  await app.ask('play.undo', {})
  for (const text of await everything()) expect(text).toContain('Quill')
})

test('someone deleted is not named as a healer, a stand-in or the hearer of a whisper', async () => {
  const app = await seat({ party: PARTY.map((one) => ({ ...one, healRanks: 5 })) })
  const [ada, bram, quill] = app.ids
  await app.play({ type: 'check', who: [ada], loss: '2' })
  await app.play({ type: 'impose', who: ada, kind: 'long', effect: 'mute', seconds: DAY })
  await app.play({ type: 'care', who: ada, healer: quill, aim: 'snap-out' }, { heal: 1 })
  app.load({ hours: 1, therapy: 10, heal: 10 })
  const downtime = await app.act({ type: 'downtime', days: 1, groups: [{ healer: quill, patients: [ada] }] })
  await app.play({ type: 'presence', who: [bram], presence: 'benched', standIn: quill })
  await app.ask('players.whisper', { who: [ada, quill], text: 'It blinks' })
  const deletion = await app.act({ type: 'presence', who: [quill], presence: 'deleted' })
  const told = JSON.stringify([
    await app.ask('play.log', { before: deletion.id }),
    await app.ask('play.report', { entry: downtime.id }),
    await app.ask('players.whispers', {}),
    (await app.ask('bar.read', { line: 'whisper quill run', chosen: [] })).choices,
  ])
  expect(told).not.toContain('Quill')
  expect(told).toMatch(/with someone standing in.*care by someone.*respond to someone/)
})

test('a session begins with who is here, in one undo, and tells nothing of the bench', async () => {
  const app = await seat({ party: PARTY })
  const [ada, bram, quill] = app.ids
  await app.play({ type: 'check', who: app.ids, loss: '1' })
  await app.play({ type: 'presence', who: [ada], presence: 'away' })
  await app.play({ type: 'presence', who: [bram], presence: 'benched' })
  await app.play({ type: 'impose', who: bram, kind: 'long', effect: 'mute', seconds: DAY })
  const presences = () => app.table.cards.map(({ presence }) => presence)
  const sent = watch(app)
  await app.play({ type: 'start-session', after: 7 * DAY, back: [ada, bram], away: [quill] })
  expect(presences()).toEqual(['present', 'present', 'away'])
  const handout = await app.ask('history.summary', { of: 'session', number: 2, players: true })
  expect(JSON.stringify([sent, handout])).not.toMatch(/mute/i)
  await app.ask('play.undo', {})
  expect(presences()).toEqual(['away', 'benched', 'present'])
})

test('only someone whose madness ended on the bench has recovered', async () => {
  const app = await seat({ party: PARTY })
  const [ada, bram] = app.ids
  const recoveries = () => app.table.cards.map(({ recoversAt }) => recoversAt)
  await madden(app, ada, 2 * DAY)
  await app.play({ type: 'presence', who: [ada, bram], presence: 'benched' })
  expect(recoveries()).toEqual([2 * DAY, null, null])
  await app.play({ type: 'advance', seconds: 2 * DAY })
  expect(recoveries()).toEqual([2 * DAY, null, null])
  await app.play({ type: 'presence', who: [ada], presence: 'present' })
  await app.play({ type: 'presence', who: [ada], presence: 'benched' })
  expect(recoveries()).toEqual([null, null, null])
})

test('rounds are counted until more time passes, and quiet ones fold', async () => {
  const app = await seat({ party: PARTY })
  const round = () => app.play({ type: 'advance', seconds: ROUND })
  await app.play({ type: 'impose', who: app.ids[0], kind: 'short', effect: 'flight', seconds: 3 * ROUND })
  expect(app.table.round).toBe(0)
  for (let times = 0; times < 5; times++) await round()
  await app.play({ type: 'check', who: [app.ids[1]], loss: '1' })
  await round()
  const rows = foldRounds(await app.ask('play.log', {})).map(rowOf)
  expect(rows.slice(2, 4).map(({ title, lines }) => [title, lines.length])).toEqual([
    ['2 rounds later', 0],
    ['3 rounds later', 1],
  ])
  expect(app.table.round).toBe(7)
  await app.play({ type: 'advance', seconds: HOUR })
  expect(app.table.round).toBe(0)
  await app.ask('play.undo', {})
  expect(app.table.round).toBe(7)
})

test('someone woken from a faint is shaken for the rest of the episode', async () => {
  const app = await seat({ party: PARTY })
  const [who] = app.ids
  const sent = watch(app)
  await app.play({ type: 'impose', who, kind: 'short', effect: 'faint', seconds: 9 * ROUND })
  expect(await app.play({ type: 'wake', who })).toEqual(['Ada is woken, and shaken for 9 rounds more.'])
  expect(app.table.cards[0].conditions).toMatchObject([{ name: 'Shaken', left: '9 rounds' }])
  expect(JSON.stringify(sent.at(-1))).toContain('Shaken')
  await expect(app.play({ type: 'wake', who })).rejects.toThrow('already awake')
  await app.play({ type: 'advance', seconds: 9 * ROUND })
  expect(app.table.cards[0].conditions).toEqual([])
})

test('cards and papers use the calendar, and downtime runs until she recovers', async () => {
  const app = await seat({ party: PARTY })
  const [ada, bram] = app.ids
  await app.ask('play.annotate', { about: 'campaign', calendar: OCTOBER })
  await app.play({ type: 'start-session' })
  await madden(app, ada, 178 * DAY - HOUR + DAY)
  expect(app.table.cards[0].conditions[0].ends).toBe('until 9 April 1924')
  const text = await papers(app, false)
  expect(text).toContain('Until 9 April 1924')
  expect(text).not.toMatch(/(?<!\d )day \d/i)
  await expect(app.play({ type: 'downtime', days: 365, until: bram, groups: [] })).rejects.toThrow(
    'no insanity',
  )
  await app.play({ type: 'downtime', days: 365, until: ada, groups: [] })
  expect(app.table).toMatchObject({ clock: 179 * DAY, cards: [{ conditions: [] }, {}, {}] })
})

test.each(RULESETS.filter(({ sample }) => sample).map(({ id }) => id))(
  'in the %s sample, papers are dated, the dead are left in peace and the deleted have no profile',
  async (ruleset) => {
    const app = await startApp()
    onTestFinished(() => app.close())
    await app.ask('campaigns.sample', { ruleset })
    await app.ask('play.annotate', { about: 'campaign', calendar: OCTOBER })
    const ailing = app.table.cards.toSorted((a, b) => b.conditions.length - a.conditions.length)
    const [dead, deleted] = ailing
    await app.act({ type: 'presence', who: [dead.id], presence: 'dead' })
    await app.act({ type: 'presence', who: [deleted.id], presence: 'deleted' })
    const later = await app.act({ type: 'start-session', after: 400 * DAY })
    expect(later.lines.filter(({ who }) => who === dead.id || who === deleted.id)).toEqual([])
    expect(app.table.nextEnding).toBeNull()

    const summary = JSON.stringify(await app.ask('history.summary', { of: 'campaign', players: false }))
    expect(summary).toContain(`"name":"${dead.name} (dead)"`)
    expect(summary).not.toContain(`"name":"${deleted.name}`)
    expect(summary).not.toMatch(/(?<!\d )day \d/i)
  },
)
