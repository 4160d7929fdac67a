import type { historyRequests } from '../../shared/api/history'
import type { Handlers } from '../../shared/api/request'
import type { App } from '../service/app'
import { historyOf } from '../campaign/history/plot'
import { search } from '../campaign/history/search'
import { pastSessions } from '../campaign/history/sessions'
import { page } from '../campaign/timeline'
import { dossierOf } from '../campaign/summary/character'
import { summaryOf } from '../campaign/summary/summary'

export function historyHandlers({ desk }: App): Handlers<typeof historyRequests> {
  return {
    'history.chart': (asked) => historyOf(desk.campaign, asked),
    'history.search': (asked) => search(desk.campaign, asked),
    'history.sessions': ({ text, offset, limit }) => page(pastSessions(desk.campaign, text), offset, limit),
    'history.character': ({ who }) => dossierOf(desk.campaign, who),
    'history.summary': (subject) => summaryOf(desk.campaign, subject),
  }
}
