<script lang="ts">
  import { sharedRulesets } from '../../shared/rulesets/choosing'
  import { covered } from '../reference/edition'
  import { askOrComplain, hasTable, pushed, table } from '../state'
  import { allRulesets } from '../state/rulesets'
  import Page from '../ui/Page.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import CalendarField from './CalendarField.svelte'
  import CampaignFields from './CampaignFields.svelte'
  import { houseRulesFor } from './house-rules'
  import HouseRuleRow from './HouseRuleRow.svelte'
  import RollTables from './RollTables.svelte'

  const THEMES = [
    { value: 'dark', label: 'Dark' },
    { value: 'paper', label: 'Paper' },
  ] as const
  const theme = $derived(pushed('settings')?.settings.theme)
</script>

<Page narrow title="Settings" lead="Everything here is saved as you change it.">
  {#if hasTable()}
    <section class="stack">
      <h2>This campaign</h2>
      <CampaignFields />
      <CalendarField />
    </section>
  {/if}
  <section class="stack">
    <h2>This computer</h2>
    <Segmented
      label="Theme"
      options={THEMES}
      value={theme}
      onsave={(theme) => askOrComplain('settings.change', { theme })}
    />
  </section>
  {#if hasTable()}
    <section class="stack">
      <h2>House rules</h2>
      <p class="muted">
        A change applies from now on and never rewrites history. It is logged, and can be undone.
      </p>
      <div>
        {#each houseRulesFor(sharedRulesets(table().rulesets)) as name (name)}<HouseRuleRow {name} />{/each}
      </div>
    </section>
    <section class="stack">
      <h2>Roll tables and veils</h2>
      <p class="muted">
        Edit a table, or paste one in its place. Tick whatever your players would rather not meet: a veiled
        result is rolled again.
      </p>
      <RollTables />
    </section>
    {#each allRulesets().flatMap( ({ id, settings }) => (settings && covered().some((each) => each.id === id) ? settings : []) ) as { title, load } (title)}
      <section class="stack">
        <h2>{title}</h2>
        {#await load() then { default: Fields }}<Fields />{/await}
      </section>
    {/each}
  {:else}
    <p class="muted">Open a campaign to set its house rules.</p>
  {/if}
</Page>

<style>
  section + section {
    margin-top: var(--space-4);
  }
</style>
