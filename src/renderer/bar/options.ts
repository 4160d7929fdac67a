import type { Choice, Reading } from '../../shared/api/bar'
import { list, plainWords } from '../../shared/words'
import { cardOf, chosen, hasTable, table } from '../state'
import { offered, type Action } from '../state/action'

/** A row of the command bar. */
export type Option = Choice | { label: string; detail: string; keys?: string; run(): unknown }

const MOST_OPTIONS = 60

/** 2 if each word begins one of the label's, 1 if keywords must help, 0 if not even they do. */
function match({ label, keywords = [], group }: Action, typed: string[]): number {
  const among = (text: string): boolean =>
    typed.every((part) => plainWords(text).some((word) => word.startsWith(part)))
  return among(label) ? 2 : Number(among([label, group, ...keywords].join(' ')))
}

function optionFor(action: Action, who: string[]): Option {
  const whom = who.length > 3 ? `${who.length} characters` : list(who.map((id) => cardOf(id)?.name ?? ''))
  const label = action.scope === 'app' ? action.label : `${action.label.replace(/…$/, '')}: ${whom}`
  return { label, detail: '', keys: action.keys, run: () => action.run(who) }
}

/** With nobody named, what is done to one character is offered for each to whom it applies. */
function candidates(named: string[], searching: boolean): { action: Action; who: string[] }[] {
  const of = (who: string[]): { action: Action; who: string[] }[] =>
    offered(who).map((action) => ({ action, who }))
  if (named.length > 0) return of(named).filter(({ action }) => action.scope !== 'app')
  if (!hasTable()) return of([])
  const each = searching && chosen().length !== 1 ? table().cards.flatMap(({ id }) => of([id])) : []
  const forChosen = of(chosen())
  return [
    ...forChosen,
    ...each.filter(({ action }) => !forChosen.some((other) => other.action.id === action.id)),
  ]
}

function actionOptions({ who: named, words }: Reading['subjects'][number]): Option[] {
  const typed = plainWords(words)
  if (typed.length === 0 && words !== '') return []
  return candidates(named, typed.length > 0)
    .map((candidate) => ({ ...candidate, score: match(candidate.action, typed) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ action, who }) => optionFor(action, who))
}

/** The rows for a reading, and which one Enter takes: none, if the line is ambiguous or only names someone. */
export function optionsFor({ choices, question, tentative, subjects }: Reading): {
  options: Option[]
  preferred: number | null
} {
  const actions = subjects.flatMap(actionOptions).slice(0, MOST_OPTIONS)
  const options = tentative ? [...actions, ...choices] : [...choices, ...actions]
  const [first] = options
  const asked = choices.length > 0 || subjects.every(({ words }) => words !== '')
  return { options, preferred: first && asked && (question === null || 'run' in first) ? 0 : null }
}
