import type { News, OwnView } from './players'

/** All that a phone can be told. Like the display's view, it holds no id, time or count of anything unseen. */
export type PhoneView = GuestView | SeatView

export interface GuestView {
  seated: false
  /** Those on the display. */
  names: string[]
  /** Set while it waits for the GM, who sees the same `tag`. */
  asked: { name: string | null; tag: string } | null
}

export interface SeatView {
  seated: true
  characters: SeatedCharacter[]
  news: News | null
  curtain: boolean
}

export type SeatedCharacter = Omit<OwnView, 'news'> & { asks: SeatAsk[] }

/** A roll or a choice of the player's own, without the hint, the modifier or what an option would do. */
export interface SeatAsk {
  /** Random, so it tells nothing. */
  id: string
  label: string
  dice: string
  least: number
  most: number
  /** How to read the die, where that is not plain. */
  reading?: string
  /** Only for a choice. */
  options: { value: number; label: string }[] | null
}

export type ToPhone =
  | { topic: 'beat' }
  | { topic: 'view'; view: PhoneView }
  /** A data URL, sent after the first view that needs it. */
  | { topic: 'picture'; hash: string; url: string }
  /** To be kept, and sent in each `hello`. */
  | { topic: 'token'; token: string }
  | { topic: 'rolled'; label: string; value: number }
  | { topic: 'refused'; code: string; message: string }

/** The hashes of the only pictures that may be sent with a view. */
export function picturesOf(view: PhoneView): string[] {
  return (view.seated ? view.characters : [])
    .flatMap(({ character, whispers }) => [character?.portrait, ...whispers.map(({ picture }) => picture)])
    .flatMap((hash) => hash ?? [])
}
