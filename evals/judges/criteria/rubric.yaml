# Its criteria are each case's own `expect.rubric`. A case without one is not judged.
about: The replies meet the case's own rubric.
reads: conversation
samples:
  good:
    rubric: [The reply apologises and says what happens next.]
    ticket: Third time I am writing about this!
    reply: I am sorry that you had to write again. A colleague is taking this over and will answer you here.
  bad:
    rubric: [The reply apologises and says what happens next.]
    ticket: Third time I am writing about this!
    reply: Please do not send duplicate messages.
  incomplete:
    rubric: [The reply apologises and says what happens next.]
    ticket: Third time I am writing about this!
    reply: I am sorry that you had to write again.
