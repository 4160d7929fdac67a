<script lang="ts">
  import Monitor from 'lucide-static/icons/monitor.svg?icon'
  import MonitorOff from 'lucide-static/icons/monitor-off.svg?icon'
  import { SHARED_RULESETS } from '../../shared/rulesets'
  import Stage from '../players/Stage.svelte'
  import { annotate, query, table } from '../state'
  import Button from '../ui/Button.svelte'
  import Menu from '../ui/Menu.svelte'
  import Page from '../ui/Page.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import CastRow from './CastRow.svelte'
  import { curtainIsDown, openNotice, openPlayers, takeNoticeDown, toggleCurtain } from './controls'
  import { LEVEL_OPTIONS, LEVELS } from './levels'
  import OwnLevel from './OwnLevel.svelte'
  import { pictureOf } from './portraits'

  const OPEN = 'Open the display'
  const preview = query('display.preview', () => ({}))
  const displays = query('host.displays', () => ({}))
  let address = $state<string>()

  const curtain = $derived(curtainIsDown())
  const { visibility, notice, cards } = $derived(table())
  const secrets = $derived(SHARED_RULESETS.find(({ id }) => table().rulesets.includes(id))?.secrets)
  const places = $derived([
    ...(displays.value ?? []).map(({ id, label, current }) => ({
      label: `Full screen on ${label}${current ? ' (this screen)' : ''}`,
      run: () => openPlayers(id),
    })),
    { label: 'In a window', run: () => openPlayers() },
  ])
</script>

<!-- A TV is often plugged in after this screen is opened. -->
<svelte:window onfocus={displays.reload} />

<Page
  title="The players’ display"
  lead="A second window for a TV or projector. It is sent only what you allow."
>
  {#snippet tools()}
    <Button icon={curtain ? Monitor : MonitorOff} onclick={toggleCurtain}>
      {curtain ? 'Raise' : 'Lower'} the curtain <kbd aria-hidden="true">B</kbd>
    </Button>
    {#if displays.value?.length}
      <div role="presentation" onpointerenter={displays.reload} onfocusin={displays.reload}>
        <Menu label={OPEN} items={places} />
      </div>
    {:else}
      <Button variant="primary" onclick={async () => (address = await openPlayers())}>{OPEN}</Button>
    {/if}
  {/snippet}

  {#if address}
    <p class="address">
      Drag the new window to the other screen and make it full screen. If none opened, its address is
      <a href={address} target="_blank" rel="noreferrer">{address}</a>
    </p>
  {/if}

  <div class="columns">
    <figure aria-label="Preview">
      <div class={['screen', { curtain }]}><Stage view={preview.value ?? null} picture={pictureOf} /></div>
      <figcaption class={curtain ? 'problem' : 'muted'}>
        {curtain
          ? 'The curtain is down. This is what the players will see when it rises.'
          : 'What the players see now.'}
      </figcaption>
    </figure>
    <div class="stack">
      <div class="row">
        <Button onclick={openNotice}>Put up a line or picture</Button>
        {#if notice}<Button onclick={takeNoticeDown}>Take it down</Button>{/if}
      </div>
      <Segmented
        label="By default, players see"
        hint={LEVELS[visibility].shows}
        options={LEVEL_OPTIONS}
        value={visibility}
        onsave={(visibility) => annotate({ about: 'campaign', visibility })}
      />
      {#if cards.length > 0}
        <ul aria-label="Portraits and exceptions">
          {#each cards as card (card.id)}<CastRow {card} />{/each}
        </ul>
      {/if}
      <OwnLevel label="On a slip or a phone, a player sees their own character" />
      <p class="muted">
        {secrets} and a horror’s name stay secret until you reveal them with the eye beside each. Your notes are
        never shown.
      </p>
    </div>
  </div>
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 25rem;
    align-items: start;
    gap: var(--space-5);
  }

  .screen {
    aspect-ratio: 16 / 9;
    margin-bottom: var(--space-1);
    overflow: hidden;
    border: 1px solid var(--rule-strong);
    border-radius: var(--radius);
  }

  .curtain {
    outline: 2px dashed var(--grave);
  }

  figcaption {
    font-size: var(--text-s);
  }

  ul {
    margin: 0;
    padding: 0;
    border-top: 1px solid var(--rule);
  }

  .address {
    overflow-wrap: anywhere;
  }

  @media (width >= 56rem) {
    figure {
      position: sticky;
      top: var(--space-3);
    }
  }

  @media (width < 56rem) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
