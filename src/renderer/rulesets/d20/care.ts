import type { CommandOf } from '../../../shared/commands'
import type { MindView } from '../../../shared/rulesets/d20/views'
import { act, openDialog } from '../../state'
import { cardOf } from './cards'

export type Aim = CommandOf<'care'>['aim']

export const offerFor = (mind: MindView, aim: Aim): MindView['stabilise'] =>
  aim === 'stabilise' ? mind.stabilise : mind.snapOut

/** Care by the best fit healer. Where there is none, the GM can name an outsider or allow someone unfit. */
export function giveCare(who: string, aim: Aim): unknown {
  const mind = cardOf(who)?.mind
  const command = mind && offerFor(mind, aim)?.command
  return command ? act(command) : openDialog(import('./CareDialog.svelte'), { who, aim })
}
