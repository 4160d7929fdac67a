import { tick } from 'svelte'
import type { CommandInput } from '../../shared/commands'
import { draft as checkDraft } from '../play/check.svelte'
import { act, go, party, usesGauges, usesSanity } from '../state'
import { kindsOn } from './bearers'
import { resistOptions } from './ladder'

type Opposition = Extract<CommandInput, { type: 'oppose' }>

/** What stands in the opposed action's bar. The cards' buttons and the keys use it too. */
class OpposeDraft {
  #kind = $state('')
  #resist = $state<string | number>('')
  opponent = $state(0)
  offence = $state<number>()
  defence = $state<number>()
  #cause = $state('')
  /** The gauge and opponent that the cause was last rolled with. With others it is another horror, as yet unnamed. */
  #causeFor = $state<string>()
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

  get cause(): string {
    return !this.#causeFor || this.#causeFor === `${this.kind} ${this.opponent}` ? this.#cause : ''
  }

  set cause(cause: string) {
    this.#cause = cause
    this.#causeFor = undefined
  }

  played(): void {
    this.#cause = this.cause
    this.#causeFor = `${this.kind} ${this.opponent}`
  }

  hold({ kind, opponent, offence, defence, resist = '', cause = '' }: Opposition): void {
    Object.assign(this, {
      kind,
      opponent,
      resist,
      cause,
      offence: offence || undefined,
      defence: defence || undefined,
    })
    this.played()
    checkDraft.opposing = true
  }

  command(who: string[], kind = this.kind): Opposition {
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
  const command = draft.command(who, kind)
  draft.played()
  await act(command)
}

export async function setUpOpposition(): Promise<void> {
  go({ screen: 'play' })
  checkDraft.opposing = true
  await tick()
  draft.field?.focus()
}
