import { ipcMain, type IpcMainEvent, type WebContents } from 'electron'
import type { Pushes, Role } from '../../shared/api'
import { connect, type Connection } from '../service/connection'
import type { Service } from '../service/service'
import { MESSAGE, OPEN } from './channels'
import { isPage } from './protocol'
import type { Windows } from './windows'

/** The one gate for IPC. Returns a way to push to the GM's window. */
export function carryMessages(service: Service, windows: Windows): (push: Pushes['gm']) => void {
  const connections = new Map<WebContents, Connection>()

  /** Only the top frame of one of our windows, showing its own page, has a role. */
  function roleOf({ sender, senderFrame }: IpcMainEvent): Role | undefined {
    const role = windows.roleOf(sender)
    return role && senderFrame?.parent === null && isPage(senderFrame.url, role) ? role : undefined
  }

  function disconnect(contents: WebContents): void {
    connections.get(contents)?.close()
    connections.delete(contents)
  }

  ipcMain.on(OPEN, (event) => {
    const { sender } = event
    const role = roleOf(event)
    if (!role) return
    if (connections.has(sender)) disconnect(sender)
    else sender.once('destroyed', () => disconnect(sender))
    const send = (text: string): void => {
      if (!sender.isDestroyed()) sender.send(MESSAGE, text)
    }
    connections.set(sender, connect(service, role, send))
  })

  ipcMain.on(MESSAGE, (event, text: unknown) => {
    if (roleOf(event)) void connections.get(event.sender)?.receive(text)
  })

  return (push) => connections.get(windows.gm.webContents)?.send({ push })
}
