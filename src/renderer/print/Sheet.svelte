<script lang="ts">
  import type { Summary } from '../../shared/summary'
  import Legend from '../charts/Legend.svelte'
  import { bannerOf } from './naming'
  import Sections from './Sections.svelte'

  const { summary }: { summary: Summary } = $props()
  const plots = $derived(
    summary.sections.flatMap(({ blocks }) =>
      blocks.flatMap((block) => (block.type === 'profile' ? block.plots : [])),
    ),
  )
</script>

<article aria-label="Preview">
  <header>
    <p class="caps">{bannerOf(summary)}</p>
    <h1>{summary.title}</h1>
    <div class="spread">
      <p class="lead">{summary.lead}</p>
      <Legend {plots} />
    </div>
  </header>
  <Sections sections={summary.sections} />
  {#if summary.sections.length === 0}<p class="lead">There is nothing to tell yet.</p>{/if}
</article>

<style>
  /* Black on white, at its size on paper, whatever the theme and the window. */
  article {
    --ink: #000;
    --ink-soft: #000;
    --ink-faint: #444;
    --bad: #000;
    --grave: #000;
    --series-1: #000;
    --rule: #bbb;
    --rule-strong: #555;
    --text-xs: 8pt;
    --text-s: 9pt;
    --heading: 15pt;
    box-sizing: content-box;
    width: 180mm;
    color: var(--ink);
    font-size: 10pt;
    line-height: 1.3;

    :global(section) {
      margin-top: 4mm;
    }
  }

  header {
    padding-bottom: 1.5mm;
    border-bottom: 3px double var(--ink);
  }

  h1 {
    font-size: 22pt;
  }

  .lead {
    font-family: var(--font-book);
    font-style: italic;
  }

  @media screen {
    article {
      min-height: 160mm;
      margin: 0 auto;
      padding: 14mm 15mm;
      background: #fff;
      box-shadow: var(--shadow);
    }
  }
</style>
