import { expect, test } from 'vitest'
import { TITLES } from '../../../src/renderer/reference/contents'
import { RULINGS } from '../../../src/renderer/reference/rulings'
import { TOPICS } from '../../../src/shared/views'

const PREFACE = `# Rulings

Wits End plays the Sanity variant of _Unearthed Arcana_ (Open Game Content) and the record gauges of the _Creative Reckoning_
blog, which are made for Steffan O’Sullivan’s _Fudge_. Where they are silent or at odds, it rules as follows. The app shows each
ruling beside its rule, under **Rules**.

This page is made from \`src/renderer/reference/rulings.ts\`. To change it, edit that file and run \`npx vitest run rulings -u\`.`

test('docs/rulings.md says what the app says', async () => {
  const chapters = TOPICS.flatMap((topic) => {
    const rulings = RULINGS.filter((ruling) => ruling.topic === topic).map(
      ({ title, ruling, reason }) => `### ${title}\n\n${ruling}\n\n**Why:** ${reason}`,
    )
    return rulings.length > 0 ? [`## ${TITLES[topic]}`, ...rulings] : []
  })
  await expect(`${[PREFACE, ...chapters].join('\n\n')}\n`).toMatchFileSnapshot('../../../docs/rulings.md')
})
