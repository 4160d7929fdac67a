import { onDestroy, tick, untrack } from 'svelte'
import type { Refusal } from '../../shared/result'
import { connected } from '../state/ask.svelte'
import { openDialog } from '../state/dialogs.svelte'
import { campaignId } from '../state/table.svelte'
import CutOffDialog from './CutOffDialog.svelte'
import { refusalIn, type Remedy, type TextProps } from './field'
import { enrol, type SelfSaving } from './unsaved'

const PAUSE_MS = 700
/** For a typist who never pauses. */
const LONGEST_MS = 5000

/** Saves a text as it is typed, and holds on to it until main has it. */
export class Typing implements SelfSaving {
  unsaved = $state(false)
  refusal = $state.raw<Refusal>()
  /** It outlasts its saving, since main trims the space that the next word is to follow. */
  private draft = $state<string>()
  /** What main is known to have held, and what it may hold by now. */
  private base = ''
  private sent: string | undefined
  private sending: Promise<void> | undefined
  private timer: number | undefined
  private dueAt = Infinity
  private readonly campaign = campaignId()

  /** `joint` goes between two versions when both are kept. */
  constructor(
    private readonly props: () => TextProps,
    private readonly joint: string,
  ) {
    enrol(this)
    const stored = $derived(this.stored)
    $effect(() => {
      void stored
      untrack(() => this.follow())
    })
    $effect(() => {
      if (connected()) untrack(() => this.refusal && void this.flush())
    })
    onDestroy(() => void this.leave())
  }

  get text(): string {
    return this.draft ?? this.stored
  }

  set text(text: string) {
    if (this.draft === undefined) this.base = this.stored
    this.draft = text
    this.unsaved = true
    if (this.props().whole) return
    this.dueAt = Math.min(this.dueAt, performance.now() + LONGEST_MS)
    clearTimeout(this.timer)
    this.timer = window.setTimeout(() => this.flush(), Math.min(PAUSE_MS, this.dueAt - performance.now()))
  }

  get remedies(): Remedy[] {
    if (!this.refusal) return []
    const discard = { label: 'Discard my changes', run: () => this.discard() }
    if (this.refusal.code !== 'changed-elsewhere') return [discard]
    return [{ label: 'Keep both', run: () => this.keepBoth() }, discard]
  }

  async flush(): Promise<void> {
    clearTimeout(this.timer)
    this.dueAt = Infinity
    const due = this.unsaved && !(this.sending && this.sent === this.draft)
    if (due && this.campaign === campaignId()) this.sending = this.send(this.text)
    await this.sending
  }

  private get stored(): string {
    return this.props().value ?? ''
  }

  private async send(text: string): Promise<void> {
    const over = [this.base, this.sent ?? this.base]
    if (connected()) this.sent = text
    const refusal = refusalIn(await this.props().onsave?.(text, over))
    if (!refusal) this.base = text
    if (this.sent === text || !connected()) this.sending = undefined
    if (this.unsaved) this.refusal = refusal
    if (!refusal && this.draft === text) this.unsaved = false
  }

  /** A change from elsewhere shows at once, unless it would wipe what is being typed. */
  private follow(): void {
    if (!this.unsaved && this.draft?.trim() !== this.stored.trim()) this.discard()
  }

  private discard(): void {
    this.draft = this.sent = this.refusal = undefined
    this.unsaved = false
  }

  private keepBoth(): void {
    const { stored, text, base } = this
    const added = text.startsWith(base) ? text.slice(base.length).trim() : text
    this.base = stored
    this.text = [stored, added].filter(Boolean).join(this.joint)
    void this.flush()
  }

  /** Text that cannot be saved is handed back. A typist cut off by a change of campaign is stopped too, or their next letters would play. */
  private async leave(): Promise<void> {
    if (this.draft === undefined) return
    const { label } = this.props()
    const { text } = this
    // While a component is being destroyed, state reads as it was before.
    await tick()
    if (this.campaign === campaignId()) {
      await this.flush()
      if (!this.unsaved) return
    }
    void openDialog(CutOffDialog, { label, text, fate: this }, { lasting: true })
  }
}
