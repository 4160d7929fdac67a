import { z } from 'zod'
import { effectId, id } from '../../fields'

export const MADNESS_KINDS = ['bout', 'temporary', 'indefinite', 'permanent', 'phobia', 'mania'] as const
export type MadnessKind = (typeof MADNESS_KINDS)[number]

export const MADNESS_NAMES: Record<MadnessKind, string> = {
  bout: 'Bout of madness',
  temporary: 'Temporary insanity',
  indefinite: 'Indefinite insanity',
  permanent: 'Permanent insanity',
  phobia: 'Phobia',
  mania: 'Mania',
}

/** A bout, the insanity beneath it, or what it leaves behind. */
export const madness = z.object({
  id,
  kind: z.enum(MADNESS_KINDS),
  beganAt: z.int(),
  endsAt: z.int().nullable(),
  /** A bout's row, and the table that it is on. */
  effect: effectId.optional(),
  table: id.optional(),
  /** Of a phobia or a mania that came with one. */
  name: z.string().optional(),
})
export type Madness = z.output<typeof madness>
