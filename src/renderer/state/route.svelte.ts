import type { ComponentProps } from 'svelte'
import type { Screens } from '../shell/screens'
import { closeDialogs } from './dialogs.svelte'

type Props<Name extends keyof Screens> = ComponentProps<Screens[Name]>

/** A screen, with the props of its component. */
export type Route = {
  [Name in keyof Screens]: { screen: Name } & (string extends keyof Props<Name> ? unknown : Props<Name>)
}[keyof Screens]

const HOME: Route = { screen: 'play' }
const REMEMBERED = 20

let trail = $state.raw<Route[]>([])

export const route = (): Route => trail.at(-1) ?? HOME

export function go(next: Route): void {
  closeDialogs()
  trail = next.screen === 'play' ? [] : [...trail, next].slice(-REMEMBERED)
}

export function back(): void {
  trail = trail.slice(0, -1)
}
