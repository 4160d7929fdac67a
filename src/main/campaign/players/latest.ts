import type { News } from '../../../shared/players'
import type { Campaign } from '../campaign'
import { dormantUntil } from '../dormancy'
import type { Entry } from '../timeline'
import { newsOf } from './news'
import { detailOf } from './visibility'

/**
 * Finds the latest entry that has something to tell. To look back only so far would let a run of hidden
 * actions push the news off the screen, which players would see; so it remembers where each search ended.
 */
export class LatestNews {
  private terms = ''
  private asOf = new WeakMap<Entry, News | null>()

  of(campaign: Campaign): News | null {
    const details = campaign.world.party.flatMap((character) => {
      const detail = detailOf(campaign, character)
      return detail ? { who: character.id, name: character.name, detail } : []
    })
    if (details.length === 0) return null
    this.forgetUnless(JSON.stringify([details, revealedIn(campaign), dormantIn(campaign)]))

    const among = new Set(details.map(({ who }) => who))
    const passed: Entry[] = []
    let news: News | null = null
    for (const entry of entriesAbout(campaign, among)) {
      const known = this.asOf.get(entry)
      news = known === undefined ? newsOf(campaign, entry, among) : known
      passed.push(entry)
      if (news || known === null) break
    }
    for (const entry of passed) this.asOf.set(entry, news)
    return news
  }

  private forgetUnless(terms: string): void {
    if (terms !== this.terms) this.asOf = new WeakMap()
    this.terms = terms
  }
}

/** Latest first, never touching the entries of anyone else. */
function* entriesAbout({ timeline }: Campaign, among: Set<string>): Generator<Entry> {
  const cursors = [...among].map((who) => {
    const entries = timeline.byCharacter.of(who)
    return { entries, place: entries.length - 1 }
  })
  for (;;) {
    const heads = cursors.flatMap(({ entries, place }) => entries[place] ?? [])
    if (heads.length === 0) return
    const entry = heads.reduce((a, b) => (b.id > a.id ? b : a))
    for (const cursor of cursors) if (cursor.entries[cursor.place] === entry) cursor.place--
    yield entry
  }
}

function dormantIn(campaign: Campaign): string[] {
  return campaign.annotations
    .all('insanity')
    .flatMap((one) => (dormantUntil(campaign, one) === null ? [] : one.id))
}

function revealedIn({ annotations }: Campaign): (string | number)[] {
  return [...annotations.all('entry'), ...annotations.all('insanity')].flatMap(({ id, revealed }) =>
    revealed ? id : [],
  )
}
