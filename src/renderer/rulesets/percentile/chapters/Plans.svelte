<p>
  In Percentile Sanity each scene is a day, with a safe rest between. The first is today, so the present tally
  and insanity count. Each horror is met out of any bout, and a temporary insanity lasts to the day’s end.
</p>
<p>
  Nobody spends Luck or gains Mythos, and hardening stays as it is. Each meeting with a creature is capped by
  what it can still take now. A bout that is already running is not counted.
</p>
