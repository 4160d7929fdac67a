export const forecastRequests = {}
