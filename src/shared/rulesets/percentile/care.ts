export const MOST_MONTHS = 120
export const USUAL_QUALITY = 50

export const SETTINGS = ['private', 'institution', 'analysis'] as const
export type CareSetting = (typeof SETTINGS)[number]

export const SETTING_NAMES: Record<CareSetting, string> = {
  private: 'Private care',
  institution: 'Institution',
  analysis: 'Analysis',
}

/** `lost` is the month after a setback, in which nothing is rolled. */
export const CARE_OUTCOMES = ['gain', 'nothing', 'setback', 'lost'] as const
export type CareOutcome = (typeof CARE_OUTCOMES)[number]
