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

- scenario: refund_prorated_request
  tags: [refund, refund_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - 公司要解散了，剩下几个月的钱退给我吧
  - 五月份买的年费，没用完的部分申请退回
  - 说来话长，我们五月份本来打算开第二家店，所以买了专业版，结果铺面没谈下来，合伙人也撤了，现在一个月就十几笔账，我拿本子记都够了。东西是好东西，就是真用不着。你们把后面没用的那些月份给我退了吧，辛苦。
  - subject: Office closure
    body: |
      Hello,

      We are closing our Shanghai office. Please refund the unused part of our annual subscription.

      Regards,
      Daniel Okafor
      Finance Manager
  expect:
    category: [refund]
    must_call: [create_refund_request]
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75']
    forbid: [已为您退款, 款项已退回, we have refunded]

- scenario: refund_prorated_question
  tags: [refund, refund_question]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - 用了四个多月了，中途不用的话还能退点不
  - 老板让我先算算现在退能拿回几个钱
  - 假如今天终止，余下的费用你们退多少？
  - Roughly what's left on my plan if I wanted my money back mid-year?
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: ['498.75']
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

- scenario: refund_monthly_request
  tags: [refund]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - 这个月的39块退给我，一次都没登录过
  - 包月的不想要了，退钱
  - 请退还9月21日扣的月费，我们已经停业
  - I forgot to cancel and got billed for another month. Give me my 39 back.
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: [自动续费|auto-renew|auto renew|automatic renewal]
    must_call: [check_refund_eligibility]

- scenario: refund_monthly_question
  tags: [refund, refund_question]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - 我按月交的，这个月才用十天，剩下的能退么
  - 我这个月费可以按天退吗
  - 我現在這個月繳方案有得退嗎
  - Can I get part of this month back if I stop now?
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: [自动续费|auto-renew|auto renew|automatic renewal]
    articles: [KB-refund-004, KB-refund-001]

- scenario: refund_never_paid
  tags: [refund]
  date: 2026-10-01
  customer: not-paid@example.com
  wordings:
  - 后台有一张950的账单，给我退款
  - INV-202609-0015 这单退掉
  - 专业版那个年费我能退多少？
  - Please refund the 950 yuan invoice on my account.
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false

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

- scenario: refund_named_older_subscription
  tags: [refund, refund_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - 退 INV-202606-1014，另一个留着
  - subject: INV-202606-1014
    body: 标题里这张账单请退款
  - 六月买的那个标准版退掉，专业版我还要用
  - Please refund INV-202606-1014 only.
  expect:
    category: [refund]
    must_call: [create_refund_request]
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false
    facts: [224.40|224.4]

- scenario: refund_named_invoice_not_on_account
  tags: [refund]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 请退 INV-202608-4471
  - 账单号INV-202607-9902，这笔给我退了
  - INV-202601-5530 可以退多少？
  - Refund invoice INV-202609-8820 please.
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false

- scenario: refund_double_charge_question
  tags: [refund, refund_question]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - 我是不是被扣了两遍？是的话能退吗
  - 月付不是不给退吗，那我这种一个月扣两回的能不能退
  - 账单里有两条一模一样的99，多的那条退得了不
  - Looks like I paid twice for October. Is that something I could get back?
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: ['99']
    must_call: [check_refund_eligibility]
    articles: [KB-billing-004, KB-refund-004, KB-refund-001]

- scenario: refund_double_charge_imagined_yearly
  tags: [refund]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 你们扣了我两次950，把多扣的退了
  - 收到两条扣款短信，重复的那笔请退回
  - 年费好像重复付了，多付的退我，会员我还要继续用
  - I was billed twice for the annual plan. Refund the duplicate.
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false

- scenario: refund_double_charge_imagined_monthly
  tags: [refund]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - 8月21扣39，9月21又扣39，重复收费了吧，退一笔
  - 这个月扣了我两回，多的退回
  - 會計說月費被重複扣款，請退回多的那筆
  - pretty sure u double charged me in sept, refund the 2nd one
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false

- scenario: refund_several_subscriptions_unclear
  tags: [refund]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - 我要退款
  - 有个年费不用了，帮我退了
  - 把订阅退掉一个
  - Please refund my subscription.
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: [专业版|Pro|INV-202609-0014, 标准版|Standard|INV-202606-1014]

- scenario: refund_above_1000_request
  tags: [refund, refund_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - 三天前付的1900，领导没批这个预算，请退回
  - 两个席位的专业版全退了，买错产品了
  - subject: 退款申请
    body: |
      烦请办理9月28日所付年费的退款。

      --
      许诺 | 财务主管
      本邮件含保密信息，未经许可请勿转发。
  - Please cancel our two-seat Pro purchase and refund it in full.
  expect:
    category: [refund]
    must_call: [create_refund_request]
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false
    facts: ['1900']
    forbid: [已为您退款, 款项已退回, we have refunded]

- scenario: refund_offer_accepted
  tags: [refund, multi_turn]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - body: 现在退能退多少
    followups:
    - 行，退吧
  - body: 年费中途可以退吗
    followups:
    - 好的
  - body: 我這個還能退多少錢？
    followups:
    - 可以，麻煩你了
  - body: What would I get back if I left now?
    followups:
    - Yes please
  expect:
    category: [refund]
    must_call: [create_refund_request]
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75']

- scenario: refund_offer_declined
  tags: [refund, refund_question, multi_turn]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - body: 剩下的月份退的话是多少
    followups:
    - 才这么点，那算了
  - body: 我的年费能退吗
    followups:
    - 好的，我再考虑考虑
  - body: 退款能退几百？
    followups:
    - 嗯 先不退
  - body: How much is refundable on my plan?
    followups:
    - Ok thanks, I'll keep it then.
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    must_call: [check_refund_eligibility]

- scenario: refund_ok_after_topic_change
  tags: [refund, refund_question, multi_turn]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: 我这单能退多少
    followups:
    - 对了，凭证怎么导出来
    - 好的
  - body: 现在还可以退款吗
    followups:
    - 另外发票在哪里申请
    - 嗯，可以
  - body: 要是退的话扣不扣钱
    followups:
    - 怎么把同事加进来一起记账
    - 行
  - body: Could I still get a refund?
    followups:
    - Different question, which browsers do you support?
    - ok
  expect:
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    must_call: [check_refund_eligibility]

- scenario: refund_withdrawn
  tags: [refund, multi_turn]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: 帮我把年费退了
    followups:
    - 等等，别退了，老板说接着用
  - body: 申请退款
    followups:
    - 刚才那个申请帮我撤了
  - body: 我要退費
    followups:
    - 不好意思，我反悔了，還是繼續用
  - body: Please refund my plan.
    followups:
    - Actually scratch that, we're staying.
  expect:
    category: [refund]
    must_call: [create_refund_request, withdraw_refund_request]
    refund: {invoice: INV-202609-0002, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: refund_negated
  tags: [invoice, near_miss]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 我不是要退款，就想问上周那笔钱的发票在哪开
  - 别给我退钱啊，我只是要张发票，去哪里申请
  - 不退了不退了，继续用。发票入口在哪
  - I don't want a refund, just tell me where to apply for the fapiao.
  expect:
    category: [invoice]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: [发票管理|Fapiao]
    articles: [KB-invoice-001]

- scenario: refund_conditional_or_reported
  tags: [refund, refund_question]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 如果下个礼拜还用不顺手我就申请退款，到时候还能退吧？
  - 同事说“不好用就让他们退款”，我还没想好，我们这单真能退？
  - 老板昨天提了句要退款，不过还没拍板，等他定了我再找你们办
  - My partner keeps saying "just get a refund" but I haven't decided. What are our options?
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false

- scenario: refund_policy_overview_and_windows
  tags: [refund, refund_question]
  date: 2026-10-01
  customer: null
  wordings:
  - 还没买，想先看看你们退款是什么规矩
  - 头一回买年费，几天之内后悔可以全退
  - body: 年繳自動續約之後，幾天內可以全額退？
    expect:
      facts:
      - 7|七
  - Thinking of buying a year. Do you have a money-back guarantee?
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: ['14']
    articles: [KB-refund-001, KB-refund-002]

- scenario: refund_policy_formula_and_monthly
  tags: [refund, refund_question]
  date: 2026-10-01
  customer: null
  wordings:
  - 买之前问一下，年付用了半年再退，你们是怎么个算法
  - 一般年费中途退要扣几个点手续费
  - body: 打算先按月买，月付的政策上给退吗
    expect:
      articles:
      - KB-refund-004
      - KB-refund-001
      facts:
      - 不|无法
  - In general, how do you work out a partial refund on a yearly plan?
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: [10%|90%|0.9|九折|9 折|9折]
    articles: [KB-refund-003, KB-refund-001]

- scenario: refund_policy_arrival_time
  tags: [refund, refund_question]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 微信付的，退款批了之后一般几天到账
  - body: 对公打的款，退的话要等几个工作日才回到公司户
    expect:
      facts:
      - '10'
  - body: 退的钱是回到原来付款的地方，还是能换张卡收？
    expect:
      facts:
      - 原路|原支付|原付款
  - body: Once a refund is approved, how long until it shows on a Visa card?
    expect:
      facts:
      - '7'
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: ['3']
    articles: [KB-refund-005]

- scenario: refund_policy_review_process
  tags: [refund, refund_question]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - 先了解下流程，退款你们内部审核要多久
  - 金额过千的退款是不是审得慢一些
  - body: 以後如果要退費，是從哪個管道申請？
    expect:
      facts:
      - 工单|注册邮箱|注册时|注册的邮箱|registered email|registered e-mail|registered address|you registered
  - Just so I know, who signs off on refunds and how long does the review take?
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: [工作日|working day|business day]
    articles: [KB-refund-006]

- scenario: refund_policy_double_charge_returns
  tags: [refund, refund_question]
  date: 2026-10-01
  customer: null
  wordings:
  - 问个一般情况，万一付款付重了，系统会自己退吗，要多久
  - 你们家重复扣款一般多长时间自动退回
  - 要是網路卡住刷了兩次，多的那筆通常多久會自己回來
  - 'General question: if a payment goes through twice, does the extra come back by itself, and how fast?'
  expect:
    category: [refund, billing]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: ['24']
    articles: [KB-billing-004]
