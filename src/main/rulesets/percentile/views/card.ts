import type { PercentileTable, PsycheView } from '../../../../shared/rulesets/percentile/views'
import type { Offer } from '../../../../shared/views'
import type { Campaign } from '../../../campaign/campaign'
import { trailOf, type CharacterResult, type Views } from '../../../campaign/views/views'
import { findCharacter } from '../../../engine/world'
import { DAY, makeDuration } from '../../../../shared/time'
import { eventsOf } from '../events'
import { fifthOf, madnessOf, maximumSanity, runningAt, suffers, tallyOf } from '../rules/thresholds'
import { hasPsyche, type Investigator, type Owed, type PercentileEntry, type PercentileWorld } from '../state'

export const views: Views<PercentileWorld, PercentileTable> = {
  card: (character, world, campaign) => ({
    percentile: hasPsyche(character) ? psycheView(character, world, campaign) : null,
  }),
  offers,
}

function psycheView(
  { id, percentile: psyche }: Investigator,
  { clock, rules }: PercentileWorld,
  campaign: Campaign<PercentileWorld>,
): PsycheView {
  const { points, from } = tallyOf(psyche, clock)
  const limit = fifthOf(from, rules)
  const breaksAt = psyche.sanity + points - limit
  const lost = suffers(psyche, 'permanent')
  const owed = lost || suffers(psyche, 'bout') ? [] : psyche.owed
  return {
    ...psyche,
    maximum: maximumSanity(psyche),
    tally: lost || suffers(psyche, 'indefinite') ? null : { points, limit, breaksAt },
    trail: trailOf(campaign, id, ({ percentile }) => percentile?.sanity),
    madnesses: runningAt(psyche, clock),
    owed: owed
      .filter(({ type }) => type === 'percentile/check' || psyche.unbeliever)
      .map((one) => ({ label: labelOf(one), command: { ...one, who: [id] } })),
  }
}

function labelOf(owed: Owed): string {
  return owed.type === 'percentile/check' ? `${owed.cause ?? 'Check'} ${owed.loss}` : 'Come to believe'
}

function offers(
  { who, events, loss }: CharacterResult,
  { record: { command }, world }: PercentileEntry,
): Offer[] {
  const psyche = findCharacter(world, who)?.percentile
  if (!psyche || psyche.sanity === 0 || command.type !== 'percentile/check') return []
  const bout = madnessOf(psyche, 'bout')
  const found: Offer[] = []

  if (bout?.endsAt && eventsOf(events, 'percentile/spared').some(({ by }) => by === 'bout')) {
    const after = bout.endsAt - world.clock
    const label = `Check when the bout ends, in ${makeDuration(after)}`
    found.push({ group: 'Skipped', label, pressing: true, command: { ...command, who: [who], after } })
  }
  if (!bout && psyche.unbeliever && command.mythos && loss) {
    const label = `Come to believe, and lose ${psyche.mythos}`
    found.push({
      group: 'Unbeliever',
      label,
      pressing: true,
      command: { type: 'percentile/believe', who: [who] },
    })
  }
  // Where earlier losses helped to fill the tally, the GM may only have forgotten the clock.
  if (eventsOf(events, 'percentile/fifth-lost').some(({ limit }) => (loss ?? 0) < limit)) {
    const amendment = { change: 'time', seconds: DAY } as const
    found.push({ group: 'Earlier losses', label: 'Those were on another day', pressing: false, amendment })
  }
  return found
}
