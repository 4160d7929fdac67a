export const exchangeRequests = {}
