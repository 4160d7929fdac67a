<script lang="ts">
  import { ask, askOrComplain, query } from '../state'
  import Button from '../ui/Button.svelte'
  import Checkbox from '../ui/Checkbox.svelte'
  import Empty from '../ui/Empty.svelte'
  import Page from '../ui/Page.svelte'
  import QrCode from '../ui/QrCode.svelte'
  import Select from '../ui/Select.svelte'
  import OwnLevel from '../visibility/OwnLevel.svelte'
  import PhoneRow from './PhoneRow.svelte'
  import { phones } from './phones'

  const adapters = query('phones.adapters', () => ({}))
  const { url, onDisplay, asksRolls, phones: all } = $derived(phones())
  const address = $derived(url ? new URL(url).hostname : '')
  const networks = $derived.by(() => {
    const own = (adapters.value ?? []).map(({ name, address }) => ({
      value: address,
      label: `${name} (${address})`,
    }))
    return own.some(({ value }) => value === address) ? own : [{ value: address, label: address }, ...own]
  })
</script>

<!-- The Wi-Fi is often joined after this screen is opened. -->
<svelte:window onfocus={adapters.reload} ononline={adapters.reload} />

<Page title="Phones" lead="A seat for each player, to roll and to hear what only their character knows.">
  {#snippet tools()}
    {#if url}<Button onclick={() => askOrComplain('phones.off', {})}>Turn phones off</Button>{/if}
  {/snippet}

  <div class={{ columns: url }}>
    {#if url}
      <div class="stack">
        <QrCode {url} />
        <p class="url">{url}</p>
        <Checkbox
          label="Show the code on the display"
          value={onDisplay}
          onsave={(onDisplay) => ask('phones.change', { onDisplay })}
        />
        {#if networks.length > 1}
          <Select
            label="Network"
            options={networks}
            value={address}
            onsave={(address) => ask('phones.on', { address })}
          />
        {/if}
      </div>
    {:else}
      <Empty title="Phones are off">
        <p>
          Players scan a code, with nothing to install. It works over your own Wi-Fi and is not encrypted, so
          use a network that you trust.
        </p>
        <Button variant="primary" onclick={() => askOrComplain('phones.on', {})}>Turn phones on</Button>
      </Empty>
    {/if}

    <div class="stack">
      {#if all.length > 0}
        <ul aria-label="Phones">
          {#each all as phone (phone.phone)}<PhoneRow {phone} />{/each}
        </ul>
      {:else if url}
        <p class="prose">
          Have each player scan the code and pick their character. They appear here to be let in.
        </p>
      {/if}
      {#if url}
        <div class="fields">
          <OwnLevel label="Players see of their own character" />
        </div>
        <Checkbox
          label="Ask each phone for its own rolls"
          value={asksRolls}
          onsave={(asksRolls) => ask('phones.change', { asksRolls })}
        />
        <details open={!all.some(({ connected }) => connected)}>
          <summary>If a phone cannot connect</summary>
          <ol>
            <li>Put it on the same Wi-Fi as this computer, with any VPN off.</li>
            <li>
              Let Wits End (or Node) through this computer’s firewall. On Windows, make the network private.
            </li>
            <li>
              A guest, hotel or café network keeps devices apart. Put everyone on one phone’s hotspot instead.
            </li>
            {#if networks.length > 1}<li>Pick another network under the code.</li>{/if}
          </ol>
        </details>
      {/if}
    </div>
  </div>
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, min(20rem, 36%)) minmax(0, 40rem);
    align-items: start;
    gap: var(--space-5);
  }

  .url {
    font-size: var(--text-l);
    text-align: center;
    overflow-wrap: anywhere;
    user-select: all;
  }

  ul {
    margin: 0;
    padding: 0;
  }

  .fields {
    max-width: 18rem;
  }

  details {
    color: var(--ink-soft);
  }

  summary {
    cursor: pointer;
  }

  ol {
    margin-block: var(--space-1);
  }
</style>
