<script lang="ts">
  import Ellipsis from 'lucide-static/icons/ellipsis.svg?icon'
  import type { Card } from '../../shared/views'
  import { menuFor } from '../state/action'
  import Menu from '../ui/Menu.svelte'

  const { card }: { card: Card } = $props()
</script>

<Menu label="Actions for {card.name}" icon={Ellipsis} iconOnly small items={menuFor([card.id], 'app')} />
