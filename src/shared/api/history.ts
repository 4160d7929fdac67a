export const historyRequests = {}
