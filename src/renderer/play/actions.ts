import type { Action } from '../state/action'
import { timeActions } from './time'

export const actions: Action[] = [...timeActions]
