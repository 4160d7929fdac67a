import { SvelteMap } from 'svelte/reactivity'
import { PORTRAIT, portraitType, requirePortraitSize } from '../../shared/portrait'
import { refuse, Refused, type Result } from '../../shared/result'
import { ask } from '../state'
import { campaignId } from '../state/table.svelte'
import { pickFiles, toBase64 } from '../ui/files'

/** Enough for the largest that a 4K screen shows. */
const KEPT_PIXELS = 1200

const pictures = new SvelteMap<string, string>()
const asked = new Set<string>()

/** Reactive: nothing at first, then the picture. */
export function pictureOf(hash: string): string | undefined {
  if (!asked.has(hash)) {
    asked.add(hash)
    void ask('display.portrait', { hash }).then((result) => {
      if (result.ok && result.value) pictures.set(hash, result.value)
      else asked.delete(hash)
    })
  }
  return pictures.get(hash)
}

/** Nothing if the GM cancels. */
export async function choosePortrait(who: string): Promise<Result<void> | undefined> {
  const campaign = campaignId()
  const chosen = await choosePicture()
  return chosen?.ok ? ask('display.setPortrait', { who, data: chosen.value }, campaign) : chosen
}

/** A WebP file in base64, or nothing if the GM cancels. */
export async function choosePicture(): Promise<Result<string> | undefined> {
  const [file] = await pickFiles(PORTRAIT.types.join())
  if (!file) return undefined
  try {
    requirePortraitSize(file.size)
    portraitType(new Uint8Array(await file.arrayBuffer()))
    return { ok: true, value: await toBase64(await redrawn(file)) }
  } catch (error) {
    if (error instanceof Refused) return { ok: false, refusal: error.refusal }
    throw error
  }
}

/** Only the pixels are kept: a file's captions and prompts can give a secret away. */
async function redrawn(file: File): Promise<Blob> {
  const picture = await createImageBitmap(file).catch(() =>
    refuse('portrait-damaged', 'That picture is damaged, and cannot be shown.'),
  )
  const scale = Math.min(1, KEPT_PIXELS / Math.max(picture.width, picture.height))
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale))
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D
  context.imageSmoothingQuality = 'high'
  context.drawImage(picture, 0, 0, canvas.width, canvas.height)
  picture.close()
  return canvas.convertToBlob({ type: 'image/webp', quality: 0.9 })
}
