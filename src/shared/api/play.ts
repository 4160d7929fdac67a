export const playRequests = {}

export type PlayPush = never
