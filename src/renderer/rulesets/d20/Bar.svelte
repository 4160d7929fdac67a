<script lang="ts">
  import CheckBar from '../../play/CheckBar.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import { here, lossCheck, table } from './cards'

  const softens = $derived(table().rules.resistance !== 'off' || table().rules.habituation)
</script>

<CheckBar
  draft={lossCheck}
  whyCreature={softens ? 'Resistance and habituation apply only to creatures' : undefined}
>
  {#if here().some((card) => card.mind?.blanked)}
    <Checkbox
      label="Lingering"
      title="Mind blank holds it until the spell ends"
      bind:value={
        () => !!lossCheck.form.own.lingering,
        (lingering) => lossCheck.adjust({ own: { ...lossCheck.form.own, lingering: lingering || undefined } })
      }
    />
  {/if}
</CheckBar>
