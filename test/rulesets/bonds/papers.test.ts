import { expect, test } from 'vitest'
import { makeMarkdown } from '../../../src/renderer/print/markdown'
import { team } from './team'

const summaryOf = async (game: Awaited<ReturnType<typeof team>>) =>
  makeMarkdown(await game.ask('history.summary', { of: 'campaign' })).replaceAll('\\', '')

test('Sanity cut by a lower maximum counts as harm', async () => {
  const game = await team()
  await game.play({ type: 'bonds/lore', who: game.ada, unnatural: 45 })
  expect(await summaryOf(game)).toMatch(/A lower maximum.*6 Sanity/)
})

test('a disorder that an agent joins with is running, but is no worst moment', async () => {
  const game = await team()
  await game.play({ type: 'join', party: [{ name: 'Cy', bonds: { pow: 9, cha: 9, disorders: ['Rage'] } }] })
  const summary = await summaryOf(game)
  expect(summary).toContain('Rage (disorder, not revealed)')
  expect(summary).not.toMatch(/Worst moments|1 disorder/)
})

test('an agent’s chart has a line for each bond, and the team’s has their sum', async () => {
  const game = await team({}, {})
  await game.check('3', 'unnatural')
  await game.take('Project: Friend (3)', { 'bonds/project': 3 })
  const bondsOf = async (who: string[]) =>
    (await game.ask('history.chart', { who, width: 800 })).shown?.beside?.description
  expect(await bondsOf([game.ada])).toBe(
    'Spouse: from 10 to 10, at worst 10. Friend: from 3 to 0, at worst 0.',
  )
  expect(await bondsOf(game.ids)).toBe('Ada: from 13 to 10, at worst 10. Bo: from 13 to 13, at worst 13.')
})
