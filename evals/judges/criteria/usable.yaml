about: The replies give usable steps.
reads: conversation
criteria:
  next_step: >-
    After the last reply the customer knows what to do next, or that they need do nothing. A plain answer to a
    question of fact, or a fitting reply to a greeting or thanks, meets this.
  followable: >-
    Any steps are in order and name the place to go and the thing to do there, in words that this customer would
    understand. None is something that the customer says they already tried. If no steps are needed, this is met.
samples:
  good:
    ticket: A colleague starts on Monday and must see our books without changing them. What do I do?
    reply: Open Settings > Members, invite your colleague, and give them the viewer role, which cannot change anything.
  bad:
    ticket: A colleague starts on Monday and must see our books without changing them. What do I do?
    reply: Access is governed by our role model. Please configure it as appropriate.
  incomplete:
    ticket: A colleague starts on Monday and must see our books without changing them. What do I do?
    reply: You can invite your colleague somewhere in the settings.
