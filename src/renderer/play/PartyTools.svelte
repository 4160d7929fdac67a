<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line'
  import Plus from '@lucide/svelte/icons/plus'
  import CurtainNotice from '../visibility/CurtainNotice.svelte'
  import PinnedHorrors from '../library/PinnedHorrors.svelte'
  import { annotate, chosen, openDialog, selection, table, usesGauges, usesSanity } from '../state'
  import { selected } from '../state/selection.svelte'
  import Button from '../ui/Button.svelte'
  import Checkbox from '../ui/Checkbox.svelte'
  import Menu from '../ui/Menu.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import AddDialog from './AddDialog.svelte'
  import { draft } from './check.svelte'
  import HistoryDialog from './HistoryDialog.svelte'
  import { menuFor } from './menus'

  const BARS = [
    { value: false, label: 'd20 check' },
    { value: true, label: 'Opposed action' },
  ]
</script>

<div class="row">
  <h1 class="sr-only">Play</h1>
  {#if usesSanity() && usesGauges()}
    <Segmented small label="Kind of roll" hideLabel options={BARS} bind:value={draft.opposing} />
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
    <Button small variant="quiet" icon={ChartLine} onclick={() => openDialog(HistoryDialog, {})}>
      History
    </Button>
    <Button small variant="quiet" icon={Plus} onclick={() => openDialog(AddDialog, {})}>Add character</Button>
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
</style>
