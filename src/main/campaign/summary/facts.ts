import { groupBy } from '../../../shared/collections'
import type { Item } from '../../../shared/summary'
import { makeDuration } from '../../../shared/time'
import { capital, count, modifier } from '../../../shared/words'
import type { Character } from '../../engine/world'
import { RULESETS } from '../../rulesets'
import type { Ruleset } from '../../rulesets/ruleset'
import type { Account, PastInsanity } from './accounts'
import { course, item, latest } from './blocks'
import { CHANGE_HEADINGS } from './papers'
import { sight, type Span } from './span'

const INSANITIES_NAMED = 6

/** Each of a character's measures from the start of a span to its end. */
export function courses(span: Span, character: Character): Item[] {
  return RULESETS.flatMap((ruleset) => coursesBy(ruleset, span, character))
}

/** Only those that moved. */
export function moves(span: Span, character: Character): Item[] {
  const still = courses({ entries: [], from: span.to, to: span.to }, character)
  return courses(span, character).filter(({ text }, place) => text !== still[place]?.text)
}

function coursesBy({ papers, measures }: Ruleset, span: Span, character: Character): Item[] {
  const first = (wanted: (one: Character) => boolean): Character =>
    sight(span, character.id, 'first', wanted)?.character ?? character
  if (papers.courses) return papers.courses(first(Boolean), character, span.to)
  return measures(character, span.to).flatMap(({ name, read, say, maximum }) => {
    const start = first((one) => read(one) !== undefined)
    const most = maximum(character)
    const text = course(say(read(start) ?? 0), say(read(character) ?? 0))
    return item(name, most === undefined ? text : `${text} of ${most}`)
  })
}

export function ending({ condition, beganAt, ended }: PastInsanity): string {
  if (!ended) return condition.severity === 'permanent' ? 'not cured' : 'not over'
  const lasted = ended.at - beganAt
  return `ended${ended.by ? ` by ${ended.by}` : ''} ${lasted > 0 ? `after ${makeDuration(lasted)}` : 'at once'}`
}

function origin({ began }: PastInsanity): string {
  if (!began?.cause) return ''
  return began.dealer ? ` from “${began.cause}”` : ` from ${began.cause.toLowerCase()}`
}

/** Each insanity that began or ended, by name. */
export function insanitiesNamed({ insanities, crises }: Account): Item[] {
  const named = [...insanities.values()]
    .filter(({ began, ended }) => began ?? ended)
    .map((one) => `${one.name}${origin(one)}, ${ending(one)}`)
  return item('Insanity', ...latest([...named, ...crises.told], INSANITIES_NAMED), ...counts(crises.counted))
}

/** For a span too long to name them all. The mildest come first. */
export function insanitiesCounted({ insanities, crises }: Account): Item[] {
  const kinds = [...insanities.values()]
    .sort((a, b) => a.weight - b.weight)
    .map(({ condition: { kind, name } }) => kind ?? name.toLowerCase())
  return item('Insanity', ...counts([...kinds, ...crises.counted]), ...latest(crises.told, INSANITIES_NAMED))
}

function counts(names: string[]): string[] {
  return [...groupBy(names, (name) => name)].map(([name, { length }]) => count(length, name, pluralOf(name)))
}

/** "temporary insanities", "bouts of madness", "acute episodes: rage" */
const pluralOf = (name: string): string => name.replace(/(y?)(?= of |:|$)/, (y) => (y ? 'ies' : 's'))

/** What moved a character's measures, apart from the horrors that they faced. */
export function changesIn({ changes }: Account): Item[] {
  const all = [...changes.values()].sort((a, b) => (a.order ?? 0) - (b.order ?? 0))
  return CHANGE_HEADINGS.flatMap((heading) => {
    const texts = all
      .filter(({ under }) => under === heading)
      .map((total) => {
        const { name, times, points, say } = total
        return (
          say?.(total) ?? `${name}${times > 1 ? ` ×${times}` : ''}${points ? ` (${modifier(points)})` : ''}`
        )
      })
    return item(heading, capital(texts.join('; ')))
  })
}
