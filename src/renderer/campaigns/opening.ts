import type { Result } from '../../shared/result'
import { askOrComplain } from '../state/ask.svelte'
import { go } from '../state/route.svelte'

/** Goes to the table once a request has opened a campaign. */
export async function thenPlay<T>(opening: Promise<Result<T>>): Promise<Result<T>> {
  const result = await opening
  if (result.ok) go({ screen: 'play' })
  return result
}

export async function openSample(): Promise<void> {
  await thenPlay(askOrComplain('campaigns.sample', {}))
}
