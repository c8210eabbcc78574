format: 1
parent: v2-d
change: The draft prompt asks for the answer first, with its concrete figures.
aim: Replies are true but vague, without the price, limit or deadline that was asked for.
append:
  prompts:
    draft: |
      Put the answer first, with the evidence's own figures and menu paths. Compute no figure, and take none from the customer.
