import { openDialog } from '../state'
import type { Action } from '../state/action'
import HorrorPicker from './HorrorPicker.svelte'
import { face } from './meeting'

export async function pickAndFace(who: string[]): Promise<void> {
  const horror = await openDialog(HorrorPicker, { title: 'Face a horror', odds: true })
  if (horror) await face(horror, who)
}

export const actions: Action[] = [
  {
    id: 'face-horror',
    label: 'Face a horror…',
    group: 'Horrors',
    keywords: ['library', 'creature', 'monster', 'tome'],
    keys: 'f',
    scope: 'party',
    run: pickAndFace,
  },
  {
    id: 'new-horror',
    label: 'New horror…',
    group: 'Horrors',
    keywords: ['library', 'creature', 'monster', 'stat block'],
    scope: 'app',
    run: () => openDialog(import('./HorrorDialog.svelte'), {}),
  },
]
