import type { Input } from '../../shared/api'
import type { Result } from '../../shared/result'
import { ask, askOrComplain, toast } from '../state'

/** Changes the library, says so, and offers to take it back. A refusal is left to the caller. */
export async function changeLibrary(change: Input<'library.change'>, done: string): Promise<Result<unknown>> {
  const result = await ask('library.change', change)
  if (result.ok)
    toast(done, { label: 'Take it back', run: () => askOrComplain('library.change', result.value) })
  return result
}
