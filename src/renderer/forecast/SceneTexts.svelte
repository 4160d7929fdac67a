<script lang="ts">
  import type { Scene } from '../../shared/plans'
  import TextField from '../ui/TextField.svelte'
  import type { Edited } from './editing'

  const { scene, save }: { scene: Scene; save(texts: Pick<Scene, 'notes' | 'readAloud'>): Edited } = $props()
</script>

<div class="texts">
  <div class="aloud">
    <TextField
      label="Text to read aloud"
      hideLabel
      placeholder="To read aloud"
      rows={1}
      value={scene.readAloud ?? ''}
      onsave={(readAloud) => save({ readAloud })}
    />
  </div>
  <TextField
    label="Scene’s notes"
    hideLabel
    placeholder="Your notes"
    rows={1}
    value={scene.notes ?? ''}
    onsave={(notes) => save({ notes })}
  />
</div>

<style>
  .texts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);

    :global(textarea) {
      min-height: 0;
      max-height: 14rem;
      field-sizing: content;
      resize: none;
    }

    :global(textarea:not(:hover, :focus, [aria-invalid])) {
      border-color: transparent;
      background: none;
    }
  }

  .aloud :global(textarea) {
    font-family: var(--font-book);
    font-style: italic;
  }
</style>
