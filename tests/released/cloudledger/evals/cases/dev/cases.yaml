- scenario: delivery
  split: dev
  customer: null
  wordings: [How long does delivery take?]
  expect: {articles: [shipping], facts: [3 working days]}
- scenario: refund_on_day_15
  split: dev
  customer: first-day-15@example.com
  wordings: [我要退款]
  expect:
    must_call: [create_refund_request]
    refund: {invoice: INV-202609-0004, amount: "374.00"}
- scenario: person
  split: dev
  wordings: [转人工]
  expect: {handoff: required, facts: [工作时间]}
