import type { z } from 'zod'
import { barRequests } from './bar'
import { campaignsRequests, type CampaignsPush } from './campaigns'
import { displayRequests, type DisplayPush, type PlayersPush } from './display'
import { exchangeRequests } from './exchange'
import { forecastRequests } from './forecast'
import { historyRequests } from './history'
import { hostRequests, type HostPush } from './host'
import { libraryRequests, type LibraryPush } from './library'
import { playRequests, type PlayPush } from './play'
import type { AnswerTo } from './request'

/** All that the GM's window can ask. The players' window can ask nothing: it only listens. */
export const requests = {
  ...barRequests,
  ...campaignsRequests,
  ...displayRequests,
  ...exchangeRequests,
  ...forecastRequests,
  ...historyRequests,
  ...hostRequests,
  ...libraryRequests,
  ...playRequests,
}

export type RequestName = keyof typeof requests
export type Input<Name extends RequestName> = z.input<(typeof requests)[Name]['input']>
export type Answer<Name extends RequestName> = AnswerTo<(typeof requests)[Name]>

/** What main sends unasked to each kind of window. Every push has a `topic`. */
export interface Pushes {
  gm: CampaignsPush | DisplayPush | HostPush | LibraryPush | PlayPush
  players: PlayersPush
}

export type Role = keyof Pushes
