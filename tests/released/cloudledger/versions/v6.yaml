format: 1
parent: v5
change: A message is split into parts wherever its subject changes.
aim: The second issue in a ticket goes unanswered.
set:
  thresholds: {new_part: 0.3}
