import { makeDates } from '../../../shared/archive'
import { makeMoment } from '../../../shared/calendar'
import type { Summary } from '../../../shared/summary'
import { count } from '../../../shared/words'
import { castOf } from '../../engine/world'
import type { Campaign } from '../campaign'
import { pastSessions } from '../history/sessions'
import { accountsOf, emptyAccount } from './accounts'
import { itemList, nameAndPresence, paragraph, profile, section } from './blocks'
import { changesIn, courses, insanitiesCounted } from './facts'
import { figuresOf } from './figures'
import { costliest, worstMoments } from './horrors'
import { stillRunning } from './running'
import { wholeSpan } from './span'

export function campaignSummary(campaign: Campaign): Omit<Summary, 'campaign'> {
  const { world, annotations } = campaign
  const span = wholeSpan(campaign)
  const accounts = accountsOf(campaign, span.entries)
  const harms = [...accounts.values()].flatMap((account) => account.harms)
  const figures = figuresOf(span, castOf(world))
  const profiles = castOf(world).map((character) => {
    const account = accounts.get(character.id) ?? emptyAccount()
    const facts = [...courses(span, character), ...insanitiesCounted(account), ...changesIn(account)]
    return profile(nameAndPresence(character), { facts, plots: figures(character.id) })
  })
  const sessions = [...pastSessions(campaign)].reverse().map(({ number, title, notes, realDates }) => ({
    label: `Session ${number}${title && `: ${title}`} (${realDates})`,
    text: notes,
  }))
  const dates = makeDates(span.entries[0]?.at ?? 0, span.entries.at(-1)?.at)
  return {
    title: 'The campaign so far',
    lead: `${count(world.session.number, 'session')} · ${dates} · ${makeMoment(world.clock, campaign.calendar)}`,
    sections: [
      ...section('The story', paragraph(annotations.campaign.notes)),
      ...section('The party', profiles),
      ...stillRunning(campaign, world),
      ...section('Worst moments', worstMoments(campaign, harms)),
      ...section('What cost them most', costliest(harms)),
      ...section('Sessions', itemList(sessions)),
    ],
  }
}
