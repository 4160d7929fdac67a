<p>
  An agent with at least 2 Willpower can <b>spend</b> an unbroken bond. Roll 1d4 and take it from Willpower. If
  any is left, the spending works, and the bond falls by the whole roll too. If none is left, it was all for nothing,
  and the bond is untouched.
</p>
<ul>
  <li>To <b>project</b>, spend before a loss is taken. The loss falls by the roll.</li>
  <li>
    To <b>repress</b>, spend when temporary insanity or an acute episode comes on. Then a d% at or under the
    new Sanity holds it off. An insanity that was already running goes on.
  </li>
</ul>
<p>
  Both are the player’s choice. The result offers them, with the odds of staying sane: of meeting no temporary
  insanity and no breaking point. Taking one keeps every other roll. When the table rolls the dice, the choice
  is asked as the rules reach it.
</p>
