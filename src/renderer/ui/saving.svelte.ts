import { onDestroy } from 'svelte'
import type { Result } from '../../shared/result'
import { complain } from '../state/notices.svelte'
import type { FieldProps } from './field'

/** A field's dealings with its `onsave`. */
export class Saving<Value> {
  /** Why the last save was refused. */
  problem = $state<string>()
  /** What is being typed. A change that arrives from main meanwhile does not wipe it. */
  unsaved = $state.raw<Value>()
  private gone = false

  constructor(private readonly onsave: () => FieldProps<Value>['onsave']) {
    onDestroy(() => (this.gone = true))
  }

  hold(value: Value): Value {
    if (this.onsave()) this.unsaved = value
    return value
  }

  async save(value: Value): Promise<void> {
    const result = (await this.onsave()?.(value)) as Result<unknown> | undefined
    const problem = result?.ok === false ? result.refusal.message : undefined
    // Closing a dialog saves its field, which is then no longer there to show the refusal.
    if (problem && this.gone) complain(problem)
    if (!problem && this.unsaved === value) this.unsaved = undefined
    this.problem = problem
  }
}
