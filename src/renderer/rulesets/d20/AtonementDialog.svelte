<script lang="ts">
  import { momentOf } from '../../state/calendar'
  import { count } from '../../../shared/words'
  import { nameOf, query } from '../../state'
  import Checkbox from '../../ui/Checkbox.svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import Field from '../../ui/Field.svelte'
  import Pager from '../../ui/Pager.svelte'
  import TextField from '../../ui/TextField.svelte'

  const { who }: { who: string } = $props()

  const PAGE = 8
  let offset = $state(0)
  let picked = $state<string[]>()
  let quest = $state('')

  const latest = query('play.losses', () => ({ who, limit: 1 }))
  const page = query('play.losses', () => ({ who, offset, limit: PAGE + 1 }))
  const losses = $derived(picked ?? latest.value?.map(({ id }) => id))

  function pick(id: string, caused: boolean): void {
    const others = losses?.filter((other) => other !== id) ?? []
    picked = caused ? [...others, id] : others
  }
</script>

<CommandDialog
  wide
  title="Atonement for {nameOf(who)}"
  description="It refunds what one unwitting evil act cost."
  action="Cast"
  command={losses
    ? { type: 'cast', spell: 'atonement', who: [who], losses, quest: quest.trim() || undefined }
    : null}
>
  <Field label="Losses that the act caused" field="losses" group>
    <div class="losses">
      {#each page.value?.slice(0, PAGE) ?? [] as { id, points, cause, clock, session } (id)}
        <Checkbox
          label="{count(points, 'point')}: {cause}"
          hint="{session > 0 ? `Session ${session} · ` : ''}{momentOf(clock)}"
          bind:value={() => losses?.includes(id) ?? false, (caused) => pick(id, !!caused)}
        />
      {/each}
    </div>
    <Pager latestFirst size={PAGE} more={(page.value?.length ?? 0) > PAGE} bind:offset />
  </Field>
  <TextField
    label="Quest or geas"
    field="quest"
    hint="Name one, and the refund waits until it is done."
    bind:value={quest}
  />
</CommandDialog>

<style>
  .losses {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr));
    gap: var(--space-1) var(--space-4);
  }
</style>
