import { INSANITIES, INSANITY_KINDS, nameOf, type Insanity } from '../../../shared/rulesets/d20/insanity'
import { boxesOf, GAUGE_LEVELS } from '../../../shared/rulesets/gauges/fudge'
import type { Item } from '../../../shared/summary'
import { makeDuration } from '../../../shared/time'
import { capital, count, modifier, signed } from '../../../shared/words'
import type { Character } from '../../engine/world'
import { maximumSanity } from '../../rulesets/d20/rules/thresholds'
import { hasMind } from '../../rulesets/d20/state'
import { gaugeView } from '../../rulesets/gauges/card'
import { findGauge } from '../../rulesets/gauges/rules/gauge'
import type { Campaign } from '../campaign'
import type { Account, Bout, Sums } from './accounts'
import { course, item, latest } from './blocks'
import { sight, type Span } from './span'

const BOUTS_NAMED = 6
const ENDED_BY = { time: '', care: ' by care', spell: ' by a spell', gm: ' by the GM' }

/** Each of a character's measures from the start of a span to its end. `moved` keeps only those that did. */
export function courses(
  { annotations }: Campaign,
  span: Span,
  { id, mind, gauges }: Character,
  moved = false,
): Item[] {
  const first = sight(span, id, 'first', () => true)
  const start = mind && sight(span, id, 'first', hasMind)?.character.mind
  const points =
    mind && !(moved && start?.sanity === mind.sanity)
      ? item(
          'Sanity',
          `${course(signed((start ?? mind).sanity), signed(mind.sanity))} of ${maximumSanity(mind.scores)}`,
        )
      : []
  const marks = gauges.flatMap((gauge) => {
    const old = (first && findGauge(first.character, gauge.kind)) ?? { ...gauge, marks: 0, final: false }
    if (moved && old.marks === gauge.marks && old.final === gauge.final) return []
    const [from, to] = [gaugeView(annotations, old, span.to), gaugeView(annotations, gauge, span.to)]
    const of = to.overflow > 0 ? 'marks for' : 'of'
    const boxes = `${course(signed(from.marks), signed(to.marks))} ${of} ${GAUGE_LEVELS * to.boxes} boxes`
    return item(`${to.name} gauge`, `${course(from.state, to.state)} (${boxes})`)
  })
  return [...points, ...marks]
}

/** "Fleeing (short episode)" */
export function named(insanity: Insanity): string {
  return nameOf(insanity) + (insanity.effect ? ` (${INSANITIES[insanity.kind].name.toLowerCase()})` : '')
}

export function ending({ insanity, ended }: Bout): string {
  if (!ended) return insanity.kind === 'permanent' ? 'not cured' : 'not over'
  const lasted = ended.at - insanity.beganAt
  return `ended${ENDED_BY[ended.by]} ${lasted > 0 ? `after ${makeDuration(lasted)}` : 'at once'}`
}

function origin({ began }: Bout): string {
  if (!began?.cause) return ''
  return began.dealer ? ` from “${began.cause}”` : ` from ${began.cause.toLowerCase()}`
}

/** Each insanity that began or ended, by name. */
export function boutsTold({ bouts, slides, crises }: Account): Item[] {
  const told = [...bouts.values()]
    .filter(({ began, ended }) => began ?? ended)
    .map((bout) => `${named(bout.insanity)}${origin(bout)}, ${ending(bout)}`)
  return item('Insanity', ...latest([...told, ...crises], BOUTS_NAMED), slidesTold(slides))
}

/** For a span too long to name them all. */
export function boutsCounted({ bouts, slides, crises }: Account): Item[] {
  const all = [...bouts.values()]
  const counts = INSANITY_KINDS.map((kind) => {
    const one = INSANITIES[kind].name.toLowerCase()
    const { length } = all.filter(({ insanity }) => insanity.kind === kind)
    return length === 0 ? '' : count(length, one, `${one.replace(/y$/, 'ie')}s`)
  })
  return item('Insanity', ...counts, slidesTold(slides), ...latest(crises, BOUTS_NAMED))
}

function slidesTold(slides: number): string {
  return slides === 0 ? '' : count(slides, 'slide')
}

/** What moved a character's measures, apart from the horrors that they faced. */
export function changesTold({
  therapy: { days, points, relapses },
  help,
  erased,
  rewards,
  others,
}: Account): Item[] {
  const outcome =
    (points === 0 ? 'no change' : modifier(points)) + (relapses > 0 ? `, ${count(relapses, 'relapse')}` : '')
  const therapy = days === 0 ? [] : [`${count(days, 'day')} of therapy (${outcome})`]
  const rest = [...erased].map(([name, boxes]) => `${boxesOf(name, boxes)} erased`)
  const told = (sums: Sums): string[] =>
    [...sums].map(
      ([name, { times, points }]) =>
        `${name}${times > 1 ? ` ×${times}` : ''}${points ? ` (${modifier(points)})` : ''}`,
    )
  return [
    ...item('Treatment', capital([...therapy, ...told(help), ...rest].join('; '))),
    ...item('Gains', capital(told(rewards).join('; '))),
    ...item('Other changes', capital(told(others).join('; '))),
  ]
}
