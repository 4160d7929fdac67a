<p>
  Every loss has a source: <b>violence</b>, <b>helplessness</b> or the <b>unnatural</b>. With <b>1/1d6</b>, a
  success costs 1 and a failure 1d6. A single amount is simply paid, with no check.
</p>
<ol>
  <li>
    <b>Check.</b> An agent who is adapted to the source passes with no roll. Any other who has no Willpower fails
    with no roll. The rest roll d%, and pass at or under their Sanity.
  </li>
  <li>
    <b>Count the loss.</b> 01 and a passing double are <b>critical</b>, and cost the least that a success can.
    100 and a failing double are <b>fumbles</b>, and cost the most that a failure can. Otherwise roll the
    amount that applies.
  </li>
  <li><b>Project</b>, if the player chooses to.</li>
  <li>
    <b>Suffer.</b> Take off what is left. If any was lost and some Sanity remains, look for temporary insanity,
    then the breaking point, then adaptation.
  </li>
</ol>
