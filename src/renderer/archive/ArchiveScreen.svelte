<script lang="ts">
  import Download from 'lucide-static/icons/download.svg?icon'
  import Printer from 'lucide-static/icons/printer.svg?icon'
  import { count } from '../../shared/words'
  import { exportHistory, exportParty } from '../exchange/actions'
  import { preview } from '../print/actions'
  import { table } from '../state'
  import Button from '../ui/Button.svelte'
  import Menu from '../ui/Menu.svelte'
  import Page from '../ui/Page.svelte'
  import Tabs from '../ui/Tabs.svelte'
  import Characters from './Characters.svelte'
  import Chronicle from './Chronicle.svelte'
  import { place } from './place.svelte'
  import Sessions from './Sessions.svelte'
  import Whispers from './Whispers.svelte'

  const TABS = [
    { value: 'sessions', label: 'Sessions' },
    { value: 'history', label: 'History' },
    { value: 'characters', label: 'Characters' },
    { value: 'whispers', label: 'Whispers' },
  ] as const
  const EXPORTS = [
    { label: 'The party as CSV', run: exportParty },
    { label: 'The history as CSV', run: exportHistory },
  ]

  const reading = place()
</script>

<Page title="Archive" lead="{table().name}, {count(table().session.number, 'session')} so far">
  {#snippet tools()}
    <Button icon={Printer} onclick={() => preview({ of: 'campaign' })}>Campaign summary</Button>
    <Button icon={Printer} onclick={() => preview({ of: 'tracker' })}>Tracker sheet</Button>
    <Menu label="Export" icon={Download} items={EXPORTS} />
  {/snippet}
  <Tabs label="Parts of the archive" tabs={TABS} bind:value={reading.tab}>
    {#if reading.tab === 'sessions'}
      <Sessions />
    {:else if reading.tab === 'history'}
      <Chronicle />
    {:else if reading.tab === 'whispers'}
      <Whispers />
    {:else}
      <Characters />
    {/if}
  </Tabs>
</Page>
