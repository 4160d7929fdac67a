export const barRequests = {}
