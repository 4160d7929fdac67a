import { tick } from 'svelte'
import type { CommandInput } from '../../shared/commands'
import { draft as checkDraft } from '../play/check.svelte'
import { act, go, party, usesGauges, usesSanity } from '../state'
import { kindsOn } from './bearers'
import { resistOptions } from './ladder'

/** What stands in the opposed action's bar. The cards' buttons and the keys use it too. */
class OpposeDraft {
  #kind = $state('')
  #resist = $state<string | number>('')
  opponent = $state(0)
  offence = $state<number>()
  defence = $state<number>()
  cause = $state('')
  field: HTMLElement | undefined

  /** Always one that somebody in the party has, if anybody has any. */
  get kind(): string {
    const kinds = kindsOn(party())
    return (kinds.find(({ value }) => value === this.#kind) ?? kinds[0])?.value ?? ''
  }

  set kind(kind: string) {
    this.#kind = kind
  }

  get resist(): string | number {
    return resistOptions(party()).some(({ value }) => value === this.#resist) ? this.#resist : ''
  }

  set resist(resist: string | number) {
    this.#resist = resist
  }

  command(who: string[], kind = this.kind): CommandInput {
    const { opponent, offence, defence, resist, cause } = this
    return {
      type: 'oppose',
      who,
      kind,
      opponent,
      offence,
      defence,
      ...(resist !== '' && { resist }),
      ...(cause.trim() && { cause }),
    }
  }
}

export const draft = new OpposeDraft()

export const barShows = (): boolean => !usesSanity() || (usesGauges() && checkDraft.opposing)

export async function oppose(who: string[], kind?: string): Promise<void> {
  const result = await act(draft.command(who, kind))
  if (result.ok && result.value) draft.cause = ''
}

export async function setUpOpposition(): Promise<void> {
  go({ screen: 'play' })
  checkDraft.opposing = true
  await tick()
  draft.field?.focus()
}
