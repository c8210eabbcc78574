format: 1
parent: v9
change: Adds near pairs, the sentences that stand around a request in real mail, and the regulators' names.
aim: A plain request inside a story is only offered, and a law firm's signature is read as a threat.
append:
  examples: [pairs]
  handoff_phrases:
    threat: ['12315', '12345热线', 消协, 黑猫投诉]
