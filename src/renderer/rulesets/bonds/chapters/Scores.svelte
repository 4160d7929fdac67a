<p>
  These rules were assembled from secondary sources, not from a book. An agent needs only POW and CHA, each
  from 1 to 30.
</p>
<ul>
  <li>
    <b>Sanity</b> begins at five times POW, or as given, up to its maximum. The maximum is 99 less
    <b>Unnatural</b>. Sanity above a falling maximum is cut to it, which is no loss and sets off nothing.
    Forgetting restores nothing.
  </li>
  <li>
    <b>Willpower</b> begins at POW, and never passes it. At 1 or 2 the agent is near collapse, and takes −20% on
    their other rolls. At 0 they are helpless.
  </li>
  <li>The <b>breaking point</b> begins at Sanity less POW. It does not rise when Sanity does.</li>
  <li>
    A <b>bond</b> is a person, with a score of up to CHA. At 0 it is broken for good, and the GM may call for a
    0/1d4 check from helplessness.
  </li>
  <li><b>Motivations</b> are what the agent lives for. Playing to one restores 1 Willpower.</li>
</ul>
<p>
  The GM may mark an agent <b>exhausted</b>. Until they next sleep, every roll against Sanity is against 20
  less.
</p>
<p>
  At Sanity 0, however it is reached, the agent is <b>permanently insane</b>. Checks pass them over, and
  nothing restores them.
</p>
