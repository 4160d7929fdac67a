<p>
  A character has POW, INT, Mythos lore and perhaps Luck. <b>Sanity</b> begins at POW, and may later rise
  above it. Its <b>maximum</b> is 99 less Mythos. When Mythos rises, Sanity is cut to fit; that is no loss, and
  brings no bout.
</p>
<p>
  At 0 a character is <b>permanently insane</b>, and the GM’s to play. Only undo or a correction brings them
  back.
</p>
<p>
  These rules were assembled from secondary sources. Where your book differs, you have the last word on any
  result.
</p>
