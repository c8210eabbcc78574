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
