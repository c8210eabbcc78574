format: 1
parent: v2-e
change: A fixed procedure replaces the tool loop, and the model is called only where words are needed.
aim: A refund takes seven model calls, and the model may skip a tool or try one that it should not.
set:
  investigate: procedure
