<script lang="ts">
  import { dialogs } from '../state/dialogs.svelte'
  import OpenDialog from './OpenDialog.svelte'
</script>

{#each dialogs() as dialog (dialog)}<OpenDialog {dialog} />{/each}
