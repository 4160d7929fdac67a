import { HORROR_KINDS, type Horror } from '../../shared/horror'
import { plainWords } from '../../shared/words'

const BY_NAME = new Intl.Collator('en', { numeric: true })

interface Card {
  horror: Horror
  /** Folded, with a space before every word. */
  name: string
  /** Folded when it is first searched. */
  details?: string
}

/** Horrors in shelf order, and found by their words. */
export class Catalogue {
  private readonly cards: Card[]

  constructor(horrors: Iterable<Horror>) {
    const shelf = ({ kind }: Horror): number => HORROR_KINDS.indexOf(kind)
    this.cards = [...horrors]
      .sort((a, b) => shelf(a) - shelf(b) || BY_NAME.compare(a.name, b.name))
      .map((horror) => ({ horror, name: fold(horror.name) }))
  }

  /** The whole name comes first, then its start, the starts of its words, any part, and last the notes. */
  find(text: string, within: 'names' | 'everything'): Horror[] {
    const sought = fold(text)
    const words = [...new Set(sought.split(' '))].filter(Boolean)
    const starts = words.map((word) => ` ${word}`)
    const tests: ((card: Card) => boolean)[] = [
      ({ name }) => name === sought,
      ({ name }) => name.startsWith(sought),
      ({ name }) => starts.every((start) => name.includes(start)),
      ({ name }) => words.every((word) => name.includes(word)),
      (card) => within === 'everything' && words.every((word) => detailsOf(card).includes(word)),
    ]
    const ranks = tests.map((): Horror[] => [])
    for (const card of this.cards) ranks[tests.findIndex((test) => test(card))]?.push(card.horror)
    return ranks.flat()
  }
}

function detailsOf(card: Card): string {
  const { horror } = card
  const threat = horror.kind === 'fudge' ? horror.gauge : horror.loss
  return (card.details ??= fold(`${horror.name} ${threat} ${horror.notes}`))
}

function fold(text: string): string {
  return ` ${plainWords(text).join(' ')}`
}
