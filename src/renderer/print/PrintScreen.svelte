<script lang="ts">
  import ArrowLeft from 'lucide-static/icons/arrow-left.svg?icon'
  import Printer from 'lucide-static/icons/printer.svg?icon'
  import { untrack } from 'svelte'
  import type { Subject } from '../../shared/summary'
  import { back, pushed, query, askOrComplain } from '../state'
  import Button from '../ui/Button.svelte'
  import Empty from '../ui/Empty.svelte'
  import { saveFile } from '../ui/files'
  import Segmented from '../ui/Segmented.svelte'
  import { handout } from './handout.svelte'
  import { makeMarkdown } from './markdown'
  import { bannerOf, fileNameOf } from './naming'
  import { pageRule, printOut } from './output'
  import Sheet from './Sheet.svelte'
  import SubjectFields from './SubjectFields.svelte'

  const PAPERS = (['A4', 'Letter'] as const).map((value) => ({ value, label: value }))

  const { subject: first }: { subject: Subject } = $props()
  let subject = $derived(first)
  let players = $derived(('players' in first && first.players) || untrack(() => handout.ticked))
  const answer = query('history.summary', () => ({ ...subject, players }))
  const summary = $derived(answer.value)
  const paper = $derived(pushed('settings')?.settings.paper ?? 'A4')
  const fileName = $derived(summary ? fileNameOf(summary) : '')
  /** Until the answer comes, the sheet is still the last one, which may hold what a handout must not. */
  const unready = $derived(answer.loading ? 'The summary is still being written.' : answer.refusal?.message)

  $effect(() => {
    const style = document.createElement('style')
    style.textContent = pageRule(paper, summary ? `${bannerOf(summary)} · ${summary.title}` : '')
    document.head.append(style)
    return () => style.remove()
  })
</script>

<div class="printing">
  <div class="tools stack no-print">
    <div><Button variant="quiet" small icon={ArrowLeft} onclick={back}>Back</Button></div>
    <SubjectFields
      bind:subject
      bind:players={() => players, (ticked) => (players = handout.ticked = ticked)}
    />
    <Segmented
      label="Paper"
      options={PAPERS}
      value={paper}
      onsave={(paper) => askOrComplain('settings.change', { paper })}
    />
    <div class="outputs stack">
      <Button
        variant="primary"
        icon={Printer}
        disabled={unready}
        onclick={() => printOut('printer', fileName, paper)}
      >
        Print
      </Button>
      <Button disabled={unready} onclick={() => printOut('pdf', fileName, paper)}>Save as PDF</Button>
      <Button
        disabled={unready}
        onclick={() => summary && saveFile(`${fileName}.md`, makeMarkdown(summary), 'text/markdown')}
      >
        Save as Markdown
      </Button>
    </div>
    <p class="muted" role="status">{answer.loading ? 'Writing…' : ''}</p>
  </div>
  <div class="paper" aria-busy={answer.loading}>
    {#if summary}
      <Sheet {summary} />
    {:else}
      <h1 class="sr-only">Print</h1>
      {#if answer.refusal}<Empty title="Nothing to print">{answer.refusal.message}</Empty>{/if}
    {/if}
  </div>
</div>

<style>
  @media screen {
    .printing {
      display: grid;
      grid-template-columns: 14rem minmax(0, max-content);
      justify-content: center;
      align-items: start;
      gap: var(--space-5);
      padding: var(--space-5);
    }

    .tools {
      position: sticky;
      top: var(--space-5);
    }

    .paper {
      min-width: 210mm;
    }
  }

  @media screen and (width < 68rem) {
    .printing {
      grid-template-columns: minmax(0, 1fr);
    }

    .tools,
    .outputs {
      position: static;
      flex-flow: row wrap;
      align-items: end;
    }

    .tools :global(select) {
      max-width: 14rem;
    }
  }

  @media screen and (width < 53rem) {
    .paper {
      zoom: 0.72;
    }
  }

  @media print {
    :global(:focus-visible) {
      outline: none !important;
    }

    .paper[aria-busy='true'] {
      visibility: hidden;
    }
  }
</style>
