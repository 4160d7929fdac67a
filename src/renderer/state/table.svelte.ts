import { completeTable, type PushedTable } from '../../shared/api/play'
import { inParty, isHere } from '../../shared/party'
import type { Card, TableView } from '../../shared/views'

/** Outlives its campaign, so that a screen on its way out still has something to read. */
let view = $state.raw<TableView>()
let open = $state(false)

const present = $derived(view?.cards.filter(isHere) ?? [])
const members = $derived(present.filter(inParty))

export const hasTable = (): boolean => open
export const campaignId = (): string | null => (open && view ? view.id : null)
/** Those who have a card on the play screen: the party and its companions. */
export const here = (): Card[] => present
export const party = (): Card[] => members

export function table(): TableView {
  if (!view) throw new Error('No campaign is open.')
  return view
}

export function cardOf(id: string): Card | undefined {
  return view?.cards.find((card) => card.id === id)
}

export const nameOf = (id: string): string => cardOf(id)?.name ?? ''

interface OwnViews<T extends TableView> {
  table(): T
  here(): T['cards']
  party(): T['cards']
  cardOf(id: string): T['cards'][number] | undefined
}

/** The table as a ruleset sees it. Every table and card has every ruleset's fields. */
export const viewsAs = <T extends TableView>(): OwnViews<T> => ({ table, here, party, cardOf }) as OwnViews<T>

const leavers: (() => void)[] = []

/** For forgetting whatever was typed or chosen in a campaign, as another or none takes its place. */
export function onLeavingCampaign(forget: () => void): void {
  leavers.push(forget)
}

export function receiveTable(next: PushedTable | null): void {
  if (open && next?.id !== view?.id) for (const forget of leavers) forget()
  open = next !== null
  if (next) view = completeTable(next, view)
}
