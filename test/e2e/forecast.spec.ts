import type { Page } from '@playwright/test'
import { expect, expectAccessible, test, type App } from './app'

const PARTY = [
  { name: 'Ada', wisdom: 10 },
  { name: 'Bo', wisdom: 10, sanity: 0 },
  { name: 'Cy', wisdom: 14 },
]

const card = (page: Page, name: string) => page.getByRole('article', { name, exact: true })
const openPlanner = (page: Page) => page.getByRole('navigation').getByText('Planner').click()
const savedPlans = async (app: App) => (await app.call('forecast.plans', {})).map(({ plan }) => plan)
const savedLosses = async (app: App) =>
  (await savedPlans(app))[0]?.scenes.map(({ horrors }) => horrors.map((horror: any) => horror.loss))

async function choose(page: Page, menu: string, item: string) {
  await page.getByRole('button', { name: menu }).click()
  await page.getByRole('menuitem', { name: item }).click()
}

test('each card shows its odds while a loss is typed, and nothing moves', async ({ page, app }) => {
  await app.call('campaigns.create', { name: 'Fog', party: PARTY })
  await page.goto(app.url)
  await expect(card(page, 'Cy')).toBeVisible()
  await page.evaluate(() => document.fonts.ready)
  const boxes = () => Promise.all(PARTY.map(({ name }) => card(page, name).boundingBox()))
  const before = await boxes()

  await page.getByLabel('Loss', { exact: true }).fill('1/1d10')
  const odds = (name: string) => card(page, name).getByRole('group', { name: 'Odds' })
  await expect(odds('Ada')).toHaveText(/Pass 50%\s*Avg 3\.[23]\s*Temp 17%\s*Indef 5%\s*Zero 0%/)
  await expect(odds('Bo')).toHaveText('Already at 0 or less')
  expect(await boxes()).toEqual(before)
  await expectAccessible(page)

  await page.getByLabel('Loss', { exact: true }).fill('0/5d10')
  await expect(odds('Ada')).toContainText('Zero <1%')
  await page.keyboard.press('Escape')
  await expect(odds('Ada')).toBeHidden()
})

test('a plan is written, reordered, kept, run, deleted and taken back', async ({ page, app }) => {
  await app.call('campaigns.create', { name: 'Fog', party: [PARTY[0]] })
  await page.goto(app.url)
  await openPlanner(page)
  await page.getByRole('button', { name: 'New plan' }).click()
  await page.getByLabel('Plan’s name').fill('The mill')

  const adding = page.getByLabel('Add a loss')
  await adding.fill('1/')
  await adding.press('Enter')
  await expect(page.getByRole('alert')).toContainText('A side is missing')
  for (const loss of ['SAN 4', '3', '3d1']) {
    await adding.fill(loss)
    await adding.press('Enter')
    await expect(adding).toHaveValue('')
  }
  const verdict = page.getByRole('heading', { name: /at least one of the party breaks/ })
  await expect(verdict).toContainText('100%')
  await expect(page.getByRole('img', { name: /Sanity of Ada, scene by scene.*Median 40/ })).toBeVisible()
  await expectAccessible(page)

  await page.getByRole('button', { name: 'Add a scene' }).click()
  await choose(page, 'More for 3d1', 'Move down')
  await expect(verdict).toHaveText(/^0%/)
  await choose(page, 'More for Scene 2', 'Move up')
  await expect.poll(() => savedLosses(app)).toEqual([['3d1'], ['4', '3']])

  await page.reload()
  await openPlanner(page)
  await expect(page.getByLabel('Plan’s name')).toHaveValue('The mill')
  await page.getByRole('button', { name: 'Run 4' }).click()
  await expect(page.getByRole('meter', { name: /Sanity/ })).toHaveAttribute('aria-valuenow', '46')
  await openPlanner(page)
  await expect(page.getByRole('row', { name: /Ada/ })).toContainText(/46\s*6\.0/)
  await app.call('play.undo', {})
  await expect(page.getByRole('row', { name: /Ada/ })).toContainText(/50\s*10\.0/)

  await choose(page, 'More for Scene 2', 'Remove the scene')
  await expect.poll(() => savedLosses(app)).toEqual([['3d1']])
  await page.getByRole('button', { name: 'Take it back' }).click()
  await expect.poll(() => savedLosses(app)).toEqual([['3d1'], ['4', '3']])

  await page.getByRole('button', { name: 'Delete this plan' }).click()
  await expect(page.getByText('Nothing is planned')).toBeVisible()
  await expect.poll(() => savedPlans(app)).toEqual([])
  await page.getByRole('button', { name: 'Take it back' }).click()
  await expect.poll(() => savedLosses(app)).toEqual([['3d1'], ['4', '3']])
})

test('a pasted stat block is planned by name, and a choice of losses is offered', async ({
  page,
  app,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await app.call('campaigns.create', { name: 'Fog', party: PARTY })
  await page.goto(app.url)
  await openPlanner(page)
  await page.getByRole('button', { name: 'New plan' }).click()
  for (const block of ['Ghoul\nMedium undead\nBite 1d6+1', 'Wight\nSAN loss: 0/1d4, or 1/1d8 by night']) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), block)
    await page.getByLabel('Add a loss').press('ControlOrMeta+v')
  }
  await page.getByRole('button', { name: '1/1d8', exact: true }).click()
  await expect
    .poll(async () => (await savedPlans(app))[0].scenes[0].horrors)
    .toEqual([
      { type: 'check', cause: 'Ghoul', creature: 'Ghoul', loss: '1/1d6' },
      { type: 'check', cause: 'Wight', loss: '1/1d8' },
    ])
})

test('the next scene offers to let an hour pass while the last one’s losses count', async ({ page, app }) => {
  await app.call('campaigns.create', { name: 'Fog', party: [PARTY[0]] })
  const scenes = ['4', '6'].map((loss) => ({ name: '', horrors: [{ type: 'check' as const, loss }] }))
  await app.call('play.annotate', { about: 'plan', id: 'mill', plan: { name: 'The mill', scenes } })
  await page.goto(app.url)
  await openPlanner(page)
  await page.getByRole('button', { name: 'Run 4' }).click()
  await expect(page.getByRole('meter', { name: /Sanity/ })).toHaveAttribute('aria-valuenow', '46')
  await openPlanner(page)
  const verdict = page.getByRole('heading', { name: /at least one of the party breaks/ })
  await expect(verdict).toHaveText(/^100%/)
  await page.getByRole('button', { name: 'Let an hour pass' }).click()
  await expect(verdict).toHaveText(/^0%/)
  await expect(page.getByRole('button', { name: 'Let an hour pass' })).toBeHidden()
})

test('the downtime form gives the expected days of therapy', async ({ page, app }) => {
  const party = [
    { name: 'Ada', wisdom: 10, sanity: 41 },
    { name: 'Cy', wisdom: 14, healRanks: 5, healBonus: 9 },
  ]
  await app.call('campaigns.create', { name: 'Fog', party })
  await page.goto(app.url)
  await page.getByRole('button', { name: 'Party', exact: true }).click()
  await page.getByRole('menuitem', { name: /Downtime/ }).click()
  await expect(page.getByRole('list', { name: 'Expected recovery' })).toHaveText(
    'Ada can expect 20 days of therapy to reach 50.',
  )
})

test('a horror from the library is copied into a scene', async ({ page, app }) => {
  await app.call('campaigns.create', { name: 'Fog', party: PARTY })
  await app.call('library.save', { kind: 'creature', name: 'Zzyzx', loss: '1/1d10' })
  await page.goto(app.url)
  await openPlanner(page)
  await page.getByRole('button', { name: 'New plan' }).click()
  await page.getByRole('button', { name: 'From the library' }).click()
  await page.getByLabel('Find a horror').fill('Zzyzx')
  await page.getByRole('option', { name: /Zzyzx/ }).click()
  await expect(page.getByRole('row', { name: /Ada/ })).toContainText(/17%\s*5%\s*0%\s*5%/)
  await expect(page.getByRole('row', { name: /Bo/ })).toContainText('Already at 0 or less')
  expect((await savedPlans(app))[0].scenes[0].horrors).toEqual([
    { type: 'check', cause: 'Zzyzx', loss: '1/1d10', creature: 'Zzyzx' },
  ])
})

test('a Fudge campaign plans opposed actions, and sees no d20 word', async ({ page, app }) => {
  await app.call('campaigns.create', { name: 'Fog', rulesets: ['gauges'], party: [{ name: 'Ada' }] })
  await app.call('play.act', { command: { type: 'gauge', who: ['0c0'], kind: 'soul', fixed: 4 } })
  await page.goto(app.url)
  await openPlanner(page)
  await page.getByRole('button', { name: 'New plan' }).click()
  await expect(page.getByLabel('Plan’s name')).toBeFocused()
  await page.getByRole('button', { name: 'Opposed action' }).click()
  await page.getByRole('button', { name: 'Add', exact: true }).click()
  const soul = page.getByRole('table', { name: 'Where Soul may end' })
  await expect(soul.getByRole('columnheader').nth(1)).toHaveText('Untainted')
  await expect(soul.getByRole('cell')).toHaveText(['58%', '39%', '2%', '0%', '0%', '0%'])

  await page.getByRole('button', { name: 'Opposed action' }).click()
  await page.getByLabel('Gauge', { exact: true }).selectOption('Psychic')
  await page.getByLabel('Opponent').pressSequentially('Superb')
  await page.getByLabel('Resisted by').fill('Faith')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('button', { name: 'Superb against Psychic', exact: true })).toBeVisible()
  await expect(page.getByText('resisted by Faith · nobody in the party has this gauge')).toBeVisible()
  await expect(page.getByRole('main')).not.toContainText(/Sanity|loss|insan|1d6/i)
  await expectAccessible(page)
})

test.describe('the sample', () => {
  test.use({ demo: true })

  test('a planned horror is run from the command bar, and struck from its plan', async ({ app, page }) => {
    await page.goto(app.url)
    await page.getByRole('meter').first().waitFor()
    await page.keyboard.press('/')
    await page.getByRole('combobox', { name: 'Command' }).fill('all drowned choir')
    await page.keyboard.press('Enter')
    await expect(page.getByRole('region', { name: 'Latest result' })).toContainText('Sanity check 1/1d8')
    const struck = async () => {
      const [{ plan }] = await app.call('forecast.plans', {})
      return plan.scenes.flatMap(({ horrors }) => horrors.flatMap(({ ran, cause }) => (ran ? cause : [])))
    }
    await expect.poll(struck).toEqual(['The drowned choir'])
  })
})
