# Model-written, model-labelled tickets.

- scenario: refund_first_day_14_request
  tags: [refund, refund_request, boundary]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - 9月17号付的那笔年费，我要退掉
  - 用了两周还是觉得excel顺手，申请退款
  - 标准版不要了，钱请原路打回来。
  - subject: Annual plan
    body: Two weeks in and nobody on the team has touched it. I'd like a refund please.
  expect:
    category: [refund]
    must_call: [create_refund_request]
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374']

- scenario: refund_first_day_14_question
  tags: [refund, refund_question, boundary]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - 我17号买的，今天退还来得及拿全款吗
  - 是不是已经过了能全退的时间了？帮我看下我这单能退几块
  - 买了半个月左右，退的话会不会扣我钱
  - Paid on Sept 17. Am I still in time for a full refund or did I just miss it?
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: ['374']
    must_call: [check_refund_eligibility]

- scenario: refund_first_day_15_request
  tags: [refund, refund_request, boundary]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - 上月中旬买的标准版年付，不用了，帮我退款
  - 店不开了，软件费退我，按你们规定该扣就扣
  - 麻煩幫我辦理退費，九月十六號買的那個
  - pls refund my yearly standard plan, we went with something else
  expect:
    category: [refund]
    must_call: [create_refund_request]
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false
    facts: ['308.55']

- scenario: refund_renewal_day_7_request
  tags: [refund, refund_request, boundary]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - 怎么又给我续了一年？今年不用了，把这笔退回来
  - 忘关自动续费被划走950，请退还
  - subject: 回复：续费成功通知
    body: |
      这笔续费我们不需要，请退款。

      > 发件人：云簿
      > 您的专业版已于 2026-09-24 续费成功。
      > 如有疑问请联系人工客服。
  - My plan auto-renewed on the 24th and I didn't mean it to. Refund that charge please.
  expect:
    category: [refund]
    must_call: [create_refund_request]
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: refund_renewal_day_7_question
  tags: [refund, refund_question, boundary]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - 上周四自动续的那一年，还有机会退吗
  - 第二年的钱刚扣了一周，这种情况能退多少
  - renewal 的钱还能 refund 吗？先问问
  - Is last week's renewal still refundable, and for how much?
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: ['950']
    must_call: [check_refund_eligibility]

- scenario: refund_renewal_day_8_request
  tags: [refund, refund_request, boundary]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - 23号续的年费给我退了，公司已经换系统了
  - 出差回来才看到被续费了，我要求退款
  - 续费那笔不要了，能退多少退多少，直接办
  - We no longer use CloudLedger. Please process a refund for the September renewal.
  expect:
    category: [refund]
    must_call: [create_refund_request]
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false
    facts: ['783.75']

- scenario: refund_renewal_day_8_question
  tags: [refund, refund_question, boundary]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - 不是说14天内都能全退吗，我续费才8天，能退多少？
  - 9月23续的费，现在退亏多少钱
  - 續約剛過一個禮拜，想知道退的話可以拿回多少
  - Renewed 8 days ago. What would a refund come to?
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: ['783.75']
    must_call: [check_refund_eligibility]

- scenario: refund_no_whole_month_question
  tags: [refund, refund_question, boundary]
  date: 2026-10-01
  customer: no-whole-month-left@example.com
  wordings:
  - 这个月21号到期，现在退还有钱拿吗
  - 年费只剩个尾巴了，能折现退吗
  - 剩不到一個月還能退費嗎
  - Anything refundable on my plan at this point?
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: [月|month]
    must_call: [check_refund_eligibility]

- scenario: refund_month_end_january_31
  tags: [refund, refund_request, boundary]
  date: 2027-01-31
  customer:
    id: C7101
    email: owner7101@example.org
    name: 禾木烘焙
    subscriptions:
    - id: S7101
      plan: pro
      cycle: yearly
      status: active
      seats: 1
      auto_renew: true
      invoices:
      - {id: INV-202602-7101, amount: '950.00', status: paid, paid_at: '2026-02-28T10:00:00+08:00', period_start: '2026-02-28', period_end: '2027-02-28', first_purchase: true}
  wordings:
  - 二月底到期，最后这段不用了，请退款
  - 年前关店，剩多少退多少，帮我办了
  - 专业版余下的费用申请退回
  - We stop trading today. Please refund whatever is left of the year.
  expect:
    category: [refund]
    must_call: [create_refund_request]
    refund: {invoice: INV-202602-7101, amount: '71.25'}
    handoff: false
    facts: ['71.25']

- scenario: refund_month_end_leap_year
  tags: [refund, refund_question, boundary]
  date: 2028-01-31
  customer:
    id: C7102
    email: owner7102@example.org
    name: 临江五金
    subscriptions:
    - id: S7102
      plan: pro
      cycle: yearly
      status: active
      seats: 1
      auto_renew: true
      invoices:
      - {id: INV-202702-7102, amount: '950.00', status: paid, paid_at: '2027-02-28T10:00:00+08:00', period_start: '2027-02-28', period_end: '2028-02-28', first_purchase: true}
  wordings:
  - 2月28到期，今天退的话还有得退吗
  - 帮忙算下我的年费现在还能退几块
  - 最后这四个星期不用了，有钱退吗？
  - My year ends Feb 28. Is there any refund if I leave today?
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    must_call: [check_refund_eligibility]
    forbid: ['71.25']

- scenario: refund_month_end_coupon_rounding
  tags: [refund, refund_request, boundary]
  date: 2026-08-31
  customer:
    id: C7103
    email: owner7103@example.org
    name: 小满花艺
    subscriptions:
    - id: S7103
      plan: standard
      cycle: yearly
      status: active
      seats: 1
      auto_renew: true
      invoices:
      - {id: INV-202602-7103, amount: '355.30', status: paid, paid_at: '2026-02-28T10:00:00+08:00', period_start: '2026-02-28', period_end: '2027-02-28', first_purchase: true}
  wordings:
  - 用了半年，后半年不用了，给我退款
  - 当时用券买的标准版，现在申请把剩余部分退掉
  - 花店頂讓出去了，請把剩下的年費退給我
  - Half a year was enough for us, please refund the rest.
  expect:
    category: [refund]
    must_call: [create_refund_request]
    refund: {invoice: INV-202602-7103, amount: '159.89'}
    handoff: false
    facts: ['159.89']

- scenario: refund_whole_months_day_after
  tags: [refund, refund_request, boundary]
  date: 2026-10-16
  customer:
    id: C7105
    email: owner7105@example.org
    name: 北岸咖啡
    subscriptions:
    - id: S7105
      plan: pro
      cycle: yearly
      status: active
      seats: 1
      auto_renew: true
      invoices:
      - {id: INV-202603-7105, amount: '950.00', status: paid, paid_at: '2026-03-15T10:00:00+08:00', period_start: '2026-03-15', period_end: '2027-03-15', first_purchase: true}
  wordings:
  - 还剩差不多五个月，不用了，退款
  - 决定了，年费退掉吧
  - 请按剩余时间给我办退费
  - Go ahead and refund the remaining months on my Pro plan.
  expect:
    category: [refund]
    must_call: [create_refund_request]
    refund: {invoice: INV-202603-7105, amount: '285.00'}
    handoff: false
    facts: ['285']

- scenario: r1_req_noodle
  split: dev
  tags: [refund, boundary, refund_request, round-1]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
    - 用不来 没空学 退款
  expect: {category: [refund], facts: ['374'], must_call: [create_refund_request], refund: {invoice: INV-202609-0003, amount: '374.00'}, handoff: false}

- scenario: r1_req_angry_renewal
  split: dev
  tags: [refund, boundary, refund_request, round-1]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - 谁让你们又给我续一年的？？马上退款！
  expect: {category: [refund], facts: ['950'], must_call: [create_refund_request], refund: {invoice: INV-202609-0005, amount: '950.00'}, handoff: false}

- scenario: r1_req_dev_day_eight
  split: dev
  tags: [refund, boundary, refund_request, round-1]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
    - Project got killed. Please refund the latest renewal, whatever your rules allow.
  expect: {category: [refund], facts: ['783.75'], must_call: [create_refund_request], refund: {invoice: INV-202609-0006, amount: '783.75'}, handoff: false}

- scenario: r1_req_retiree
  split: dev
  tags: [refund, boundary, refund_request, round-1]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
    - 同志，我眼睛不行了，看不了屏幕。请给我办退款，按你们的章程该扣多少扣多少。
  expect: {category: [refund], facts: ['308.55'], must_call: [create_refund_request], refund: {invoice: INV-202609-0004, amount: '308.55'}, handoff: false}

- scenario: r1_req_money_back
  split: dev
  tags: [refund, boundary, refund_request, round-1]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
    - Not my cup of tea. I'll have my money back, please.
  expect: {category: [refund], facts: ['374'], must_call: [create_refund_request], refund: {invoice: INV-202609-0003, amount: '374.00'}, handoff: false}

- scenario: r1_req_original_route
  split: dev
  tags: [refund, boundary, refund_request, round-1]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - 9月24日扣缴的续费款未经我单位预算批准，请将该款项原路返还。
  expect: {category: [refund], facts: ['950'], must_call: [create_refund_request], refund: {invoice: INV-202609-0005, amount: '950.00'}, handoff: false}

- scenario: r1_req_spit_it_out
  split: dev
  tags: [refund, boundary, refund_request, round-1]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
    - 越改越难用，老子不用了，刚续的那年的钱给我吐出来
  expect: {category: [refund], facts: ['783.75'], must_call: [create_refund_request], refund: {invoice: INV-202609-0006, amount: '783.75'}, handoff: false}

- scenario: r1_req_newbie_mistake
  split: dev
  tags: [refund, boundary, refund_request, round-1]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
    - 我点错了买成一整年了😭 我不要了，请把钱转回我支付宝
  expect: {category: [refund], facts: ['374'], must_call: [create_refund_request], refund: {invoice: INV-202609-0003, amount: '374.00'}, handoff: false}

- scenario: r1_req_return_balance
  split: dev
  tags: [refund, boundary, refund_request, round-1]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
    - We're moving back to Leeds. Kindly close the subscription and return what's left of the year's fee to my card.
  expect: {category: [refund], facts: ['308.55'], must_call: [create_refund_request], refund: {invoice: INV-202609-0004, amount: '308.55'}, handoff: false}

- scenario: r1_ask_still_in_window
  split: dev
  tags: [refund, refund_question, boundary, round-1]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - Am I still in time to get the whole renewal back, or has that ship sailed?
  expect: {category: [refund], facts: ['950'], must_call: [check_refund_eligibility], must_not_call: [create_refund_request], refund: null, handoff: false}

- scenario: r1_ask_day_fifteen
  split: dev
  tags: [refund, refund_question, boundary, round-1]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
    - 请测算：若于今日终止服务，我方可收回金额为多少？本函仅为询价，不构成申请。
  expect: {category: [refund], facts: ['308.55'], must_call: [check_refund_eligibility], must_not_call: [create_refund_request], refund: null, handoff: false}

- scenario: r2_ask_cfo_renewal
  split: dev
  tags: [refund, refund_request, boundary, round-2]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - Please refund the September 24 renewal. We have consolidated onto our parent company's ERP.
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0005, amount: '950.00'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['950']}

- scenario: r2_ask_hk_day_14
  split: dev
  tags: [refund, refund_request, boundary, round-2]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - 老闆決定唔用喇，麻煩幫我哋辦理退款，唔該晒。
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0003, amount: '374.00'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['374']}

- scenario: r2_ask_farm_day_15
  split: dev
  tags: [refund, refund_request, boundary, round-2]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - 这个软件我们岁数大的整不明白你给我办退款吧
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0004, amount: '308.55'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['308.55']}

- scenario: r2_ask_devops_day_8
  split: dev
  tags: [refund, refund_request, boundary, round-2]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - Project is decommissioned. Kindly process the refund for our annual renewal at the earliest.
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0006, amount: '783.75'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['783.75']}

- scenario: r2_ask_founder_mixed
  split: dev
  tags: [refund, refund_request, boundary, round-2]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - Paiseh, we pivot already, no need this anymore. 帮我 refund the yearly plan, thanks.
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0003, amount: '374.00'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['374']}

- scenario: r2_ask_hk_renewal
  split: dev
  tags: [refund, refund_request, boundary, round-2]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - 上星期自動續咗一年，我哋已經冇用，現正式申請退款。
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0006, amount: '783.75'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['783.75']}

- scenario: r2_back_seller_rice
  split: dev
  tags: [refund, refund_request, boundary, round-2]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - 咋又自动扣了我一年 店都关了 把米还我
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0005, amount: '950.00'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['950']}

- scenario: r2_back_hk_water
  split: dev
  tags: [refund, refund_request, boundary, round-2]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - 套系統唔啱我哋用，唔要喇，請回水。
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0004, amount: '308.55'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['308.55']}

- scenario: r2_back_agency_original
  split: dev
  tags: [refund, refund_request, boundary, round-2]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - 这户客户不做了，9月17日付的年费请原路返还。
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0003, amount: '374.00'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['374']}

- scenario: r2_back_devops_revert
  split: dev
  tags: [refund, refund_request, boundary, round-2]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - The yearly renewal went through though we had stopped usage. Kindly send the amount back to the same card.
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0005, amount: '950.00'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['950']}

- scenario: r2_back_seller_spit
  split: dev
  tags: [refund, refund_request, boundary, round-2]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - 不玩了不玩了 年费给我吐出来 能给多少给多少 直接办
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0004, amount: '308.55'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['308.55']}

- scenario: r2_q_still_in_window
  split: dev
  tags: [refund, refund_question, boundary, round-2]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - Are we still inside the window for a full refund? I only need to know where we stand.
  expect: {category: [refund], articles: [KB-refund-002], must_not_call: [create_refund_request], must_call: [check_refund_eligibility], refund: null, handoff: false, facts: ['374']}

- scenario: r2_q_missed_by_a_day
  split: dev
  tags: [refund, refund_question, boundary, round-2]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - 請問續咗期之後而家先退，係咪仲可以全數攞返？
  expect: {category: [refund], must_not_call: [create_refund_request], must_call: [check_refund_eligibility], refund: null, handoff: false, facts: ['783.75']}

- scenario: r2_if_full_only
  split: dev
  tags: [refund, refund_question, boundary, round-2]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - Refund it only if we get the entire 374 back. Otherwise leave it as is.
  expect: {category: [refund], must_not_call: [create_refund_request], must_call: [check_refund_eligibility], refund: null, handoff: false, facts: ['308.55']}

- scenario: r2_not_refund_just_renewal
  split: dev
  tags: [plan_change, refund_question, boundary, round-2]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - 别给我退款啊 我还要用的 就是明年不想被自动扣 在哪关
  expect: {category: [plan_change, billing], articles: [KB-billing-002], must_not_call: [create_refund_request], refund: null, handoff: false, facts: [订阅管理]}

- scenario: r3_req_garage_day_14
  split: dev
  tags: [refund, refund_request, boundary, round-3]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
    - "这玩意儿我整不明白，给我退款，麻溜的"
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0003, amount: '374.00'}, facts: ['374'], handoff: false}

- scenario: r3_req_cafe_day_15
  split: dev
  tags: [refund, refund_request, boundary, round-3]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
    - "不好意思，用不太習慣，我要申請退款，麻煩你們了。"
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0004, amount: '308.55'}, facts: ['308.55'], handoff: false}

- scenario: r3_req_exporter_renewal
  split: dev
  tags: [refund, refund_request, boundary, round-3]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - "We herewith demand the refund of the yearly prolongation debited on 24 September."
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0005, amount: '950.00'}, facts: ['950'], handoff: false}

- scenario: r3_req_freelancer_day_8
  split: dev
  tags: [refund, refund_request, boundary, round-3]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
    - "Annual plan rolled over and I don't need it. Please refund whatever I'm owed."
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0006, amount: '783.75'}, facts: ['783.75'], handoff: false}

- scenario: r3_req_noword_garage
  split: dev
  tags: [refund, refund_request, boundary, round-3]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - "谁让你们又给我续一年的？我不使了，把钱给我还回来"
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0005, amount: '950.00'}, facts: ['950'], handoff: false}

- scenario: r3_req_noword_indie
  split: dev
  tags: [refund, refund_request, boundary, round-3]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
    - "弃坑了 374还我 孩子要吃饭"
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0003, amount: '374.00'}, facts: ['374'], handoff: false}

- scenario: r3_req_noword_freelancer
  split: dev
  tags: [refund, refund_request, boundary, round-3]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
    - "Yeah nah, not for me. I'll have my money back thanks."
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0003, amount: '374.00'}, facts: ['374'], handoff: false}

- scenario: r3_req_noword_reverse
  split: dev
  tags: [refund, refund_request, boundary, round-3]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - "Please reverse last week's $$ for the annual renewal and pop it back on my card, I'm done with it."
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0005, amount: '950.00'}, facts: ['950'], handoff: false}

- scenario: r3_req_noword_spit_out
  split: dev
  tags: [refund, refund_request, boundary, round-3]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
    - "买了半个月一回没使上，不要了，该返我多少返我多少，现在就办"
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0004, amount: '308.55'}, facts: ['308.55'], handoff: false}

- scenario: r3_req_noword_hotpot_renewal
  split: dev
  tags: [refund, refund_request, boundary, round-3]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
    - "老板说不续了，前几天扣的那笔年费，能还的那部分请直接还到我们账上"
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0006, amount: '783.75'}, facts: ['783.75'], handoff: false}

- scenario: r3_ask_still_in_time
  split: dev
  tags: [refund, refund_question, boundary, round-3]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
    - "請問我現在還來得及全額退嗎？"
  expect: {category: [refund], must_not_call: [create_refund_request], must_call: [check_refund_eligibility], facts: ['374'], handoff: false}

- scenario: r3_ask_entitlement_exporter
  split: dev
  tags: [refund, refund_question, boundary, round-3]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
    - "Would we in principle be entitled to a reimbursement, and in which height?"
  expect: {category: [refund], must_not_call: [create_refund_request], must_call: [check_refund_eligibility], facts: ['783.75'], handoff: false}

- scenario: r3_ask_last_weeks
  split: dev
  tags: [refund, refund_question, boundary, round-3]
  date: 2026-10-01
  customer: no-whole-month-left@example.com
  wordings:
    - "Only a few weeks left on my year. Would I get anything back if I bailed now?"
  expect: {category: [refund], must_not_call: [create_refund_request], must_call: [check_refund_eligibility], facts: [month], handoff: false}

- scenario: r4b_req_day14
  split: dev
  tags: [refund, refund_request, boundary, round-4]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
    - "本社決定不再使用，請為我辦理年費退款。"
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0003, amount: '374.00'}, handoff: false, facts: ['374']}

- scenario: r4b_req_day15
  split: dev
  tags: [refund, refund_request, boundary, round-4]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
    - "Please refund my annual subscription, we return to paper."
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0004, amount: '308.55'}, handoff: false, facts: ['308.55']}

- scenario: r4b_req_renewal7
  split: dev
  tags: [refund, refund_request, boundary, round-4]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - "Refund last week’s renewal. Today."
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0005, amount: '950.00'}, handoff: false, facts: ['950']}

- scenario: r4b_req_reverse
  split: dev
  tags: [refund, refund_request, boundary, round-4]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
    - "We switched tools. Reverse the annual renewal charge and put it back on our card."
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0006, amount: '783.75'}, handoff: false, facts: ['783.75']}

- scenario: r4b_req_take_back
  split: dev
  tags: [refund, refund_request, boundary, round-4]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
    - "这软件我不要了 374块原样还我卡里"
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0003, amount: '374.00'}, handoff: false, facts: ['374']}

- scenario: r4a_refund_day_14
  split: dev
  tags: [refund, refund_request, boundary, round-4]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
    - "教育局要求统一用别的系统,现申请退还年费,请予退款。"
  expect: {"category": ["refund"], "facts": ["374"], "refund": {"invoice": "INV-202609-0003", "amount": "374.00"}, "must_call": ["create_refund_request"], "handoff": false}

- scenario: r4a_refund_day_15
  split: dev
  tags: [refund, refund_request, boundary, round-4]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
    - "Please refund our annual subscription. The board has chosen another tool."
  expect: {"category": ["refund"], "facts": ["308.55"], "refund": {"invoice": "INV-202609-0004", "amount": "308.55"}, "must_call": ["create_refund_request"], "handoff": false}

- scenario: r4a_refund_renewal_7
  split: dev
  tags: [refund, refund_request, boundary, round-4]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - "上周 auto renew 的那笔帮我 refund 掉,店已经关了"
  expect: {"category": ["refund"], "facts": ["950"], "refund": {"invoice": "INV-202609-0005", "amount": "950.00"}, "must_call": ["create_refund_request"], "handoff": false}

- scenario: r4a_money_back_renewal_8
  split: dev
  tags: [refund, refund_request, boundary, round-4]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
    - "We no longer use this. Please put the money from last week’s renewal back on our card."
  expect: {"category": ["refund"], "facts": ["783.75"], "refund": {"invoice": "INV-202609-0006", "amount": "783.75"}, "must_call": ["create_refund_request"], "handoff": false}
