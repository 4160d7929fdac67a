<script lang="ts">
  import FolderOpen from 'lucide-static/icons/folder-open.svg?icon'
  import Plus from 'lucide-static/icons/plus.svg?icon'
  import { untrack } from 'svelte'
  import type { Listing } from '../../shared/api/campaigns'
  import { keysOf } from '../../shared/words'
  import { openDialog, pushed, query, askOrComplain } from '../state'
  import Button from '../ui/Button.svelte'
  import Empty from '../ui/Empty.svelte'
  import Page from '../ui/Page.svelte'
  import Tabs from '../ui/Tabs.svelte'
  import CampaignRow from './CampaignRow.svelte'
  import NewCampaignDialog from './NewCampaignDialog.svelte'
  import { openSample } from './opening'
  import OtherSamples from './OtherSamples.svelte'
  import { importCampaign } from './transfer'
  import Welcome from './Welcome.svelte'

  const SHELVES = {
    current: { label: 'Current', empty: 'No campaign is under way', hint: 'Begin a new one, or import one.' },
    archived: {
      label: 'Archived',
      empty: 'Nothing is archived',
      hint: 'Archive a finished campaign to keep it whole, but out of the way.',
    },
    binned: {
      label: 'Bin',
      empty: 'The bin is empty',
      hint: 'What you put here stays until you delete it for good.',
    },
  }
  type Shelf = keyof typeof SHELVES

  const campaigns = query('campaigns.list', () => ({}))
  let shelf = $state<Shelf>('current')

  const shelfOf = ({ binned, archived }: Listing): Shelf =>
    binned ? 'binned' : archived ? 'archived' : 'current'
  const on = (shelf: Shelf): Listing[] =>
    campaigns.value?.filter((listing) => shelfOf(listing) === shelf) ?? []
  const tabs = $derived(
    keysOf(SHELVES).map((value) => ({
      value,
      label: SHELVES[value].label + (on(value).length > 0 ? ` (${on(value).length})` : ''),
    })),
  )

  $effect(() => {
    if (pushed('campaigns')) untrack(campaigns.reload)
  })
</script>

{#if campaigns.value?.length === 0}
  <Welcome />
{:else if campaigns.value || campaigns.refusal}
  <Page title="Campaigns" narrow>
    {#snippet tools()}
      <Button onclick={importCampaign}>Import a campaign</Button>
      <Button icon={Plus} onclick={() => openDialog(NewCampaignDialog, {})}>New campaign</Button>
    {/snippet}
    {#if campaigns.refusal}
      <p class="problem" role="alert">{campaigns.refusal.message}</p>
    {:else}
      <Tabs label="Shelves" {tabs} bind:value={shelf}>
        {#if on(shelf).length > 0}
          <ul class="stack">
            {#each on(shelf) as listing (listing.id)}<CampaignRow {listing} />{/each}
          </ul>
        {:else}
          <Empty title={SHELVES[shelf].empty}><p>{SHELVES[shelf].hint}</p></Empty>
        {/if}
      </Tabs>
    {/if}
    <div class="spread">
      <Button variant="quiet" small onclick={() => openSample()}>Open the sample</Button>
      <OtherSamples />
      <Button
        variant="quiet"
        small
        icon={FolderOpen}
        onclick={() => askOrComplain('host.showDataFolder', {})}
      >
        Show data folder
      </Button>
    </div>
  </Page>
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>
