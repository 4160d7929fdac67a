import { expect, test } from 'vitest'
import { DAY } from '../../../src/shared/time'
import type { EntryView } from '../../../src/shared/views'
import { seat } from '../../support/table'

const OWN = { name: 'Hears Anna in the well', words: 'She asks for a rope.' }

async function afflicted(kind: 'short' | 'indefinite', effect: string) {
  const app = await seat({ party: [{ name: 'Tobren', wisdom: 10 }] })
  const [who] = app.ids
  await app.play({ type: 'start-session' })
  await app.play({ type: 'impose', who, kind, effect, seconds: 30 * DAY })
  const condition = () => app.table.cards[0].conditions[0]
  const { id, key } = condition()
  const heard = { log: [] as EntryView[], display: '' }
  app.service.listen('gm', (push) => push.topic === 'table' && (heard.log = push.log.put))
  app.service.listen('players', (push) => (heard.display = JSON.stringify(push)))
  await app.ask('play.annotate', { about: 'wording', id: key, ...OWN })
  return { app, who, id, key, condition, heard, display: () => heard.display }
}

test('the GM’s words are on the card, in the log, in search, on paper and in the scar', async () => {
  const { app, who, id, condition, heard } = await afflicted('indefinite', 'psychotic')
  expect(condition()).toMatchObject({ ...OWN, standardName: 'Psychotic disorder' })
  const [entry] = await app.ask('play.log', {})
  expect(entry.lines[0].text).toBe(
    'Tobren develops a psychotic disorder for 30 days. Psychotic disorder: “Hears Anna in the well”. She asks for a rope.',
  )
  expect(heard.log).toEqual([entry])
  expect((await app.ask('history.search', { text: 'anna ROPE' })).entries).toMatchObject([{ id: entry.id }])
  expect(JSON.stringify(await app.ask('history.summary', { of: 'character', who }))).toMatch(
    /Hears Anna.*a rope/,
  )

  await app.play({ type: 'advance', seconds: 30 * DAY })
  expect(app.table.cards[0].freshScars[0].text).toMatch(/^Hears Anna in the well \(psychotic disorder/)
  expect(app.table.cards[0].keptScars.texts).toEqual([])
  await app.ask('play.annotate', { about: 'scar', id, status: 'kept' })
  expect(app.table.cards[0].keptScars).toEqual({ texts: [OWN.name], more: false })
  await app.ask('play.undo', {})
  expect(app.table.cards[0].keptScars.texts).toEqual([])
})

test('words stay with the form that they were written for', async () => {
  const { app, who, id, condition } = await afflicted('indefinite', 'psychotic')
  await app.play({ type: 'alter', who, insanity: id, effect: 'sleep' })
  expect(condition()).toMatchObject({ name: 'Sleep disorder', words: '' })
  await app.ask('play.undo', {})
  await app.play({ type: 'alter', who, insanity: id, seconds: DAY })
  expect(condition()).toMatchObject(OWN)
})

test('revealing a secret gives players its name, and not the description', async () => {
  const { app, id, display } = await afflicted('indefinite', 'psychotic')
  expect(display()).not.toMatch(/Anna|rope|sychotic/)
  await app.ask('play.annotate', { about: 'insanity', id, revealed: true })
  expect(display()).toContain(OWN.name)
  expect(display()).not.toContain('rope')
})

test('an open condition keeps its standard name on the display until the GM says', async () => {
  const { app, key, display } = await afflicted('short', 'hallucinations')
  expect(display()).toContain('Hallucinating')
  expect(display()).not.toMatch(/Anna|rope/)
  await app.ask('play.annotate', { about: 'wording', id: key, revealed: true })
  expect(display()).toContain(OWN.name)
  expect(display()).not.toContain('rope')
})

test('symptoms that show later stay off the display until then, and the GM is told', async () => {
  const { app, id, condition, display } = await afflicted('indefinite', 'psychotic')
  const hidden = display()
  await app.ask('play.annotate', { about: 'insanity', id, showsAt: 3 * DAY, revealed: true })
  expect(condition().dormant?.text).toBe('Symptoms show in 3 days')
  expect(await app.play({ type: 'advance', seconds: DAY })).toEqual([])
  expect(display()).toBe(hidden)
  expect(await app.play({ type: 'advance', seconds: 2 * DAY })).toEqual([
    'Tobren begins to show symptoms (Hears Anna in the well).',
  ])
  expect(condition().dormant).toBeNull()
  expect(display()).toContain(OWN.name)
  await app.ask('play.annotate', { about: 'insanity', id, showsAt: 'cue' })
  expect(display()).toBe(hidden)
})
