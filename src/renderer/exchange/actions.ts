import { openDialog, table, askOrComplain } from '../state'
import type { Action } from '../state/action'
import { saveFile } from '../ui/files'

async function exportCsv(what: 'party' | 'history' | 'horrors', owner: string): Promise<void> {
  const csv = await askOrComplain(`exchange.${what}Csv`, {})
  if (csv.ok) saveFile(`${owner} ${what}.csv`, csv.value, 'text/csv')
}

export const importParty = (): unknown => openDialog(import('./PartyImportDialog.svelte'), {})
export const importHorrors = (): unknown => openDialog(import('./HorrorImportDialog.svelte'), {})
export const exportParty = (): unknown => exportCsv('party', table().name)
export const exportHistory = (): unknown => exportCsv('history', table().name)
export const exportHorrors = (): unknown => exportCsv('horrors', 'Wits End')

const shared = {
  group: 'Import and export',
  scope: 'app' as const,
  keywords: ['csv', 'spreadsheet', 'excel'],
}

export const actions: Action[] = [
  {
    ...shared,
    id: 'import-party',
    label: 'Import a party…',
    keywords: [...shared.keywords, 'foundry', 'paste', 'characters'],
    run: importParty,
  },
  { ...shared, id: 'export-party', label: 'Export the party as CSV', run: exportParty },
  { ...shared, id: 'export-history', label: 'Export the history as CSV', run: exportHistory },
  { ...shared, id: 'import-horrors', label: 'Import horrors…', run: importHorrors },
  { ...shared, id: 'export-horrors', label: 'Export horrors as CSV', run: exportHorrors },
]
