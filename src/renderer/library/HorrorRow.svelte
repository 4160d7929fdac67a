<script lang="ts">
  import Pin from 'lucide-static/icons/pin.svg?icon'
  import Trash from 'lucide-static/icons/trash-2.svg?icon'
  import { describeHorror, KIND_NAMES, type Horror } from '../../shared/horror'
  import { isPersonal } from '../../shared/spell-levels'
  import { list } from '../../shared/words'
  import { annotate, askOrComplain, chosen, go, hasTable, nameOf, openDialog, selection } from '../state'
  import { reported } from '../state/ask.svelte'
  import Button from '../ui/Button.svelte'
  import { changeLibrary } from './changes'
  import HorrorDialog from './HorrorDialog.svelte'
  import { kindsInPlay, rulesetsFor } from './horrors.svelte'
  import { face } from './meeting'

  interface Props {
    horror: Horror
    pinned: boolean
    /** Of a tome, in the open campaign. */
    readers: string[]
    ondelete(): void
  }

  const { horror, pinned, readers, ondelete }: Props = $props()

  const remarks = $derived(rulesetsFor(horror.kind).flatMap(({ horrors }) => horrors.remarks?.(horror) ?? []))
  const facedBy = $derived(
    isPersonal(horror)
      ? 'Choose who meets it'
      : selection.size > 0
        ? `Only ${list(chosen().map(nameOf))}, as selected`
        : 'The whole party meets it now',
  )
  const readBy = $derived(list(readers.map(nameOf).filter(Boolean)))

  function togglePin(): unknown {
    return hasTable()
      ? annotate({ about: 'horror', id: horror.id, pinned: !pinned })
      : askOrComplain('library.save', { ...horror, pinned: !pinned })
  }

  function faceNow(): void {
    go({ screen: 'play' })
    void face(horror)
  }

  async function remove(): Promise<void> {
    if (reported(await changeLibrary({ remove: [horror.id] }, `Deleted ${horror.name}.`)).ok) ondelete()
  }
</script>

<tr>
  <td class="fit">
    <Button
      small
      variant="quiet"
      class="pin"
      icon={Pin}
      label="Pin {horror.name}"
      pressed={pinned}
      onclick={togglePin}
    />
  </td>
  <th scope="row">
    <button type="button" title="Edit" onclick={() => openDialog(HorrorDialog, { horror, pinned })}>
      <bdi>{horror.name}</bdi>
    </button>
    {#if readBy}<p>Read by {readBy}</p>{/if}
    {#if horror.notes}<p class="muted">{horror.notes.slice(0, 200)}</p>{/if}
  </th>
  {#if kindsInPlay().length > 1}<td class="muted">{KIND_NAMES[horror.kind].one}</td>{/if}
  <td class="threat">
    {[describeHorror(horror), ...remarks].join(', ')}
  </td>
  <td class="fit">
    <div class="row">
      {#if hasTable() && chosen().length > 0}
        <Button small label="Face {horror.name}" title={facedBy} onclick={faceNow}>Face</Button>
      {/if}
      <Button small variant="quiet" icon={Trash} label="Delete {horror.name}" onclick={remove} />
    </div>
  </td>
</tr>

<style>
  tr:hover {
    background: var(--panel);
  }

  th {
    width: 55%;
    max-width: 0;
    font-weight: 400;
  }

  th button {
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    font-family: var(--font-book);
    font-size: 1.125rem;
    text-align: start;
    overflow-wrap: anywhere;
    cursor: pointer;

    &:hover {
      color: var(--accent);
      text-decoration: underline;
    }
  }

  p {
    overflow: hidden;
    font-size: var(--text-s);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .threat {
    min-width: 9rem;
  }

  .fit {
    width: 0;
  }

  .row {
    flex-wrap: nowrap;
  }

  td :global(.pin[aria-pressed='true'] svg) {
    fill: currentColor;
    color: var(--accent);
  }
</style>
