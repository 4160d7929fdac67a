import { announce, annotate, table } from '../state'

export async function toggleCurtain(): Promise<void> {
  const curtain = !table().curtain
  const result = await annotate({ about: 'campaign', curtain })
  if (result.ok) announce(curtain ? 'The curtain is down: the players see nothing.' : 'The curtain is up.')
}
