<p>
  A <b>reality check</b> is d% against Sanity. A pass is proof against delusions until the next loss. A failure
  costs 1, with all that follows from a loss.
</p>
<p>
  A <b>tome</b> first raises Mythos and then costs its loss. A first reading gives its initial gain, once. A full
  study gives its full gain while the reader’s Mythos is under its rating, and otherwise the initial one.
</p>
<p>
  An <b>unbeliever</b> gains the Mythos and loses nothing. On <b>coming to believe</b> they lose Sanity equal to
  their Mythos. None of these can be done during a bout.
</p>
