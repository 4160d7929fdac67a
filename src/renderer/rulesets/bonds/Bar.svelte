<script lang="ts">
  import { NO_SOURCE, type Source } from '../../../shared/rulesets/bonds/sources'
  import CheckBar from '../../play/CheckBar.svelte'
  import { leaveField } from '../../ui/field'
  import Segmented from '../../ui/Segmented.svelte'
  import { lossCheck } from './check.svelte'
  import { SOURCE_OPTIONS } from './options'

  function choose(source: Source | undefined): void {
    leaveField()
    if (source) void lossCheck.setSource(source)
  }
</script>

<CheckBar draft={lossCheck} problem={lossCheck.waiting ? `${NO_SOURCE} Press V, H or U.` : undefined}>
  <div>
    <Segmented
      label="Source"
      hideLabel
      small
      options={SOURCE_OPTIONS}
      bind:value={() => lossCheck.source, choose}
    />
  </div>
</CheckBar>

<style>
  /* In a narrow window, the sources that are not chosen shrink to their keys, to leave room for the cause. */
  @media (width < 60rem) {
    div :global(label:has(input:not(:checked))) {
      display: block;
      width: 1.75rem;
      font-size: 0;
      line-height: 1.375rem;
      text-align: center;

      &::first-letter {
        font-size: var(--text-s);
      }
    }
  }
</style>
