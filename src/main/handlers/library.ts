import type { libraryRequests } from '../../shared/api/library'
import type { Handlers } from '../../shared/api/request'
import type { Horror } from '../../shared/horror'
import { suiting } from '../library/starters'
import type { App } from '../service/app'

export function libraryHandlers({ library, current }: App): Handlers<typeof libraryRequests> {
  const isPinned = ({ id, pinned }: Horror): boolean =>
    current.ifOpen?.annotations.on('horror', id).pinned ?? pinned
  return {
    'library.list': (query) => library.list(query, isPinned, suiting(current.ifOpen)),
    'library.save': (draft) => library.save(draft),
    'library.change': (change) => library.change(change),
  }
}
