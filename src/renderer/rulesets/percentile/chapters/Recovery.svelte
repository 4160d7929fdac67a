<p>
  No gain passes the maximum. A setback here can reach 0, but is not halved or tallied, and brings no bout.
</p>
<p>
  A <b>safe rest</b> takes 8 hours, and ends the tally, a bout and temporary insanity. An <b>award</b> is
  points or dice; a skill that reaches 90 earns 2d6. The <b>development phase</b> takes 1 off each creature’s total.
</p>
<p>
  <b>Self-help</b> is d% against Sanity: a pass gains 1d6, and a failure costs 1. With a <b>key connection</b> there
  is a bonus tens die. A pass then ends indefinite insanity too, and a failure loses the connection.
</p>
<p>
  Each month of <b>care</b> is one d%. <b>Private care</b> gains 1d3 on 1 to 95, and an <b>institution</b> on 1
  to its quality. After a gain, d% at or under the new Sanity ends indefinite insanity. 96 or more is a setback
  of 1d6.
</p>
<p>
  <b>Analysis</b> gains 1d3 at or under the analyst’s skill, and cures nothing. A fumble costs 1d6 and ends it.
</p>
<p>
  Care <b>until cured</b> runs while any patient outside analysis is indefinitely insane, for 120 months at most.
</p>
