<script lang="ts">
  /** In tinykeys syntax. */
  const { keys }: { keys: string } = $props()

  const MOD = navigator.platform.startsWith('Mac') ? '⌘' : 'Ctrl'
  const words = $derived(keys.replaceAll('$mod', MOD).replace(/\[\w+\]\+|Key|Digit/g, ''))
</script>

<kbd>{words.replace(/\b[a-z]\b/g, (letter) => letter.toUpperCase())}</kbd>
