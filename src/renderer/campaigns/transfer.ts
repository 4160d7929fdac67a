import { EXPORT_EXTENSION, EXPORT_LIMITS, tooLarge } from '../../shared/api/campaigns'
import { askOrComplain } from '../state/ask.svelte'
import { complain, toast } from '../state/notices.svelte'
import { table } from '../state/table.svelte'
import { fromBase64, pickFiles, saveFile, toBase64 } from '../ui/files'
import { thenPlay } from './opening'

export async function exportCampaign(id: string): Promise<void> {
  const result = await askOrComplain('campaigns.export', { id })
  if (!result.ok) return
  saveFile(result.value.name + EXPORT_EXTENSION, fromBase64(result.value.base64), 'application/octet-stream')
}

export async function importCampaign(): Promise<void> {
  const [file] = await pickFiles(EXPORT_EXTENSION)
  if (!file) return
  if (file.size > EXPORT_LIMITS.file) return complain(tooLarge('file'))
  const base64 = await toBase64(file).catch(() => null)
  if (base64 === null) return complain(`${file.name} could not be read.`)
  const result = await thenPlay(askOrComplain('campaigns.import', { base64 }))
  if (result.ok) toast(`Imported “${table().name}”.`)
}
