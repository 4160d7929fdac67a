import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Campaign } from '../../../../src/main/campaign/campaign'
import { Script } from '../../../../src/main/campaign/script'
import { summaryOf } from '../../../../src/main/campaign/summary/summary'
import { makeMarkdown } from '../../../../src/renderer/print/markdown'
import { attempt } from '../../../../src/shared/result'
import type { Subject } from '../../../../src/shared/summary'
import { DAY, HOUR } from '../../../../src/shared/time'
import { anyFounding, anyMove } from '../../../support/games'
import { seat } from '../../../support/table'
import { yearsOfPlay } from '../../../support/years'

async function reader(campaign: Parameters<typeof seat>[0]) {
  const app = await seat(campaign)
  app.real.now = new Date(2027, 0, 2, 20).getTime()
  /** The Markdown under each heading, without its escapes. */
  async function read(subject: Subject): Promise<Record<string, string>> {
    const [top, ...parts] = makeMarkdown(await app.ask('history.summary', subject))
      .replaceAll('\\', '')
      .split('\n## ')
    return { top, ...Object.fromEntries(parts.map((part) => [part.split('\n')[0], part])) }
  }
  return Object.assign(app, { read })
}

async function twoEvenings() {
  const app = await reader({
    party: [
      { name: 'Tobren', wisdom: 10 },
      { name: 'Mirela', wisdom: 16 },
    ],
  })
  const [tobren] = app.ids
  await app.play(
    { type: 'check', who: app.ids, loss: '1/1d6', cause: 'The well' },
    { check: [90, 10], loss: 6, shock: 99, kind: 90, duration: 5, longEffect: 25 },
  )
  await app.play({ type: 'advance', seconds: 2 * HOUR })
  const again = await app.act({ type: 'check', who: [tobren], loss: '2', cause: 'the well' })
  await app.ask('play.annotate', { about: 'entry', id: again.id, notes: 'He looked down.' })
  await app.ask('play.annotate', {
    about: 'session',
    id: 1,
    title: 'Low tide',
    notes: 'They came to Saltmere.',
  })
  await app.play({ type: 'end-session' })
  const healer = { name: 'Oda', healRanks: 5, healBonus: 5 }
  await app.play(
    { type: 'downtime', days: 1, groups: [{ healer, patients: [tobren] }] },
    { heal: 20, hours: 1 },
  )
  await app.play({ type: 'start-session', after: 2 * DAY })
  await app.play({ type: 'cast', spell: 'restoration', who: [tobren], casterLevel: 3 })
  return app
}

test('a session’s summary tells it as it stood at its end', async () => {
  const first = await (await twoEvenings()).read({ of: 'session', number: 1 })
  expect(Object.keys(first)).toEqual([
    'top',
    'The story',
    'What they faced',
    'The party',
    'Notes',
    'Still running',
  ])
  expect(first.top).toContain(
    '# Session 1: Low tide\n\nGM only · Test · 2 January 2027 · Day 1, 00:00 to 02:00',
  )
  expect(first['What they faced']).toContain('| The well ×2 | 1/1d6, 2 | Tobren −8, Mirela −1 |')
  expect(first['The party']).toContain('**Sanity:** 50 → 42 of 50')
  expect(first['The party']).toContain('Paranoia (long episode) from “The well”, not over')
  expect(first.Notes).toContain('He looked down.')
  expect(first['Still running']).toMatch(/\| Tobren \| Paranoia \(long episode\) \| .+ \| 2 days \|/)
})

test('all that came between two sessions heads the second, with the time that its start passed', async () => {
  const second = await (await twoEvenings()).read({ of: 'session', number: 2 })
  expect(Object.keys(second)).toEqual(['top', 'Since last time', 'The party'])
  expect(second['Since last time']).toContain('3 days went by.')
  expect(second['Since last time']).toContain(
    '**Tobren:** Sanity 42 → 43 of 50. Paranoia (long episode), ended after 2 days 2 hours. 1 day of therapy (+1).',
  )
  expect(second['Since last time']).not.toContain('Mirela')
  expect(second['The party']).toContain('**Sanity:** 43 → 46 of 50\n- **Treatment:** Restoration (+3)')
})

test('the next session can be read up on before it begins, but no later one', async () => {
  const app = await twoEvenings()
  await app.play({ type: 'end-session' })
  await app.play({ type: 'award', who: app.ids, points: 1 })
  const next = await app.read({ of: 'session', number: 3 })
  expect(next.top).toContain('Before session 3')
  expect(next['Since last time']).toContain('**Mirela:** Sanity 79 → 80 of 80. Story award (+1).')
  await expect(app.read({ of: 'session', number: 4 })).rejects.toThrow('no session 4')
})

test('a character’s and the campaign’s summaries add up the whole story', async () => {
  const app = await twoEvenings()
  const own = await app.read({ of: 'character', who: app.ids[0] })
  expect(own['The story so far']).toContain('1 day of therapy (+1); restoration (+3)')
  expect(own['Worst moments']).toMatch(/The well \(session 1, day 1\):\*\* Tobren fails .*\n.*Tobren loses 2/)
  expect(own['What cost them most']).toContain('| The well | 2 | 8 Sanity |')
  expect(own.Scars).toContain('Paranoia (long episode, day 1)')
  const all = await app.read({ of: 'campaign' })
  expect(all['What cost them most']).toContain('| The well | 2 | 9 Sanity |')
  expect(all.Sessions).toContain('**Session 1: Low tide (2 January 2027):** They came to Saltmere.')
})

/** Mind blank holds two books for Mirela. Tobren slides, and one day's advance ends both stories. */
async function theLibrary() {
  const app = await reader({
    party: [
      { name: 'Tobren', wisdom: 10, sanity: 1 },
      { name: 'Mirela', wisdom: 16 },
    ],
    rules: { indefiniteWindow: 'off' },
  })
  const [tobren, mirela] = app.ids
  await app.play({ type: 'cast', spell: 'mind-blank', who: [mirela] })
  await app.play({ type: 'check', who: [mirela], loss: '2', cause: 'A ledger', lingering: true })
  await app.play({ type: 'check', who: [mirela], loss: '7', cause: 'The psalter', lingering: true })
  await app.play({ type: 'check', who: [tobren], loss: '2', cause: 'The well' })
  const dayPasses = () =>
    app.play({ type: 'advance', seconds: DAY }, { shock: 99, kind: 90, duration: 5, longEffect: 25 })
  return Object.assign(app, { dayPasses })
}

test('a loss that mind blank held is laid on its horror, before and after it lands', async () => {
  const app = await theLibrary()
  const session = () => app.read({ of: 'session', number: 1 })
  expect((await session())['What they faced']).toContain(
    '| The psalter | 7 | Mirela −7 when mind blank ends |',
  )
  await app.dayPasses()
  expect((await session())['What they faced']).toContain(
    '| A ledger | 2 | Mirela −2 |\n| The psalter | 7 | Mirela −7 |',
  )
  expect((await session())['The party']).toContain('Paranoia (long episode) from “The psalter”')
  expect((await session())['The party']).toContain('Permanent insanity from the slide, not cured')
})

test('each character’s share of one action has its own cause and day, and is told once', async () => {
  const app = await theLibrary()
  await app.dayPasses()
  const all = await app.read({ of: 'campaign' })
  expect(all['Worst moments'].match(/(?<=- \*\*).+?\*\* \w+/g)).toEqual([
    'The slide (session 1, day 1):** Tobren',
    'The well (session 1, day 1):** Tobren',
    'The psalter (session 1, day 2):** Mirela',
  ])
  expect(all['What cost them most']).toContain('| The slide | – | 9 Sanity |\n| The psalter | 1 | 7 Sanity |')
})

test('a summary accounts for points that no check took, and for care that failed', async () => {
  const app = await reader({ party: [{ name: 'Tobren', wisdom: 41 }] })
  const [who] = app.ids
  await app.play({ type: 'start-session', after: 0 })
  await app.play({ type: 'correct', who, wisdom: 14 })
  await app.play({ type: 'scores', who, drain: 2 })
  await app.play({ type: 'impose', who, kind: 'short', effect: 'flight', seconds: 60 })
  await app.play(
    { type: 'care', who, aim: 'snap-out', healer: { name: 'Oda', healRanks: 5, healBonus: 5 } },
    { heal: 2 },
  )
  expect((await app.read({ of: 'session', number: 1 }))['The party']).toContain(
    '**Treatment:** Failed immediate care\n- **Other changes:** A correction (−29); a lower maximum (−10)',
  )
})

test('a Fudge campaign’s papers have its boxes, and no word of d20', async () => {
  const app = await reader({
    rulesets: ['gauges'],
    party: [{ name: 'Ysolde', traits: [{ name: 'Will', level: -1 }] }],
  })
  const [who] = app.ids
  await app.play({ type: 'gauge', who: [who], kind: 'soul', traits: ['Will'] })
  await app.play(
    { type: 'oppose', who: [who], kind: 'soul', opponent: 1, cause: 'A cold hand' },
    { opponent: 2, resist: 0 },
  )
  await app.play({ type: 'mark', who: [who], kind: 'soul', boxes: 12 })
  await app.play({ type: 'final-state', who, kind: 'soul', declared: true })
  await app.play({ type: 'final-state', who, kind: 'soul', declared: false })
  await app.play({ type: 'mark', who: [who], kind: 'soul', boxes: -12 })
  const subjects: Subject[] = [{ of: 'tracker' }]
  for (const players of [false, true])
    subjects.push(
      { of: 'session', number: 1, players },
      { of: 'character', who, players },
      { of: 'campaign', players },
    )
  const [tracker, session, ...rest] = await Promise.all(subjects.map(app.read))

  expect(tracker['The party']).toContain('| Chilled | ☒☒☒ |\n| Drained −1 | ☒☐☐ |')
  expect(session['What they faced']).toContain('| A cold hand | Good | Soul boxes: Ysolde 4 |')
  expect(session['The party']).toMatch(
    /final state: Undead; Comes back .*\n.*Treatment:.* 12 Soul boxes erased/,
  )
  expect(session['The party']).toContain('Untainted → Drained (0 → 4 of 15 boxes)')
  expect(JSON.stringify([tracker, session, rest])).not.toMatch(
    /wisdom|heal|therapy|check|shock|tally|loss|point|scar|\dd\d|\d Sanity/i,
  )
})

test('only the list of sessions makes a summary longer with the years', () => {
  const campaign = new Campaign(yearsOfPlay({ events: 20_000 }), () => {})
  const lines = (subject: Subject) => makeMarkdown(summaryOf(campaign, subject)).split('\n').length
  expect(lines({ of: 'character', who: campaign.world.party[0].id })).toBeLessThan(90)
  expect(lines({ of: 'campaign' })).toBeLessThan(110 + campaign.world.session.number)
})

test('any game can be summed up', () => {
  fc.assert(
    fc.property(anyFounding, fc.array(anyMove, { size: 'medium', maxLength: 60 }), (founding, moves) => {
      const script = new Script(founding, 1, 0)
      const { campaign } = script
      script.annotate({ about: 'campaign', visibility: 'numbers' })
      script.act({ type: 'start-session' })
      for (const move of moves) attempt(() => script.act(move(campaign)))
      const subjects: Subject[] = [false, true].flatMap((players): Subject[] => [
        { of: 'campaign', players },
        { of: 'character', who: campaign.world.party[0].id, players },
        ...Array.from({ length: campaign.world.session.number + 1 }, (_, n) => ({
          of: 'session' as const,
          number: n + 1,
          players,
        })),
      ])
      for (const subject of [...subjects, { of: 'tracker' } as const])
        expect(makeMarkdown(summaryOf(campaign, subject))).not.toMatch(/undefined|NaN|null|Infinity/)
    }),
    { seed: 1, numRuns: 60 },
  )
})
