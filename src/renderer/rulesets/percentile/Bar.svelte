<script lang="ts">
  import CheckBar from '../../play/CheckBar.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import { lossCheck, table } from './cards'

  const { own } = $derived(lossCheck.form)
  const set = (key: string) => (on?: boolean) => lossCheck.adjust({ own: { ...own, [key]: on || undefined } })
</script>

<CheckBar
  draft={lossCheck}
  whyCreature={table().rules['percentile/habituation']
    ? 'A character gets used to a kind of creature'
    : undefined}
>
  {#if own.tome}
    <Checkbox label="Full study" title="This is a tome" bind:value={() => !!own.study, set('study')} />
  {:else}
    <Checkbox
      label="Mythos"
      title="An insanity that it brings raises Mythos"
      bind:value={() => !!own.mythos, set('mythos')}
    />
  {/if}
</CheckBar>
