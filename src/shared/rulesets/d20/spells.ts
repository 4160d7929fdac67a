import { keysOf } from '../../words'

export interface Spell {
  name: string
  /** What Sanity rises by or to. */
  points?: 'caster-level' | 'to-zero' | 'to-half' | 'to-maximum' | 'refund'
  ends?: 'one-episode' | 'temporary' | 'temporary-and-indefinite'
  /** A spell that stays on the character. */
  ward?: 'calm' | 'blank'
  /** `always-lifts` holds under either house rule. */
  onPermanent: 'refused' | 'masks' | 'lifts' | 'always-lifts'
  xpPerPoint?: number
  severalTargets?: true
  summary: string
}

const WISH = {
  points: 'to-maximum',
  ends: 'temporary-and-indefinite',
  onPermanent: 'always-lifts',
  severalTargets: true,
  summary: 'Restores all Sanity and ends every insanity.',
} as const

const TABLE = {
  'lesser-restoration': {
    name: 'Lesser restoration',
    ends: 'one-episode',
    onPermanent: 'refused',
    summary: 'Ends one temporary episode.',
  },
  restoration: {
    name: 'Restoration',
    points: 'caster-level',
    ends: 'temporary',
    onPermanent: 'refused',
    xpPerPoint: 100,
    summary:
      'Restores up to a point for each caster level, at 100 XP a point, and ends all temporary insanity.',
  },
  heal: {
    name: 'Heal',
    points: 'to-zero',
    ends: 'temporary',
    onPermanent: 'lifts',
    summary: 'Ends all temporary insanity, and brings someone at 0 or less to a stable 0.',
  },
  'greater-restoration': {
    name: 'Greater restoration',
    points: 'to-half',
    ends: 'temporary',
    onPermanent: 'lifts',
    summary: 'Raises Sanity to half its maximum and ends all temporary insanity.',
  },
  'limited-wish': {
    name: 'Limited wish',
    points: 'to-half',
    ends: 'temporary-and-indefinite',
    onPermanent: 'lifts',
    summary: 'Raises Sanity to half its maximum and ends temporary and indefinite insanity.',
  },
  wish: { name: 'Wish', ...WISH },
  miracle: { name: 'Miracle', ...WISH },
  'calm-emotions': {
    name: 'Calm emotions',
    ward: 'calm',
    onPermanent: 'masks',
    severalTargets: true,
    summary: 'Masks all symptoms for a round for each caster level. Timers and the slide run on.',
  },
  'mind-blank': {
    name: 'Mind blank',
    ward: 'blank',
    onPermanent: 'refused',
    summary: 'For 24 hours, losses are ignored and the slide is paused. Lingering losses land when it ends.',
  },
  atonement: {
    name: 'Atonement',
    points: 'refund',
    onPermanent: 'refused',
    summary: 'Refunds what one unwitting evil act cost, at once or after a quest.',
  },
} satisfies Record<string, Spell>

export type SpellId = keyof typeof TABLE
export const SPELLS: Record<SpellId, Spell> = TABLE
export const SPELL_IDS = keysOf(TABLE)

export function needsCasterLevel({ points, ward }: Spell): boolean {
  return points === 'caster-level' || ward === 'calm'
}
