import type { Action } from '../state/action'

export const actions: Action[] = []
