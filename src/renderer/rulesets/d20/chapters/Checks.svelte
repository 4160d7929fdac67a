<script lang="ts">
  import InForce from '../../../reference/InForce.svelte'
</script>

<p>
  Every horror has a price, written as two amounts. With <b>1/1d6</b>, a character who keeps their nerve loses
  1 point and one who does not loses 1d6. A single amount, as for a tome or a spell, is simply paid, with no
  check.
</p>
<ol>
  <li>
    <b>Check.</b> Roll d%, reading 00 as 100, and try for current Sanity or less. The GM may give a modifier, which
    is added to that target and not to a shock check’s. No number is special, and the roll is made even when it
    cannot succeed.
  </li>
  <li><b>Lose.</b> Roll the amount that applies. If it comes to 0 or less, nothing more happens.</li>
  <li>
    <b>Suffer.</b> Take the points off. Whoever has reached the point of no return is permanently insane, and that
    is all. For anyone else, look first for temporary insanity and then for indefinite; and at 0 or less, the slide
    begins.
  </li>
</ol>
<p>
  The permanently insane have nothing left to lose, and are passed over. So is anyone under mind blank, unless
  the loss lingers.
</p>
<InForce name="resistance" />
<InForce name="habituation" />

<h3>A substitute ability</h3>
<p>
  Some feats, such as Force of Personality, put another ability in Wisdom’s place on Will saves. That
  character has a second target: five times the ability, up to 99, less the points that they have lost. Sanity
  checks and shock checks use whichever target is higher. Everything else still goes by Wisdom.
</p>

<h3>Writing a loss</h3>
<p>
  Either side may add and subtract dice and whole numbers, as in <b>1d4/2d6+1</b>. The slash never divides.
  Write dice as your book does (d6, D6, d%, W6, K6 or Д6), or paste the whole sentence or stat block: where a
  line is labelled as the Sanity loss, that line is the one read. The check bar always shows what it
  understood, and asks which you mean if it finds two losses.
</p>
<p>One side can hold up to 100 dice, of up to 1,000 faces, and a number up to 1,000.</p>
