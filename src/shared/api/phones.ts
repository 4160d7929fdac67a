import { z } from 'zod'
import { id } from '../fields'
import { LIMITS } from '../limits'
import { takes } from './request'

/** A phone is named by the hash of its token. */
const phone = z.hash('sha256')

export const phonesRequests = {
  /** With no address, on the likeliest. Answers with where to join. */
  'phones.on': takes(z.object({ address: z.string().max(100).optional() })).answers<string>(),
  'phones.off': takes(z.object({})).answers(),
  /** Likeliest first. */
  'phones.adapters': takes(z.object({})).answers<Adapter[]>(),
  'phones.change': takes(
    z.object({ onDisplay: z.boolean().optional(), asksRolls: z.boolean().optional() }),
  ).answers(),
  /** Lets a phone in, or moves it. It takes these characters from any other phone. */
  'phones.seat': takes(z.object({ phone, who: z.array(id).min(1).max(LIMITS.characters) })).answers(),
  /** Turns a phone away, or takes back its seats in every campaign. */
  'phones.revoke': takes(z.object({ phone })).answers(),
}

/** All that a phone can send. */
export const phoneMessage = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('hello'), token: z.string().nullable() }),
  /** With no name, the GM picks the character. */
  z.strictObject({ type: z.literal('join'), name: z.string().nullable() }),
  /** A number on the dice, an option's value, or null for "roll for me" and for "no". */
  z.strictObject({ type: z.literal('answer'), ask: z.string(), value: z.int().nullable() }),
  z.strictObject({ type: z.literal('read'), whisper: z.string() }),
])
export type PhoneMessage = z.output<typeof phoneMessage>

export interface Adapter {
  name: string
  address: string
}

/** A phone that has a seat in the open campaign, or asks for one. */
export interface PhoneStatus {
  phone: string
  /** The phone shows it too while it waits. */
  tag: string
  connected: boolean
  seated: boolean
  /** Its characters, or the one that it asks for. */
  who: string[]
}

export interface PhonesPush {
  topic: 'phones'
  /** Null while phones are off. */
  url: string | null
  onDisplay: boolean
  asksRolls: boolean
  phones: PhoneStatus[]
}
