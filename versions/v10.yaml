format: 1
parent: v9
change: Adds near pairs, and the sentences that stand around a request in real mail.
aim: A plain request inside a story is only offered, and a law firm's signature is read as a threat.
append:
  examples: [pairs]
