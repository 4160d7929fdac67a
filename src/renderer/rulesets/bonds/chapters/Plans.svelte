<p>
  For each agent, the forecast gives the exact chance of temporary insanity, of a new disorder and of falling
  to 0, over all a plan’s losses in order. A loss that reaches 0 counts only as that. Nobody projects,
  represses or sleeps, and Willpower, exhaustion and adaptation stay as they are now.
</p>
