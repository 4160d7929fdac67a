<script lang="ts">
  import Notice from './campaigns/Notice.svelte'
  import Connection from './shell/Connection.svelte'
  import Dialogs from './shell/Dialogs.svelte'
  import Masthead from './shell/Masthead.svelte'
  import Screen from './shell/Screen.svelte'
  import Toasts from './shell/Toasts.svelte'
  import { hasTable, pushed, route, table } from './state'

  const theme = $derived(pushed('settings')?.settings.theme)
  const campaign = $derived(hasTable() ? table().id : null)
  /** A PDF takes the page's title, and a handout must not name the campaign. */
  const named = $derived(hasTable() && route().screen !== 'print')
  const greeted = $derived(pushed('table') !== undefined)

  $effect.pre(() => {
    if (theme) document.documentElement.dataset.theme = theme
  })
</script>

<svelte:head><title>{named ? `${table().name} · Wits End` : 'Wits End'}</title></svelte:head>

<div class="app">
  {#if greeted}<Masthead />{/if}
  <div class="no-print"><Connection /><Notice /></div>
  {#if greeted}
    {#key campaign}<Screen />{/key}
  {/if}
</div>
<Dialogs />
<Toasts />

<style>
  @media screen {
    .app {
      display: flex;
      flex-direction: column;
      height: 100dvh;
    }
  }
</style>
