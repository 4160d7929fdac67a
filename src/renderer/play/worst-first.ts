import { SEVERITIES, type Severity } from '../../shared/conditions'
import { TONES, type Amendable, type Line } from '../../shared/views'

export const gravityOf = (severity: Severity | null): number =>
  severity ? 1 + SEVERITIES.indexOf(severity) : 0

/** Whom a result's lines are about, with the table first and then the worst news. Ties keep the party's order. */
export function worstFirst(lines: Line[], amendable: Amendable | null): Line['who'][] {
  const weighed = lines.map(({ who, tone }) => {
    const { conditions = [], loss = 0 } = amendable?.characters.find((each) => each.who === who) ?? {}
    const severity = Math.max(0, ...conditions.map(({ severity }) => gravityOf(severity)))
    return { who, tone: who === null ? TONES.length : TONES.indexOf(tone), severity, loss: loss ?? 0 }
  })
  return weighed
    .sort((a, b) => b.tone - a.tone || b.severity - a.severity || b.loss - a.loss)
    .map(({ who }) => who)
}
