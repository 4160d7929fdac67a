import { go, route, table } from '../state'

/** An empty text, or session 0, lets everything through. */
export interface Filter {
  text: string
  who: string
  kind: string
  session: number
}

interface Place {
  tab: 'sessions' | 'history' | 'characters' | 'whispers'
  filter: Filter
}

export const EVERYTHING: Filter = { text: '', who: '', kind: '', session: 0 }

const places: Record<string, Place> = {}

/** Where the GM is in this campaign's archive. It outlasts a visit to a summary or a character's page. */
export function place(): Place {
  const fresh = $state<Place>({ tab: 'sessions', filter: EVERYTHING })
  return (places[table().id] ??= fresh)
}

export function readHistory(filter: Partial<Filter>): void {
  Object.assign(place(), { tab: 'history', filter: { ...EVERYTHING, ...filter } })
  if (route().screen !== 'archive') go({ screen: 'archive' })
}
