import { expect, expectAccessible, test } from './app'
import { button, card, latest, seat } from './seat'

test('a GM pastes a table, rolls on it, and says what the madness is', async ({ app, page }) => {
  const { ids, play } = await seat(app, page, [{ name: 'Tobren', wisdom: 10 }])
  const dialog = page.getByRole('dialog')

  await button(page, 'Settings').click()
  await button(page, 'Edit the table: Forms of insanity').click()
  await dialog.getByLabel('Paste a table').fill('d100 Form\n01-50 Bells: Hears them.\n51-90 Psychotic')
  await expect(dialog).toContainText('No row covers 91–100.')
  await expectAccessible(page)
  await dialog.getByLabel('Row 2: roll').fill('51-00')
  await button(page, 'Save the table').click()
  await expect(page.getByLabel('Bells')).toBeVisible()

  await button(page, 'Play').click()
  await play({ type: 'impose', who: ids[0], kind: 'indefinite' }, [[ids[0], 'disorder', '1d100', 60]])
  await expect(card(page, 'Tobren')).toContainText('Lives among voices')
  await button(page, 'Psychotic').click()
  await button(page, 'Reads orders in the flight of birds').click()
  await dialog.getByLabel('In your words').fill('The <b>rooks</b> say north.')
  await expect(dialog.getByText('Read the rule')).toBeHidden()
  await dialog.getByLabel('On my cue').check()
  await expectAccessible(page)
  await button(page, 'Save').click()
  await expect(card(page, 'Tobren')).toContainText(/Reads orders.*No symptoms until your cue.*<b>rooks/s)
  await expect(latest(page)).toContainText('“Reads orders in the flight of birds”')
})
