export const displayRequests = {}

export type PlayersPush = never
