import PlayScreen from '../play/PlayScreen.svelte'

/** Only the play screen is loaded at launch. */
export const SCREENS = {
  play: () => ({ default: PlayScreen }),
  campaigns: () => import('../campaigns/CampaignsScreen.svelte'),
  library: () => import('../library/LibraryScreen.svelte'),
  planner: () => import('../forecast/PlannerScreen.svelte'),
  archive: () => import('../archive/ArchiveScreen.svelte'),
  character: () => import('../archive/CharacterScreen.svelte'),
  print: () => import('../print/PrintScreen.svelte'),
  display: () => import('../visibility/DisplayScreen.svelte'),
  phones: () => import('../seats/PhonesScreen.svelte'),
  reference: () => import('../reference/ReferenceScreen.svelte'),
  settings: () => import('../settings/SettingsScreen.svelte'),
}

export type Screens = {
  [Name in keyof typeof SCREENS]: Awaited<ReturnType<(typeof SCREENS)[Name]>>['default']
}
