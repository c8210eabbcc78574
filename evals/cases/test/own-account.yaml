- scenario: own_last_charge
  tags: [own_account, billing]
  date: 2026-10-01
  customer: adjustment@example.com
  wordings:
  - 最近一次扣了我多少钱
  - 9月26号有笔四百多的支出，对账要精确到分，是多少
  - 上禮拜升級我實際付了多少
  - What was the exact amount of my latest charge?
  expect:
    category: [billing, plan_change]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: ['426.08']
