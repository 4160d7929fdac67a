/** Each is set well above what a table uses. Input past one is refused at once. */
export const LIMITS = {
  characters: 200,
  name: 120,
  notes: 20_000,
  message: 500,
  pictures: 5000,
  score: 100,
  points: 1000,
  advanceYears: 100,
  rolls: 5000,
} as const
