<script lang="ts">
  import { sharedRulesets } from '../../shared/rulesets/choosing'
  import { openDialog } from '../state'
  import Button from '../ui/Button.svelte'
  import NewCampaignDialog from './NewCampaignDialog.svelte'
  import { openSample } from './opening'
  import OtherSamples from './OtherSamples.svelte'
  import { importCampaign } from './transfer'

  const rulesets = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    sharedRulesets().map(({ name }) => name),
  )
</script>

<div class="welcome">
  <h1>Wits End</h1>
  <p class="motto">You keep the story. This keeps count of what it costs them.</p>
  <div class="choices">
    <section class="panel stack">
      <h2>Begin your own</h2>
      <p>Name it, choose {rulesets}, and add the party. It takes about a minute.</p>
      <Button variant="primary" onclick={() => openDialog(NewCampaignDialog, {})}>New campaign</Button>
    </section>
    <section class="panel stack">
      <h2>Look around first</h2>
      <p>A party some evenings into their troubles. Try anything: it can all be undone.</p>
      <Button onclick={() => openSample()}>Open the sample</Button>
      <OtherSamples />
    </section>
  </div>
  <p class="row muted">
    Coming from another computer?
    <Button small onclick={importCampaign}>Import a campaign</Button>
  </p>
</div>

<style>
  .welcome {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: var(--space-4);
    max-width: 46rem;
    min-height: 92%;
    margin: 0 auto;
    padding: var(--space-5);
    text-align: center;
  }

  h1 {
    font-size: calc(2 * var(--text-xxl));
    line-height: 1;
  }

  .motto {
    padding: 0 var(--space-5) var(--space-4);
    border-bottom: 3px double var(--rule);
    color: var(--ink-soft);
    font-family: var(--font-book);
    font-size: var(--text-l);
    font-style: italic;
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
    gap: var(--space-4);
    width: 100%;
    margin-top: var(--space-4);
  }

  section {
    padding: var(--space-5);

    p {
      flex: 1;
      color: var(--ink-soft);
    }
  }
</style>
