# Model-written, model-labelled tickets.

- scenario: billing_locked_after_failed_payment
  tags: [billing, own_account]
  date: 2026-10-01
  customer: past-due@example.com
  wordings:
    - 账突然只能看不能改了，上面挂着个逾期，咋恢复
    - 上礼拜卡里没钱没扣上，今天凭证都录不了了，急急急，怎么弄才能马上用
    - {subject: 欠费, body: 收到扣款失敗的通知，現在帳套不能編輯，要怎麼處理？}
    - Everything's greyed out and there's a past due banner. How do I get editing back?
  expect: {category: [billing], articles: [KB-billing-003], facts: ["支付方式|payment method"]}

- scenario: own_current_plan
  tags: [own_account, plan_change]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - 我现在用的是哪个版本啊
  - 前任会计买的，我不知道我们是什么套餐，帮查下
  - 請問我目前是哪個方案
  - which plan am i on?
  expect:
    category: [plan_change, billing, account]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: [标准版|Standard]

- scenario: own_period_end
  tags: [own_account, billing]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - 我的会员啥时候到期
  - 交的钱能用到哪天
  - 做明年预算，麻烦告知我司本期服务截止日
  - When does my current subscription run out?
  expect:
    category: [billing, plan_change, account]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: ['2027-09-23']

- scenario: own_payment_state
  tags: [own_account, billing]
  date: 2026-10-01
  customer: past-due@example.com
  wordings:
  - 我这个月的钱扣成功了没
  - 帮我看下账号是不是欠费了
  - 我9月那张账单现在什么状态
  - Did my September payment go through?
  expect:
    category: [billing, account]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: [失败|逾期|未成功|没有成功|failed|past due]

- scenario: own_auto_renew_state
  tags: [own_account, plan_change]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - 我的自动续费现在是开的还是关的
  - 不记得关没关连续包月，帮我瞅一眼
  - 我的 auto renew 有開著嗎
  - Is auto-renew switched on for my account?
  expect:
    category: [plan_change, billing]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: [自动续费|auto-renew|auto renew|automatic renewal, '开启|开着|打开|已开|is on|turned on|enabled|: on|currently on']

- scenario: own_several_subscriptions
  tags: [own_account, billing]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - 我名下一共有几个订阅，都是啥
  - 好像买过不止一次，列一下我现在在用的套餐
  - body: 我的几个套餐分别哪天到期
    expect:
      facts:
      - '2027-09-26'
      - '2027-06-23'
  - Could you list the subscriptions we currently have?
  expect:
    category: [billing, plan_change, account]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: [专业版|Pro, 标准版|Standard]

- scenario: r1_own_expiry
  split: dev
  tags: [billing, own_account, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 同志，请帮我查一查，我交的钱管到哪年哪月哪日？
  expect: {category: [billing, plan_change, account], facts: ['2027-05-20'], handoff: false}

- scenario: r1_own_plan
  split: dev
  tags: [billing, own_account, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 我现在用的是哪个版来着
  expect: {category: [billing, plan_change, account], facts: [标准版], handoff: false}

- scenario: r1_own_last_payment
  split: dev
  tags: [billing, own_account, round-1]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
    - Could you remind me what I last paid you, and on what date?
  expect: {category: [billing], facts: ['950', '2026-09-23'], handoff: false}

- scenario: r1_own_autorenew
  split: dev
  tags: [billing, own_account, round-1]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - 可以幫我看一下我的自動續約現在是開還是關嗎？
  expect: {category: [billing, plan_change], facts: [开启|开着|打开|已开], handoff: false}

- scenario: r1_own_seats
  split: dev
  tags: [billing, own_account, round-1]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
    - 请核实我单位当前已购席位数量。
  expect: {category: [billing, plan_change, account], facts: ['10'], handoff: false}

- scenario: r1_own_payment_went_through
  split: dev
  tags: [billing, own_account, round-1]
  date: 2026-10-01
  customer: past-due@example.com
  wordings:
    - 九月份那39到底扣上没有
  expect: {category: [billing], facts: [失败|未成功|没有成功|逾期], handoff: false}

- scenario: r1_own_odd_amount
  split: dev
  tags: [billing, own_account, round-1]
  date: 2026-10-01
  customer: adjustment@example.com
  wordings:
    - 426.08是个什么钱？有零有整的，给我说清楚
  expect: {category: [billing, plan_change], facts: [升级|差价], handoff: false}

- scenario: r1_own_invoice_number
  split: dev
  tags: [billing, own_account, round-1]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - Need the ID of our Sept 28 charge for an expense ticket, the INV- one.
  expect: {category: [billing, invoice], facts: [INV-202609-0013], handoff: false}

- scenario: r1_own_trial_state
  split: dev
  tags: [billing, own_account, round-1]
  date: 2026-10-01
  customer: trial@example.com
  wordings:
    - 我也搞不清我现在算是买了还是没买，能帮我看看吗
  expect: {category: [billing, plan_change, account], facts: [试用], handoff: false}

- scenario: r1_own_amount_owing
  split: dev
  tags: [billing, own_account, round-1]
  date: 2026-10-01
  customer: not-paid@example.com
  wordings:
    - Have I anything outstanding with you at present? If so, how much?
  expect: {category: [billing], facts: ['950'], handoff: false}

- scenario: r2_own_expiry
  split: dev
  tags: [plan_change, own_account, round-2]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - 我这会员啥时候到期来着
  expect: {category: [plan_change, billing], refund: null, handoff: false, facts: ['2027-05-20']}

- scenario: r2_own_plan
  split: dev
  tags: [plan_change, own_account, round-2]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - 你给我查查我们社现在使的是哪个板本
  expect: {category: [plan_change, billing, account], refund: null, handoff: false, facts: [标准版]}

- scenario: r2_own_last_charge
  split: dev
  tags: [billing, own_account, round-2]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - What was the amount of our most recent payment to you?
  expect: {category: [billing], refund: null, handoff: false, facts: ['1900']}

- scenario: r2_own_invoice_number
  split: dev
  tags: [billing, own_account, round-2]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - 不好意思，报销单上要填账单编号，能帮我查一下我们那笔的编号吗
  expect: {category: [billing, invoice], refund: null, handoff: false, facts: [INV-202609-0003]}

- scenario: r2_own_seats
  split: dev
  tags: [plan_change, own_account, round-2]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
  - 想查下我哋公司而家買咗幾多個席位？
  expect: {category: [plan_change, billing, account], refund: null, handoff: false, facts: ['10']}

- scenario: r2_own_auto_renew
  split: dev
  tags: [billing, own_account, round-2]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - My auto-renew now is on or off ah? 帮我 check 一下
  expect: {category: [billing, plan_change], must_call: [list_subscriptions], refund: null, handoff: false}

- scenario: r2_own_payment_failed
  split: dev
  tags: [billing, own_account, round-2]
  date: 2026-10-01
  customer: past-due@example.com
  wordings:
  - 帮我看看9月23号那笔月费到底扣上没有。
  expect: {category: [billing], refund: null, handoff: false, facts: [失败|未成功|没有成功|逾期]}

- scenario: r2_own_two_ends
  split: dev
  tags: [plan_change, own_account, round-2]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - 我名下有几个订阅？各自哪天到期？我登记一下。
  expect: {category: [plan_change, billing], refund: null, handoff: false, facts: ['2027-09-26', '2027-06-23']}

- scenario: r2_own_odd_amount
  split: dev
  tags: [billing, own_account, round-2]
  date: 2026-10-01
  customer: adjustment@example.com
  wordings:
  - I see 426.08 from you on September 26, which matches no list price. What was it for?
  expect: {category: [billing, plan_change], refund: null, handoff: false, facts: [upgrade|upgraded|difference]}

- scenario: r2_own_unpaid
  split: dev
  tags: [billing, own_account, round-2]
  date: 2026-10-01
  customer: not-paid@example.com
  wordings:
  - Is any bill outstanding against our account? If yes, how much?
  expect: {category: [billing], refund: null, handoff: false, facts: ['950']}

- scenario: r2_own_stranger
  split: dev
  tags: [billing, own_account, unknown_sender, round-2]
  date: 2026-10-01
  customer: null
  wordings:
  - 我用私人邮箱发的，请问能帮我查下我们公司的套餐哪天到期吗
  expect: {category: [billing, plan_change, account], refund: null, handoff: false, facts: [注册邮箱]}

- scenario: r3_own_which_plan
  split: dev
  tags: [plan_change, own_account, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "我刚接手，我们店买的是哪个版本哦"
  expect: {category: [plan_change, billing, account], facts: [标准版], handoff: false}

- scenario: r3_own_expiry
  split: dev
  tags: [billing, own_account, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "我这个交到啥时候了？哪天到期"
  expect: {category: [billing, plan_change, account], facts: ['2027-05-20'], handoff: false}

- scenario: r3_own_last_amount
  split: dev
  tags: [billing, own_account, round-3]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - "您好，烦请告知我司最近一笔付款的金额。"
  expect: {category: [billing], facts: ['1900'], handoff: false}

- scenario: r3_own_auto_renew_state
  split: dev
  tags: [billing, own_account, round-3]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "我号上自动续费现在是开着的吗 到哪天"
  expect: {category: [billing, plan_change], facts: ['2027-09-24'], handoff: false}

- scenario: r3_own_payment_failed
  split: dev
  tags: [billing, own_account, round-3]
  date: 2026-10-01
  customer: past-due@example.com
  wordings:
    - "我九月那筆到底有沒有扣成功呀？"
  expect: {category: [billing], facts: [失败|未成功|没有成功|逾期|未能], handoff: false}

- scenario: r3_own_seat_count
  split: dev
  tags: [plan_change, own_account, round-3]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
    - "How many seats are at present booked for our company?"
  expect: {category: [plan_change, billing, account], facts: [10|ten], handoff: false}

- scenario: r3_own_unpaid_bill
  split: dev
  tags: [billing, own_account, round-3]
  date: 2026-10-01
  customer: not-paid@example.com
  wordings:
    - "Do I owe you guys anything at the mo?"
  expect: {category: [billing], facts: ['950'], handoff: false}

- scenario: r3_own_odd_amount
  split: dev
  tags: [billing, own_account, round-3]
  date: 2026-10-01
  customer: adjustment@example.com
  wordings:
    - "A charge of ¥426.08 on 26 September. Such a natural, round number. What was it for?"
  expect: {category: [billing, plan_change], facts: [upgrad|difference], handoff: false}

- scenario: r3_own_two_plans
  split: dev
  tags: [billing, own_account, round-3]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
    - "您好，请列示我司名下现有的订阅及各自到期日。"
  expect: {category: [billing, plan_change, account], facts: ['2027-09-26', '2027-06-23'], handoff: false}

- scenario: r3_own_invoice_number
  split: dev
  tags: [billing, own_account, round-3]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "Please name us the invoice number of our payment from 24 September."
  expect: {category: [billing, invoice], facts: [INV-202609-0002], handoff: false}

- scenario: r3_own_trial_state
  split: dev
  tags: [plan_change, own_account, round-3]
  date: 2026-10-01
  customer: trial@example.com
  wordings:
    - "我现在算付费用户还是在试用啊 失忆了"
  expect: {category: [plan_change, billing, account], facts: [试用], handoff: false}

- scenario: r4b_own_end
  split: dev
  tags: [billing, own_account, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "我这个哪天到期"
  expect: {category: [billing, plan_change, account], refund: null, handoff: false, facts: ['2027-05-20']}

- scenario: r4b_own_plan
  split: dev
  tags: [plan_change, own_account, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "請問我們現在用的是哪一個版本？"
  expect: {category: [plan_change, billing, account], refund: null, handoff: false, facts: [标准版]}

- scenario: r4b_own_last
  split: dev
  tags: [billing, own_account, round-4]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - "What did we pay on our last invoice? Number only."
  expect: {category: [billing], refund: null, handoff: false, facts: ['1900']}

- scenario: r4b_own_failed
  split: dev
  tags: [billing, own_account, round-4]
  date: 2026-10-01
  customer: past-due@example.com
  wordings:
    - "My payment of September, it has passed or not?"
  expect: {category: [billing], refund: null, handoff: false, facts: [failed|past due|did not go through]}

- scenario: r4b_own_seats
  split: dev
  tags: [plan_change, own_account, round-4]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
    - "我们现在买了几个席位？"
  expect: {category: [plan_change, billing, account], refund: null, handoff: false, facts: ['10']}

- scenario: r4a_own_end_date
  split: dev
  tags: [plan_change, own_account, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "我们园这个会员到哪天到期"
  expect: {"category": ["plan_change", "billing", "account"], "facts": ["2027-05-20"], "refund": null, "handoff": false}

- scenario: r4a_own_plan
  split: dev
  tags: [plan_change, own_account, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "我刚接手,我们诊所现在用的是哪个版本呀"
  expect: {"category": ["plan_change", "billing", "account"], "facts": ["标准版|Standard"], "refund": null, "handoff": false}

- scenario: r4a_own_last_charge
  split: dev
  tags: [billing, own_account, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "How much was our most recent payment to you?"
  expect: {"category": ["billing"], "facts": ["950"], "refund": null, "handoff": false}

- scenario: r4a_own_payment_state
  split: dev
  tags: [billing, own_account, round-4]
  date: 2026-10-01
  customer: past-due@example.com
  wordings:
    - "帮我 check 下九月那笔扣成功了没"
  expect: {"category": ["billing"], "facts": ["失败|逾期|未成功"], "refund": null, "handoff": false}

- scenario: r4a_own_seats
  split: dev
  tags: [plan_change, own_account, round-4]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
    - "How many seats are we paying for at present?"
  expect: {"category": ["plan_change", "billing", "account"], "facts": ["10"], "refund": null, "handoff": false}
