import { nameBesideLoss } from '../../shared/loss-reading/name'
import { parseStatBlock } from '../../shared/stat-block'
import type { LossThreat } from '../../shared/threat'
import { modifier as plusOrMinus } from '../../shared/words'
import { parseNumber } from '../ui/field'

export interface CheckForm {
  /** The loss, as typed or pasted. */
  text: string
  cause: string
  isCreature: boolean
  /** The GM's modifier, as typed. */
  modifier: string
  /** The kind of creature, where the cause does not name it. */
  kind?: string
  /** The fields that the ruleset adds to its command. */
  own: Record<string, unknown>
  /** Where the rest came from. Only what the GM is still typing outlasts a change of loss. In `naming`, the cause follows the loss's text. */
  from: 'typing' | 'naming' | 'paste' | 'play'
}

export const BLANK: CheckForm = {
  text: '',
  cause: '',
  isCreature: false,
  modifier: '',
  own: {},
  from: 'typing',
}

export function holding(threat: LossThreat & CheckForm['own']): CheckForm {
  const { loss, creature, cause, modifier: by, ...own } = threat
  const modifier = by ? plusOrMinus(by) : ''
  const named = cause || creature || ''
  return { text: loss, cause: named, isCreature: !!creature, kind: creature, modifier, own, from: 'play' }
}

/** Another loss is another horror. A stat block brings its own name, and so does "Ghoul pack 0/1d6". */
export function withText(form: CheckForm, text: string): CheckForm {
  const unnamed: CheckForm = { ...form, cause: '', from: 'typing' }
  const kept = form.from === 'typing' ? form : form.from === 'naming' ? unnamed : BLANK
  const cause = !kept.cause && nameBesideLoss(text)
  if (cause) return { ...kept, text, cause, from: 'naming' }
  const block = !kept.cause && text.includes('\n') ? parseStatBlock(text) : null
  if (!block?.name || !block.isCreature) return { ...kept, text }
  return { ...BLANK, text, cause: block.name, isCreature: true, from: 'paste' }
}

/** So is another name for one that has been played. */
export function withCause(form: CheckForm, cause: string): CheckForm {
  const kept = form.from === 'play' ? BLANK : form
  return { ...kept, text: form.text, cause, kind: undefined, from: 'typing' }
}

/** The form's horror, given its loss in normal form. */
export function threatIn(form: CheckForm, loss: string): LossThreat {
  const [cause, creature] = [form.cause.trim(), creatureOf(form)]
  const modifier = loss.includes('/') && modifierOf(form)
  return {
    ...form.own,
    loss,
    ...(cause && { cause }),
    ...(creature && { creature }),
    ...(modifier && { modifier }),
  }
}

/** NaN if it cannot be read. */
export function modifierOf({ modifier }: CheckForm): number {
  return parseNumber(modifier.replace(/\s|%/g, '')) ?? 0
}

export function creatureOf({ isCreature, kind, cause }: CheckForm): string | undefined {
  return (isCreature && (kind ?? cause.trim())) || undefined
}
