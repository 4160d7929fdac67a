import { z } from 'zod'
import { PAGING, takes } from '../../api/request'
import { id } from '../../fields'
import { LIMITS } from '../../limits'
import { casting, therapyGroup, type TherapyGroup } from './commands'
import type { TherapyOdds } from './odds'
import type { DowntimeReport, PastLoss } from './views'

const ids = z.array(id).max(LIMITS.characters)

export const d20Requests = {
  /** Who might treat whom, if `who` rest. */
  'play.therapy-groups': takes(z.object({ who: ids })).answers<TherapyGroup[]>(),
  /** One more, beside groups that may be half filled in. A `healer` is an id or an outsider's name. */
  'play.next-therapy-group': takes(
    z.object({
      who: ids,
      groups: z.array(z.object({ healer: z.string(), patients: ids })).max(LIMITS.characters),
    }),
  ).answers<TherapyGroup>(),
  /** Leaves out anyone whom therapy cannot reach. */
  'forecast.therapy': takes(therapyGroup).answers<TherapyOdds[]>(),
  'play.report': takes(z.object({ entry: z.int() })).answers<DowntimeReport>(),
  /** The losses that atonement could refund, latest first. */
  'play.losses': takes(z.object({ who: id, ...PAGING })).answers<PastLoss[]>(),
  /** What a spell would do to each target, and cost, in a few words. Empty where the dice have a say. */
  'play.gist': takes(casting).answers<string[]>(),
}
