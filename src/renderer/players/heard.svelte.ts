import { SvelteMap } from 'svelte/reactivity'
import type { DisplayView } from '../../shared/players'
import { listen, watchConnection } from '../bridge'

class Heard {
  view = $state.raw<DisplayView | null>(null)
  /** Where phones join, while the GM shows it. */
  invitation = $state<string | null>(null)
  readonly portraits = new SvelteMap<string, string>()
}

/** All that main has told this window. */
export const heard = new Heard()

listen<'players'>((push) => {
  if (push.topic === 'view') heard.view = push.view
  else if (push.topic === 'invitation') heard.invitation = push.url
  else for (const [hash, url] of Object.entries(push.portraits)) heard.portraits.set(hash, url)
})

// A window that the curtain can no longer reach shows nothing.
watchConnection((connected) => {
  if (!connected) heard.view = heard.invitation = null
})
