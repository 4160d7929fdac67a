<p>
  Resistance and habituation soften only what creatures cost. Resistance comes off first, and can bring a loss
  to 0; a Wisdom modifier counts only if it is positive. Habituation then limits what is left, and starts
  again with each game session.
</p>
