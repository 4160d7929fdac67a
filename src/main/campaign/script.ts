import type { Annotation } from '../../shared/annotations'
import { command, type CommandInput } from '../../shared/commands'
import type { Founding } from '../../shared/founding'
import { parse } from '../../shared/parse'
import { refuse } from '../../shared/result'
import type { KnownRoll } from '../../shared/rolls'
import type { RulesetId } from '../../shared/rulesets'
import { DEFAULT_RULESET } from '../../shared/rulesets/choosing'
import { DAY } from '../../shared/time'
import { seededDice, type DiceSource } from '../engine/dice'
import type { World } from '../engine/world'
import { RULESETS } from '../rulesets'
import { act } from './acting'
import { Campaign } from './campaign'
import { foundCampaign } from './found'
import type { JournalRecord } from './records'

/** A campaign played from code, in memory, through the real rules and with seeded dice. */
export class Script<W extends World = World> {
  readonly records: JournalRecord[]
  readonly campaign: Campaign<W>
  private readonly dice: DiceSource

  constructor(
    founding: Founding,
    seed: number,
    /** The real time of the next action. */
    public at: number,
  ) {
    this.records = foundCampaign(founding, at)
    this.campaign = new Campaign(this.records, (record) => this.records.push(record))
    this.dice = seededDice(seed)
  }

  act(...commands: CommandInput[]): void {
    for (const given of commands) this.actWith([], given)
  }

  /** With some rolls or choices known beforehand. */
  actWith(rolls: KnownRoll[], given: CommandInput): void {
    this.at += 5 * 60_000
    act(
      this.campaign,
      { command: parse(command, given), rolls, confirmed: true },
      { dice: this.dice, at: this.at },
    )
  }

  /** A whole session, `after` so many game seconds. */
  session(title: string, notes: string, after: number, play: () => void): void {
    this.act({ type: 'start-session', after })
    play()
    this.annotate({ about: 'session', id: this.campaign.world.session.number, title, notes })
    this.act({ type: 'end-session' })
  }

  annotate(annotation: Annotation): void {
    this.campaign.annotate(annotation, this.at)
  }
}

export interface Sample {
  founding: Founding
  seed: number
  /** It starts four weeks ago. */
  play(script: Script): void
}

export function sampleCampaign(now: number, ruleset: RulesetId = DEFAULT_RULESET): JournalRecord[] {
  const { founding, seed, play } =
    RULESETS.find(({ id }) => id === ruleset)?.sample ??
    refuse('no-sample', 'That ruleset has no sample campaign.', 'ruleset')
  const script = new Script(founding, seed, now - 28 * DAY * 1000)
  play(script)
  return script.records
}
