import type { campaignsRequests } from '../../shared/api/campaigns'
import type { Handlers } from '../../shared/api/request'
import type { App } from '../app'

export function campaignsHandlers(app: App): Handlers<typeof campaignsRequests> {
  void app
  return {}
}
