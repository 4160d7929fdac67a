<script lang="ts">
  import { SOURCE_NAMES, SOURCES, type Source } from '../../../shared/rulesets/bonds/sources'
  import { nameOf } from '../../state'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import Select from '../../ui/Select.svelte'
  import { disorderOptions } from './options'

  const { who }: { who: string } = $props()

  const KINDS = [
    { value: null, label: 'Temporary insanity' },
    ...SOURCES.map((value) => ({ value, label: `A disorder from ${SOURCE_NAMES[value]}` })),
  ]
  let source = $state<Source | null>(null)
  let effect = $derived.by<string | null>(() => (void source, null))
</script>

<CommandDialog
  title="Impose an insanity on {nameOf(who)}"
  action="Impose"
  command={{ type: 'bonds/impose', who, source: source ?? undefined, effect: effect ?? undefined }}
>
  <Select label="Kind" options={KINDS} bind:value={source} />
  {#if source}
    <Select
      label="Disorder"
      field="effect"
      options={[{ value: null, label: 'Roll for it' }, ...disorderOptions(source)]}
      bind:value={effect}
    />
  {/if}
</CommandDialog>
