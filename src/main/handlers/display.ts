import type { displayRequests } from '../../shared/api/display'
import type { Handlers } from '../../shared/api/request'
import type { App } from '../app'

export function displayHandlers(app: App): Handlers<typeof displayRequests> {
  void app
  return {}
}
