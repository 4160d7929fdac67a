export const hostRequests = {}

export type HostPush = never
