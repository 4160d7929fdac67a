import type { MindView } from '../../../shared/rulesets/d20/views'
import { ladderWord } from '../../../shared/rulesets/gauges/fudge'
import type { Item, Summary } from '../../../shared/summary'
import { makeClock } from '../../../shared/time'
import { signed } from '../../../shared/words'
import type { Campaign } from '../campaign'
import { cardOf } from '../views/card'
import { item, profile, section } from './blocks'
import { conditionsOn } from './running'
import { billing } from './session'

/** For an evening with no computer. Those who were away last time may be back. */
export function trackerSheet(campaign: Campaign): Omit<Summary, 'campaign'> {
  const { party, clock } = campaign.world
  const profiles = party
    .filter(({ presence }) => presence === 'present' || presence === 'away')
    .map((character) => {
      const card = cardOf(campaign, character)
      const { mind, traits, gauges } = card
      const facts = [
        ...(mind ? scores(mind) : []),
        ...item(
          'Traits',
          gauges.length > 0 ? traits.map(({ name, level }) => `${ladderWord(level)} ${name}`).join(', ') : '',
        ),
        ...item(
          'Running',
          ...conditionsOn(card).map(({ name, left }) => (left ? `${name}: ${left.toLowerCase()}` : name)),
        ),
      ]
      return profile(billing(character), { facts, gauges, blanks: mind && 'Sanity as it changes' })
    })
  return { title: 'Tracker sheet', lead: makeClock(clock), sections: section('The party', profiles) }
}

function scores({ sanity, maximum, starting, target, wisdom, shockAt, tally, noReturn }: MindView): Item[] {
  const checked = target === sanity ? '' : `checks against ${signed(target)}`
  return [
    ...item(
      'Sanity',
      `${signed(sanity)} of ${maximum}`,
      checked,
      `starting ${starting}`,
      `Wisdom ${wisdom.present}`,
    ),
    ...item(
      'Limits',
      `Shock at a loss of ${shockAt}`,
      tally ? `the hour’s tally ${tally.points} of ${tally.limit}` : '',
      `no return at ${signed(noReturn)}`,
    ),
  ]
}
