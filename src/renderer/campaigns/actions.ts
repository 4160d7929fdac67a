import type { Action } from '../state/action'
import { askOrComplain } from '../state/ask.svelte'
import { openDialog } from '../state/dialogs.svelte'
import { go } from '../state/route.svelte'
import { table } from '../state/table.svelte'
import BackupsDialog from './BackupsDialog.svelte'
import NewCampaignDialog from './NewCampaignDialog.svelte'
import { openSample } from './opening'
import RenameDialog from './RenameDialog.svelte'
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
  { ...anyTime, id: 'new-campaign', label: 'New campaign', run: () => openDialog(NewCampaignDialog, {}) },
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
    run: () => openDialog(RenameDialog, open()),
  },
  {
    ...whenOpen,
    id: 'backups',
    label: 'Backups',
    keywords: ['recover'],
    run: () => openDialog(BackupsDialog, { ...open(), calendar: table().calendar }),
  },
  {
    ...anyTime,
    id: 'data-folder',
    label: 'Show data folder',
    run: () => askOrComplain('host.showDataFolder', {}),
  },
]
