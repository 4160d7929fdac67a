<script lang="ts">
  import Plus from 'lucide-static/icons/plus.svg?icon'
  import type { Plan } from '../../shared/plans'
  import Button from '../ui/Button.svelte'
  import TextField from '../ui/TextField.svelte'
  import { press, type Edit } from './editing'
  import SceneEditor from './SceneEditor.svelte'

  const { plan, edit }: { plan: Plan; edit: Edit } = $props()
</script>

<section class="stack" aria-label="Scenes">
  <TextField
    label="Plan’s name"
    value={plan.name}
    onsave={(name) => edit((edited) => (edited.name = name))}
  />
  {#each plan.scenes as scene, place (scene)}
    <SceneEditor {plan} {scene} {place} {edit} />
  {/each}
  <div>
    <Button icon={Plus} onclick={() => press(edit, ({ scenes }) => scenes.push({ name: '', horrors: [] }))}>
      Add a scene
    </Button>
  </div>
</section>
