import type { CommandInput } from '../../../shared/commands'
import { sameName } from '../../../shared/words'
import { goToBar, showBar, shownBar } from '../../play/check-bars.svelte'
import { act } from '../../state'
import { onLeavingCampaign } from '../../state/table.svelte'
import { here, kindsOn, table } from './bearers'
import { resistOptions } from './ladder'

type Opposition = Extract<CommandInput, { type: 'oppose' }>

const BLANK = { cause: '', resist: '' as string | number, offence: undefined, defence: undefined }
type Detail = keyof typeof BLANK

/** What stands in the opposed action's bar. The cards' buttons and the keys use it too. */
class OpposeDraft {
  #kind = $state('')
  #resist = $state<string | number>('')
  #opponent = $state(0)
  offence = $state<number>()
  defence = $state<number>()
  cause = $state('')
  /** It is how the table plays, and so outlasts any horror. */
  penalised = $state(false)
  /** What belongs to the horror last played, and not to the next. */
  #played: Partial<Record<Detail, unknown>> = {}
  #resumed = false
  field: HTMLElement | undefined

  /** Always one that somebody here has, if anybody has any. */
  get kind(): string {
    const kinds = kindsOn(here())
    return (kinds.find(({ value }) => value === this.#kind) ?? kinds[0])?.value ?? ''
  }

  set kind(kind: string) {
    this.#forget()
    this.#kind = kind
  }

  get opponent(): number {
    return this.#opponent
  }

  set opponent(opponent: number) {
    this.#forget()
    this.#opponent = opponent
  }

  get resist(): string | number {
    return resistOptions(here(), this.#resist).some(({ value }) => value === this.#resist) ? this.#resist : ''
  }

  set resist(resist: string | number) {
    this.#resist = resist
  }

  /** Another gauge or opponent is another horror. It keeps only what the GM has typed for it. */
  #forget(): void {
    for (const [detail, value] of Object.entries(this.#played) as [Detail, unknown][])
      if (this[detail] === value) Object.assign(this, { [detail]: BLANK[detail] })
    this.#played = {}
  }

  /** As a campaign opens, its last horror stands ready to be met again. */
  resume(): void {
    const last = table().recentThreats.find((threat) => threat.type === 'oppose')
    if (last && !this.#resumed) this.hold({ ...last, who: [] })
    this.#resumed = true
  }

  played(): void {
    this.#played.cause = this.cause
  }

  /** A horror that the bar cannot show whole, for want of its gauge or its trait, is not held. */
  hold({ kind, opponent, offence, defence, resist: given = '', cause = '', power }: Opposition): void {
    const resist = resistOptions(here(), given).find(({ value }) => sameName(`${value}`, `${given}`))?.value
    if (power || resist === undefined || !kindsOn(here()).some(({ value }) => value === kind)) return
    const details = { cause, resist, offence: offence || undefined, defence: defence || undefined }
    Object.assign(this, { kind, opponent }, details)
    this.#played = details
    this.#resumed = true
    showBar('gauges')
  }

  command(who: string[], kind = this.kind): Opposition {
    const { opponent, offence, defence, resist, cause, penalised } = this
    return {
      type: 'oppose',
      who,
      kind,
      opponent,
      offence,
      defence,
      ...(resist !== '' && { resist }),
      ...(penalised && { penalised }),
      ...(cause.trim() && { cause }),
    }
  }
}

export let draft = new OpposeDraft()
onLeavingCampaign(() => (draft = new OpposeDraft()))

export const barShows = (): boolean => shownBar() === 'gauges'

export async function oppose(who: string[], kind?: string): Promise<void> {
  const command = draft.command(who, kind)
  draft.played()
  await act(command)
}

export async function setUpOpposition(): Promise<void> {
  await goToBar('gauges')
  draft.field?.focus()
}
