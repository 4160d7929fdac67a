import type { Subject, Summary } from '../../../shared/summary'
import type { Campaign } from '../campaign'
import { characterSummary } from './character'
import { campaignSummary } from './campaign'
import { campaignHandout, characterHandout, sessionHandout } from './handout'
import { sessionSummary } from './session'
import { slip } from './slip'
import { trackerSheet } from './tracker'

export function summaryOf(campaign: Campaign, subject: Subject): Summary {
  const handout = subject.of === 'slip' || (subject.of !== 'tracker' && subject.players)
  return { campaign: handout ? null : campaign.name, ...contentOf(campaign, subject) }
}

function contentOf(campaign: Campaign, subject: Subject): Omit<Summary, 'campaign'> {
  switch (subject.of) {
    case 'session':
      return (subject.players ? sessionHandout : sessionSummary)(campaign, subject.number)
    case 'character':
      return (subject.players ? characterHandout : characterSummary)(campaign, subject.who)
    case 'campaign':
      return (subject.players ? campaignHandout : campaignSummary)(campaign)
    case 'slip':
      return slip(campaign, subject.who)
    case 'tracker':
      return trackerSheet(campaign)
  }
}
