import type { ConditionView } from '../../shared/conditions'
import { openDialog } from '../state'

/** Opens a condition, for the GM to read it and say what it is. */
export function describe(who: string, condition: ConditionView): unknown {
  return openDialog(import('./WordingDialog.svelte'), { who, condition })
}

/** Whether the GM has put it in their own words. */
export const isWorded = ({ name, standardName, words }: ConditionView): boolean =>
  name !== standardName || words !== ''
