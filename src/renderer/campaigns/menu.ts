import type { Listing, PutAway } from '../../shared/api/campaigns'
import { askOrComplain } from '../state/ask.svelte'
import { openDialog } from '../state/dialogs.svelte'
import { toast } from '../state/notices.svelte'
import type { MenuItem } from '../ui/menu'
import BackupsDialog from './BackupsDialog.svelte'
import DestroyDialog from './DestroyDialog.svelte'
import RenameDialog from './RenameDialog.svelte'
import { exportCampaign } from './transfer'

/** A campaign that has never been read goes by its folder's name. */
export const nameOf = ({ id, digest }: Listing): string => digest?.name || id

export const putBack = (id: string, mark: PutAway): unknown =>
  askOrComplain('campaigns.mark', { id, mark, on: false })

export const showBackups = (listing: Listing): unknown =>
  openDialog(BackupsDialog, {
    id: listing.id,
    name: nameOf(listing),
    calendar: listing.digest?.calendar ?? null,
  })

export function menuOf(listing: Listing): MenuItem[] {
  const { id, archived, binned, problem } = listing
  const name = nameOf(listing)

  async function putAway(mark: PutAway, where: string): Promise<void> {
    const result = await askOrComplain('campaigns.mark', { id, mark, on: true })
    if (result.ok) toast(`“${name}” is ${where}.`, { label: 'Put back', run: () => putBack(id, mark) })
  }

  const exporting = problem ? [] : [{ label: 'Export to a file', run: () => exportCampaign(id) }]
  if (binned)
    return [...exporting, { label: 'Delete for good…', run: () => openDialog(DestroyDialog, { id, name }) }]
  const editing = [
    { label: 'Rename…', run: () => openDialog(RenameDialog, { id, name }) },
    { label: 'Duplicate', run: () => askOrComplain('campaigns.duplicate', { id }) },
  ]
  return [
    ...(problem ? [] : editing),
    ...exporting,
    { label: 'Backups…', run: () => showBackups(listing) },
    archived
      ? { label: 'Put back', run: () => putBack(id, 'archived') }
      : { label: 'Archive', run: () => putAway('archived', 'archived') },
    { label: 'Move to the bin', run: () => putAway('binned', 'in the bin') },
  ]
}
