import type { About, Display, Paper, Printed } from '../../shared/api/host'

/** The part of electron-store that settings need. */
export interface Store {
  get store(): unknown
  set(key: string, value: unknown): void
}

/** All that differs between the Electron app and the browser host, apart from transport. */
export interface Host {
  kind: About['kind']
  /** Opens `settings.json` in the folder. A damaged file reads as empty. */
  openStore: (dataDir: string) => Store
  displays(): Display[]
  openPlayers(display?: number): { url?: string }
  print(paper: Paper): Promise<Printed>
  savePdf(fileName: string, paper: Paper): Promise<Printed>
  showFolder(path: string): Promise<void>
}
