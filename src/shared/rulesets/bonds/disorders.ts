import type { Effect, RollTable } from '../../conditions'
import { SOURCE_NAMES, SOURCES, type Source } from './sources'

type Row = [id: string, name: string, noun: string, meaning: string]

// prettier-ignore
const ROWS: Record<Source, Row[]> = {
  violence: [
    ['flashbacks', 'Flashbacks', 'flashbacks', 'A sound or a smell, and it is all happening again.'],
    ['rage', 'Rage', 'fits of rage', 'A small slight is answered as if it were an attack.'],
    ['paranoia', 'Paranoia', 'paranoia', 'Anyone may be in on it, and kindness is the surest sign.'],
    ['addiction', 'Addiction', 'an addiction', 'One thing quiets the memory, and it takes more each time.'],
    ['sleeplessness', 'Sleeplessness', 'sleeplessness', 'Lies awake, or wakes up fighting.'],
    ['numbness', 'Numbness', 'a numbness of feeling', 'Feels nothing at a wound, a funeral or a birthday.'],
    ['weapon', 'Never unarmed', 'a need to be armed', 'Cannot eat, wash or sleep without a weapon in reach.'],
    ['recklessness', 'Recklessness', 'a reckless streak', 'Is only at ease in danger, and goes looking for it.'],
  ],
  helplessness: [
    ['anxiety', 'Anxiety', 'anxiety', 'Waits for the next disaster, and panics at any sign of it.'],
    ['depression', 'Depression', 'depression', 'Nothing helped then, so nothing seems worth trying now.'],
    ['obsession', 'Obsession', 'an obsession', 'One person or question crowds out all the rest.'],
    ['compulsion', 'Compulsion', 'a compulsion', 'Counts, checks or cleans, to keep it from happening again.'],
    ['confinement', 'Fear of confinement', 'a fear of confinement', 'Must be able to see the way out.'],
    ['body', 'Failing body', 'an illness with no cause', 'Under strain, a limb or a sense stops answering.'],
    ['guilt', 'Guilt', 'a crushing guilt', 'Goes over what should have been done, and seeks to pay for it.'],
    ['withdrawal', 'Withdrawal', 'a dread of company', 'Stops answering the door, the phone and the team.'],
  ],
  unnatural: [
    ['amnesia', 'Amnesia', 'amnesia', 'The worst hours go missing, and take others with them.'],
    ['fugue', 'Fugue', 'fugues', 'Walks off, and comes to somewhere else with no idea why.'],
    ['unreality', 'Unreality', 'a sense of unreality', 'The world is a stage set, and the body is someone else’s.'],
    ['megalomania', 'Megalomania', 'megalomania', 'Was shown the truth for a reason, and cannot be wrong.'],
    ['voices', 'Voices', 'an ear for voices', 'Something comments, and lately it gives advice.'],
    ['patterns', 'Patterns', 'an eye for hidden patterns', 'Finds the same message in static, timetables and rain.'],
    ['other-self', 'Another self', 'another self', 'Someone better able to bear it takes over for a while.'],
    ['taint', 'Taint', 'a belief in being tainted', 'Is sure that it got inside, and watches for the change.'],
  ],
}

export const disorderTable = (source: Source): string => `bonds/disorder/${source}`

export const BONDS_EFFECTS: Record<string, Effect> = Object.fromEntries(
  Object.values(ROWS)
    .flat()
    .map(([id, name, noun, meaning]) => [`bonds/${id}`, { name, does: `develops ${noun}`, meaning }]),
)

export const BONDS_TABLES: Record<string, RollTable> = Object.fromEntries(
  SOURCES.map((source) => [
    disorderTable(source),
    {
      name: 'Disorder',
      results: `Disorders from ${SOURCE_NAMES[source]}`,
      dice: '1d8',
      rows: ROWS[source].map(([id], place) => [place + 1, `bonds/${id}`] as const),
    },
  ]),
)

/** What temporary insanity makes an agent do. It is chosen, never rolled. */
export const REACTIONS = {
  flee: {
    name: 'Fleeing',
    does: 'flees',
    meaning: 'Gets away by any means, and leaves the rest behind.',
    play: 'Take the nearest way out, and do not look back to see who follows.',
    prompts: ['Runs for the car', 'Goes through the window', 'Bolts deeper into the building'],
  },
  struggle: {
    name: 'Struggling',
    does: 'lashes out',
    meaning: 'Fights whatever is nearest, past all sense.',
    play: 'Attack, and keep on after it has stopped moving.',
    prompts: ['Fires until the gun is empty', 'Goes at it bare-handed', 'Turns on whoever holds them back'],
  },
  submit: {
    name: 'Submitting',
    does: 'shuts down',
    meaning: 'Freezes or faints, and lets it happen.',
    play: 'Stop. Answer nobody, and go only where you are dragged.',
    prompts: ['Kneels and stares', 'Hides their face and hums', 'Drops where they stand'],
  },
} satisfies Record<string, Effect>
export type Reaction = keyof typeof REACTIONS
