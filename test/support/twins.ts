import { createHash } from 'node:crypto'
import { act } from '../../src/main/campaign/acting'
import type { Campaign } from '../../src/main/campaign/campaign'
import { Broadcast } from '../../src/main/campaign/players/broadcast'
import { displayView } from '../../src/main/campaign/players/display'
import { LatestNews } from '../../src/main/campaign/players/latest'
import { Script } from '../../src/main/campaign/script'
import { seededDice } from '../../src/main/engine/dice'
import type { Character } from '../../src/main/engine/world'
import { Channel } from '../../src/main/service/channel'
import type { Annotation } from '../../src/shared/annotations'
import type { PlayersPush } from '../../src/shared/api/display'
import { command, type CommandInput } from '../../src/shared/commands'
import { parse } from '../../src/shared/parse'
import type { DisplayView } from '../../src/shared/players'
import { attempt } from '../../src/shared/result'
import type { Lineup } from './games'

export type View = (view: DisplayView, campaign: Campaign) => DisplayView

/** `who` is a name, and `n` any number. It tells whether something was played that could be undone. */
export type Move = (game: Twin, who: string, n: number) => unknown

/** A ruleset's part in two campaigns that differ only in secrets. */
export interface TwinRules {
  /** Its fields of a new character, from a score of 3 to 20. */
  character(score: number): object
  setUp?(game: Twin): void
  /** They happen to one character: in the open to some, and in secret to others. */
  personal: Record<string, Move>
  /** They happen in both campaigns. */
  open: Record<string, Move>
  /** Secrets of a character whom the players can see. */
  secret: Record<string, Move>
  /** State that must not reach the players. The test proves that it would notice each. */
  leaks: Record<string, (character: Character) => unknown>
}

const sha = (text: string) => createHash('sha256').update(text).digest('hex')

/** One campaign and all that its players are sent. Ids differ between campaigns, so everything goes by name. */
export class Twin {
  readonly sent: string[] = []
  readonly campaign: Campaign
  seed = 0

  constructor(party: { name: string; score: number }[], view: View, lineup: Lineup) {
    const entered = party.map(({ name, score }) =>
      Object.assign({ name }, ...lineup.map(({ twins }) => twins.character(score))),
    )
    const rulesets = lineup.map(({ id }) => id)
    this.campaign = new Script({ name: `For ${party.length}`, rulesets, party: entered }, 0, 0).campaign
    for (const { twins } of lineup) twins.setUp?.(this)
    for (const { name } of party) {
      const visibility = name.startsWith('Hidden') ? 'hidden' : (name.toLowerCase() as 'name')
      this.annotate({ about: 'character', id: this.id(name), visibility, portrait: sha(name) })
    }
    const channel = new Channel<PlayersPush>()
    const latest = new LatestNews()
    const broadcast = new Broadcast(channel, {
      view: () => view(displayView(this.campaign, latest), this.campaign),
      picture: (hash) => `picture ${hash}`,
    })
    this.campaign.onChange(() => broadcast.update())
    channel.listen((push) => this.sent.push(JSON.stringify(push)))
  }

  ids = () => this.campaign.world.party.map(({ id }) => id)
  character = (name: string) => this.campaign.world.party.find((one) => one.name === name)!
  id = (name: string) => this.character(name).id
  annotate = (annotation: Annotation) => this.campaign.annotate(annotation, 0)

  /** Each roll follows from the step, the roller's name and what it is for, whatever else is rolled. */
  act(given: CommandInput) {
    return attempt(() =>
      act(
        this.campaign,
        { command: parse(command, given), confirmed: true },
        {
          at: 0,
          dice: (request) => {
            const { name } = this.campaign.world.party.find(({ id }) => id === request.who)!
            return seededDice(parseInt(sha(`${this.seed} ${name} ${request.name}`).slice(0, 7), 16))(request)
          },
        },
      ),
    ).ok
  }
}
