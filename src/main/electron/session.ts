import { extname } from 'node:path'
import { dialog, session, type DownloadItem } from 'electron'

/** Copy needs it. It cannot read the clipboard. */
const COPYING = 'clipboard-sanitized-write'

export function confineSession(): void {
  const { defaultSession } = session
  defaultSession.setPermissionRequestHandler((_contents, permission, grant) => grant(permission === COPYING))
  defaultSession.setPermissionCheckHandler((_contents, permission) => permission === COPYING)
  // Chromium fetches a dictionary for each of its languages, even with checking off.
  defaultSession.setSpellCheckerLanguages([])
  defaultSession.setSpellCheckerEnabled(false)
  defaultSession.on('will-download', (_event, item) => saveAs(item))
}

/** The page saves a file by downloading a blob, for which Electron shows a save dialog. */
function saveAs(item: DownloadItem): void {
  // Without a filter, Windows drops the extension from a name that the GM retypes.
  const extension = extname(item.getFilename()).slice(1)
  item.setSaveDialogOptions({
    title: 'Save',
    filters: [{ name: `.${extension} files`, extensions: [extension] }],
  })
  item.once('done', (_event, state) => {
    if (state !== 'interrupted') return
    dialog.showErrorBox('The file was not saved', `${item.getSavePath()} could not be written.`)
  })
}
