<script lang="ts">
  import type { PhoneStatus } from '../../shared/api/phones'
  import { list } from '../../shared/words'
  import { nameOf, table } from '../state'
  import Button from '../ui/Button.svelte'
  import type { MenuItem } from '../ui/menu'
  import Menu from '../ui/Menu.svelte'
  import { phoneHolding, seatPhone } from './phones'

  const { phone }: { phone: PhoneStatus } = $props()
  const { tag, who, seated, connected } = $derived(phone)
  const names = $derived(list(who.map(nameOf).filter(Boolean)))
  const rival = $derived(!seated && who[0] ? phoneHolding(who[0]) : undefined)

  function items(group: string, ids: string[], held: (id: string) => string[]): MenuItem[] {
    return ids.map((id) => {
      const other = phoneHolding(id)
      const detail = other && other.phone !== phone.phone ? `from phone ${other.tag}` : undefined
      return { group, label: nameOf(id), detail, run: () => seatPhone(phone, held(id)) }
    })
  }

  const changes = $derived.by(() => {
    const others = table().cards.flatMap(({ id, presence }) =>
      presence === 'retired' || who.includes(id) ? [] : id,
    )
    if (!seated) return items('Let in as', others, (id) => [id])
    return [
      ...items('Move to', others, (id) => [id]),
      ...items('Also play', others, (id) => [...who, id]),
      ...items('Give up', who.length > 1 ? who : [], (id) => who.filter((other) => other !== id)),
    ]
  })
</script>

<li class="row" aria-label="Phone {tag}">
  <p>
    {#if seated}<bdi>{names || 'Nobody'}</bdi>{:else if names}Asks for <bdi>{names}</bdi>{:else}Asks for a
      seat{/if}
    <span class={['muted', { connected }]}>
      Phone {tag}, {connected ? 'connected' : 'not connected'}{rival
        ? `. Takes the seat of phone ${rival.tag}`
        : ''}
    </span>
  </p>
  {#if !seated && names}<Button variant="primary" onclick={() => seatPhone(phone, who)}>Let in</Button>{/if}
  {#if changes.length > 0}<Menu label={seated ? 'Change' : 'Seat as'} items={changes} />{/if}
  <Button variant="quiet" onclick={() => seatPhone(phone, [])}>{seated ? 'Revoke' : 'Turn away'}</Button>
</li>

<style>
  li {
    padding-block: var(--space-2);
    border-bottom: 1px solid var(--rule);
  }

  p {
    flex: 1 1 9rem;
    min-width: 0;
    line-height: 1.2;
  }

  bdi {
    font-family: var(--font-book);
    font-weight: 700;
  }

  span {
    display: block;
    font-size: var(--text-s);
  }

  .connected {
    color: var(--good);
  }
</style>
