import type { barRequests } from '../../shared/api/bar'
import type { Handlers } from '../../shared/api/request'
import type { App } from '../app'

export function barHandlers(app: App): Handlers<typeof barRequests> {
  void app
  return {}
}
