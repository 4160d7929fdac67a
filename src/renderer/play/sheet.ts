import type { NewCharacter } from '../../shared/commands'
import type { RulesetUi } from '../rulesets/ruleset'
import { allRulesets } from '../state/rulesets'
import { table } from '../state/table.svelte'
import type { SheetField, SheetList, SheetValue } from './play-ui'

/** A character's sheet as it is being typed. The rulesets' scores are kept by their paths. */
export interface TypedSheet {
  texts: { name?: string; player?: string; notes?: string }
  scores: Record<string, SheetValue | undefined>
}

/** Those that a newcomer plays by: not one that only lingers on someone's card. */
export const chosenRulesets = (): RulesetUi[] =>
  allRulesets().filter(({ id }) => table().chosenRulesets.includes(id))

export const fieldsOf = (rulesets: RulesetUi[]): SheetField[] =>
  rulesets.flatMap(({ play }) => play.sheet.fields)

export const sheetLists = (): SheetList[] => chosenRulesets().flatMap(({ play }) => play.sheet.lists ?? [])

/** An empty field that is `required` is sent as no number, and is refused as one. */
export function newCharacterOf({ texts, scores }: TypedSheet, required: SheetField[]): NewCharacter {
  const character = { name: '', ...texts }
  const lists = sheetLists()
  const missing = required
    .filter(({ path }) => scores[path] === undefined)
    .map(({ path }) => [path, NaN] as const)
  for (const [path, score] of [...Object.entries(scores), ...missing]) {
    const [key = '', inner] = path.split('.')
    const before: unknown = Reflect.get(character, key)
    if (score === undefined) continue
    const value = lists.find((list) => list.path === path)?.parse(String(score)) ?? score
    Reflect.set(character, key, inner ? { ...Object(before), [inner]: value } : value)
  }
  return character
}
