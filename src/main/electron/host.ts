import { screen, shell } from 'electron'
import Store from 'electron-store'
import { refuse } from '../../shared/result'
import type { Host } from '../service/host'
import { print, savePdf } from './printing'
import { displayOf, type Windows } from './windows'

export function electronHost(windows: Windows): Host {
  return {
    kind: 'electron',
    openStore: (dataDir) => new Store({ cwd: dataDir, name: 'settings', clearInvalidConfig: true }),

    displays() {
      const current = displayOf(windows.gm)
      return screen.getAllDisplays().map(({ id, label, size }, index) => ({
        id,
        label: `${label || `Display ${index + 1}`} (${size.width}×${size.height})`,
        current: id === current,
      }))
    },

    openPlayers(id) {
      const display = screen.getAllDisplays().find((display) => display.id === id)
      if (id !== undefined && !display)
        refuse('unknown-display', 'That display is no longer connected.', 'display')
      // Loading fails harmlessly if the window is closed or replaced meanwhile.
      windows.openPlayers(display?.bounds).catch(console.error)
      return {}
    },

    print: (paper) => print(windows.gm, paper),
    savePdf: (fileName, paper) => savePdf(windows.gm, fileName, paper),

    async showFolder(path) {
      const failure = await shell.openPath(path)
      if (failure) refuse('not-shown', `${path} could not be shown: ${failure}`)
    },
  }
}
