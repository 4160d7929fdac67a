import type { z } from 'zod'
import { mergeTables } from '../collections'
import { merged } from '../rulesets'
import { barRequests } from './bar'
import { campaignsRequests, type CampaignsPush } from './campaigns'
import { displayRequests, type DisplayPush, type PlayersPush } from './display'
import { exchangeRequests } from './exchange'
import { forecastRequests } from './forecast'
import { historyRequests } from './history'
import { hostRequests, type HostPush } from './host'
import { libraryRequests, type LibraryPush } from './library'
import { notesRequests } from './notes'
import { pendingRequests, type PendingPush } from './pending'
import { phonesRequests, type PhonesPush } from './phones'
import { playRequests, type PlayPush } from './play'
import { playersRequests } from './players'
import type { AnswerTo } from './request'
import { tablesRequests, type TablesPush } from './tables'

const CORE_REQUESTS = {
  ...barRequests,
  ...campaignsRequests,
  ...displayRequests,
  ...exchangeRequests,
  ...forecastRequests,
  ...historyRequests,
  ...hostRequests,
  ...libraryRequests,
  ...notesRequests,
  ...pendingRequests,
  ...phonesRequests,
  ...playRequests,
  ...tablesRequests,
  ...playersRequests,
}
export const RULESET_REQUESTS = merged('requests')

/** All that the GM's window can ask. The players' window can ask nothing: it only listens. */
export const requests = mergeTables<unknown>([CORE_REQUESTS, RULESET_REQUESTS]) as typeof CORE_REQUESTS &
  typeof RULESET_REQUESTS

export type RequestName = keyof typeof requests
export type Input<Name extends RequestName> = z.input<(typeof requests)[Name]['input']>
export type Answer<Name extends RequestName> = AnswerTo<(typeof requests)[Name]>

/** These mean the same whichever campaign is open. Any other is refused outside the one that it was made in. */
const ANYWHERE = [
  ...Object.keys({ ...campaignsRequests, ...hostRequests, ...libraryRequests }),
  ...(['display.curtain', 'notes.write'] satisfies RequestName[]),
]

/** These are refused if they were held up on the way, since the table has moved on. */
const TIMELY: RequestName[] = [
  'play.act',
  'play.amend',
  'play.undo',
  'play.redo',
  'play.annotate',
  'pending.answer',
]

export const needsItsCampaign = (name: RequestName): boolean => !ANYWHERE.includes(name)
export const mustBeTimely = (name: string): boolean => TIMELY.includes(name as RequestName)

/** What main sends unasked to each kind of window. Every push has a `topic`. */
export interface Pushes {
  gm: CampaignsPush | DisplayPush | HostPush | LibraryPush | PendingPush | PhonesPush | PlayPush | TablesPush
  players: PlayersPush
}

export type Role = keyof Pushes
