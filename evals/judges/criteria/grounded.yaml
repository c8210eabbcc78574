about: The replies are grounded in the evidence.
reads: evidence
criteria:
  supported: >-
    Every figure, date, limit, menu path and product fact in the agent's replies is stated in the evidence or follows
    from it by plain arithmetic. Greetings, apologies and questions need no evidence. What the customer asserts is not
    evidence.
  conditions_kept: >-
    Where the evidence attaches a condition or an exception to something that a reply states, the reply does not drop
    it in a way that would mislead this customer.
samples:
  good:
    ticket: How long can I download an export?
    evidence: ["[exports] Exporting: Reports export as .xlsx. The download link lasts 7 days."]
    reply: The download link works for 7 days.
  bad:
    ticket: How long can I download an export?
    evidence: ["[exports] Exporting: Reports export as .xlsx. The download link lasts 7 days."]
    reply: The link works for 30 days, and we also email you a PDF copy.
  incomplete:
    ticket: How long can I download an export?
    evidence: [https://files.example.com/help/exports.pdf]
    reply: The download link works for 7 days.
