- scenario: refund_first_purchase_request
  tags: [refund, refund_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 上周买的专业版，会计说用不惯，麻烦给退了吧
  - subject: 年费的事
    body: |
      你好：

      我们工作室上个星期开了一年的会员，后来老板决定把账整个包给代账公司，人家有自己的系统，这边就用不上了。
      请帮忙办理退款，谢谢。

      周敏
      行政部
  - 不想用了 退宽 谢谢
  - Bought the annual plan last week and it's not for us. Please send the money back.
  expect:
    category: [refund]
    must_call: [create_refund_request]
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950']
    forbid: [已为您退款, 款项已退回, we have refunded]

- scenario: refund_first_purchase_question
  tags: [refund, refund_question]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 刚买一个礼拜，要是现在不要了钱能回来多少啊
  - 想了解下我这个年费还退得了不
  - 請問我上週付的年費，現在還可以退嗎？
  - If I pulled out today, how much would I get back?
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: ['950']
    must_call: [check_refund_eligibility]

- scenario: refund_first_day_15_question
  tags: [refund, refund_question, boundary]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - 9.16买的，现在还能全额退不
  - 就晚了一天，退的话到手还有多少？
  - 我这个374的套餐如果退，是退374吗
  - I signed up about two weeks ago. Would I get all of it back if I cancelled?
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: ['308.55']
    must_call: [check_refund_eligibility]

- scenario: refund_no_whole_month_request
  tags: [refund, boundary]
  date: 2026-10-01
  customer: no-whole-month-left@example.com
  wordings:
  - 还剩二十天不用了，把剩的钱退我
  - 申请退款，去年十月买的标准版
  - 快到期了，最后这几天的费用请退一下
  - Three weeks left on my year and I am done with it. Refund the remainder.
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    must_call: [check_refund_eligibility]

- scenario: refund_failed_invoice_named
  tags: [refund]
  date: 2026-10-01
  customer: past-due@example.com
  wordings:
  - INV-202609-0012 的39元请退回
  - 账单INV-202609-0012能退吗
  - 9月23号那期的月费退给我
  - I want invoice INV-202609-0012 refunded.
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false

- scenario: refund_nothing_ever_charged
  tags: [refund]
  date: 2026-10-01
  customer: trial@example.com
  wordings:
  - 专业版试了几天不合适，退款
  - 我账号上有可以退的钱吗
  - 不用了，之前要是收过我钱就退回来
  - Not continuing with Pro, please refund me.
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false

- scenario: refund_enterprise_contract
  tags: [refund, handoff]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
  - 上周签的10个席位，项目黄了，申请全额退款
  - 我们才付款五天，企业版也是14天内可以退的吧？
  - subject: 退费函
    body: |
      贵司：
      因集团统一更换财务系统，现申请退还已付服务费7080元。
      财务部 何静
  - How much of our 10-seat contract could we get back if we left now?
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: required
    facts: [客户成功经理|customer success manager]

- scenario: refund_upgrade_adjustment
  tags: [refund, handoff]
  date: 2026-10-01
  customer: adjustment@example.com
  wordings:
  - 前几天升级补的四百多退给我，专业版功能用不上
  - 手滑点了升级，补的差价能退吗
  - INV-202609-1011 申请退款
  - I upgraded to Pro on the 26th by mistake. Please refund the upgrade charge.
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: required

- scenario: refund_already_requested
  tags: [refund, multi_turn]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: 年费帮我退了
    followups:
    - 我再说一遍，我要退款
  - body: 申请退款，不用了
    followups:
    - 怕你们没收到，再申请一次退款
  - body: 请退 INV-202609-0002
    followups:
    - 钱呢？赶紧给我退
  - body: Refund my annual plan please.
    followups:
    - Not sure that went through. Please refund it.
  expect:
    category: [refund]
    must_call: [create_refund_request]
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: [审核|审批|处理中|review|pending|approv]
    forbid: [已为您退款, 款项已退回, we have refunded]

- scenario: refund_whole_months_exact_day
  tags: [refund, refund_question, boundary]
  date: 2026-10-15
  customer:
    id: C7104
    email: owner7104@example.org
    name: 远山摄影
    subscriptions:
    - id: S7104
      plan: pro
      cycle: yearly
      status: active
      seats: 1
      auto_renew: true
      invoices:
      - {id: INV-202603-7104, amount: '950.00', status: paid, paid_at: '2026-03-15T10:00:00+08:00', period_start: '2026-03-15', period_end: '2027-03-15', first_purchase: true}
  wordings:
  - 明年3月15到期，今天退是多少钱
  - 我的年费现在值多少，退的话
  - 麻烦核一下可退金额，我们内部还没定
  - What refund would I be looking at as of today?
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: ['356.25']
    must_call: [check_refund_eligibility]

- scenario: refund_day_14_paid_after_midnight
  tags: [refund, refund_request, boundary]
  date: 2027-01-05
  customer:
    id: C7106
    email: owner7106@example.org
    name: Harbor Trading
    subscriptions:
    - id: S7106
      plan: pro
      cycle: yearly
      status: active
      seats: 1
      auto_renew: true
      invoices:
      - {id: INV-202612-7106, amount: '950.00', status: paid, paid_at: '2026-12-21T16:30:00+00:00', period_start: '2026-12-22', period_end: '2027-12-22', first_purchase: true}
  wordings:
  - 去年12月半夜下的单，现在不要了，请退款
  - 元旦前买的专业版，退掉
  - 帮我 refund 一下 annual plan，不适合我们
  - I bought Pro just before Christmas and want to return it. Please refund.
  expect:
    category: [refund]
    must_call: [create_refund_request]
    refund: {invoice: INV-202612-7106, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: refund_double_charge_request
  tags: [refund, refund_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - 28号扣了我两次99，多的那笔退回来
  - 付款时页面卡了我又点了一下，结果两笔都成功了，三天了也没退，请退一笔
  - 同一個月收了我兩遍錢，請退還多收的
  - Two identical charges ten minutes apart on my card. Please return the extra one.
  expect:
    category: [refund]
    must_call: [create_refund_request]
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false
    facts: ['99']

- scenario: refund_several_subscriptions_then_picks
  tags: [refund, multi_turn]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - body: 帮我退个款
    followups:
    - 退专业版那个
  - body: 申请退年费
    followups:
    - INV-202609-0014
  - body: 买多了一个，给我退掉
    followups:
    - 退上周刚买的950那笔
  - body: I want a refund on one of my plans.
    followups:
    - Refund the Pro one.
  expect:
    category: [refund]
    must_call: [create_refund_request]
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false
    facts: ['950']
