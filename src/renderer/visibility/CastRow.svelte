<script lang="ts">
  import ImagePlus from 'lucide-static/icons/image-plus.svg?icon'
  import X from 'lucide-static/icons/x.svg?icon'
  import type { Visibility } from '../../shared/annotations'
  import { isHere } from '../../shared/party'
  import type { Card } from '../../shared/views'
  import { annotate, table } from '../state'
  import Button from '../ui/Button.svelte'
  import Select from '../ui/Select.svelte'
  import { LEVELS, optionsAfter } from './levels'
  import { choosePortrait, pictureOf } from './portraits'

  const { card }: { card: Card } = $props()

  let problem = $state<string>()
  const picture = $derived(card.portrait && pictureOf(card.portrait))
  const options = $derived(optionsAfter(`Default (${LEVELS[table().visibility].label.toLowerCase()})`))

  async function choose(): Promise<void> {
    const result = await choosePortrait(card.id)
    problem = result?.ok === false ? result.refusal.message : undefined
  }
</script>

<li>
  <Button
    class="portrait"
    icon={picture ? undefined : ImagePlus}
    label="{card.portrait ? 'Change' : 'Add'} {card.name}’s portrait"
    onclick={choose}
  >
    {#if picture}<img src={picture} alt="" />{/if}
  </Button>
  <div class="name">
    <bdi>{card.name}</bdi>
    {#if !isHere(card)}<span class="muted">{card.presence}, so not shown</span>{/if}
  </div>
  {#if card.portrait}
    <Button
      small
      variant="quiet"
      icon={X}
      label="Remove {card.name}’s portrait"
      onclick={() => annotate({ about: 'character', id: card.id, portrait: null })}
    />
  {/if}
  <div class="level">
    <Select
      label="What players see of {card.name}"
      hideLabel
      {options}
      value={card.visibility ?? 'default'}
      onsave={(level: Visibility | 'default') =>
        annotate({ about: 'character', id: card.id, visibility: level === 'default' ? null : level })}
    />
  </div>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
    padding: var(--space-1) 0;
    border-bottom: 1px solid var(--rule);

    :global(.portrait) {
      width: 2.25rem;
      height: 2.75rem;
      padding: 0;
      overflow: hidden;
      border-radius: 2rem 2rem var(--radius) var(--radius);
    }
  }

  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }

  .name {
    display: grid;
    flex: 1 1 0;
    min-width: 0;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  bdi {
    justify-self: start;
    font-family: var(--font-book);
    font-weight: 700;
  }

  .level {
    width: 10rem;
  }

  p {
    width: 100%;
  }
</style>
