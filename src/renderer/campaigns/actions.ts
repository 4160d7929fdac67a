import type { Action } from '../state/action'
import { askOrComplain } from '../state/ask.svelte'
import { openDialog } from '../state/dialogs.svelte'
import { go } from '../state/route.svelte'
import { table } from '../state/table.svelte'
import { openSample } from './opening'
import { exportCampaign, importCampaign } from './transfer'

const whenOpen = { group: 'Campaigns', scope: 'app' } as const
const anyTime = { ...whenOpen, always: true }
const open = (): { id: string; name: string } => ({ id: table().id, name: table().name })

export const actions: Action[] = [
  {
    ...anyTime,
    id: 'campaigns',
    label: 'Switch campaign',
    keywords: ['campaigns', 'open', 'duplicate', 'delete', 'bin'],
    run: () => go({ screen: 'campaigns' }),
  },
  {
    ...anyTime,
    id: 'new-campaign',
    label: 'New campaign',
    run: () => openDialog(import('./NewCampaignDialog.svelte'), {}),
  },
  {
    ...anyTime,
    id: 'sample',
    label: 'Open the sample campaign',
    keywords: ['demo'],
    run: () => openSample(),
  },
  { ...anyTime, id: 'import-campaign', label: 'Import a campaign', run: importCampaign },
  {
    ...whenOpen,
    id: 'export-campaign',
    label: 'Export this campaign',
    run: () => exportCampaign(table().id),
  },
  {
    ...whenOpen,
    id: 'rename-campaign',
    label: 'Rename this campaign',
    run: () => openDialog(import('./RenameDialog.svelte'), open()),
  },
  {
    ...whenOpen,
    id: 'backups',
    label: 'Backups',
    keywords: ['recover'],
    run: () => openDialog(import('./BackupsDialog.svelte'), { ...open(), calendar: table().calendar }),
  },
  {
    ...anyTime,
    id: 'data-folder',
    label: 'Show data folder',
    run: () => askOrComplain('host.showDataFolder', {}),
  },
]
