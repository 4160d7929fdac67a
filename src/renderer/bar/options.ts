import type { Choice, Reading } from '../../shared/api/bar'
import { groupBy } from '../../shared/collections'
import { list, plainWords } from '../../shared/words'
import { chosen, hasTable, nameOf, table } from '../state'
import { offered, type Action } from '../state/action'

/** A row of the command bar. */
export type Option = Choice | { label: string; detail: string; keys?: string; run(): unknown }

const MOST_OPTIONS = 60

const MATCH = { none: 0, keywords: 1, label: 2, start: 3 } as const

interface Candidate {
  action: Action
  who: string[]
  /** It is one of several characters, and the line does not say which. */
  guessed?: boolean
}

/** Each typed word must begin one of the action's. */
function match({ label, keywords = [], group }: Action, typed: string[]): number {
  const among = (text: string): boolean =>
    typed.every((part) => plainWords(text).some((word) => word.startsWith(part)))
  if (!among(label)) return among([label, group, ...keywords].join(' ')) ? MATCH.keywords : MATCH.none
  return plainWords(label)[0]?.startsWith(typed[0] ?? '') ? MATCH.start : MATCH.label
}

const namesOf = (who: string[]): string => list(who.map(nameOf))

function optionFor({ action, who }: Candidate): Option {
  const whom = who.length > 3 ? `${who.length} characters` : namesOf(who)
  const plays = action.describe ? ` (${action.describe()})` : ''
  const forApp = action.scope === 'app'
  return {
    label: forApp ? action.label + plays : `${action.label.replace(/…$/, '')}${plays}: ${whom}`,
    detail: !forApp && who.length > 3 ? `${namesOf(who)}.` : '',
    keys: action.keys,
    run: () => action.run(who),
  }
}

/** What is done to one character is offered for each to whom it applies, or for all named if it can take several. */
function candidates(named: string[], searching: boolean): Candidate[] {
  const of = (who: string[]): Candidate[] => offered(who).map((action) => ({ action, who }))
  if (!hasTable()) return of([])
  const who = named.length > 0 ? named : chosen()
  const whole = of(who).filter(({ action }) => named.length === 0 || action.scope !== 'app')
  if (!searching || who.length === 1) return whole

  const singles = (named.length > 0 ? named : table().cards.map(({ id }) => id))
    .flatMap((id) => of([id]))
    .filter(({ action }) => action.scope !== 'app' && !whole.some((other) => other.action.id === action.id))
  const each = [...groupBy(singles, ({ action }) => action.id).values()].flatMap((alike): Candidate[] => {
    const action = alike[0]?.action
    return named.length > 0 && action?.scope === 'character' && action.several
      ? [{ action, who: alike.flatMap(({ who }) => who) }]
      : alike.map((single) => ({ ...single, guessed: alike.length > 1 }))
  })
  return [...whole, ...each]
}

function matches({ who, words }: Reading['subjects'][number]): (Candidate & { score: number })[] {
  // `mirela is away` is an action, and `-3` is not "Select character 3".
  const typed = /^[+\-−]/.test(words) ? [] : plainWords(words.replace(/^(is|are) (?=\S)/i, ''))
  if (typed.length === 0 && words !== '') return []
  return candidates(who, typed.length > 0)
    .map((candidate) => ({ ...candidate, score: match(candidate.action, typed) }))
    .filter(({ score }) => score > MATCH.none)
    .sort((a, b) => b.score - a.score)
}

interface Offer {
  options: Option[]
  /** Enter takes the first: the line is not ambiguous, and does more than name someone. */
  decided: boolean
  question: string | null
}

export function optionsFor({ choices, question, tentative, subjects }: Reading): Offer {
  const found = subjects.flatMap(matches).slice(0, MOST_OPTIONS)
  const actions = found.map(optionFor)
  const options = tentative ? [...actions, ...choices] : [...choices, ...actions]
  const [best] = found
  if (!best || options[0] !== actions[0]) return { options, question, decided: !!options[0] && !question }

  const rivalled = choices.length > 0 && best.score === MATCH.keywords
  const asked = best.guessed ? 'For whom?' : rivalled ? 'Which do you mean?' : null
  const said = choices.length > 0 || subjects.every(({ words }) => words !== '')
  return { options, question: asked, decided: said && !asked }
}
