import type { libraryRequests } from '../../shared/api/library'
import type { Handlers } from '../../shared/api/request'
import type { App } from '../service/app'

export function libraryHandlers({ library, gm, current }: App): Handlers<typeof libraryRequests> {
  library.onChange = () => gm.send({ topic: 'library' })
  library.onProblem = (problem) => current.tell(problem)
  return {
    'library.list': (query) => library.list(query),
    'library.save': (draft) => library.save(draft),
    'library.change': (change) => library.change(change),
  }
}
