<h3>Plans</h3>
<p>
  A plan lists the losses of an adventure, scene by scene. Those within a scene go on one tally, and more than
  an hour parts each scene from the next. The first scene is taken to begin now, on top of whatever is on the
  tally already. For each character, the forecast gives:
</p>
<ul>
  <li>the chance of at least one new temporary episode;</li>
  <li>the chance of indefinite insanity, and of falling to 0 or less, unless that has happened already;</li>
  <li>how likely each final score is, and the points that they lose on average.</li>
</ul>

<h3>What it leaves out</h3>
<p>
  Nobody recovers along the way, and whoever reaches 0 or less faces nothing further. Their last loss may take
  them under 0, though not past the point of no return; the slide that would follow is not counted. House
  rules apply, but habituation stays as it now stands. Mind blank is ignored.
</p>
