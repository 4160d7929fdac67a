import { basename, join } from 'node:path'
import { app, dialog, type BrowserWindow } from 'electron'
import type { Paper, Printed } from '../../shared/api/host'
import { refuse } from '../../shared/result'
import { onDisk, writeWhole } from '../storage/files'

export async function print(window: BrowserWindow, paper: Paper): Promise<Printed> {
  const failure = await new Promise<string | undefined>((resolve) => {
    window.webContents.print({ pageSize: paper }, (success, reason) => resolve(success ? undefined : reason))
  })
  if (failure === undefined) return 'done'
  if (/cancel/i.test(failure)) return 'cancelled'
  return refuse('not-printed', `Nothing was printed: ${failure}. You can save a PDF instead.`)
}

export async function savePdf(window: BrowserWindow, fileName: string, paper: Paper): Promise<Printed> {
  // Made before the dialog opens, so that it shows the page as it was when the GM asked.
  const pdf = await window.webContents.printToPDF({ pageSize: paper, preferCSSPageSize: true })
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(app.getPath('documents'), `${basename(fileName, '.pdf')}.pdf`),
    filters: [{ name: 'PDF', extensions: ['pdf'] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  if (canceled) return 'cancelled'
  onDisk('The PDF was not saved', () => writeWhole(filePath, pdf))
  return 'done'
}
