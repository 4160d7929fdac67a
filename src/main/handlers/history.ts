import type { historyRequests } from '../../shared/api/history'
import type { Handlers } from '../../shared/api/request'
import type { App } from '../service/app'
import { historyOf } from '../campaign/history/plot'
import { search } from '../campaign/history/search'
import { pastSessions } from '../campaign/history/sessions'
import { page } from '../campaign/timeline'
import { dossierOf } from '../campaign/summary/character'
import { summaryOf } from '../campaign/summary/summary'

export function historyHandlers({ current }: App): Handlers<typeof historyRequests> {
  return {
    'history.chart': (asked) => historyOf(current.campaign, asked),
    'history.search': (asked) => search(current.campaign, asked),
    'history.sessions': ({ text, offset, limit }) =>
      page(pastSessions(current.campaign, text), offset, limit),
    'history.character': ({ who }) => dossierOf(current.campaign, who),
    'history.summary': (subject) => summaryOf(current.campaign, subject),
  }
}
