import type { Result } from '../../shared/result'
import type { EntryView } from '../../shared/views'
import { list } from '../../shared/words'
import { annotate, ask, askOrComplain, nameOf, openDialog, toast } from '../state'
import { offerInCampaign } from '../ui/offers'
import { copyText } from '../ui/clipboard'
import type { MenuItem } from '../ui/menu'
import { makeNewsText } from '../print/chat'

/** Copies a result as the table may hear it, or as one player may hear their own part. */
export async function copyResult(entry: number, who?: string): Promise<void> {
  const news = await askOrComplain('players.news', { entry, who })
  if (!news.ok) return
  const audience = who ? `${nameOf(who)}’s player` : 'the players'
  if (news.value) await copyText(makeNewsText(news.value), `Copied for ${audience}.`)
  else toast(`Nothing was copied: this result shows ${audience} nothing.`)
}

export async function whisper(who: string[], text: string, picture?: string | null): Promise<Result<string>> {
  const sent = await ask('players.whisper', { who, text, picture })
  if (sent.ok) {
    const offer = { label: 'Take it back', run: () => takeBack(sent.value) }
    offerInCampaign(`Whispered to ${list(who.map(nameOf))}.`, offer)
  }
  return sent
}

export const takeBack = (id: string): unknown => annotate({ about: 'whisper', id, takenBack: true })

export const openWhisper = (who: string[]): unknown => openDialog(import('./WhisperDialog.svelte'), { who })

/** The ways to pass a result on. */
export function sharingItems({ id, lines }: EntryView): MenuItem[] {
  const named = [...new Set(lines.flatMap(({ who }) => who ?? []))]
  return [
    { label: 'Copy for the players', run: () => copyResult(id) },
    { label: 'Whisper…', run: () => openWhisper(named.length === 1 ? named : []) },
    ...named.map((who) => ({
      group: 'Copy for one player',
      label: nameOf(who),
      run: () => copyResult(id, who),
    })),
  ]
}
