import type { Answer, Input, RequestName } from '../../shared/api'
import type { Result } from '../../shared/result'
import { call } from '../bridge'
import { complain } from './notices.svelte'

export function ask<Name extends RequestName>(name: Name, input: Input<Name>): Promise<Result<Answer<Name>>> {
  return call(name, $state.snapshot(input as unknown) as Input<Name>)
}

/** Asks, and tells the GM if it is refused. */
export async function tell<Name extends RequestName>(
  name: Name,
  input: Input<Name>,
): Promise<Result<Answer<Name>>> {
  return reported(await ask(name, input))
}

export function reported<T>(result: Result<T>): Result<T> {
  if (!result.ok) complain(result.refusal.message)
  return result
}
