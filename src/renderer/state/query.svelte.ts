import { untrack } from 'svelte'
import type { Answer, Input, RequestName } from '../../shared/api'
import type { Refusal, Result } from '../../shared/result'
import { ask, connected } from './ask.svelte'
import { afterPaint } from './paint'
import { hasTable, table } from './table.svelte'

export interface Query<T> {
  /** The last answer stays until the next arrives. */
  readonly value: T | undefined
  readonly refusal: Refusal | null
  readonly loading: boolean
  reload(): void
}

/** Keeps an answer fresh while its component lives. A null input asks nothing. */
export function query<Name extends RequestName>(
  name: Name,
  input: () => Input<Name> | null | undefined,
): Query<Answer<Name>> {
  let result = $state.raw<Result<Answer<Name>>>()
  let loading = $state(true)
  let reloads = $state(0)
  let asked: string | undefined

  const question = $derived(JSON.stringify(input() ?? null))
  const revision = $derived(hasTable() ? `${table().id} ${table().revision}` : '')

  $effect(() => {
    void [revision, reloads]
    if (!connected()) return
    const delayed = question === asked
    asked = question
    const given = untrack(input)
    loading = !!given
    if (!given) return void (result = undefined)

    let stale = false
    const send = async (): Promise<void> => {
      const answer = await ask(name, given)
      if (stale || !connected()) return
      result = answer
      loading = false
    }
    const cancel = delayed ? afterPaint(send) : void untrack(send)
    return () => {
      stale = true
      cancel?.()
    }
  })

  return {
    get value() {
      return result?.ok ? result.value : undefined
    },
    get refusal() {
      return result?.ok === false ? result.refusal : null
    },
    get loading() {
      return loading
    },
    reload: () => void (reloads += 1),
  }
}
