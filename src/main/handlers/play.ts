import type { playRequests } from '../../shared/api/play'
import type { Handlers } from '../../shared/api/request'
import { act, type Moment } from '../campaign/acting'
import { amended } from '../campaign/amending'
import { preview } from '../campaign/preview'
import { replayCorrected } from '../campaign/replaying'
import { page } from '../campaign/timeline'
import { stepOf } from '../campaign/titles'
import { logPage } from '../campaign/views/entry'
import { scarsOf } from '../campaign/views/scars'
import { requireCharacter } from '../engine/world'
import type { App } from '../service/app'

/** Where the app rolls, putting a result right stays one click. */
const NOBODY: ReadonlySet<string> = new Set()

export function playHandlers({ current, pending, phones, dice, now }: App): Handlers<typeof playRequests> {
  const moment = (): Moment => ({ dice, at: now() })

  return {
    'play.act': (input) =>
      pending.begin(input, phones.rolling, (given) =>
        act(current.campaign, { ...input, ...given }, moment()),
      ),
    'play.amend': (input) =>
      pending.begin(input, NOBODY, ({ rolls, confirmed }) => {
        const action = amended(current.campaign, input.entry, input.amendment)
        return act(
          current.campaign,
          { ...action, ...(rolls.length > 0 && { rolls }), ...(confirmed && { confirmed }) },
          moment(),
        )
      }),
    'play.replay': (input) =>
      pending.begin(input, NOBODY, ({ rolls }) =>
        replayCorrected(current.campaign, input.entry, rolls, moment()),
      ),
    'play.preview': ({ command }) => preview(current.campaign, command, now()),
    'play.undo': () => stepOf(current.campaign.undo(now())),
    'play.redo': () => stepOf(current.campaign.redo(now())),
    'play.annotate': (annotation) => current.campaign.annotate(annotation, now()),
    'play.log': ({ before = Infinity, limit }) => logPage(current.campaign, before, limit),
    'play.scars': ({ who, offset, limit }) =>
      page(scarsOf(current.campaign, requireCharacter(current.campaign.world, who).id), offset, limit),
  }
}
