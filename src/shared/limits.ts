/** Each is set well above what a table uses. Input past one is refused at once. */
export const LIMITS = {
  characters: 200,
  name: 120,
  notes: 20_000,
  score: 100,
  points: 1000,
  downtimeDays: 3660,
  /** Days of therapy in one downtime, over all its patients. */
  treatments: 30_000,
  advanceYears: 100,
  patients: 6,
  traits: 40,
  traitLevel: 10,
  factor: 100,
  boxes: 60,
  marks: 1000,
  gaugeKinds: 50,
  rolls: 5000,
} as const
