import type { libraryRequests } from '../../shared/api/library'
import type { Handlers } from '../../shared/api/request'
import type { App } from '../app'

export function libraryHandlers(app: App): Handlers<typeof libraryRequests> {
  void app
  return {}
}
