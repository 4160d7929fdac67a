export const libraryRequests = {}

export type LibraryPush = never
