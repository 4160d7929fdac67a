import type { playRequests } from '../../shared/api/play'
import type { Handlers } from '../../shared/api/request'
import type { App } from '../app'

export function playHandlers(app: App): Handlers<typeof playRequests> {
  void app
  return {}
}
