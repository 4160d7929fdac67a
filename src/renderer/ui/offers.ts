import { dismiss, toast, type Toast } from '../state/notices.svelte'
import { onLeavingCampaign } from '../state/table.svelte'

const made: Toast[] = []
onLeavingCampaign(() => made.splice(0).forEach(dismiss))

/** A notice with a button that acts on the open campaign. It goes with that campaign, so as not to act on the next. */
export function offerInCampaign(text: string, offer: Toast['offer']): void {
  made.push(toast(text, offer))
}
