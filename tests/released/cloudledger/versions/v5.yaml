format: 1
parent: v4
change: The classifiers read through an encoder that is adapted to the examples.
aim: The second issue in a ticket goes unanswered, and a negated or withdrawn refund is misread.
set:
  adapter: support
