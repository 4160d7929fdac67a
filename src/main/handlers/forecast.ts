import type { forecastRequests } from '../../shared/api/forecast'
import type { Handlers } from '../../shared/api/request'
import type { App } from '../app'

export function forecastHandlers(app: App): Handlers<typeof forecastRequests> {
  void app
  return {}
}
