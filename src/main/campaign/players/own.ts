import { isListed } from '../../../shared/party'
import type { News, OwnCondition, OwnView } from '../../../shared/players'
import { findCharacter, type Character } from '../../engine/world'
import { measuresOf } from '../../rulesets'
import type { Campaign } from '../campaign'
import { conditionsOn } from '../wording'
import { knownOf } from './known'
import { knownScars } from './scars'
import { detailOf, isTold, shows } from './visibility'
import { whispersTo } from './whispers'

const WHISPERS_SHOWN = 50

/** All that the player of `who` can be told. `news` is the display's, and null behind the curtain. */
export function ownView(campaign: Campaign, who: string, news: News | null): OwnView {
  const character = findCharacter(campaign.world, who)
  if (!character || !isListed(character))
    return { character: null, conditions: [], scars: [], whispers: [], news }
  return {
    character: knownOf(campaign, character, campaign.world, who),
    conditions: [...ownConditions(campaign, character), ...ownStates(campaign, character)],
    scars: knownScars(campaign, who)
      .filter((scar) => scar.who === who && (scar.told || detailOf(campaign, character, who)))
      .map(({ text }) => text),
    whispers: whispersTo(campaign, who)
      .slice(-WHISPERS_SHOWN)
      .reverse()
      .map(({ id, sent: { text, picture }, readBy = [] }) => ({
        id,
        text,
        picture,
        read: readBy.includes(who),
      })),
    news,
  }
}

/** The level that a measure has reached, where there is something to say of it. */
function ownStates(campaign: Campaign, character: Character): OwnCondition[] {
  if (!detailOf(campaign, character, character.id)) return []
  return measuresOf([character], campaign.world).flatMap(({ players }) => {
    const meaning = players?.meaning?.(character)
    return players && meaning
      ? { name: players.standing(character).state, meaning, words: null, play: null, secret: false }
      : []
  })
}

/** What the GM has told a player is theirs at any level. */
function ownConditions(campaign: Campaign, character: Character): OwnCondition[] {
  const seen = detailOf(campaign, character, character.id) !== null
  return conditionsOn(campaign, character, campaign.world).flatMap((condition) => {
    const [told, shown] = [isTold(campaign, condition), shows(campaign, condition)]
    if (!told && !(seen && shown)) return []
    return {
      name: told ? condition.name : condition.publicName,
      meaning: condition.meaning,
      words: (told && condition.words) || null,
      play: condition.play || null,
      secret: !shown,
    }
  })
}
