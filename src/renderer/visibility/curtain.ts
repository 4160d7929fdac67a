import { announce, pushed, askOrComplain } from '../state'

export const curtainIsDown = (): boolean => pushed('curtain')?.down ?? false

export async function toggleCurtain(): Promise<void> {
  const down = !curtainIsDown()
  const result = await askOrComplain('display.curtain', { down })
  if (result.ok) announce(down ? 'The curtain is down: the players see nothing.' : 'The curtain is up.')
}
