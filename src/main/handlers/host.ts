import type { hostRequests } from '../../shared/api/host'
import type { Handlers } from '../../shared/api/request'
import type { App } from '../app'

export function hostHandlers(app: App): Handlers<typeof hostRequests> {
  void app
  return {}
}
