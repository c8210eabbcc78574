- scenario: billing_bank_transfer
  tags: [billing]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - 能走公账打款吗，什么套餐都行？
    - 公司规定不让个人垫付，只能公对公，我买一个月的可以这么付不
    - {body: 准备买包年，出纳从公户汇过去以后多久能开通, expect: {facts: ["1个工作日|1 个工作日|一个工作日"]}}
    - Can we pay by wire from the company account on a monthly plan?
  expect: {category: [billing], articles: [KB-billing-005], facts: ["年付|按年|包年|yearly|annual"]}

- scenario: billing_price_rise_notice
  tags: [billing]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 你们要是涨价会提前多久说
    - 被别家坑过，一声不吭就贵了一倍。你们调价有没有通知，提前几天？
    - {body: 我已经交了一年，中间万一涨价了要我补钱吗, expect: {facts: ["续费|续订"]}}
    - How much warning do we get before a price hike?
  expect: {category: [billing, plan_change], articles: [KB-billing-008], facts: ["30"]}
