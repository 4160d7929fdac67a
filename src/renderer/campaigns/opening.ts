import type { Result } from '../../shared/result'
import type { RulesetId } from '../../shared/rulesets'
import { DEFAULT_RULESET } from '../../shared/rulesets/choosing'
import { SANITY_RULESETS } from './choices'
import { askOrComplain } from '../state/ask.svelte'
import { go } from '../state/route.svelte'

/** Goes to the table once a request has opened a campaign. */
export async function thenPlay<T>(opening: Promise<Result<T>>): Promise<Result<T>> {
  const result = await opening
  if (result.ok) go({ screen: 'play' })
  return result
}

export const OTHER_SAMPLES = SANITY_RULESETS.filter(({ id }) => id !== DEFAULT_RULESET)

export async function openSample(ruleset?: RulesetId): Promise<void> {
  await thenPlay(askOrComplain('campaigns.sample', { ruleset }))
}
