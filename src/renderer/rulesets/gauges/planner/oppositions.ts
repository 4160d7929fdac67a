import { ladderWord } from '../../../../shared/rulesets/gauges/fudge'
import type { PlannedOpposition } from '../../../../shared/rulesets/gauges/horrors'
import { modifier } from '../../../../shared/words'
import { gaugeOn, party, table } from '../bearers'

export function describeOpposition({ opponent, kind, offence }: PlannedOpposition): string {
  const gauge = table().gaugeKinds.find(({ id }) => id === kind)?.name ?? kind
  return `${ladderWord(opponent)} against ${gauge}${offence === 0 ? '' : `, ${modifier(offence)}`}`
}

export function oppositionTags({ kind, resist }: PlannedOpposition): string[] {
  return [
    ...(typeof resist === 'string' ? [`resisted by ${resist}`] : []),
    ...(party().some((card) => gaugeOn(card, kind)) ? [] : ['nobody in the party has this gauge']),
  ]
}

/** From the third level of a gauge on, a likely end is shown as a danger. */
export const isGrave = (level: number): boolean => level > 2
