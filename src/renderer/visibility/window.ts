import { askOrComplain } from '../state'

/** Opens the players' window, and gives its address where the host has one. */
export async function openPlayers(display?: number): Promise<string | undefined> {
  const result = await askOrComplain('host.openPlayers', { display })
  const url = result.ok ? result.value.url : undefined
  if (url) window.open(url, 'wits-end-players', 'popup,noopener')
  return url
}
