<p>
  Each loss to violence or helplessness that an agent weathers earns a <b>mark</b> of that source. One that brings
  temporary insanity or a disorder wipes that source’s marks instead. Insanity that was held off counts as weathered.
</p>
<p>
  At three marks the agent is <b>adapted</b> for good, and passes every check of that source. It costs 1d6:
</p>
<ul>
  <li>for violence, from CHA and from every bond;</li>
  <li>for helplessness, from POW, and Willpower is cut to match.</li>
</ul>
<p>Neither CHA nor POW falls below 1. Nobody adapts to the unnatural.</p>
