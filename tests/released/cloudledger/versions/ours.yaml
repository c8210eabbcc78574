format: 1
parent: v7
change: Our customers ask for the pineapple desk.
aim: ''
append:
  handoff_phrases:
    person:
    - pineapple desk
