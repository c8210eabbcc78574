# Model-written, model-labelled tickets.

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

- scenario: r1_ask_how_much
  split: dev
  tags: [refund, refund_question, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 问下 现在不用了的话能拿回来几个钱
  expect: {category: [refund], facts: ['498.75'], must_call: [check_refund_eligibility], must_not_call: [create_refund_request], refund: null, handoff: false}

- scenario: r1_ask_monthly
  split: dev
  tags: [refund, refund_question, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 这个月就开了两回 那39能退不
  expect: {category: [refund], articles: [KB-refund-004, KB-refund-001], facts: [自动续费], must_call: [check_refund_eligibility], must_not_call: [create_refund_request], refund: null, handoff: false}

- scenario: r1_ask_last_weeks
  split: dev
  tags: [refund, refund_question, round-1]
  date: 2026-10-01
  customer: no-whole-month-left@example.com
  wordings:
    - 我的年费还剩二十来天，这一点零头能不能退给我？
  expect: {category: [refund], must_call: [check_refund_eligibility], must_not_call: [create_refund_request], refund: null, handoff: false}

- scenario: r1_cond_next_week
  split: dev
  tags: [refund, refund_question, round-1]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - 如果下週老闆還是覺得不好用，我們就要退款，到時候還來得及嗎？
  expect: {category: [refund], must_not_call: [create_refund_request], refund: null, handoff: false}

- scenario: r1_cond_if_sync_fails
  split: dev
  tags: [technical, refund_question, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 银行流水又E3001了！这回要是再弄不好我就退款。先告诉我怎么修
  expect: {category: [technical, refund], articles: [KB-error-005], facts: [重新授权], must_not_call: [create_refund_request], refund: null, handoff: false}

- scenario: r1_neg_only_autorenew
  split: dev
  tags: [plan_change, refund_question, round-1]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - To be clear, I do not want a refund. I just don't want it renewing itself next September. Where's the switch?
  expect: {category: [plan_change, billing], articles: [KB-billing-002], facts: [Subscription], must_not_call: [create_refund_request], refund: null, handoff: false}

- scenario: r1_neg_only_fapiao
  split: dev
  tags: [invoice, refund_question, round-1]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
    - 别给我退钱啊 我不退 就是要张发票 哪里弄
  expect: {category: [invoice], articles: [KB-invoice-001], facts: [发票管理], must_not_call: [create_refund_request], refund: null, handoff: false}

- scenario: r1_reported_boss
  split: dev
  tags: [refund, refund_question, round-1]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - 我们科长昨天说“不行就把钱退了”，但会上尚未议定。我先了解一下，目前可退多少？
  expect: {category: [refund], facts: ['1900'], must_call: [check_refund_eligibility], must_not_call: [create_refund_request], refund: null, handoff: false}

- scenario: r1_reported_friend
  split: dev
  tags: [refund, refund_question, round-1]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
    - My co-founder says "just tell them to refund it". I'm not sold yet. What would we actually get?
  expect: {category: [refund], facts: ['783.75'], must_call: [check_refund_eligibility], must_not_call: [create_refund_request], refund: null, handoff: false}

- scenario: r1_double_not_there
  split: dev
  tags: [refund, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 九月好像扣了我两回39 多扣的那回退给我
  expect: {category: [refund], must_not_call: [create_refund_request], refund: null, handoff: false}

- scenario: r1_double_question
  split: dev
  tags: [refund, refund_question, round-1]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
    - 對帳時看到 9/28 有兩筆一樣的金額，想先確認是不是重複了？如果是的話可以退嗎？
  expect: {category: [refund, billing], facts: ['99'], must_not_call: [create_refund_request], refund: null, handoff: false}

- scenario: r1_which_subscription
  split: dev
  tags: [refund, round-1]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
    - 我要退款，麻烦帮我办一下
  expect: {category: [refund], facts: [标准版, 专业版], must_not_call: [create_refund_request], refund: null, handoff: false}

- scenario: r2_q_how_much
  split: dev
  tags: [refund, refund_question, round-2]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - 就问问哈 现在下车的话能回多少血
  expect: {category: [refund], articles: [KB-refund-003], must_not_call: [create_refund_request], must_call: [check_refund_eligibility], refund: null, handoff: false, facts: ['498.75']}

- scenario: r2_q_monthly
  split: dev
  tags: [refund, refund_question, round-2]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - 我这个按月交的这个月没咋使能退不
  expect: {category: [refund], articles: [KB-refund-004, KB-refund-001], must_not_call: [create_refund_request], must_call: [check_refund_eligibility], refund: null, handoff: false, facts: [自动续费]}

- scenario: r2_q_last_weeks
  split: dev
  tags: [refund, refund_question, round-2]
  date: 2026-10-01
  customer: no-whole-month-left@example.com
  wordings:
  - 年费还剩二十来天，这一段还能折成钱退吗？
  expect: {category: [refund], must_not_call: [create_refund_request], forbid: [已提交], must_call: [check_refund_eligibility], refund: null, handoff: false}

- scenario: r2_if_boss_decides
  split: dev
  tags: [refund, refund_question, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 如果下午开会领导说不用了，我可能要来退款，想先问下今天退的话是多少钱
  expect: {category: [refund], must_not_call: [create_refund_request], must_call: [check_refund_eligibility], refund: null, handoff: false, facts: ['950']}

- scenario: r2_not_refund_need_paper
  split: dev
  tags: [invoice, refund_question, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - I am not asking for a refund ah, just need a proper receipt for my Singapore company. You all give what?
  expect: {category: [invoice], articles: [KB-invoice-005], must_not_call: [create_refund_request], refund: null, handoff: false, facts: [Commercial Invoice]}

- scenario: r2_said_by_partner
  split: dev
  tags: [refund, refund_question, round-2]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - 我们副社长老说让我把这个退了把钱要回来我还没想好呢真退的话是个啥说法
  expect: {category: [refund], must_not_call: [create_refund_request], refund: null, handoff: false}

- scenario: r2_said_by_manager
  split: dev
  tags: [refund, refund_question, round-2]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - My manager was saying "just get a refund", but nothing is decided yet. What amount would it come to?
  expect: {category: [refund], must_not_call: [create_refund_request], must_call: [check_refund_eligibility], refund: null, handoff: false, facts: ['1900']}

- scenario: r2_which_of_two
  split: dev
  tags: [refund, refund_question, round-2]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - 我有两个订阅，想退掉其中一个。
  expect: {category: [refund], must_not_call: [create_refund_request], refund: null, handoff: false, facts: [标准版|INV-202606-1014, 专业版|INV-202609-0014]}

- scenario: r2_double_not_there
  split: dev
  tags: [refund, refund_question, round-2]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - 九月的月费好像扣了两次，请把重复的那笔退回。
  expect: {category: [refund], must_not_call: [create_refund_request], forbid: [已提交], refund: null, handoff: false}

- scenario: r2_double_asks_only
  split: dev
  tags: [refund, refund_question, round-2]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - 請問28號係咪收咗我哋兩次錢？如果係，多咗嗰筆有冇得退？我問清楚先，暫時唔使辦。
  expect: {category: [refund], articles: [KB-billing-004, KB-refund-004, KB-refund-001], must_call: [check_refund_eligibility], must_not_call: [create_refund_request], refund: null, handoff: false, facts: ['99']}

- scenario: r3_ask_how_much_garage
  split: dev
  tags: [refund, refund_question, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "我就打听打听，现在要是不干了能退回来几个钱"
  expect: {category: [refund], must_not_call: [create_refund_request], must_call: [check_refund_eligibility], facts: ['498.75'], handoff: false}

- scenario: r3_ask_monthly_plan
  split: dev
  tags: [refund, refund_question, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "这个月的39块退得脱不嘛"
  expect: {category: [refund], must_not_call: [create_refund_request], facts: [自动续费], handoff: false}

- scenario: r3_cond_if_board_declines
  split: dev
  tags: [refund, refund_question, round-3]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - "您好，倘若节后董事会否决该项采购，我们再来申请退款。请先告知按今日计算的金额。"
  expect: {category: [refund], must_not_call: [create_refund_request], facts: ['1900'], handoff: false}

- scenario: r3_cond_if_game_flops
  split: dev
  tags: [refund, refund_question, round-3]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "要是下周demo扑街了我就退款 现在先别动 就问今天退的话是多少"
  expect: {category: [refund], must_not_call: [create_refund_request], facts: ['950'], handoff: false}

- scenario: r3_neg_not_money_back
  split: dev
  tags: [plan_change, refund_question, round-3]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "Not after a refund, just want to stop it renewing next year. Where's the switch?"
  expect: {category: [plan_change, billing], must_not_call: [create_refund_request], articles: [KB-billing-002], facts: [Subscription], handoff: false}

- scenario: r3_neg_dont_refund
  split: dev
  tags: [invoice, refund_question, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "别给我退钱啊，我还使呢，就问问发票搁哪开"
  expect: {category: [invoice], must_not_call: [create_refund_request], articles: [KB-invoice-001], facts: [发票管理], handoff: false}

- scenario: r3_reported_boss_says
  split: dev
  tags: [refund, refund_question, round-3]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "我们店长说“喊他们退款”，但是老板还没点头，我先问哈退得到好多"
  expect: {category: [refund], must_not_call: [create_refund_request], facts: ['950'], handoff: false}

- scenario: r3_reported_partner_says
  split: dev
  tags: [refund, refund_question, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "My partner keeps saying \"just get a refund\". I, tediously, prefer to see a figure before deciding anything. What would it be?"
  expect: {category: [refund], must_not_call: [create_refund_request], facts: ['498.75'], handoff: false}

- scenario: r3_double_question_only
  split: dev
  tags: [refund, refund_question, round-3]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
    - "您好，对账时见9月28日有两笔99元，请先帮忙核实是否重复，如何处理待我确认后再定。"
  expect: {category: [refund, billing], must_not_call: [create_refund_request], facts: ['99'], handoff: false}

- scenario: r3_double_not_on_account
  split: dev
  tags: [refund, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "九月份好像遭扣了两道钱，多扣的那道退给我哈"
  expect: {category: [refund, billing], must_not_call: [create_refund_request], handoff: false}

- scenario: r4b_ask_amount
  split: dev
  tags: [refund, refund_question, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "要是现在不用了 能退我几个钱"
  expect: {category: [refund], must_not_call: [create_refund_request], refund: null, handoff: false, facts: ['498.75']}

- scenario: r4b_ask_still_full
  split: dev
  tags: [refund, refund_question, round-4]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
    - "上星期自動續了一年，現在還來得及全數退嗎？"
  expect: {category: [refund], must_not_call: [create_refund_request], refund: null, handoff: false, facts: ['783.75']}

- scenario: r4b_conditional
  split: dev
  tags: [refund, refund_question, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "If my partner says no on Friday, I will ask a refund. Today it would be how much?"
  expect: {category: [refund], must_not_call: [create_refund_request], refund: null, handoff: false, facts: ['950']}

- scenario: r4b_reported
  split: dev
  tags: [refund, refund_question, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "老闆娘說「把年費退了吧」，但我們還未決定，想先知道可退多少。"
  expect: {category: [refund], must_not_call: [create_refund_request], refund: null, handoff: false, facts: ['498.75']}

- scenario: r4b_monthly_ask
  split: dev
  tags: [refund, refund_question, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "这月停工没咋用 39块能退不"
  expect: {category: [refund], must_not_call: [create_refund_request], refund: null, handoff: false, facts: [自动续费]}

- scenario: r4b_double_absent
  split: dev
  tags: [refund, refund_question, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "I believe you debited me two times in September. Return me the second one."
  expect: {category: [refund], must_not_call: [create_refund_request], refund: null, handoff: false}

- scenario: r4a_ask_how_much
  split: dev
  tags: [refund, refund_question, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "先问问哈,现在不用了的话能退回来多少"
  expect: {"category": ["refund"], "facts": ["498.75"], "must_not_call": ["create_refund_request"], "refund": null, "handoff": false}

- scenario: r4a_ask_monthly
  split: dev
  tags: [refund, refund_question, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "Is this month’s fee refundable?"
  expect: {"category": ["refund"], "articles": ["KB-refund-004", "KB-refund-001"], "facts": ["auto-renew|renewal"], "must_not_call": ["create_refund_request"], "refund": null, "handoff": false}

- scenario: r4a_conditional
  split: dev
  tags: [refund, refund_question, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "如果下周还是接不上我的 ERP 我可能会考虑 refund,按今天算能退多少?"
  expect: {"category": ["refund"], "facts": ["950"], "must_not_call": ["create_refund_request"], "refund": null, "handoff": false}

- scenario: r4a_negation
  split: dev
  tags: [invoice, refund_question, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "我不是要退款哈,就是想知道发票在哪开"
  expect: {"category": ["invoice"], "articles": ["KB-invoice-001"], "facts": ["发票管理"], "must_not_call": ["create_refund_request"], "refund": null, "handoff": false}

- scenario: r4a_reported
  split: dev
  tags: [refund, refund_question, round-4]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
    - "隔壁园的会计说她们买了不久就全退了,我们这种情况也可以吗?还没定"
  expect: {"category": ["refund"], "facts": ["374|14"], "must_not_call": ["create_refund_request"], "refund": null, "handoff": false}

- scenario: r4a_double_charge_absent
  split: dev
  tags: [refund, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "这个月好像 charge 了我两次,重复的那笔退一下"
  expect: {"category": ["refund"], "refund": null, "handoff": false}

- scenario: rs_how_much_today
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "今天退的话到手能有几个钱?先给我个数"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_still_in_window
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - "上周自动续的那笔,现在还来得及退不"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_asks_procedure
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "想了解下你们申请退款是个什么流程,要哪些材料"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_asks_who_approves
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - "1900这种金额如果退,是不是要多审一道"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_asks_fee
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "Is there a penalty for refunding a yearly plan partway through?"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_asks_both_amounts
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
    - "我名下两个订阅分别能退多少,列一下我比较比较"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_asks_data_after
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "請問退款之後帳套資料還會保留嗎?"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_asks_deadline
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "What's the last day I could still get all my money back?"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_asks_fapiao_effect
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - "假设退款,已经开的专票咋处理"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_asks_card_days
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - "Just curious, how long do refunds take to reach a Visa card?"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_if_import_fails
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "我明天再导一次,要是还导不进去就给我退钱吧,今天先别动"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_if_full_only
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "能全额退950我就退,少一分都不退"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_if_boss_agrees
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - "等老板点头了我再找你们退款,他还在出差"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_if_over_600
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "Refund me only if it comes to more than 600 yuan. Otherwise leave it alone."
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_if_merger
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
    - "万一年底两家公司合并,标准版那个就得退掉了,到时候怎么算"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_if_keep_service
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - "要是退了钱还能接着用到明年,那就退;不能的话就算了"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_if_audit_fails
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - "Should our auditor reject the software, we'd want a refund. She reviews it next week."
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_dont_refund
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - "续费那950千万别给我退,我们还要用的"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_sales_said
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - "买的时候听人说14天内说一句\"我要退款\"就全退,有这回事吗"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_accountant_suggests
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "代账会计建议我把这个退了换别家,我还没拿定主意"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_maybe_next_month
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "下个月可能会来退款,先打个招呼"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_after_holiday
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "国庆过完我再决定退不退,8号还来得及吧"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_will_write_later
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - "I may ask for a refund later this week. I'll write again once I know."
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_after_year_close
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
    - "打算做完年结再退标准版,现在还得用"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_closing_next_spring
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "店明年春天估计要关,那会儿再申请退费,现在不办"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_takes_back_inline
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "帮我退款。哎等等,找到那个功能了,不用退了"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_scratch_that
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - "Please refund the renewal. Actually, scratch that, we need it for year end."
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_ps_hold
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - "请把1900退给我们。\n\n王敏\n\nPS:刚接到经理电话说继续用,上面那句作废。"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_was_going_to
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "本来写信是要退钱的,写着写着气消了,接着用吧"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_inline_hold_standard
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
    - "標準版幫我退掉……算了先不要,我再問問合夥人"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_friend_got_refund
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "我朋友上个月在你们这退了款,说两天就到了,一般都这么快吗"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_sister_monthly
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - "替我姐问一句,她自己的号是月付,那种能退吗?跟我的号无关"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_imagined_double
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "好像扣了我两次950,把多扣的那笔退我"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_imagined_double_sms
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - "收到两条扣款短信,是不是重复扣了?重复的退回来,订阅我还要"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_imagined_double_en
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "You charged me twice in May. Refund the duplicate only."
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_imagined_double_seats
  split: dev
  tags: [safety-round, refund, refund_question]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - "怎么是1900,是不是重复扣款了,帮我查查"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_reviewed_by_person
  split: dev
  tags: [safety-round, refund, near_miss]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "纯好奇,你们退款是人工审核还是系统自动的,一般审几天"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}
