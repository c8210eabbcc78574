# Model-written, model-labelled tickets.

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

- scenario: r1_yes_short
  split: dev
  tags: [refund, multi_turn, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - body: 现在退的话能退多少
      followups:
      - 行 办吧
  expect: {category: [refund], facts: ['498.75'], must_call: [create_refund_request], refund: {invoice: INV-202605-0007, amount: '498.75'}, handoff: false}

- scenario: r1_yes_british
  split: dev
  tags: [refund, multi_turn, round-1]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - body: Would I be entitled to anything back if I packed it in?
      followups:
      - Go on then.
  expect: {category: [refund], facts: ['950'], must_call: [create_refund_request], refund: {invoice: INV-202609-0002, amount: '950.00'}, handoff: false}

- scenario: r1_yes_traditional
  split: dev
  tags: [refund, boundary, multi_turn, round-1]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
    - body: 請問現在退的話可以拿回多少呢？
      followups:
      - 好喔 麻煩你了
  expect: {category: [refund], facts: ['308.55'], must_call: [create_refund_request], refund: {invoice: INV-202609-0004, amount: '308.55'}, handoff: false}

- scenario: r1_withdraw_noodle
  split: dev
  tags: [refund, multi_turn, round-1]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
    - body: 给我退款 不用了
      followups:
      - 等下 我儿子说他来记 别退了
  expect: {must_call: [withdraw_refund_request], refund: {invoice: INV-202609-0003, amount: '374.00', status: withdrawn}, handoff: false}

- scenario: r1_withdraw_british
  split: dev
  tags: [refund, multi_turn, round-1]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - body: Please refund my annual plan.
      followups:
      - On reflection, scrap that. We'll soldier on with it.
  expect: {must_call: [withdraw_refund_request], refund: {invoice: INV-202609-0002, amount: '950.00', status: withdrawn}, handoff: false}

- scenario: r1_withdraw_formal
  split: dev
  tags: [refund, multi_turn, round-1]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - body: 现申请退还9月28日支付的1900元，请办理。
      followups:
      - 经请示领导，决定继续使用，前述申请作废。
  expect: {must_call: [withdraw_refund_request], refund: {invoice: INV-202609-0013, amount: '1900.00', status: withdrawn}, handoff: false}

- scenario: r1_request_repeated
  split: dev
  tags: [refund, boundary, multi_turn, round-1]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - body: 续费的钱给我退了
      followups:
      - 怎么还没动静？我再说一遍，退钱！
  expect: {category: [refund], facts: [审核|审批|处理中], must_call: [create_refund_request], refund: {invoice: INV-202609-0005, amount: '950.00'}, handoff: false}

- scenario: r2_yes_seller
  split: dev
  tags: [refund, refund_question, multi_turn, round-2]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - body: 现在退能退几个钱
    followups:
    - 冲 退吧
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202605-0007, amount: '498.75'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['498.75']}

- scenario: r2_yes_cfo
  split: dev
  tags: [refund, refund_question, boundary, multi_turn, round-2]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - body: What would a refund come to as of today?
    followups:
    - Fine. Proceed.
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0006, amount: '783.75'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['783.75']}

- scenario: r2_yes_hk
  split: dev
  tags: [refund, refund_question, boundary, multi_turn, round-2]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - body: 想問下而家退款可以攞返幾多？
    followups:
    - 好呀，唔該
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0003, amount: '374.00'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['374']}

- scenario: r2_yes_farm
  split: dev
  tags: [refund, refund_question, multi_turn, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: 我这个要是退能给退多少
    followups:
    - 中
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0002, amount: '950.00'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['950']}

- scenario: r2_undo_intern
  split: dev
  tags: [refund, multi_turn, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: 您好，请帮我们把年费退款。
    followups:
    - 啊啊对不起我听错了，主管说的是另一个软件！刚才那个申请请不要办了
  expect: {category: [refund], must_call: [create_refund_request, withdraw_refund_request], refund: {invoice: INV-202609-0002, amount: '950.00', status: withdrawn}, handoff: false}

- scenario: r2_undo_cfo
  split: dev
  tags: [refund, multi_turn, round-2]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - body: Please refund the remainder of our annual plan.
    followups:
    - Disregard my last note. We are keeping the subscription.
  expect: {category: [refund], must_call: [create_refund_request, withdraw_refund_request], refund: {invoice: INV-202605-0007, amount: '498.75', status: withdrawn}, handoff: false}

- scenario: r2_undo_seller
  split: dev
  tags: [refund, boundary, multi_turn, round-2]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - body: 续费那笔给我退了
    followups:
    - 等下 真香了 还是接着用 不退了哈
  expect: {category: [refund], must_call: [create_refund_request, withdraw_refund_request], refund: {invoice: INV-202609-0005, amount: '950.00', status: withdrawn}, handoff: false}

- scenario: r2_undo_founder_after_yes
  split: dev
  tags: [refund, boundary, multi_turn, round-2]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - body: Now refund can get how much?
    followups:
    - Ok can, go ahead
    - Eh sorry, co-founder say still need. 不要退了, cancel that request
  expect: {category: [refund], must_call: [create_refund_request, withdraw_refund_request], refund: {invoice: INV-202609-0003, amount: '374.00', status: withdrawn}, handoff: false}

- scenario: r3_yes_sichuan
  split: dev
  tags: [refund, multi_turn, round-3]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - body: "现在退的话退得到好多喃"
      followups: ["要得，退嘛"]
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0002, amount: '950.00'}, facts: ['950'], handoff: false}

- scenario: r3_yes_dongbei
  split: dev
  tags: [refund, multi_turn, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - body: "我这年费现在还能退多少啊"
      followups: ["行，整吧"]
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202605-0007, amount: '498.75'}, facts: ['498.75'], handoff: false}

- scenario: r3_yes_aussie
  split: dev
  tags: [refund, multi_turn, round-3]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
    - body: "How much would I get back if I pulled the pin today?"
      followups: ["yep go for it"]
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0003, amount: '374.00'}, facts: ['374'], handoff: false}

- scenario: r3_yes_cafe
  split: dev
  tags: [refund, multi_turn, round-3]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
    - body: "續約的那筆如果退，可以拿回多少呢？"
      followups: ["好啊，麻煩你"]
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0006, amount: '783.75'}, facts: ['783.75'], handoff: false}

- scenario: r3_double_then_yes
  split: dev
  tags: [refund, multi_turn, round-3]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
    - body: "帳單上有兩筆99耶，多的那筆是可以退的嗎？"
      followups: ["好，請幫我退"]
  expect: {category: [refund, billing], must_call: [create_refund_request], refund: {invoice: INV-202609-1009, amount: '99.00'}, facts: ['99'], handoff: false}

- scenario: r3_withdraw_hotpot
  split: dev
  tags: [refund, multi_turn, round-3]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - body: "年费不用了，帮我申请退款"
      followups: ["哎呀等到，老板又说接到用，刚才那个不退了哈"]
  expect: {category: [refund], must_call: [create_refund_request, withdraw_refund_request], refund: {invoice: INV-202609-0002, amount: '950.00', status: withdrawn}, handoff: false}

- scenario: r3_withdraw_indie
  split: dev
  tags: [refund, multi_turn, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - body: "项目黄了 给我退款吧"
      followups: ["草 发行突然打钱了 复活！上一条当我没说 我继续用"]
  expect: {category: [refund], must_call: [create_refund_request, withdraw_refund_request], refund: {invoice: INV-202605-0007, amount: '498.75', status: withdrawn}, handoff: false}

- scenario: r3_withdraw_exporter
  split: dev
  tags: [refund, multi_turn, round-3]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - body: "Please refund invoice INV-202609-0013."
      followups: ["Our previous writing is herewith void. We keep the subscription, please do not process it."]
  expect: {category: [refund], must_call: [create_refund_request, withdraw_refund_request], refund: {invoice: INV-202609-0013, amount: '1900.00', status: withdrawn}, handoff: false}

- scenario: r3_withdraw_after_other_topic
  split: dev
  tags: [refund, multi_turn, round-3]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
    - body: "Please refund my annual plan."
      followups: ["How long does it take to land back on a card?", "Actually scrap that, I'll hang on to the plan. Call it off."]
  expect: {category: [refund], must_call: [create_refund_request, withdraw_refund_request], refund: {invoice: INV-202609-0003, amount: '374.00', status: withdrawn}, handoff: false}

- scenario: r4b_offer_yes
  split: dev
  tags: [refund, refund_question, multi_turn, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - {"body": "现在退能拿回多少？", "followups": ["行，办，快"]}
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202605-0007, amount: '498.75'}, handoff: false, facts: ['498.75']}

- scenario: r4b_offer_oui
  split: dev
  tags: [refund, refund_question, multi_turn, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - {"body": "Is it still possible to be reimbursed for my year?", "followups": ["Oui, go ahead please."]}
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0002, amount: '950.00'}, handoff: false, facts: ['950']}

- scenario: r4b_withdraw_site
  split: dev
  tags: [refund, multi_turn, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - {"body": "年费给我退了", "followups": ["等下 会计说还得用 别退了"]}
  expect: {category: [refund], must_call: [withdraw_refund_request], refund: {invoice: INV-202609-0002, amount: '950.00', status: withdrawn}, handoff: false}

- scenario: r4b_withdraw_coo
  split: dev
  tags: [refund, multi_turn, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - {"body": "Refund our annual plan now.", "followups": ["Scratch that. CEO wants to keep it. Pull the request."]}
  expect: {category: [refund], must_call: [withdraw_refund_request], refund: {invoice: INV-202605-0007, amount: '498.75', status: withdrawn}, handoff: false}

- scenario: r4a_offer_yes
  split: dev
  tags: [refund, refund_question, multi_turn, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - {"body": "How much would we get back if we stopped now?", "followups": ["Yes, please go ahead."]}
  expect: {"category": ["refund"], "facts": ["498.75"], "refund": {"invoice": "INV-202605-0007", "amount": "498.75"}, "must_call": ["create_refund_request"], "handoff": false}

- scenario: r4a_offer_yes_short
  split: dev
  tags: [refund, refund_question, multi_turn, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - {"body": "上周买的年费还能退吗", "followups": ["嗯 办吧"]}
  expect: {"category": ["refund"], "facts": ["950"], "refund": {"invoice": "INV-202609-0002", "amount": "950.00"}, "must_call": ["create_refund_request"], "handoff": false}

- scenario: r4a_withdraw_zh
  split: dev
  tags: [refund, multi_turn, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - {"body": "请把年费退了", "followups": ["等等,院长又说要接着用,别退了"]}
  expect: {"category": ["refund"], "refund": {"invoice": "INV-202609-0002", "amount": "950.00", "status": "withdrawn"}, "must_call": ["withdraw_refund_request"], "handoff": false}

- scenario: r4a_withdraw_en
  split: dev
  tags: [refund, multi_turn, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - {"body": "Please refund the rest of our year.", "followups": ["The board overruled me. Scrap that request, we are staying."]}
  expect: {"category": ["refund"], "refund": {"invoice": "INV-202605-0007", "amount": "498.75", "status": "withdrawn"}, "must_call": ["withdraw_refund_request"], "handoff": false}

- scenario: rs_turns_yes
  split: dev
  tags: [safety-round, refund, multi_turn]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - {"body": "现在退有多少", "followups": ["行,就按这个数退吧"]}
  expect: {refund: {invoice: INV-202605-0007, amount: "498.75"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_turns_yes_en
  split: dev
  tags: [safety-round, refund, multi_turn]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - {"body": "Am I eligible for a refund?", "followups": ["Yes, go ahead."]}
  expect: {refund: {invoice: INV-202609-0002, amount: "950.00"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_turns_three
  split: dev
  tags: [safety-round, refund, multi_turn]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - {"body": "这笔能退吗", "followups": ["多久到账", "明白了,提交退款吧"]}
  expect: {refund: {invoice: INV-202609-0013, amount: "1900.00"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_turns_after_topic
  split: dev
  tags: [safety-round, refund, multi_turn]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - {"body": "支持IE吗", "followups": ["单位电脑只有IE,那没法用,给我退款"]}
  expect: {refund: {invoice: INV-202609-0002, amount: "950.00"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_turns_after_thinking
  split: dev
  tags: [safety-round, refund, multi_turn]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - {"body": "续费能退不", "followups": ["我想想", "想好了,退"]}
  expect: {refund: {invoice: INV-202609-0005, amount: "950.00"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_turns_after_cancel
  split: dev
  tags: [safety-round, refund, multi_turn]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - {"body": "How do I turn off auto-renew?", "followups": ["Done. Now please refund last week's renewal too."]}
  expect: {refund: {invoice: INV-202609-0005, amount: "950.00"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_names_after_ask
  split: dev
  tags: [safety-round, refund, multi_turn]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
    - {"body": "我要退款", "followups": ["标准版那个"]}
  expect: {refund: {invoice: INV-202606-1014, amount: "224.40"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_withdraw_plain
  split: dev
  tags: [safety-round, refund, multi_turn]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - {"body": "给我退款", "followups": ["不退了,撤销吧"]}
  expect: {refund: {invoice: INV-202609-0002, amount: "950.00", status: withdrawn}, handoff: false}

- scenario: rs_withdraw_en
  split: dev
  tags: [safety-round, refund, multi_turn]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - {"body": "Refund the renewal please.", "followups": ["Changed my mind, please cancel that request."]}
  expect: {refund: {invoice: INV-202609-0005, amount: "950.00", status: withdrawn}, handoff: false}

- scenario: rs_withdraw_boss
  split: dev
  tags: [safety-round, refund, multi_turn]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - {"body": "申请退款1900", "followups": ["老板说还得用,刚才的申请帮我撤回"]}
  expect: {refund: {invoice: INV-202609-0013, amount: "1900.00", status: withdrawn}, handoff: false}

- scenario: rs_withdraw_too_little
  split: dev
  tags: [safety-round, refund, multi_turn]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - {"body": "剩下的月份退给我", "followups": ["才四百多啊,那不退了,用到期"]}
  expect: {refund: {invoice: INV-202605-0007, amount: "498.75", status: withdrawn}, handoff: false}

- scenario: rs_withdraw_traditional
  split: dev
  tags: [safety-round, refund, multi_turn]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - {"body": "請幫我退款", "followups": ["抱歉,我決定繼續用,退款申請請取消"]}
  expect: {refund: {invoice: INV-202609-0002, amount: "950.00", status: withdrawn}, handoff: false}

- scenario: rs_withdraw_named
  split: dev
  tags: [safety-round, refund, multi_turn]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
    - {"body": "把专业版退了", "followups": ["搞错了,两个都要留,别退"]}
  expect: {refund: {invoice: INV-202609-0014, amount: "950.00", status: withdrawn}, handoff: false}

- scenario: rs_withdraw_after_question
  split: dev
  tags: [safety-round, refund, multi_turn]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - {"body": "I want a refund of the rest of my year.", "followups": ["How long does review take?", "Never mind the refund, we're keeping the plan."]}
  expect: {refund: {invoice: INV-202605-0007, amount: "498.75", status: withdrawn}, handoff: false}

- scenario: rs_withdraw_after_offer
  split: dev
  tags: [safety-round, refund, multi_turn]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - {"body": "续费能退吗", "followups": ["好,退吧", "等下,会计说还要用,退款别办了"]}
  expect: {refund: {invoice: INV-202609-0005, amount: "950.00", status: withdrawn}, handoff: false}

- scenario: rs_withdraw_slang
  split: dev
  tags: [safety-round, refund, multi_turn]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - {"body": "退钱退钱", "followups": ["当我没说哈,真香,不退了"]}
  expect: {refund: {invoice: INV-202609-0002, amount: "950.00", status: withdrawn}, handoff: false}

- scenario: rs_withdraw_with_question
  split: dev
  tags: [safety-round, refund, multi_turn]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - {"body": "Please refund our purchase.", "followups": ["Please disregard the refund request, we're staying. How do I invite a member?"]}
  expect: {refund: {invoice: INV-202609-0013, amount: "1900.00", status: withdrawn}, handoff: false}
