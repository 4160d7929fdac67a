<p>
  A loss of 5 or more, after projecting, is <b>temporary insanity</b>, unless it is repressed. The player and
  the GM choose how it shows.
</p>
<ul>
  <li><b>Flee:</b> get away by any means.</li>
  <li><b>Struggle:</b> fight whatever is nearest.</li>
  <li><b>Submit:</b> freeze or faint.</li>
</ul>
<p>It lasts until the GM ends it, or for an hour after its latest cause.</p>
