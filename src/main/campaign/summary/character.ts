import { makeDate, makeMoment, type Calendar } from '../../../shared/calendar'
import type { Dossier, Section, Summary } from '../../../shared/summary'
import { capital } from '../../../shared/words'
import { requireCharacter } from '../../engine/world'
import { RULESETS } from '../../rulesets'
import type { Campaign } from '../campaign'
import { cardOf } from '../views/card'
import { scarsOf } from '../views/scars'
import { accountsOf, emptyAccount, type Account } from './accounts'
import { itemList, nameAndPresence, paragraph, profile, section, table } from './blocks'
import { changesIn, courses, ending, insanitiesCounted } from './facts'
import { figuresOf } from './figures'
import { costliest, worstMoments } from './horrors'
import { runningOn } from './running'
import { notesOn } from './session'
import { wholeSpan } from './span'
import { gridsOn } from './tracker'

/** Of insanities, of notes, and of scars that the GM has not chosen to keep. */
const LATEST = 12

function accountOf(campaign: Campaign, who: string): Account {
  return accountsOf(campaign, campaign.timeline.byCharacter.of(who), who).get(who) ?? emptyAccount()
}

export function dossierOf(campaign: Campaign, who: string, account = accountOf(campaign, who)): Dossier {
  const character = requireCharacter(campaign.world, who)
  const { harms } = account
  return {
    facts: [...courses(wholeSpan(campaign), character), ...insanitiesCounted(account), ...changesIn(account)],
    conditions: runningOn(campaign, character, campaign.world).map(({ name, meaning, left }) => ({
      label: name,
      text: `${meaning} ${left && (left.startsWith('Until') ? `${left}.` : `Time left: ${left}.`)}`.trim(),
    })),
    sections: [
      ...section('Worst moments', worstMoments(campaign, harms)),
      ...section('What cost them most', costliest(harms)),
    ],
    grids: gridsOn(cardOf(campaign, character)),
    leavesScars: RULESETS.some(({ papers, covers }) => !papers.scarless && covers(character)),
  }
}

export function characterSummary(campaign: Campaign, who: string): Omit<Summary, 'campaign'> {
  const { world, timeline } = campaign
  const character = requireCharacter(world, who)
  const card = cardOf(campaign, character)
  const account = accountOf(campaign, who)
  const { facts, conditions, sections, grids } = dossierOf(campaign, who, account)
  const plots = figuresOf(wholeSpan(campaign), [character])(who)
  const scars = [...scarsOf(campaign, who)]
    .filter(
      ({ status, text }, place) => text && (status === 'kept' || (status === 'fresh' && place < LATEST)),
    )
    .map(({ text }) => ({ label: '', text }))
  const notes = notesOn(campaign, timeline.byCharacter.of(who)).slice(-LATEST)
  return {
    title: nameAndPresence(character),
    lead: [card.player && `Played by ${card.player}`, makeMoment(world.clock, campaign.calendar)]
      .filter(Boolean)
      .join(' · '),
    sections: [
      ...section('The story so far', [profile('', { facts, plots, grids })]),
      ...section('Still running', itemList(conditions)),
      ...sections,
      ...insanityTable(account, campaign.calendar),
      ...section('Scars', itemList(scars)),
      ...section('Notes', paragraph(card.notes), itemList(notes)),
    ],
  }
}

function insanityTable({ insanities }: Account, calendar: Calendar | null): Section[] {
  const rows = [...insanities.values()]
    .slice(-LATEST)
    .map((one) => [
      one.name,
      capital(makeDate(one.beganAt, calendar)),
      one.began?.cause ?? '',
      capital(ending(one)),
    ])
  return section(
    insanities.size > LATEST ? 'Latest insanities' : 'Insanities',
    table(['Insanity', 'Began', 'Cause', 'Outcome'], rows),
  )
}
