import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Script } from '../../../src/main/campaign/script'
import { titlesOf, type Contents } from '../../../src/renderer/reference/contents'
import { RULESET_IDS } from '../../../src/shared/rulesets/choosing'
import { attempt } from '../../../src/shared/result'
import { logPage } from '../../../src/main/campaign/views/entry'
import { tableView } from '../../../src/main/campaign/views/table'
import { anyFounding, anyMove } from '../../support/games'

const parts: Contents[] = await Promise.all(
  RULESET_IDS.map(
    async (id) => (await import(`../../../src/renderer/rulesets/${id}/chapters/contents.ts`)).contents,
  ),
)
const titles = titlesOf(parts)
const topics = titles.map(([topic]) => topic)
const rulings = parts.flatMap(({ rulings }) => rulings)

const PREFACE = `# Rulings

${parts.map(({ credit }) => credit).join('\n')}
Where these sources are silent or at odds, Wits End rules as follows. The app shows each ruling beside its rule, under **Rules**.

This page is made from each ruleset's \`chapters/contents.ts\`. To change it, edit that file and run \`npx vitest run rulings -u\`.`

test('docs/rulings.md says what the app says', async () => {
  const chapters = titles.flatMap(([topic, heading]) => {
    const sections = rulings
      .filter((ruling) => ruling.topic === topic)
      .map(({ title, ruling, reason }) => `### ${title}\n\n${ruling}\n\n**Why:** ${reason}`)
    return sections.length > 0 ? [`## ${heading}`, ...sections] : []
  })
  await expect(`${[PREFACE, ...chapters].join('\n\n')}\n`).toMatchFileSnapshot('../../../docs/rulings.md')
})

test('no two chapters share a topic', () => {
  expect([...new Set(topics)]).toEqual(topics)
})

const withoutChapter = (named: string[]) => [...new Set(named)].filter((topic) => !topics.includes(topic))

test('every ruling, and every link that is written into a screen, has its chapter', () => {
  const root = join(import.meta.dirname, '../../../src/renderer')
  const links = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.svelte'))
    .flatMap((file) => readFileSync(join(root, file), 'utf8').match(/(?<=\stopic=")[^"]+/g) ?? [])
  expect(links).not.toEqual([])
  expect(withoutChapter([...links, ...rulings.map(({ topic }) => topic)])).toEqual([])
})

test('every topic that a log line or a card names has its chapter', () => {
  const games = fc.sample(fc.tuple(anyFounding, fc.array(anyMove, { minLength: 60, maxLength: 60 })), {
    seed: 1,
    numRuns: 40,
  })
  const named = games.flatMap(([founding, moves]) => {
    const script = new Script(founding, 1, 0)
    const { campaign } = script
    const shown = moves.map((move) => {
      attempt(() => script.act(move(campaign)))
      return [tableView('', campaign), logPage(campaign, Infinity, 1)]
    })
    return JSON.stringify(shown).match(/(?<="topic":")[^"]+/g) ?? []
  })
  expect(new Set(named).size).toBeGreaterThan(6)
  expect(withoutChapter(named)).toEqual([])
})
