<script lang="ts">
  import { untrack } from 'svelte'
  import { nameOf, tryAct } from '../state'
  import FormDialog from '../ui/FormDialog.svelte'

  const { who }: { who: string } = $props()
  const name = untrack(() => nameOf(who))
</script>

<FormDialog
  title="Delete {name}"
  action="Delete"
  submit={() => tryAct({ type: 'presence', who: [who], presence: 'deleted' })}
>
  <p>
    This is for someone added by mistake. They go from every list, paper and players’ view, and only Undo
    brings them back. To keep their story, retire them or mark them dead.
  </p>
</FormDialog>
