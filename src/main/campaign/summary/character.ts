import type { Dossier, Section, Summary } from '../../../shared/summary'
import { dayOf, makeClock } from '../../../shared/time'
import { capital } from '../../../shared/words'
import { requireCharacter } from '../../engine/world'
import type { Campaign } from '../campaign'
import { cardOf } from '../views/card'
import { scarsOf } from '../views/scars'
import { accountsOf, emptyAccount, type Account } from './accounts'
import { itemList, paragraph, profile, section, table } from './blocks'
import { boutsCounted, courses, ending, named, changesTold } from './facts'
import { figuresOf } from './figures'
import { conditionsOn } from './running'
import { billing, notesOn } from './session'
import { wholeSpan } from './span'
import { costliest, worstMoments } from './worst'

/** Of insanities, of notes, and of scars that the GM has not chosen to keep. */
const LATEST = 12

function accountOf({ timeline }: Campaign, who: string): Account {
  return accountsOf(timeline, timeline.byCharacter.of(who), who).get(who) ?? emptyAccount()
}

export function dossierOf(campaign: Campaign, who: string, account = accountOf(campaign, who)): Dossier {
  const character = requireCharacter(campaign.world, who)
  const { blows } = account
  return {
    facts: [
      ...courses(campaign, wholeSpan(campaign), character),
      ...boutsCounted(account),
      ...changesTold(account),
    ],
    conditions: conditionsOn(cardOf(campaign, character)).map(({ name, meaning, left }) => ({
      label: name,
      text: `${meaning} ${left && (left.startsWith('Until') ? `${left}.` : `Time left: ${left}.`)}`.trim(),
    })),
    toll: [
      ...section('Worst moments', worstMoments(blows)),
      ...section('What cost them most', costliest(blows)),
    ],
  }
}

export function characterSummary(campaign: Campaign, who: string): Omit<Summary, 'campaign'> {
  const { world, timeline } = campaign
  const character = requireCharacter(world, who)
  const card = cardOf(campaign, character)
  const account = accountOf(campaign, who)
  const { facts, conditions, toll } = dossierOf(campaign, who, account)
  const plots = figuresOf(wholeSpan(campaign), [character])(who)
  const scars = [...scarsOf(campaign, who)]
    .filter(
      ({ status, text }, place) => text && (status === 'kept' || (status === 'fresh' && place < LATEST)),
    )
    .map(({ text }) => ({ label: '', text }))
  const notes = notesOn(campaign, timeline.byCharacter.of(who)).slice(-LATEST)
  return {
    title: billing(character),
    lead: [card.player && `Played by ${card.player}`, makeClock(world.clock)].filter(Boolean).join(' · '),
    sections: [
      ...section('The story so far', [profile('', { facts, plots, gauges: card.gauges })]),
      ...section('Still running', itemList(conditions)),
      ...toll,
      ...insanities(account),
      ...section('Scars', itemList(scars)),
      ...section('Notes', paragraph(card.notes), itemList(notes)),
    ],
  }
}

function insanities({ bouts }: Account): Section[] {
  const rows = [...bouts.values()]
    .slice(-LATEST)
    .map((bout) => [
      named(bout.insanity),
      `Day ${dayOf(bout.insanity.beganAt)}`,
      bout.began?.cause ?? '',
      capital(ending(bout)),
    ])
  return section(
    bouts.size > LATEST ? 'Latest insanities' : 'Insanities',
    table(['Insanity', 'Began', 'Cause', 'Outcome'], rows),
  )
}
