<script lang="ts">
  import { untrack } from 'svelte'
  import { nameOf, openDialog } from '../../state'
  import { cardOf } from './cards'
  import Button from '../../ui/Button.svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import WisdomField from './WisdomField.svelte'

  const { who, close }: { who: string; close: () => void } = $props()

  const mind = untrack(() => cardOf(who)?.mind)
  let base = $state(mind?.wisdom.base)
  let drain = $state(mind?.wisdom.drain)
  let damage = $state(mind?.wisdom.damage)
  let boost = $state(mind?.wisdom.boost)
  let cut = $state(mind?.cut)

  function correct(): void {
    void openDialog(import('./CorrectionDialog.svelte'), { who })
    close()
  }
</script>

<CommandDialog
  title="{nameOf(who)}’s Wisdom"
  description="For what happens in the story: when the maximum falls, Sanity falls with it. Each is the new total."
  action="Apply"
  command={{
    type: 'scores',
    who,
    base: base ?? NaN,
    drain: drain ?? 0,
    damage: damage ?? 0,
    boost: boost ?? 0,
    cut: cut ?? 0,
  }}
>
  <div class="fields">
    <WisdomField label="Base Wisdom" field="base" hint="Raise it for an increase." bind:value={base} />
    <NumberField label="Drain" field="drain" hint="Lowers the maximum." data-autofocus bind:value={drain} />
    <NumberField label="Cut to the maximum" field="cut" hint="In points of Sanity." bind:value={cut} />
    <NumberField label="Damage" field="damage" hint="Shocks come sooner." bind:value={damage} />
    <NumberField label="Boost" field="boost" hint="Shocks come later." bind:value={boost} />
  </div>
  {#snippet extra()}<Button variant="quiet" onclick={correct}>It was a typing mistake…</Button>{/snippet}
</CommandDialog>
