format: 1
parent: v7
change: Adds examples on both sides of filing, withdrawing, saying yes and handing off.
aim: Impatience is read as a withdrawal, an acknowledgement as a yes, and a polite threat as neither.
append:
  examples: [consent]
