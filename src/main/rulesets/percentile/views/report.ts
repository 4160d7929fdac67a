import { refuse } from '../../../../shared/result'
import type { CareMonth, CareReport } from '../../../../shared/rulesets/percentile/views'
import type { Campaign } from '../../../campaign/campaign'
import { eventsAbout, type GameEvent } from '../../../engine/events'
import { isDeleted, nameIn, requireCharacter } from '../../../engine/world'
import { isOwn } from '../events'
import { MONTH } from '../rules/care'
import { suffers } from '../rules/thresholds'
import type { PercentileWorld, Psyche } from '../state'

export function careReport({ timeline }: Campaign<PercentileWorld>, id: number): CareReport {
  const entry = timeline.find(id)
  if (entry?.record.command.type !== 'percentile/care')
    return refuse('no-report', 'That entry is not a stay in care.', 'entry')
  const { before, world, record } = entry
  const length = Math.round((world.clock - before.clock) / MONTH)
  return {
    months: length,
    patients: entry.record.command.patients.flatMap(({ who, setting }) => {
      const [from, to] = [before, world].map((each) => requireCharacter(each, who).percentile)
      if (!from || !to || isDeleted(timeline.world, who)) return []
      const months = monthsOf(eventsAbout(record.events, who), from.sanity)
      const verdict = verdictOf(to, months, setting === 'analysis')
      return { who, name: nameIn(world, who), setting, from: from.sanity, to: to.sanity, verdict, months }
    }),
  }
}

function monthsOf(events: GameEvent[], sanity: number): CareMonth[] {
  const months: CareMonth[] = []
  for (const event of events.filter(isOwn)) {
    const month = months.at(-1)
    if (event.type === 'percentile/treated')
      months.push({
        outcome: event.outcome,
        roll: event.roll,
        change: 0,
        sanity: month?.sanity ?? sanity,
        cured: false,
      })
    else if (month && event.type === 'percentile/sanity-changed')
      Object.assign(month, { change: event.change, sanity: event.sanity })
    else if (month && event.type === 'percentile/madness-ended' && event.by === 'care') month.cured = true
  }
  return months
}

function verdictOf(psyche: Psyche, months: CareMonth[], analysed: boolean): string {
  if (suffers(psyche, 'permanent')) return `Permanently insane in month ${months.length}`
  const cured = months.findIndex((month) => month.cured) + 1
  return [
    cured > 0 && `Cured in month ${cured}`,
    suffers(psyche, 'indefinite') && 'Still indefinitely insane',
    analysed && months.at(-1)?.outcome === 'setback' && `Analysis broke down in month ${months.length}`,
  ]
    .filter(Boolean)
    .join('. ')
}
