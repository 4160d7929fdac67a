import { expect, onTestFinished, test } from 'vitest'
import type { KnownRoll } from '../../../src/shared/rolls'
import { startApp } from '../../support/service'
import { ADA, team } from './team'

test('projecting is offered with its odds, keeps the other rolls, and can be taken back', async () => {
  const game = await team()
  await game.check('0/1d6', 'violence', { check: 70, loss: 6 })
  expect(game.offers().filter(({ group }) => group !== 'Reaction')).toMatchObject([
    { label: 'Project: Spouse (10)', detail: '75% to stay sane', pressing: true },
    { label: 'Project: Friend (3)', detail: '75% to stay sane, 50% to break it' },
    { label: 'Repress: Spouse (10)', detail: '54% to hold it off' },
    { label: 'Repress: Friend (3)' },
  ])
  expect(await game.take('Project: Spouse (10)', { 'bonds/project': 2 })).toContain(
    'Ada fails (70 against 60), spends 2 Willpower to project, drifts from Spouse (10 → 8), loses 4 (60 → 56) and marks violence (1 of 3).',
  )
  await game.take('Project: Friend (3)')
  expect(game.agent()).toMatchObject({ sanity: 56, insanities: [], bonds: [{ score: 10 }, { score: 1 }] })
  await game.take('Project: take it back')
  expect(game.agent()).toMatchObject({
    sanity: 54,
    willpower: 12,
    violence: 0,
    insanities: [{ kind: 'temporary' }],
  })
})

test('the odds allow for running out of Willpower, and with 1 there is no choice', async () => {
  const game = await team({ willpower: 3 })
  await game.check('5', 'unnatural')
  expect(game.offers()[0].detail).toBe('50% to stay sane, 50% to be left helpless')
  await game.play({ type: 'bonds/scores', who: game.ada, willpower: 1 })
  await game.check('1', 'unnatural')
  expect(game.offers()).toEqual([])
})

test('a loss that threatens both an insanity and a disorder has odds for each', async () => {
  const game = await team({ breakingPoint: 57 })
  await game.check('6', 'unnatural', { 'bonds/disorder/unnatural': 1 })
  expect(game.offers()[0].detail).toBe('75% to avoid temporary insanity, 25% to avoid a disorder')
})

test('namesake bonds are told apart, and a number is never used again', async () => {
  const game = await team({
    bonds: [
      { name: 'Sam', score: 9 },
      { name: 'Sam', score: 4 },
    ],
  })
  await game.check('3', 'unnatural')
  await game.take('Project: Sam (4)', { 'bonds/project': 1 })
  await game.play({
    type: 'bonds/bonds',
    who: game.ada,
    bonds: [
      { number: 1, name: 'Sam', score: 9 },
      { name: 'Kim', teammate: true },
    ],
  })
  expect(game.agent().bonds).toEqual([
    { number: 1, name: 'Sam', score: 9, teammate: false },
    { number: 3, name: 'Kim', score: 10, teammate: true },
  ])
})

test('a broken bond offers a check from helplessness', async () => {
  const game = await team()
  await game.check('3', 'unnatural')
  await game.take('Project: Friend (3)', { 'bonds/project': 4 })
  await game.take('Check for losing Friend', { check: 90, loss: 2 })
  expect(game.agent()).toMatchObject({ sanity: 58, helplessness: 1 })
})

test('with real dice, each choice is asked as the rules reach it', async () => {
  const game = await startApp({ campaign: { rulesets: ['bonds'], party: [{ name: 'Ada', bonds: ADA }] } })
  onTestFinished(() => game.close())
  await game.ask('play.annotate', { about: 'campaign', dice: 'table' })
  const command = { type: 'bonds/check' as const, who: game.ids, loss: '0/1d8', source: 'violence' as const }
  const asked: string[] = []
  let rolls: KnownRoll[] = []
  for (const value of [70, 8, 1, 2, 2, 1, 54]) {
    const outcome = await game.ask('play.act', { command, rolls })
    if (outcome.status !== 'asks') throw new Error('Nothing was asked.')
    const [{ who, name, dice }] = outcome.asks
    asked.push(`${name} ${dice}`)
    rolls = [...outcome.rolls, { who, name, dice, value, by: 'table' }]
  }
  await game.act(command, rolls)
  expect(asked.join(', ').replaceAll('bonds/', '')).toBe(
    'check 1d100, loss 1d8, project choice, project 1d4, repress choice, repress 1d4, resist 1d100',
  )
  expect(game.table.cards).toMatchObject([
    { agent: { sanity: 54, willpower: 9, violence: 1, insanities: [] } },
  ])
})

test('the GM may name the reaction, strike out a motivation, choose the disorder or veto it', async () => {
  const game = await team({ motivations: [{ text: 'Justice' }, { text: 'The dog' }] })
  await game.check('12', 'violence', { 'bonds/disorder/violence': 1 })
  await game.take('Reaction: Fleeing')
  await game.take('Strike out a motivation: The dog')
  await game.amend({
    change: 'effect',
    who: game.ada,
    table: 'bonds/disorder/violence',
    effect: 'bonds/rage',
  })
  expect(game.table.cards[0].conditions).toMatchObject([
    { name: 'Fleeing' },
    { name: 'Rage', revealed: false },
  ])
  expect(game.agent().motivations).toEqual([{ text: 'Justice' }, { text: 'The dog', struck: true }])
  await game.amend({ change: 'veto', who: game.ada, insanity: 'disorder', vetoed: true })
  expect(game.agent()).toMatchObject({
    breakingPoint: 36,
    insanities: [{ kind: 'temporary' }],
    motivations: [{}, { text: 'The dog' }],
  })
})
