import { briefOf, HORROR_KINDS, type Horror } from '../../shared/horror'
import { plainWords } from '../../shared/words'

interface Indexed {
  horror: Horror
  /** As `spacedWords` gives it. */
  name: string
  /** Made when it is first searched. */
  details?: string
}

/** Horrors by kind and name, and found by their words. */
export class Catalogue {
  private readonly names = new Intl.Collator('en', { numeric: true })
  private readonly index: Indexed[]

  /** `kept` is in order already, which leaves the sort little to do. */
  constructor(horrors: Iterable<Horror>, kept: Indexed[] = []) {
    const kindOrder = ({ kind }: Horror): number => HORROR_KINDS.indexOf(kind)
    this.index = kept
      .concat(Array.from(horrors, (horror) => ({ horror, name: spacedWords(horror.name) })))
      .sort(
        ({ horror: a }, { horror: b }) => kindOrder(a) - kindOrder(b) || this.names.compare(a.name, b.name),
      )
  }

  /** The catalogue once the horrors with these ids are as in `after`. */
  changed(ids: Set<string>, after: Map<string, Horror>): Catalogue {
    const kept = this.index.filter(({ horror }) => !ids.has(horror.id))
    return new Catalogue(
      [...ids].flatMap((id) => after.get(id) ?? []),
      kept,
    )
  }

  /** The whole name comes first, then its start, the starts of its words, any part, and last the notes. */
  find(text: string, within: 'names' | 'everything'): Horror[] {
    const sought = spacedWords(text)
    const words = [...new Set(sought.split(' '))].filter(Boolean)
    const starts = words.map((word) => ` ${word}`)
    const tests: ((each: Indexed) => boolean)[] = [
      ({ name }) => name === sought,
      ({ name }) => name.startsWith(sought),
      ({ name }) => starts.every((start) => name.includes(start)),
      ({ name }) => words.every((word) => name.includes(word)),
      (each) => within === 'everything' && words.every((word) => detailsOf(each).includes(word)),
    ]
    const ranks = tests.map((): Horror[] => [])
    for (const each of this.index) ranks[tests.findIndex((test) => test(each))]?.push(each.horror)
    return ranks.flat()
  }
}

function detailsOf(each: Indexed): string {
  const { horror } = each
  return (each.details ??= spacedWords(`${horror.name} ${briefOf(horror)} ${horror.notes}`))
}

/** Plain words, with a space before each. */
function spacedWords(text: string): string {
  return ` ${plainWords(text).join(' ')}`
}
