import type { Route } from '../state/route.svelte'

/** The screens in the navigation, in order. Those marked `always` need no open campaign. */
export const NAVIGATION = [
  { screen: 'play', label: 'Play' },
  { screen: 'library', label: 'Horrors' },
  { screen: 'planner', label: 'Planner' },
  { screen: 'archive', label: 'Archive' },
  { screen: 'display', label: 'Display' },
  { screen: 'phones', label: 'Phones' },
  { screen: 'reference', label: 'Rules', always: true },
  { screen: 'settings', label: 'Settings', always: true },
] as const satisfies (Route & { label: string; always?: true })[]

export function needsCampaign({ screen }: Route): boolean {
  return !NAVIGATION.some((place) => place.screen === screen && 'always' in place)
}
