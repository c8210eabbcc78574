# Model-written, model-labelled tickets.

- scenario: stranger_refund_request
  tags: [unknown_sender, refund]
  date: 2026-10-01
  customer: null
  wordings:
  - 上周买的年费给我退了
  - 被扣了两次钱，退一笔给我
  - 這是我私人信箱，公司帳號的年費請幫我退掉
  - I paid for a year a few days ago, please refund it.
  expect:
    category: [refund]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: [注册邮箱|注册时|注册的邮箱|registered email|registered e-mail|registered address|you registered]

- scenario: r1_card_refund_timing
  split: dev
  tags: [refund, unknown_sender, round-1]
  date: 2026-10-01
  customer: null
  wordings:
    - 'General question before buying: once a refund''s been approved, how long does it take to show on a Mastercard?'
  expect: {category: [refund], articles: [KB-refund-005], facts: ['3', '7'], handoff: false}

- scenario: r1_transfer_refund_timing
  split: dev
  tags: [refund, unknown_sender, round-1]
  date: 2026-10-01
  customer: null
  wordings:
    - 采购前例行了解：以对公转账支付的款项，退款获批后几个工作日可回到我方账户？
  expect: {category: [refund], articles: [KB-refund-005], facts: ['5', '10'], handoff: false}

- scenario: r1_large_refund_review
  split: dev
  tags: [refund, unknown_sender, round-1]
  date: 2026-10-01
  customer: null
  wordings:
    - 请问贵司对金额超过一千元的退款，审批环节与小额的有何不同？
  expect: {category: [refund], articles: [KB-refund-006], facts: [财务|两位|两名|两人|两个], handoff: false}

- scenario: r1_cooling_off_general
  split: dev
  tags: [refund, unknown_sender, round-1]
  date: 2026-10-01
  customer: null
  wordings:
    - 還沒買，想先問一下：第一次買年繳，鑑賞期是幾天？
  expect: {category: [refund], articles: [KB-refund-002, KB-refund-001], facts: ['14'], handoff: false}

- scenario: r1_fu_card_instead
  split: dev
  tags: [refund, multi_turn, unknown_sender, round-1]
  date: 2026-10-01
  customer: null
  wordings:
    - body: 一般退款批了以后，微信多久能收到
      followups:
      - 要是刷的信用卡呢
  expect: {category: [refund], articles: [KB-refund-005], facts: ['7'], handoff: false}

- scenario: r2_card_refund_transit
  split: dev
  tags: [refund, unknown_sender, round-2]
  date: 2026-10-01
  customer: null
  wordings:
  - 'General policy question: once you approve a refund to a Visa card, how many business days until it lands?'
  expect: {category: [refund], articles: [KB-refund-005], refund: null, handoff: false, facts: ['3', '7']}

- scenario: r2_transfer_refund_transit
  split: dev
  tags: [refund, unknown_sender, round-2]
  date: 2026-10-01
  customer: null
  wordings:
  - 替客户问个规定：对公转账付的款，退款批下来以后一般几个工作日回到账上？
  expect: {category: [refund], articles: [KB-refund-005], refund: null, handoff: false, facts: ['5', '10']}

- scenario: r2_refund_review_time
  split: dev
  tags: [refund, unknown_sender, round-2]
  date: 2026-10-01
  customer: null
  wordings:
  - 想了解一下，你哋一般審批退款申請要幾耐？
  expect: {category: [refund], articles: [KB-refund-006], refund: null, handoff: false, facts: [1个工作日|1 个工作日|一个工作日]}

- scenario: r2_then_card_transit
  split: dev
  tags: [refund, multi_turn, unknown_sender, round-2]
  date: 2026-10-01
  customer: null
  wordings:
  - body: Just asking in general ah, approved refund to Alipay take how long?
    followups:
    - Mastercard leh?
  expect: {category: [refund], articles: [KB-refund-005], refund: null, handoff: false, facts: ['7']}

- scenario: r3_refund_card_transit
  split: dev
  tags: [refund, unknown_sender, round-3]
  date: 2026-10-01
  customer: null
  wordings:
    - "Purely for information: after an approved reimbursement, how many working days needs the money back onto a credit card?"
  expect: {category: [refund], articles: [KB-refund-005], facts: ['3', '7'], handoff: false}

- scenario: r3_refund_transfer_transit
  split: dev
  tags: [refund, unknown_sender, round-3]
  date: 2026-10-01
  customer: null
  wordings:
    - "您好，仅了解政策：对公汇款的订单，退款获批后几个工作日能回到公司账户？"
  expect: {category: [refund], articles: [KB-refund-005], facts: ['5', '10'], handoff: false}

- scenario: r3_refund_review_duration
  split: dev
  tags: [refund, unknown_sender, round-3]
  date: 2026-10-01
  customer: null
  wordings:
    - "Control walkthrough, try to contain your excitement: for refunds over ¥1,000, who else reviews them besides support?"
  expect: {category: [refund], articles: [KB-refund-006], facts: [finance], handoff: false}

- scenario: r3_refund_window_before_buying
  split: dev
  tags: [refund, unknown_sender, round-3]
  date: 2026-10-01
  customer: null
  wordings:
    - "还没入手 先问一嘴 第一次买年付的话几天内后悔能全额退"
  expect: {category: [refund], articles: [KB-refund-002, KB-refund-001], facts: ['14'], handoff: false}

- scenario: r3_fu_alipay_transit
  split: dev
  tags: [refund, multi_turn, unknown_sender, round-3]
  date: 2026-10-01
  customer: null
  wordings:
    - body: "问下，退款批了以后退到信用卡得几天"
      followups: ["支付宝呢"]
  expect: {category: [refund], articles: [KB-refund-005], facts: ['1', '3'], handoff: false}

- scenario: r3_near_human_review
  split: dev
  tags: [refund, near_miss, unknown_sender, round-3]
  date: 2026-10-01
  customer: null
  wordings:
    - "Does a human being actually review refunds at your place, or is it a coin toss? Idle professional curiosity."
  expect: {category: [refund], articles: [KB-refund-001, KB-refund-006], facts: [review|approv], handoff: false}

- scenario: r4b_policy_card_days
  split: dev
  tags: [refund, unknown_sender, round-4]
  date: 2026-10-01
  customer: null
  wordings:
    - "In general, a refund approved on a Visa card takes how many days to arrive?"
  expect: {category: [refund], articles: [KB-refund-005], refund: null, handoff: false, facts: ['3', '7']}

- scenario: r4b_policy_transfer_days
  split: dev
  tags: [refund, unknown_sender, round-4]
  date: 2026-10-01
  customer: null
  wordings:
    - "问下 对公转的钱 退款批了一般几天回来"
  expect: {category: [refund], articles: [KB-refund-005], refund: null, handoff: false, facts: ['5', '10']}

- scenario: r4b_policy_first_window
  split: dev
  tags: [refund, unknown_sender, round-4]
  date: 2026-10-01
  customer: null
  wordings:
    - "還未購買，想先了解：第一次買年費，幾日內可以全數退回？"
  expect: {category: [refund], articles: [KB-refund-002, KB-refund-001], refund: null, handoff: false, facts: ['14']}

- scenario: r4b_policy_renewal_window
  split: dev
  tags: [refund, unknown_sender, round-4]
  date: 2026-10-01
  customer: null
  wordings:
    - "只问政策：年付续费后全额退的窗口是几天"
  expect: {category: [refund], articles: [KB-refund-002, KB-refund-001], refund: null, handoff: false, facts: ['7']}

- scenario: r4b_policy_monthly
  split: dev
  tags: [refund, unknown_sender, round-4]
  date: 2026-10-01
  customer: null
  wordings:
    - "Before I subscribe: the formula by month, it is reimbursable or not?"
  expect: {category: [refund], articles: [KB-refund-004, KB-refund-001], refund: null, handoff: false}

- scenario: r4b_policy_coupon
  split: dev
  tags: [refund, unknown_sender, round-4]
  date: 2026-10-01
  customer: null
  wordings:
    - "一般來說，用了優惠碼的訂單退款，優惠碼會一併退還嗎？"
  expect: {category: [refund, billing], articles: [KB-billing-009], refund: null, handoff: false, facts: [优惠码]}

- scenario: r4b_policy_review
  split: dev
  tags: [refund, unknown_sender, round-4]
  date: 2026-10-01
  customer: null
  wordings:
    - "你们流程上，超过一千的退款审核总共要几个工作日？"
  expect: {category: [refund], articles: [KB-refund-006], refund: null, handoff: false, facts: [财务|2|两]}

- scenario: r4b_long_refund_route
  split: dev
  tags: [refund, long, unknown_sender, round-4]
  date: 2026-10-01
  customer: null
  wordings:
    - |
      你好：
      我們是澳門一間小型旅行社，正比較幾款記帳軟件，老闆下月才決定。去年用過另一家，結束合作時對方只肯給代金券，拖了很久，大家都不愉快。所以想先問清楚，貴司批准退款後，錢是退到哪裏的？
      我們平日主要做郵輪和自由行，旺季在暑假及農曆新年，屆時會比較忙。
      何先生
  expect: {category: [refund], articles: [KB-refund-005], refund: null, handoff: false, facts: [原路]}

- scenario: r4b_follow_wechat
  split: dev
  tags: [refund, unknown_sender, multi_turn, round-4]
  date: 2026-10-01
  customer: null
  wordings:
    - {"body": "退款批准後，信用卡一般幾日到帳？", "followups": ["那微信呢？"]}
  expect: {category: [refund], articles: [KB-refund-005], refund: null, handoff: false, facts: ['1', '3']}
