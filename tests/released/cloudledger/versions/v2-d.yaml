format: 1
parent: v2-c
change: The prompts separate asking about a refund from requesting one.
aim: The model tries to file a refund for a customer who only asked.
append:
  prompts:
    classify: |
      Asking is not requesting: can I, how much and what if are ask. Only a plain demand, or a yes to our offer, is request. In doubt, ask. status: where a request stands. decline: they want none. withdraw: they take a filed one back.
    act: |
      Asking is not requesting. For can I, how much or what if, check the eligibility and stop. Create a request only on a plain demand, or a yes to our offer.
