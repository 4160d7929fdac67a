import type { ComponentProps } from 'svelte'
import type { Screens } from '../shell/screens'
import { closeDialogs } from './dialogs.svelte'

type Props<Name extends keyof Screens> = ComponentProps<Screens[Name]>

/** A screen, with the props of its component. */
export type Route = {
  [Name in keyof Screens]: { screen: Name } & (string extends keyof Props<Name> ? unknown : Props<Name>)
}[keyof Screens]

const HOME: Route = { screen: 'play' }

let current = $state.raw<Route>(HOME)

export const route = (): Route => current
export const back = (): void => history.back()

/** The address holds the launch's secret, so a route is kept in the history's state instead. */
export function go(next: Route): void {
  closeDialogs()
  if (JSON.stringify(next) === JSON.stringify(current)) return
  history.pushState($state.snapshot(next as unknown), '')
  current = next
}

export function followHistory(): void {
  history.replaceState(HOME, '')
  addEventListener('popstate', ({ state }) => {
    // A link within a page adds an entry with no state.
    if (!state) return history.replaceState($state.snapshot(current as unknown), '')
    closeDialogs()
    if (JSON.stringify(state) !== JSON.stringify(current)) current = state as Route
  })
}
