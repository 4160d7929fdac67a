import type { Answer, Input, RequestName } from '../../shared/api'
import { untrack } from 'svelte'
import type { Annotation } from '../../shared/annotations'
import type { Result } from '../../shared/result'
import { call, watchConnection } from '../bridge'
import { complain } from './notices.svelte'
import { campaignId, table } from './table.svelte'

let up = $state(true)
watchConnection((now) => (up = now))

export const connected = (): boolean => up

/** Work that waits before it asks, as for a file to be picked, names the `campaign` that it began in. */
export function ask<Name extends RequestName>(
  name: Name,
  input: Input<Name>,
  campaign = untrack(campaignId),
): Promise<Result<Answer<Name>>> {
  return call(name, $state.snapshot(input as unknown) as Input<Name>, campaign)
}

/** Saves a text field's annotation, unless that would wipe out a text which the field never showed. */
export function write(annotation: Annotation, over: string[]): Promise<Result<void>> {
  return ask('notes.write', { campaign: table().id, annotation, over })
}

export async function askOrComplain<Name extends RequestName>(
  name: Name,
  input: Input<Name>,
): Promise<Result<Answer<Name>>> {
  return reported(await ask(name, input))
}

export function reported<T>(result: Result<T>): Result<T> {
  if (!result.ok) complain(result.refusal.message)
  return result
}
