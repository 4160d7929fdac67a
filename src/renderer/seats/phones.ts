import type { PhonesPush, PhoneStatus } from '../../shared/api/phones'
import { listen } from '../bridge'
import { askOrComplain, go, nameOf, pushed, route, toast } from '../state'
import { dismiss, type Toast } from '../state/notices.svelte'

const OFF: PhonesPush = {
  topic: 'phones',
  url: null,
  onDisplay: false,
  asksRolls: true,
  phones: [],
}

export const phones = (): PhonesPush => pushed('phones') ?? OFF

export function phoneHolding(id: string): PhoneStatus | undefined {
  return phones().phones.find(({ seated, who }) => seated && who.includes(id))
}

export function seatPhone({ phone }: PhoneStatus, who: string[]): unknown {
  return who.length > 0
    ? askOrComplain('phones.seat', { phone, who })
    : askOrComplain('phones.revoke', { phone })
}

/** A late player is let in from any screen. To take a character from another phone needs a closer look. */
export function announceAskingPhones(): void {
  let known: string[] = []
  const shown = new Map<string, Toast>()
  const wish = ({ phone, who }: PhoneStatus): string => `${phone} ${who}`
  listen<'gm'>((push) => {
    if (push.topic !== 'phones') return
    const asking = push.phones.filter(({ seated }) => !seated)
    const fresh = route().screen === 'phones' ? [] : asking.filter((phone) => !known.includes(wish(phone)))
    known = asking.map(wish)
    for (const [asked, notice] of shown) {
      if (known.includes(asked)) continue
      dismiss(notice)
      shown.delete(asked)
    }
    for (const phone of fresh) {
      const [who] = phone.who
      const notice = toast(
        `Phone ${phone.tag} asks for ${who ? nameOf(who) : 'a seat'}.`,
        who && !phoneHolding(who)
          ? { label: 'Let in', run: () => seatPhone(phone, [who]) }
          : { label: 'Look', run: () => go({ screen: 'phones' }) },
      )
      shown.set(wish(phone), notice)
    }
  })
}
