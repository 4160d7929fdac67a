import type { pendingRequests } from '../../shared/api/pending'
import type { phonesRequests } from '../../shared/api/phones'
import type { Handlers } from '../../shared/api/request'
import type { App } from '../service/app'

export function phonesHandlers({ phones }: App): Handlers<typeof phonesRequests> {
  return {
    'phones.on': ({ address }) => phones.turnOn(address),
    'phones.off': () => phones.turnOff(),
    'phones.adapters': () => phones.adapters(),
    'phones.change': (changes) => phones.change(changes),
    'phones.seat': ({ phone, who }) => phones.seats.seat(phone, who),
    'phones.revoke': ({ phone }) => phones.seats.revoke(phone),
  }
}

export function pendingHandlers({ pending, phones }: App): Handlers<typeof pendingRequests> {
  return {
    'pending.answer': ({ id, answers, confirmed }) => {
      const asks = pending.view?.asks.filter((ask) => answers.some((answer) => answer.ask === ask.id)) ?? []
      pending.answerAsGm(id, answers, confirmed)
      phones.stopWaitingFor(asks.map(({ who }) => who))
    },
    'pending.cancel': ({ id }) => pending.cancel(id),
  }
}
