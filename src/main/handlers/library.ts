import type { libraryRequests } from '../../shared/api/library'
import type { Handlers } from '../../shared/api/request'
import type { App } from '../service/app'

export function libraryHandlers({ library }: App): Handlers<typeof libraryRequests> {
  return {
    'library.list': (query) => library.list(query),
    'library.save': (draft) => library.save(draft),
    'library.change': (change) => library.change(change),
  }
}
