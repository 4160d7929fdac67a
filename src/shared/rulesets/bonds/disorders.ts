import type { Effect, RollTable } from '../../conditions'
import { SOURCE_NAMES, SOURCES, type Source } from './sources'

type Row = [id: string, name: string, noun: string, meaning: string, play: string, prompts: string[]]

// prettier-ignore
const ROWS: Record<Source, Row[]> = {
  violence: [
    ['flashbacks', 'Flashbacks', 'flashbacks', 'A sound or a smell, and it is all happening again.',
      'Speak to the people who were there, not to those who are.',
      ['Back in the stairwell at any smell of bleach', 'Hits the floor when a door slams', 'Sees the same face on every casualty']],
    ['rage', 'Rage', 'fits of rage', 'A small slight is answered as if it were an attack.',
      'Go very quiet first. Afterwards, insist that they had it coming.',
      ['Cannot be touched from behind', 'Explodes at being told to calm down', 'Breaks things at home']],
    ['paranoia', 'Paranoia', 'paranoia', 'Anyone may be in on it, and kindness is the surest sign.',
      'Check everyone’s story, and give each of them a different one.',
      ['Sure that the team has an informer', 'Changes phones every week', 'Has been following their own partner']],
    ['addiction', 'Addiction', 'an addiction', 'One thing quiets the memory, and it takes more each time.',
      'Plan each day around it, and lie about it without thinking.',
      ['Painkillers, from three doctors', 'A bottle in the glovebox', 'Cards, with money that is not theirs']],
    ['sleeplessness', 'Sleeplessness', 'sleeplessness', 'Lies awake, or wakes up fighting.',
      'Lose the ends of sentences, and take every night shift.',
      ['Sleeps only in a parked car', 'Wakes at the minute that it happened', 'Dreams the shooting from the other side']],
    ['numbness', 'Numbness', 'a numbness of feeling', 'Feels nothing at a wound, a funeral or a birthday.',
      'Say the right words a moment late, in the wrong tone.',
      ['Feels nothing for their own child', 'Practises expressions in the mirror', 'Does not notice being hurt']],
    ['weapon', 'Never unarmed', 'a need to be armed', 'Cannot eat, wash or sleep without a weapon in reach.',
      'Always know where it is, and refuse to go where it cannot.',
      ['Showers with a pistol in a bag', 'Has a knife taped under every table', 'Will carry only the gun that saved them']],
    ['recklessness', 'Recklessness', 'a reckless streak', 'Is only at ease in danger, and goes looking for it.',
      'Volunteer before the plan is finished, and enjoy it.',
      ['Always first through the door', 'Drives at night with no lights', 'Has stopped wearing the vest']],
  ],
  helplessness: [
    ['anxiety', 'Anxiety', 'anxiety', 'Waits for the next disaster, and panics at any sign of it.',
      'Ask what happens if it goes wrong, and then ask again.',
      ['Panics when the phone rings', 'Calls home every hour', 'Cannot breathe in a crowd']],
    ['depression', 'Depression', 'depression', 'Nothing helped then, so nothing seems worth trying now.',
      'Do what you are asked, slowly, and propose nothing.',
      ['Has stopped opening the post', 'Sits in the car outside the house', 'Is giving their things away']],
    ['obsession', 'Obsession', 'an obsession', 'One person or question crowds out all the rest.',
      'Bring every conversation round to it.',
      ['The one victim who was never found', 'A wall of clippings in the garage', 'The eleven minutes missing from the tape']],
    ['compulsion', 'Compulsion', 'a compulsion', 'Counts, checks or cleans, to keep it from happening again.',
      'Finish it whatever else is happening, and be ashamed of it.',
      ['Checks each lock five times', 'Counts the team, again and again', 'Scrubs the car every night']],
    ['confinement', 'Fear of confinement', 'a fear of confinement', 'Must be able to see the way out.',
      'Stand by the door, and find reasons to wait outside.',
      ['Takes the stairs, however many', 'Cannot go below ground', 'Has taken the doors off at home']],
    ['body', 'Failing body', 'an illness with no cause', 'Under strain, a limb or a sense stops answering.',
      'Let it fail when it is most needed, and demand more tests.',
      ['The gun hand goes dead', 'Goes blind in the dark of a doorway', 'Loses their voice when calling for help']],
    ['guilt', 'Guilt', 'a crushing guilt', 'Goes over what should have been done, and seeks to pay for it.',
      'Take the blame for everything, and turn down every kindness.',
      ['Sends money to the widow', 'Rewrites the report every night', 'Visits the grave each week']],
    ['withdrawal', 'Withdrawal', 'a dread of company', 'Stops answering the door, the phone and the team.',
      'Answer in as few words as you can, and leave early.',
      ['Lives in a motel near home', 'Speaks only by text', 'Eats alone, in the car']],
  ],
  unnatural: [
    ['amnesia', 'Amnesia', 'amnesia', 'The worst hours go missing, and take others with them.',
      'Cover the gaps with guesses, and bristle when corrected.',
      ['Has lost the whole of that week', 'Does not remember their wedding', 'Finds notes in their own hand']],
    ['fugue', 'Fugue', 'fugues', 'Walks off, and comes to somewhere else with no idea why.',
      'Put down what you are holding, and calmly leave.',
      ['Keeps waking at the same bus station', 'Comes to with wet shoes', 'Has a key to a flat that they do not know']],
    ['unreality', 'Unreality', 'a sense of unreality', 'The world is a stage set, and the body is someone else’s.',
      'Watch events with mild interest, even those that could kill you.',
      ['Sees themself from above', 'Touches walls to see if they give', 'Thinks that their family are actors']],
    ['megalomania', 'Megalomania', 'megalomania', 'Was shown the truth for a reason, and cannot be wrong.',
      'Explain patiently, and give orders to people who outrank you.',
      ['Was spared because they are needed', 'Alone can read the signs', 'Believes that they cannot die']],
    ['voices', 'Voices', 'an ear for voices', 'Something comments, and lately it gives advice.',
      'Pause to listen before you answer.',
      ['A dead partner on the radio', 'A child in the air conditioning', 'Their own voice, a second early']],
    ['patterns', 'Patterns', 'an eye for hidden patterns', 'Finds the same message in static, timetables and rain.',
      'Write down every number, and show people the connections.',
      ['The same five digits everywhere', 'A map in the cracks of the ceiling', 'Messages in the weather report']],
    ['other-self', 'Another self', 'another self', 'Someone better able to bear it takes over for a while.',
      'Change your posture and your voice, and leave the other to explain.',
      ['Their cover identity takes over', 'A cold professional with no name', 'The child that they were at nine']],
    ['taint', 'Taint', 'a belief in being tainted', 'Is sure that it got inside, and watches for the change.',
      'Examine yourself daily, and keep those you love at arm’s length.',
      ['Measures a mark on their arm', 'Will not share a cup', 'Tests their own blood']],
  ],
}

export const disorderTable = (source: Source): string => `bonds/disorder/${source}`

export const BONDS_EFFECTS: Record<string, Effect> = Object.fromEntries(
  Object.values(ROWS)
    .flat()
    .map(([id, name, noun, meaning, play, prompts]) => [
      `bonds/${id}`,
      { name, does: `develops ${noun}`, meaning, play, prompts },
    ]),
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
