export type { Horror } from '../horror'

export const libraryRequests = {}

export type LibraryPush = never
