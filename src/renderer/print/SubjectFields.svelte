<script lang="ts">
  import type { Subject } from '../../shared/summary'
  import { openDialog, table } from '../state'
  import Button from '../ui/Button.svelte'
  import Checkbox from '../ui/Checkbox.svelte'
  import Select from '../ui/Select.svelte'

  let { subject = $bindable(), players = $bindable() }: { subject: Subject; players: boolean } = $props()

  const latest = $derived(table().session.number)
  const kinds = $derived([
    { value: 'session' as const, label: 'A session' },
    { value: 'character' as const, label: 'A character', disabled: table().cards.length === 0 },
    { value: 'slip' as const, label: 'A slip for one player', disabled: table().cards.length === 0 },
    { value: 'campaign' as const, label: 'The campaign' },
    { value: 'tracker' as const, label: 'Tracker sheet' },
  ])
  const sessions = $derived(
    Array.from({ length: latest + 1 }, (_, back) => ({
      value: latest + 1 - back,
      label: back === 0 ? `Before session ${latest + 1}` : `Session ${latest + 1 - back}`,
    })),
  )

  function choose(of: Subject['of'] = 'campaign'): void {
    if (of === 'session') subject = { of, number: Math.max(1, latest) }
    else if (of === 'character' || of === 'slip') subject = { of, who: table().cards[0]?.id ?? '' }
    else subject = { of }
  }

  const change = (changes: object): unknown => (subject = { ...subject, ...changes })
</script>

<Select label="What to print" options={kinds} value={subject.of} onsave={(of) => void choose(of)} />
{#if subject.of === 'session'}
  <Select
    label="Session"
    options={sessions}
    value={subject.number}
    onsave={(number) => void change({ number })}
  />
{:else if subject.of === 'character' || subject.of === 'slip'}
  <Select
    label="Character"
    options={table().cards.map(({ id, name }) => ({ value: id, label: name }))}
    value={subject.who}
    onsave={(who) => void change({ who })}
  />
{/if}
{#if subject.of !== 'tracker' && subject.of !== 'slip'}
  <Checkbox label="Players’ handout" hint="Only what the players’ display may show." bind:value={players} />
{/if}
{#if subject.of === 'session' && subject.number <= latest && players}
  {const session = $derived({ number: subject.number, title: '', notes: '' })}
  <Button onclick={() => openDialog(import('../play/SessionDialog.svelte'), { session })}>
    Write a title and recap
  </Button>
{/if}
