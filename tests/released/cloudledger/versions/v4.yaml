format: 1
parent: v3
change: Adds whole tickets, follow-ups, hard cases and marked long mails to the training examples.
aim: Ordinary wordings reach a neighbouring article, and a withdrawal without the word refund is missed.
append:
  examples: [tickets, edges, marked]
