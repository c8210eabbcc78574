format: 1
parent: v9
change: The classifiers learn from the shop's own examples alone.
aim: A baseline.
set:
  examples: [shop]
