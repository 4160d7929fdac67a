export const RANKS_NEEDED = 5
export const CARE_DC = 15
export const THERAPY_DC = 20
