<script lang="ts">
  import { untrack, type Component } from 'svelte'
  import { back, hasDialog, hasTable, route } from '../state'
  import type { Route } from '../state/route.svelte'
  import Button from '../ui/Button.svelte'
  import Empty from '../ui/Empty.svelte'
  import { needsCampaign } from './navigation'
  import { SCREENS } from './screens'

  const CAMPAIGNS: Route = { screen: 'campaigns' }
  const shown = $derived(hasTable() || !needsCampaign(route()) ? route() : CAMPAIGNS)

  /** So that the keyboard scrolls the new screen, and a screen reader starts from it. */
  function takeFocus(main: HTMLElement): void {
    if (!untrack(hasDialog)) main.focus()
  }
</script>

{#snippet failed(error: unknown)}
  <Empty title="This page could not be shown">
    <p>Everything that you did is saved.</p>
    <p class="problem">{String(error)}</p>
    <Button onclick={shown.screen === 'play' ? () => location.reload() : back}>Go back</Button>
  </Empty>
{/snippet}

{#key shown}
  {const { screen, ...props } = $derived(shown)}
  <main tabindex="-1" {@attach takeFocus}>
    <svelte:boundary {failed} onerror={(error) => console.error(error)}>
      {#await SCREENS[screen]() then loaded}
        {const Page = $derived(loaded.default as Component<object>)}
        <Page {...props} />
      {:catch error}
        {@render failed(error)}
      {/await}
    </svelte:boundary>
  </main>
{/key}

<style>
  @media screen {
    main {
      position: relative;
      flex: 1;
      min-height: 0;
      overflow-y: auto;
      outline: none;
    }
  }
</style>
