import type { AnnotationOf } from '../../../shared/annotations'
import { refuse } from '../../../shared/result'
import type { Campaign } from '../campaign'

type Whisper = AnnotationOf<'whisper'> & Required<Pick<AnnotationOf<'whisper'>, 'sent'>>

/** Oldest first, with those taken back. */
export function allWhispers({ annotations }: Campaign): Whisper[] {
  return annotations.all('whisper').filter((whisper): whisper is Whisper => whisper.sent !== undefined)
}

/** Those that one player has, oldest first. */
export function whispersTo(campaign: Campaign, who: string): Whisper[] {
  return allWhispers(campaign).filter(({ sent, takenBack }) => !takenBack && sent.to.includes(who))
}

/** A second reading records nothing. Another's whisper is refused just as one that never was. */
export function markWhisperRead(campaign: Campaign, who: string, id: string, at: number): void {
  const whisper = whispersTo(campaign, who).find((one) => one.id === id)
  if (!whisper) refuse('unknown-id', 'There is no such whisper.', 'id')
  const { readBy = [] } = whisper
  if (!readBy.includes(who)) campaign.annotate({ about: 'whisper', id, readBy: [...readBy, who] }, at)
}
