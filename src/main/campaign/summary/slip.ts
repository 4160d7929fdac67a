import type { OwnCondition, OwnWhisper } from '../../../shared/players'
import type { Block, Item, Summary } from '../../../shared/summary'
import { requireCharacter } from '../../engine/world'
import type { Campaign } from '../campaign'
import { ownView } from '../players/own'
import { itemList, paragraph, section } from './blocks'
import { courses } from './handout'

/** A paper for one player, with every word but the name from their own view. It carries their unread whispers. */
export function slip(campaign: Campaign, who: string): Omit<Summary, 'campaign'> {
  const { name } = requireCharacter(campaign.world, who)
  const { character, conditions, scars, whispers } = ownView(campaign, who, null)
  const unread = whispers.filter(({ read }) => !read).reverse()
  return {
    slip: true,
    title: name,
    lead: 'Keep it to yourself',
    sections: [
      ...section('Only you notice', unread.flatMap(whispered)),
      ...section('What you have', itemList(conditions.map(described))),
      ...section('How you stand', itemList(character ? courses(character, character) : [])),
      ...section('Your scars', itemList(scars.map((text) => ({ label: '', text })))),
    ],
  }
}

function whispered({ text, picture }: OwnWhisper): Block[] {
  return [...paragraph(text), ...(picture ? [{ type: 'picture' as const, hash: picture }] : [])]
}

function described({ name, meaning, words, play, secret }: OwnCondition): Item {
  const lines = [
    words,
    meaning,
    play && `How to play it: ${play}`,
    secret && 'The others have not been told.',
  ]
  return { label: name, text: lines.filter(Boolean).join('\n') }
}
