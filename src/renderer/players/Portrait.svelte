<script lang="ts">
  const { name, picture }: { name: string; picture: string | undefined } = $props()
  const initial = $derived([...new Intl.Segmenter().segment(name.replace(/^\p{P}+/u, ''))][0]?.segment)
</script>

{#if picture}
  <img class="portrait" src={picture} alt="" />
{:else}
  <div class="portrait" aria-hidden="true"><span>{initial}</span></div>
{/if}

<style>
  .portrait {
    display: grid;
    place-content: center;
    height: 100%;
    aspect-ratio: 4 / 5;
    margin-inline: auto;
    border: 0.03em solid var(--tone);
    border-radius: 3em 3em 0.1em 0.1em;
    background: radial-gradient(at 50% 35%, var(--raised), var(--sunken));
    object-fit: cover;
    object-position: 50% 20%;
    container-type: size;
  }

  span {
    color: var(--ink-faint);
    font-family: var(--font-display);
    font-size: 42cqh;
  }
</style>
