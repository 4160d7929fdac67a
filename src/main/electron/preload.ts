import { contextBridge, ipcRenderer } from 'electron'
import type { Preload } from '../../shared/wire'
import { MESSAGE, OPEN } from './channels'

const preload: Preload = {
  open(receive) {
    ipcRenderer.on(MESSAGE, (_event, text: string) => receive(text))
    ipcRenderer.send(OPEN)
  },
  send: (text) => ipcRenderer.send(MESSAGE, text),
}

contextBridge.exposeInMainWorld('witsEnd', preload)
