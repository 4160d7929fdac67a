import { Menu, type BrowserWindow, type ContextMenuParams, type MenuItemConstructorOptions } from 'electron'
import type { HostPush } from '../../shared/api/host'

interface MenuActions {
  choose(choice: HostPush['choice']): void
  openPlayers(): void
  showDataFolder(): void
}

type Item = MenuItemConstructorOptions

const SEPARATOR: Item = { type: 'separator' }
const CLIPBOARD: Item[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }]

export function installMenu({ choose, openPlayers, showDataFolder }: MenuActions): void {
  const onMac = (item: Item): Item[] => (process.platform === 'darwin' ? [item] : [])
  // The page sees these keys first, and knows whether they are meant for a text field or for the game.
  // The `undo` and `redo` roles would serve text fields alone.
  const pageKey = (accelerator: string): Item => ({ accelerator, registerAccelerator: false })

  const file: Item[] = [
    { label: 'Campaigns', click: () => choose('campaigns') },
    { label: 'Settings', accelerator: 'CmdOrCtrl+,', click: () => choose('settings') },
    { label: 'Show Data Folder', click: showDataFolder },
    SEPARATOR,
    { role: process.platform === 'darwin' ? 'close' : 'quit' },
  ]
  const edit: Item[] = [
    { label: 'Undo', ...pageKey('CmdOrCtrl+Z'), click: () => choose('undo') },
    { label: 'Redo', ...pageKey('Shift+CmdOrCtrl+Z'), click: () => choose('redo') },
    SEPARATOR,
    ...CLIPBOARD,
  ]
  const view: Item[] = [
    { label: 'Players’ Display', click: openPlayers },
    SEPARATOR,
    { role: 'resetZoom' },
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    SEPARATOR,
    { role: 'togglefullscreen' },
    { role: 'reload' },
  ]
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...onMac({ role: 'appMenu' }),
      { label: '&File', submenu: file },
      { label: '&Edit', submenu: edit },
      { label: '&View', submenu: view },
      ...onMac({ role: 'windowMenu' }),
      { role: 'help', submenu: [{ label: 'Rules and Rulings', click: () => choose('reference') }] },
    ]),
  )
}

/** Electron, unlike a browser, has no menu of its own for a right click on text. */
export function showTextMenu(window: BrowserWindow, { isEditable, selectionText }: ContextMenuParams): void {
  if (isEditable) Menu.buildFromTemplate(CLIPBOARD).popup({ window })
  else if (selectionText) Menu.buildFromTemplate([{ role: 'copy' }]).popup({ window })
}
