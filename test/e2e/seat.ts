import type { Page } from '@playwright/test'
import type { CommandInput, NewCharacter } from '../../src/shared/commands'
import { expect, type App } from './app'

export type Thrown = [who: string, name: string, dice: string, value: number]

/** Seats a party in a new campaign, and opens the play screen on it. */
export async function seat(app: App, page: Page, party: NewCharacter[], rulesets: RulesetId[] = ['d20']) {
  async function play(command: CommandInput, thrown: Thrown[] = []) {
    const rolls = thrown.map(([who, name, dice, value]) => ({ who, name, dice, value, by: 'table' as const }))
    const outcome = await app.call('play.act', { command, rolls, confirmed: true })
    if (outcome.status !== 'done') throw new Error(`The action ${outcome.status}.`)
    return outcome.entry
  }

  await app.call('campaigns.create', { name: 'The Drowned Choir', rulesets })
  const ids =
    party.length > 0 ? (await play({ type: 'join', party })).lines.flatMap(({ who }) => who ?? []) : []
  await page.goto(app.url)
  await expect(page.getByRole('article')).toHaveCount(party.length)
  return { ids, play }
}

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
export const card = (page: Page, name: string) => page.getByRole('article', { name })
export const latest = (page: Page) => page.getByRole('region', { name: 'Latest result' })

export const expectSanity = (page: Page, name: string, score: number) =>
  expect(card(page, name).getByRole('meter', { name: 'Sanity' })).toHaveAttribute('aria-valuenow', `${score}`)
