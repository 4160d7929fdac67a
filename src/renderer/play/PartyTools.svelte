<script lang="ts">
  import ChartLine from 'lucide-static/icons/chart-line.svg?icon'
  import Plus from 'lucide-static/icons/plus.svg?icon'
  import PinnedHorrors from '../library/PinnedHorrors.svelte'
  import { annotate, chosen, openDialog, selection, table } from '../state'
  import { menuFor } from '../state/action'
  import { rulesets } from '../state/rulesets'
  import { selected } from '../state/selection.svelte'
  import Button from '../ui/Button.svelte'
  import Checkbox from '../ui/Checkbox.svelte'
  import Menu from '../ui/Menu.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import CurtainNotice from '../visibility/CurtainNotice.svelte'
  import AddDialog from './AddDialog.svelte'
  import { showBar, shownBar } from './check-bars.svelte'
  import HistoryDialog from './HistoryDialog.svelte'

  const bars = $derived(rulesets().map(({ id, play }) => ({ value: id, label: play.checkBar.label })))
</script>

<div class="row">
  <h1 class="sr-only">Play</h1>
  {#if bars.length > 1}
    <Segmented small label="Kind of roll" hideLabel options={bars} bind:value={shownBar, showBar} />
  {/if}
  <Checkbox
    label="Players roll"
    title="Ask for each roll, to type in from real dice"
    value={table().dice === 'table'}
    onsave={(real) => annotate({ about: 'campaign', dice: real ? 'table' : 'app' })}
  />
  <CurtainNotice />
  <PinnedHorrors />
  <div class="row end">
    {#if selected().length > 0}<Button small variant="quiet" onclick={() => selection.clear()}>
        Select nobody
      </Button>{/if}
    <Button
      small
      variant="quiet"
      icon={ChartLine}
      label="History"
      onclick={() => openDialog(HistoryDialog, {})}
    >
      <span class="words">History</span>
    </Button>
    <Button small variant="quiet" icon={Plus} label="Add character" onclick={() => openDialog(AddDialog, {})}>
      <span class="words">Add character</span>
    </Button>
    <Menu
      small
      label={selected().length > 0 ? `${selected().length} selected` : 'Party'}
      items={menuFor(chosen(), 'character')}
    />
  </div>
</div>

<style>
  .row {
    gap: var(--space-1) var(--space-3);
  }

  .end {
    gap: var(--space-1);
    margin-left: auto;
  }

  @media (width < 72rem) {
    .words {
      display: none;
    }
  }
</style>
