import { createHash, randomBytes } from 'node:crypto'
import { refuse } from '../../shared/result'
import type { Campaign } from '../campaign/campaign'
import { findCharacter, requireCharacter, type World } from '../engine/world'
import type { CurrentCampaign } from '../storage/current-campaign'
import type { Seat, Settings } from '../storage/settings'
import { PHONE_LIMITS } from './limits'

/** What a phone asks for: a name on the display and whose it is, or nothing where the GM is to pick. */
type Wish = { name: string; who: string } | null

export const makeToken = (): string => randomBytes(16).toString('hex')

/** A phone is known by its token's hash, so nothing that is stored can be presented as a token. */
export const phoneOf = (token: string): string => createHash('sha256').update(token).digest('hex')

/** Enough to tell apart two phones that ask for one character. */
export const tagOf = (phone: string): string => phone.slice(0, 4).toUpperCase()

/** Which phone holds which characters of the open campaign, and which wait to be let in. */
export class Seats {
  onChange = (): void => {}
  private wishes = new Map<string, Wish>()
  private wishedIn: string | null = null
  private checked: Campaign | null = null
  /** Each campaign as it last stood, by id. */
  private readonly lastSeen = new Map<string, World>()

  constructor(
    private readonly current: CurrentCampaign,
    private readonly settings: Settings,
  ) {
    this.follow()
    current.onChange(() => this.follow())
  }

  get taken(): Seat[] {
    return this.settings.seats.filter(({ campaign }) => campaign === this.current.id)
  }

  /** By phone. They lapse when another campaign is opened. */
  get asking(): Map<string, Wish> {
    if (this.wishedIn !== this.current.id) this.wishes = new Map()
    this.wishedIn = this.current.id
    return this.wishes
  }

  heldBy(phone: string | null): string[] {
    return this.taken.find((seat) => seat.phone === phone)?.who ?? []
  }

  /** A phone that is known keeps its token, so that it can sit in several campaigns. */
  knows(phone: string): boolean {
    return this.asking.has(phone) || this.settings.seats.some((seat) => seat.phone === phone)
  }

  ask(phone: string, wish: Wish): void {
    if (!this.asking.has(phone) && this.asking.size >= PHONE_LIMITS.asking)
      refuse('too-many', 'Too many phones are waiting. Ask the GM to turn some away.')
    this.asking.set(phone, wish)
    this.onChange()
  }

  seat(phone: string, who: string[]): void {
    const { world } = this.current.campaign
    const campaign = this.current.id as string
    if (!this.asking.has(phone) && this.heldBy(phone).length === 0)
      refuse('unknown-phone', 'That phone is no longer asking for a seat.', 'phone')
    for (const id of who) requireCharacter(world, id)
    const seat = { phone, campaign, who: [...new Set(who)] }
    const seats = this.settings.seats.map((other) => {
      if (other.campaign !== campaign) return other
      return other.phone === phone ? seat : { ...other, who: other.who.filter((id) => !who.includes(id)) }
    })
    this.asking.delete(phone)
    this.keep(seats.includes(seat) ? seats : [...seats, seat])
  }

  /** The token is then worth nothing: a phone that asks again is given another. */
  revoke(phone: string): void {
    if (this.asking.delete(phone)) this.onChange()
    else this.keep(this.settings.seats.filter((seat) => seat.phone !== phone))
  }

  private follow(): void {
    const { id, ifOpen: campaign } = this.current
    if (id === null || !campaign) return
    if (campaign !== this.checked) this.unseatStrangers(id, campaign.world)
    this.checked = campaign
    this.lastSeen.set(id, campaign.world)
  }

  /** A restored backup gives out its later ids afresh, and whoever gets one must not come with a phone. */
  private unseatStrangers(campaign: string, world: World): void {
    const before = this.lastSeen.get(campaign) ?? world
    const stays = (id: string): boolean => {
      const character = findCharacter(world, id)
      return character !== undefined && character.name === findCharacter(before, id)?.name
    }
    for (const [phone, wish] of this.asking) if (wish && !stays(wish.who)) this.asking.delete(phone)
    if (this.taken.every(({ who }) => who.every(stays))) return
    this.keep(
      this.settings.seats.map((seat) =>
        seat.campaign === campaign ? { ...seat, who: seat.who.filter(stays) } : seat,
      ),
    )
  }

  private keep(seats: Seat[]): void {
    this.settings.change({ seats: seats.filter(({ who }) => who.length > 0) })
    this.onChange()
  }
}
