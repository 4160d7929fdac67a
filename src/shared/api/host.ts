import { z } from 'zod'
import { takes } from './request'

export const paper = z.enum(['A4', 'Letter'])

export type Paper = z.infer<typeof paper>

export interface About {
  kind: 'electron' | 'browser'
  version: string
  dataDir: string
}

/** A monitor, TV or projector. */
export interface Display {
  id: number
  label: string
  /** Whether the GM's own window is on it. */
  current: boolean
}

/** `left-to-page` asks the page to call `window.print()`: only it can reach a browser's print dialog. */
export type Printed = 'done' | 'cancelled' | 'left-to-page'

export const hostRequests = {
  'host.about': takes(z.object({})).answers<About>(),
  /** Empty where the host cannot place a window. */
  'host.displays': takes(z.object({})).answers<Display[]>(),
  /** Full screen on `display`, else in a window. A `url` in the answer is for the page to open. */
  'host.openPlayers': takes(z.object({ display: z.number().optional() })).answers<{ url?: string }>(),
  /** This and `host.savePdf` print the GM's window as it stands, under its print styles. */
  'host.print': takes(z.object({ paper })).answers<Printed>(),
  'host.savePdf': takes(z.object({ fileName: z.string().min(1).max(500), paper })).answers<Printed>(),
  'host.showDataFolder': takes(z.object({})).answers(),
}

/** A choice from the desktop app's menu that the page carries out. */
export interface HostPush {
  topic: 'menu'
  choice: 'undo' | 'redo' | 'campaigns' | 'settings' | 'reference'
}
