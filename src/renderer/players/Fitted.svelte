<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    /** It is fitted again whenever this changes. */
    content: unknown
    /** Set from the top, where it would be centred. */
    top?: boolean
    children: Snippet
  }

  const STEP = 0.94
  const SMALLEST = 0.1

  const { content, top, children }: Props = $props()

  function fitted(room: HTMLElement): () => void {
    void content
    function fit(): void {
      for (let scale = 1; scale > SMALLEST; scale *= STEP) {
        room.style.fontSize = `${scale}em`
        if (room.scrollHeight <= room.clientHeight && room.scrollWidth <= room.clientWidth) return
      }
    }
    const observer = new ResizeObserver(fit)
    observer.observe(room)
    document.fonts.addEventListener('loadingdone', fit)
    return () => {
      observer.disconnect()
      document.fonts.removeEventListener('loadingdone', fit)
    }
  }
</script>

<!-- It fills its parent, and shrinks its type until all of it shows. -->
<div class={['room', { top }]} {@attach fitted}><div class="content">{@render children()}</div></div>

<style>
  .room {
    display: grid;
    align-content: safe center;
    height: 100%;
    overflow: hidden;
    contain: strict;
  }

  .top {
    align-content: start;
  }

  .content {
    padding-bottom: 0.06em;
    overflow-y: clip;
  }
</style>
