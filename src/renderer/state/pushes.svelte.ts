import { SvelteMap } from 'svelte/reactivity'
import type { Pushes } from '../../shared/api'
import { listen } from '../bridge'
import { saveEverything } from '../ui/unsaved'
import { closeDialogs } from './dialogs.svelte'
import { receiveLog } from './log.svelte'
import { layOutNow } from './paint'
import { selection } from './selection.svelte'
import { onLeavingCampaign, receiveTable } from './table.svelte'

type Push = Pushes['gm']

const latest = new SvelteMap<Push['topic'], Push>()

/** The latest push on a topic. It is kept, so a screen that opens later still starts in step. */
export function pushed<Topic extends Push['topic']>(
  topic: Topic,
): Extract<Push, { topic: Topic }> | undefined {
  return latest.get(topic) as Extract<Push, { topic: Topic }> | undefined
}

export function connect(): void {
  onLeavingCampaign(() => {
    // Fields save now, while their requests still name the campaign that they were typed in.
    void saveEverything()
    selection.clear()
    closeDialogs()
  })
  listen<'gm'>((push) => {
    latest.set(push.topic, push)
    if (push.topic !== 'table') return
    receiveTable(push.table)
    receiveLog(push)
    layOutNow()
  })
}
