export const campaignsRequests = {}

export type CampaignsPush = never
