import type { z } from 'zod'
import { barRequests } from './bar'
import { campaignsRequests, type CampaignsPush } from './campaigns'
import { displayRequests, type DisplayPush, type PlayersPush } from './display'
import { exchangeRequests } from './exchange'
import { forecastRequests } from './forecast'
import { historyRequests } from './history'
import { hostRequests, type HostPush } from './host'
import { libraryRequests, type LibraryPush } from './library'
import { notesRequests } from './notes'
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
  ...notesRequests,
  ...playRequests,
}

export type RequestName = keyof typeof requests
export type Input<Name extends RequestName> = z.input<(typeof requests)[Name]['input']>
export type Answer<Name extends RequestName> = AnswerTo<(typeof requests)[Name]>

/** These mean the same whichever campaign is open. Any other is refused outside the one that it was made in. */
const ANYWHERE = [
  ...Object.keys({ ...campaignsRequests, ...hostRequests, ...libraryRequests }),
  ...(['display.curtain', 'notes.write'] satisfies RequestName[]),
]

/** These are refused if they were held up on the way, since the table has moved on. */
const TIMELY: RequestName[] = ['play.act', 'play.amend', 'play.undo', 'play.redo', 'play.annotate']

export const needsItsCampaign = (name: RequestName): boolean => !ANYWHERE.includes(name)
export const mustBeTimely = (name: string): boolean => TIMELY.includes(name as RequestName)

/** What main sends unasked to each kind of window. Every push has a `topic`. */
export interface Pushes {
  gm: CampaignsPush | DisplayPush | HostPush | LibraryPush | PlayPush
  players: PlayersPush
}

export type Role = keyof Pushes
