import { horrorCommand, type Horror } from '../../shared/horror'
import { isPersonal } from '../../shared/spell-levels'
import { playHeld } from '../play/check-bars.svelte'
import { askOrComplain, chosen, openDialog, party, table } from '../state'
import { rulesets } from '../state/rulesets'
import MeetingDialog from './MeetingDialog.svelte'

export interface Meeting {
  /** A spell is at its level. */
  horror: Horror
  /** Left out, it is the whole party. */
  who?: string[]
}

/** Asks whose a tome or a spell is. Nothing comes of a question that is cancelled. */
export async function meeting(
  horror: Horror,
  { action, who }: { action: string; who?: string[] },
): Promise<Meeting | undefined> {
  return isPersonal(horror) ? openDialog(MeetingDialog, { horror, action, who }) : { horror, who }
}

export async function face(horror: Horror, who = chosen()): Promise<void> {
  const picked =
    who.join() ===
    party()
      .map(({ id }) => id)
      .join()
      ? undefined
      : who
  const met = await meeting(horror, { action: 'Face it', who: picked })
  if (!met) return
  const command = horrorCommand(met.horror, met.who ?? who, rulesets(), table())
  await playHeld(command, (entry) => askOrComplain('forecast.met', { entry }))
}
