import type { GaugesCard, GaugeView } from '../../../shared/rulesets/gauges/views'
import { sameName } from '../../../shared/words'

type Bearer = Pick<GaugesCard, 'id' | 'traits'> & { gauges: Sized[] }
type Sized = Pick<GaugeView, 'kind' | 'traits' | 'doubled' | 'fixed' | 'boxes'>

const gaugeOf = ({ gauges }: Bearer, kind: string): Sized[] => gauges.filter((gauge) => gauge.kind === kind)

export function hasTrait({ traits }: Bearer, name: string): boolean {
  return traits.some((own) => sameName(own.name, name))
}

/** The traits that govern a built-in gauge by custom, the usual one first. */
const CUSTOMARY: Record<string, string[]> = { soul: ['Spirit', 'Psyche', 'Soul'], psychic: ['Psychic'] }

/** The governing trait to suggest for a new gauge, in the party's own spelling if anyone has it. */
export function likeliestTrait(kind: string, known: string[]): string {
  const customary = CUSTOMARY[kind]
  const isAmong = (names: string[], name: string): boolean => names.some((each) => sameName(each, name))
  const fits = (name: string): boolean =>
    customary ? isAmong(customary, name) : !isAmong(Object.values(CUSTOMARY).flat(), name)
  return known.find(fits) ?? customary?.[0] ?? 'Willpower'
}

function sizedAlike(a: Sized, b: Sized): boolean {
  const source = ({ traits, doubled, fixed }: Sized): string => [fixed, doubled, ...traits].join()
  return sameName(source(a), source(b))
}

/**
 * Whom a gauge's form starts with, and whose size it copies: those who lack the gauge, or else those whose
 * gauges are sized alike. So sending it untouched resizes nobody's.
 */
export function likeliestSizing(
  kind: string,
  given: Bearer[],
  party: Bearer[],
): { who: string[]; model?: Sized } {
  const lacking = given.filter((card) => gaugeOf(card, kind).length === 0)
  const models = [...given, ...party].flatMap((card) => gaugeOf(card, kind))
  const fitting = models.find(({ traits }) =>
    lacking.every((card) => traits.every((name) => hasTrait(card, name))),
  )
  const model = fitting ?? models[0]
  const alike = given.filter((card) => gaugeOf(card, kind).some((own) => model && sizedAlike(own, model)))
  return { who: (lacking.length > 0 ? lacking : alike).map(({ id }) => id), model }
}

/** The gauge that offers its final state, or else is in it, or else is nearest to it. */
export function nearestFinal<Gauge extends Pick<GaugeView, 'offersFinal' | 'final' | 'marks' | 'boxes'>>(
  gauges: Gauge[],
): Gauge | undefined {
  return (
    gauges.find(({ offersFinal }) => offersFinal) ??
    gauges.find(({ final }) => final) ??
    gauges.toSorted((a, b) => b.marks / b.boxes - a.marks / a.boxes)[0]
  )
}
