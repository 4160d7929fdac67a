import { expect, test } from 'vitest'
import { Campaign } from '../../../src/main/campaign/campaign'
import { sampleCampaign } from '../../../src/main/campaign/script'
import { tableView } from '../../../src/main/campaign/views/table'
import { STANDARD_RULES } from '../../../src/shared/house-rules'

const NOW = Date.UTC(2027, 0, 1)

test('the sample is ready to play, on the default settings, with a history behind it', () => {
  const { cards, ...table } = tableView('', new Campaign(sampleCampaign(NOW), () => {}))
  expect(table).toMatchObject({
    rules: STANDARD_RULES,
    dice: 'app',
    visibility: 'words',
    session: { number: 4, runsUntil: null },
  })
  const open = cards.filter(
    ({ mind, presence }) => presence === 'present' && mind!.sanity > 12 && mind!.blanked === null,
  )
  expect(open.length).toBeGreaterThanOrEqual(4)
  expect(cards.some(({ mind }) => mind!.state === 'indefinite')).toBe(true)
  expect(cards.some(({ gauges }) => gauges.some(({ level }) => level > 1))).toBe(true)
})

test('it is the same every time, and lies in the past', () => {
  expect(sampleCampaign(NOW)).toEqual(sampleCampaign(NOW))
  expect(sampleCampaign(NOW).filter(({ at }) => at >= NOW)).toEqual([])
})
