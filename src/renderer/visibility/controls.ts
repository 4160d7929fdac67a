import { annotate, announce, askOrComplain, openDialog, pushed } from '../state'

/** Opens the players' window, and gives its address where the host has one. */
export async function openPlayers(display?: number): Promise<string | undefined> {
  const result = await askOrComplain('host.openPlayers', { display })
  const url = result.ok ? result.value.url : undefined
  if (url) window.open(url, 'wits-end-players', 'popup,noopener')
  return url
}

export const curtainIsDown = (): boolean => pushed('curtain')?.down ?? false

export async function toggleCurtain(): Promise<void> {
  const down = !curtainIsDown()
  const result = await askOrComplain('display.curtain', { down })
  if (result.ok) announce(down ? 'The curtain is down: the players see nothing.' : 'The curtain is up.')
}

export const openNotice = (): unknown => openDialog(import('./NoticeDialog.svelte'), {})
export const takeNoticeDown = (): unknown => annotate({ about: 'campaign', notice: null })
