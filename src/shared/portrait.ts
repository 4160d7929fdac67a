import { imageDimensionsFromData } from 'image-dimensions'
import { refuse } from './result'
import { signed } from './words'

export const PORTRAIT = {
  megabytes: 20,
  /** On either side. A small file can unpack to gigabytes. */
  pixels: 10_000,
  types: ['image/png', 'image/jpeg', 'image/webp', 'image/gif', 'image/avif'],
} as const

export function requirePortraitSize(bytes: number): void {
  if (bytes > PORTRAIT.megabytes * 2 ** 20)
    refuse('portrait-size', `That file is too large: a picture can be at most ${PORTRAIT.megabytes} MB.`)
}

/** The media type, going by the content alone. Refuses whatever cannot be a portrait. */
export function portraitType(bytes: Uint8Array): string {
  requirePortraitSize(bytes.length)
  const picture = imageDimensionsFromData(bytes)
  const type = PORTRAIT.types.find((type) => type === `image/${picture?.type}`)
  if (!picture || !type) refuse('portrait-type', 'That file is not a PNG, JPEG, WebP, GIF or AVIF picture.')
  if (Math.max(picture.width, picture.height) > PORTRAIT.pixels) {
    refuse(
      'portrait-size',
      `That picture is too large: it can be at most ${signed(PORTRAIT.pixels)} pixels a side.`,
    )
  }
  return type
}
