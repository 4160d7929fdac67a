<script lang="ts">
  import ChevronLeft from 'lucide-static/icons/chevron-left.svg?icon'
  import ChevronRight from 'lucide-static/icons/chevron-right.svg?icon'
  import type { Tonight } from '../../shared/api/forecast'
  import { isPlayedOut } from '../../shared/plans'
  import { askOrComplain } from '../state'
  import { rulesets } from '../state/rulesets'
  import Button from '../ui/Button.svelte'
  import TonightHorror from './TonightHorror.svelte'

  const { open }: { open: NonNullable<Tonight['open']> } = $props()
  const { plan, place, of, scene, title, next, between } = $derived(open)
  const playedOut = $derived(isPlayedOut(scene))

  const turn = (step: 1 | -1): unknown => askOrComplain('forecast.turnTo', { plan, scene: place + step })
</script>

<div class="heading">
  <Button
    small
    variant="quiet"
    icon={ChevronLeft}
    label="Previous scene"
    disabled={place === 0 && 'This is the first scene.'}
    onclick={() => turn(-1)}
  />
  <span class="muted">{place + 1} of {of}</span>
  <Button
    small
    variant={playedOut && next ? 'primary' : 'quiet'}
    icon={ChevronRight}
    label="Next scene"
    title="Next: {next}"
    disabled={next === null && 'This is the last scene.'}
    onclick={() => turn(1)}
  />
  <h2 aria-live="polite"><bdi>{title}</bdi></h2>
</div>

<div class="scene">
  {#if scene.readAloud || scene.notes}
    <div class="texts">
      {#if scene.readAloud}<blockquote dir="auto">{scene.readAloud}</blockquote>{/if}
      {#if scene.notes}<p class="muted" dir="auto">{scene.notes}</p>{/if}
    </div>
  {/if}
  {#if scene.horrors.length > 0}
    <div class="horrors">
      {#if between}
        {#each rulesets() as { id, planner } (id)}<planner.SceneBreak />{/each}
      {/if}
      <ol>
        {#each scene.horrors as horror, index (`${plan} ${place} ${index}`)}
          <TonightHorror {horror} at={{ plan, scene: place, place: index }} />
        {/each}
      </ol>
    </div>
  {/if}
</div>

<style>
  .heading {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    white-space: nowrap;

    span {
      font-size: var(--text-xs);
    }
  }

  h2 {
    overflow-x: clip;
    min-width: 0;
    margin-inline-start: var(--space-1);
    font-size: var(--text-l);
    line-height: 1.2;
    text-overflow: ellipsis;
  }

  /* In a narrow window Run comes first, so that a long text never pushes it out of sight. */
  .scene {
    display: flex;
    flex-wrap: wrap-reverse;
    grid-column: 1 / -1;
    align-items: flex-end;
    gap: var(--space-2) var(--space-4);
    font-size: var(--text-s);
  }

  .texts,
  .horrors,
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }

  .texts {
    flex: 3 1 20rem;
    min-width: 0;
    line-height: 1.3;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  .horrors {
    flex: 2 1 16rem;
    min-width: 0;
  }

  blockquote {
    margin: 0;
    padding-inline-start: var(--space-3);
    border-inline-start: 2px solid var(--accent);
    font-family: var(--font-book);
    font-size: var(--text-m);
    font-style: italic;
  }

  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>
