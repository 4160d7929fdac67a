import type { Handlers } from '../../../shared/api/request'
import type { d20Requests } from '../../../shared/rulesets/d20/requests'
import { page } from '../../campaign/timeline'
import type { OpenCampaign } from '../../handlers/rulesets'
import { therapyOdds } from './forecast/therapy'
import { refundableLosses } from './past-losses'
import { nextGroup, suggestGroups } from './rules/therapists'
import type { D20World } from './state'
import { gistOf } from './views/gist'
import { downtimeReport } from './views/report'

export function handlers(open: OpenCampaign<D20World>): Handlers<typeof d20Requests> {
  return {
    'play.therapy-groups': ({ who }) => suggestGroups(open.campaign.world, who),
    'play.next-therapy-group': ({ who, groups }) => nextGroup(open.campaign.world, who, groups),
    'forecast.therapy': (group) => therapyOdds(open.campaign.world, group),
    'play.report': ({ entry }) => downtimeReport(open.campaign, entry),
    'play.losses': ({ who, offset, limit }) => page(refundableLosses(open.campaign, who), offset, limit),
    'play.gist': (command) => {
      const turn = open.rehearse(command)
      return turn ? gistOf(turn) : []
    },
  }
}
