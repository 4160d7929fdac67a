<script lang="ts" module>
  import { onLeavingCampaign } from '../../state/table.svelte'

  /** The same caster usually casts again. */
  let lastCasterLevel: number | undefined
  onLeavingCampaign(() => (lastCasterLevel = undefined))
</script>

<script lang="ts">
  import { untrack } from 'svelte'
  import type { CommandOf } from '../../../shared/commands'
  import { SPELL_IDS, SPELLS, needsCasterLevel, type SpellId } from '../../../shared/rulesets/d20/spells'
  import { list } from '../../../shared/words'
  import { act, nameOf, openDialog, query } from '../../state'
  import Button from '../../ui/Button.svelte'
  import CharacterPicker from '../../ui/CharacterPicker.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import { mindedAmong, mindedCards, party } from './cards'
  import EpisodeField from './EpisodeField.svelte'
  import SpellChoice from './SpellChoice.svelte'

  const { who: given, close }: { who: string[]; close: () => void } = $props()

  let who = $state(untrack(() => mindedAmong(given)))
  let casterLevel = $state<number | undefined>(
    lastCasterLevel ?? Math.max(1, ...party().map(({ level }) => level)),
  )
  let points = $state<number>()
  let insanity = $state<string>()

  const only = $derived(who.length === 1 ? who[0] : undefined)
  const latest = query('play.losses', () => (only ? { who: only, limit: 1 } : null))
  /** Restoration is the spell that reads every field, so its refusals are shown beside them. */
  const fullest = query('play.preview', () => ({ command: casting('restoration') }))

  function casting(spell: SpellId): CommandOf<'cast'> {
    const rule = SPELLS[spell]
    return {
      type: 'cast',
      spell,
      who,
      casterLevel: needsCasterLevel(rule) ? casterLevel : undefined,
      points: rule.points === 'caster-level' ? points : undefined,
      insanity: rule.ends === 'one-episode' ? insanity : undefined,
      losses: rule.points === 'refund' ? latest.value?.map(({ id }) => id) : undefined,
    }
  }

  function choose(spell: SpellId): void {
    if (needsCasterLevel(SPELLS[spell])) lastCasterLevel = casterLevel
    if (only && SPELLS[spell].points === 'refund')
      void openDialog(import('./AtonementDialog.svelte'), { who: only })
    else void act($state.snapshot(casting(spell)))
    close()
  }
</script>

<Dialog wide title={who.length > 0 && who.length < 4 ? `A spell for ${list(who.map(nameOf))}` : 'A spell'}>
  <CharacterPicker
    label="Targets"
    cards={mindedCards(given)}
    onsave={() => (insanity = undefined)}
    bind:value={who}
  />
  {#if given.length > 2}
    <div class="spread">
      <p class="muted">Most spells have one target.</p>
      <Button small onclick={() => (who = [])}>Clear the targets</Button>
    </div>
  {/if}
  <div class="fields">
    <NumberField
      label="Caster level"
      field="casterLevel"
      refusal={fullest.refusal}
      data-autofocus
      bind:value={casterLevel}
    />
    <NumberField
      label="Restoration’s points"
      placeholder="As many as it can"
      field="points"
      refusal={fullest.refusal}
      bind:value={points}
    />
    {#if only}<EpisodeField label="Lesser restoration ends" who={only} bind:value={insanity} />{/if}
  </div>
  <ul aria-label="Spells">
    {#each SPELL_IDS as spell (spell)}
      <li><SpellChoice casting={casting(spell)} onchoose={() => choose(spell)} /></li>
    {/each}
  </ul>
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(18rem, 1fr));
    gap: var(--space-1) var(--space-2);
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>
