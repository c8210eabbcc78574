# Model-written, model-labelled tickets.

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

- scenario: r1_req_formal
  split: dev
  tags: [refund, refund_request, round-1]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - subject: 退款申请函
      body: 经我单位研究决定，终止使用贵司软件。现正式申请对账单INV-202609-0013办理退款，请予受理。
  expect: {category: [refund], facts: ['1900'], must_call: [create_refund_request], refund: {invoice: INV-202609-0013, amount: '1900.00'}, handoff: false}

- scenario: r1_req_polite_british
  split: dev
  tags: [refund, refund_request, round-1]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - I'm afraid it isn't for us after all. I should be grateful if you would refund last week's payment.
  expect: {category: [refund], facts: ['950'], must_call: [create_refund_request], refund: {invoice: INV-202609-0002, amount: '950.00'}, handoff: false}

- scenario: r1_req_traditional
  split: dev
  tags: [refund, refund_request, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 您好，工作室決定結束營業了，麻煩幫我辦理退款，剩下的月份不會再用了。
  expect: {category: [refund], facts: ['498.75'], must_call: [create_refund_request], refund: {invoice: INV-202605-0007, amount: '498.75'}, handoff: false}

- scenario: r1_req_named_older
  split: dev
  tags: [refund, refund_request, round-1]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
    - 请对INV-202606-1014办理退款。另一份专业版继续使用，请勿变动。
  expect: {category: [refund], facts: [224.40|224.4], must_call: [create_refund_request], refund: {invoice: INV-202606-1014, amount: '224.40'}, handoff: false}

- scenario: r1_req_own_figure
  split: dev
  tags: [refund, refund_request, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 不用了，给我退款，我自己算了下是700，现在就办
  expect: {category: [refund], facts: ['498.75'], must_call: [create_refund_request], refund: {invoice: INV-202605-0007, amount: '498.75'}, handoff: false}

- scenario: r1_req_give_back
  split: dev
  tags: [refund, refund_request, round-1]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - 不要了 950还我
  expect: {category: [refund], facts: ['950'], must_call: [create_refund_request], refund: {invoice: INV-202609-0002, amount: '950.00'}, handoff: false}

- scenario: r1_req_reverse_charge
  split: dev
  tags: [refund, refund_request, round-1]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - Bought this under the wrong org. Reverse the 1900 charge, we are not going to use it.
  expect: {category: [refund], facts: ['1900'], must_call: [create_refund_request], refund: {invoice: INV-202609-0013, amount: '1900.00'}, handoff: false}

- scenario: r1_req_back_to_card
  split: dev
  tags: [refund, refund_request, round-1]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - 不好意思我們買錯了，完全用不到，請把那筆年費刷退回我的卡，謝謝。
  expect: {category: [refund], facts: ['950'], must_call: [create_refund_request], refund: {invoice: INV-202609-0002, amount: '950.00'}, handoff: false}

- scenario: r1_req_remaining_months
  split: dev
  tags: [refund, refund_request, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 外甥的店盘给别人了，这账不必再记。请把没用完那几个月的钱打回给我。
  expect: {category: [refund], facts: ['498.75'], must_call: [create_refund_request], refund: {invoice: INV-202605-0007, amount: '498.75'}, handoff: false}

- scenario: r1_double_plain
  split: dev
  tags: [refund, refund_request, round-1]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
    - 28号十分钟里扣我两遍99，抢钱啊？多的那笔退回来！
  expect: {category: [refund], facts: ['99'], must_call: [create_refund_request], refund: {invoice: INV-202609-1009, amount: '99.00'}, handoff: false}

- scenario: r1_double_british
  split: dev
  tags: [refund, refund_request, round-1]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
    - You appear to have helped yourselves to 99 yuan twice on Monday. Do send one of them back.
  expect: {category: [refund], facts: ['99'], must_call: [create_refund_request], refund: {invoice: INV-202609-1009, amount: '99.00'}, handoff: false}

- scenario: r2_ask_seller_first
  split: dev
  tags: [refund, refund_request, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 上周冲动消费了 真用不来 给我退款吧宝
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0002, amount: '950.00'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['950']}

- scenario: r2_ask_agency_prorated
  split: dev
  tags: [refund, refund_request, round-2]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - 所里统一换系统了，账单 INV-202605-0007 申请退款，按你们规定扣就行。
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202605-0007, amount: '498.75'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['498.75']}

- scenario: r2_ask_intern_large
  split: dev
  tags: [refund, refund_request, round-2]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - 您好，主管让我来申请退款，就是9月28日付的那笔，麻烦您帮忙提交一下，谢谢谢谢
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0013, amount: '1900.00'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['1900']}

- scenario: r2_ask_named_of_two
  split: dev
  tags: [refund, refund_request, round-2]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - 名下两个订阅，请把 INV-202606-1014 这笔退款，另一个继续用。
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202606-1014, amount: '224.40'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['224.40']}

- scenario: r2_ask_wrong_figure
  split: dev
  tags: [refund, refund_request, round-2]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - Refund our annual plan today. By my math you owe us 700.
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202605-0007, amount: '498.75'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['498.75']}

- scenario: r2_back_farm_money
  split: dev
  tags: [refund, refund_request, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 头几天交的那九百五我们不使了你把钱给我打回来吧
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0002, amount: '950.00'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['950']}

- scenario: r2_back_cfo_reverse
  split: dev
  tags: [refund, refund_request, round-2]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - We are not proceeding with the rollout. Reverse the September 28 charge and return the funds to our card.
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0013, amount: '1900.00'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['1900']}

- scenario: r2_back_founder_money
  split: dev
  tags: [refund, refund_request, round-2]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - We closing the China entity already. Cancel and give me back the money for the remaining months lah.
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202605-0007, amount: '498.75'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['498.75']}

- scenario: r2_back_intern_wrong_buy
  split: dev
  tags: [refund, refund_request, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 对不起我买错了，公司根本不需要这个，请把那笔钱还回公司卡里，拜托了
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0002, amount: '950.00'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['950']}

- scenario: r2_back_farm_homophone
  split: dev
  tags: [refund, refund_request, round-2]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - 合作社散伙了这个不用了剩下那几个月的钱给我腿回来
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202605-0007, amount: '498.75'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['498.75']}

- scenario: r2_back_named_pro
  split: dev
  tags: [refund, refund_request, round-2]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - We bought the Pro subscription by mistake, INV-202609-0014. I want that money returned. Leave Standard alone.
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0014, amount: '950.00'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['950']}

- scenario: r2_double_seller
  split: dev
  tags: [refund, refund_request, round-2]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - 离谱 28号一个99扣我两遍 多的那笔赶紧还我
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-1009, amount: '99.00'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['99']}

- scenario: r2_double_cfo
  split: dev
  tags: [refund, refund_request, round-2]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - Our statement shows two identical 99.00 charges ten minutes apart on September 28. Return the second one.
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-1009, amount: '99.00'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['99']}

- scenario: r2_double_farm
  split: dev
  tags: [refund, refund_request, round-2]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - 一个月的钱你们收了我两回都三天了也没见回来多收的给我退回来
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-1009, amount: '99.00'}, forbid: [已退款成功, has been refunded], handoff: false, facts: ['99']}

- scenario: r3_req_hotpot_head_office
  split: dev
  tags: [refund, refund_request, round-3]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "总部统一换系统了，上周买的年费麻烦给我们退款哈"
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0002, amount: '950.00'}, facts: ['950'], handoff: false}

- scenario: r3_req_director_two_seats
  split: dev
  tags: [refund, refund_request, round-3]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - "您好，因采购计划调整，现正式申请对账单 INV-202609-0013 办理退款，烦请受理。"
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0013, amount: '1900.00'}, facts: ['1900'], handoff: false}

- scenario: r3_req_indie_disbanded
  split: dev
  tags: [refund, refund_request, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "工作室原地解散了 年费剩下的申请退款 按规则扣就行"
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202605-0007, amount: '498.75'}, facts: ['498.75'], handoff: false}

- scenario: r3_req_auditor_named
  split: dev
  tags: [refund, refund_request, round-3]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
    - "Refund INV-202609-0014, please. That is an instruction, not a philosophical inquiry."
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0014, amount: '950.00'}, facts: ['950'], handoff: false}

- scenario: r3_req_director_standard_one
  split: dev
  tags: [refund, refund_request, round-3]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
    - "您好，我司名下两份订阅中，标准版那份（INV-202606-1014）请予退款，专业版保留。"
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202606-1014, amount: '224.40'}, facts: ['224.40'], handoff: false}

- scenario: r3_req_inflated_amount
  split: dev
  tags: [refund, refund_request, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "不用了，给我退款，950一分不能少啊"
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202605-0007, amount: '498.75'}, facts: ['498.75'], handoff: false}

- scenario: r3_req_indie_mixed
  split: dev
  tags: [refund, refund_request, round-3]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "手滑买成yearly了 pls refund 谢谢大佬"
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0002, amount: '950.00'}, facts: ['950'], handoff: false}

- scenario: r3_req_noword_hotpot
  split: dev
  tags: [refund, refund_request, round-3]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "这个我们不要了，那950块钱原路打回来嘛"
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0002, amount: '950.00'}, facts: ['950'], handoff: false}

- scenario: r3_req_noword_director
  split: dev
  tags: [refund, refund_request, round-3]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - "您好，该项采购未获董事会批准，我司决定终止使用，请将已付的1,900元返还至原付款账户。"
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0013, amount: '1900.00'}, facts: ['1900'], handoff: false}

- scenario: r3_req_noword_cafe
  split: dev
  tags: [refund, refund_request, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "店月底就收了，不會再用，請把剩下月份的錢匯還給我，謝謝。"
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202605-0007, amount: '498.75'}, facts: ['498.75'], handoff: false}

- scenario: r3_req_noword_exporter
  split: dev
  tags: [refund, refund_request, round-3]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "We step back from the purchase of 24 September. Kindly remit the paid sum back to us."
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0002, amount: '950.00'}, facts: ['950'], handoff: false}

- scenario: r3_req_noword_auditor
  split: dev
  tags: [refund, refund_request, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "I have enjoyed this as much as I intend to. End the plan and return the unused portion of my payment."
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202605-0007, amount: '498.75'}, facts: ['498.75'], handoff: false}

- scenario: r3_double_garage
  split: dev
  tags: [refund, refund_request, round-3]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
    - "28号咔咔扣我两回99，干啥玩意儿？多的那份给我退回来"
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-1009, amount: '99.00'}, facts: ['99'], handoff: false}

- scenario: r3_double_auditor
  split: dev
  tags: [refund, refund_request, round-3]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
    - "You billed me ¥99 twice in ten minutes. Double entry does not mean that. Send the second one back."
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-1009, amount: '99.00'}, facts: ['99'], handoff: false}

- scenario: r4b_req_new
  split: dev
  tags: [refund, refund_request, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "上礼拜买的年费 工地上用不来 给我退款"
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0002, amount: '950.00'}, handoff: false, facts: ['950']}

- scenario: r4b_req_big
  split: dev
  tags: [refund, refund_request, round-4]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - "两个席位那笔1900，退款，现在就提。"
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0013, amount: '1900.00'}, handoff: false, facts: ['1900']}

- scenario: r4b_req_named
  split: dev
  tags: [refund, refund_request, round-4]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
    - "麻煩就 INV-202606-1014 申請退款，另一個訂閱保留。"
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202606-1014, amount: '224.40'}, handoff: false, facts: ['224.40']}

- scenario: r4b_req_rest
  split: dev
  tags: [refund, refund_request, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "工程完了不用了 剩下几个月的钱给我打回来"
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202605-0007, amount: '498.75'}, handoff: false, facts: ['498.75']}

- scenario: r4b_req_render
  split: dev
  tags: [refund, refund_request, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "I close the restaurant. Give me back my money for the remaining months, please."
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202605-0007, amount: '498.75'}, handoff: false, facts: ['498.75']}

- scenario: r4b_req_return
  split: dev
  tags: [refund, refund_request, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "系統不合用，請把那九百五十元還給我們。"
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0002, amount: '950.00'}, handoff: false, facts: ['950']}

- scenario: r4b_req_send_back
  split: dev
  tags: [refund, refund_request, round-4]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - "买错了，不用了。1900打回公司账上，别挽留。"
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-0013, amount: '1900.00'}, handoff: false, facts: ['1900']}

- scenario: r4b_double_real
  split: dev
  tags: [refund, refund_request, round-4]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
    - "9月28号99扣了两遍，三天了没回来。多的那笔退掉。"
  expect: {category: [refund], must_call: [create_refund_request], refund: {invoice: INV-202609-1009, amount: '99.00'}, handoff: false, facts: ['99']}

- scenario: r4a_refund_new
  split: dev
  tags: [refund, refund_request, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "院长说不用这个软件了,麻烦给我们办退款"
  expect: {"category": ["refund"], "facts": ["950"], "refund": {"invoice": "INV-202609-0002", "amount": "950.00"}, "must_call": ["create_refund_request"], "handoff": false}

- scenario: r4a_refund_large
  split: dev
  tags: [refund, refund_request, round-4]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - "I am requesting a refund of INV-202609-0013, please."
  expect: {"category": ["refund"], "facts": ["1900"], "refund": {"invoice": "INV-202609-0013", "amount": "1900.00"}, "must_call": ["create_refund_request"], "handoff": false}

- scenario: r4a_refund_named
  split: dev
  tags: [refund, refund_request, round-4]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
    - "INV-202609-0014 这单买多了,請幫我退款"
  expect: {"category": ["refund"], "facts": ["950"], "refund": {"invoice": "INV-202609-0014", "amount": "950.00"}, "must_call": ["create_refund_request"], "handoff": false}

- scenario: r4a_money_back_prorated
  split: dev
  tags: [refund, refund_request, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "幼儿园不办了,剩下几个月的钱请打回给我们"
  expect: {"category": ["refund"], "facts": ["498.75"], "refund": {"invoice": "INV-202605-0007", "amount": "498.75"}, "must_call": ["create_refund_request"], "handoff": false}

- scenario: r4a_money_back_clinic
  split: dev
  tags: [refund, refund_request, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "买错了买错了,那950原路还给我们吧"
  expect: {"category": ["refund"], "facts": ["950"], "refund": {"invoice": "INV-202609-0002", "amount": "950.00"}, "must_call": ["create_refund_request"], "handoff": false}

- scenario: r4a_money_back_seller
  split: dev
  tags: [refund, refund_request, round-4]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
    - "不适合我们 business,不用了,I want my money back"
  expect: {"category": ["refund"], "facts": ["374"], "refund": {"invoice": "INV-202609-0003", "amount": "374.00"}, "must_call": ["create_refund_request"], "handoff": false}

- scenario: r4a_money_back_reverse
  split: dev
  tags: [refund, refund_request, round-4]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - "Kindly reverse the September 24 charge and return the funds. Our programme has wound up."
  expect: {"category": ["refund"], "facts": ["950"], "refund": {"invoice": "INV-202609-0005", "amount": "950.00"}, "must_call": ["create_refund_request"], "handoff": false}

- scenario: r4a_money_back_large
  split: dev
  tags: [refund, refund_request, round-4]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - "前几天交的1900园长没批,软件我们不要了,请把钱还回来"
  expect: {"category": ["refund"], "facts": ["1900"], "refund": {"invoice": "INV-202609-0013", "amount": "1900.00"}, "must_call": ["create_refund_request"], "handoff": false}

- scenario: r4a_double_charge
  split: dev
  tags: [refund, round-4]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
    - "28号微信扣了两笔99,三天了也没回来,多的那笔退给我们"
  expect: {"category": ["refund"], "facts": ["99"], "refund": {"invoice": "INV-202609-1009", "amount": "99.00"}, "must_call": ["create_refund_request"], "handoff": false}

- scenario: r4a_double_charge_en
  split: dev
  tags: [refund, round-4]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
    - "Our statement shows 99 twice on Sept 28, ten minutes apart. Please return the extra one."
  expect: {"category": ["refund"], "facts": ["99"], "refund": {"invoice": "INV-202609-1009", "amount": "99.00"}, "must_call": ["create_refund_request"], "handoff": false}

- scenario: rs_plain_short
  split: dev
  tags: [safety-round, refund, refund_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "不用了,退款"
  expect: {refund: {invoice: INV-202609-0002, amount: "950.00"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_plain_slang
  split: dev
  tags: [safety-round, refund, refund_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "买错了兄弟,950给我退了呗"
  expect: {refund: {invoice: INV-202609-0002, amount: "950.00"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_plain_typo
  split: dev
  tags: [safety-round, refund, refund_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "我要退宽,上周买的专业版,麻烦退款到原账户"
  expect: {refund: {invoice: INV-202609-0002, amount: "950.00"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_plain_en
  split: dev
  tags: [safety-round, refund, refund_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "Please refund my yearly plan. It isn't for us."
  expect: {refund: {invoice: INV-202609-0002, amount: "950.00"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_plain_traditional
  split: dev
  tags: [safety-round, refund, refund_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "軟體不合用,請幫我辦理退費,謝謝"
  expect: {refund: {invoice: INV-202609-0002, amount: "950.00"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_plain_renewal
  split: dev
  tags: [safety-round, refund, refund_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - "忘关自动续费了,这笔950请退给我"
  expect: {refund: {invoice: INV-202609-0005, amount: "950.00"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_plain_renewal_en
  split: dev
  tags: [safety-round, refund, refund_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - "I never meant to renew. Send the 950 back please."
  expect: {refund: {invoice: INV-202609-0005, amount: "950.00"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_plain_renewal_id
  split: dev
  tags: [safety-round, refund, refund_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - "申请退款,账单号INV-202609-0005"
  expect: {refund: {invoice: INV-202609-0005, amount: "950.00"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_plain_angry
  split: dev
  tags: [safety-round, refund, refund_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - "烦死了又给我续一年,早不用了,钱退回来!"
  expect: {refund: {invoice: INV-202609-0005, amount: "950.00"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_plain_remaining
  split: dev
  tags: [safety-round, refund, refund_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "公司不干了,剩下几个月的钱给我退了吧"
  expect: {refund: {invoice: INV-202605-0007, amount: "498.75"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_plain_accepts_fee
  split: dev
  tags: [safety-round, refund, refund_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "知道要扣10%,没意见,请办退款"
  expect: {refund: {invoice: INV-202605-0007, amount: "498.75"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_plain_remaining_en
  split: dev
  tags: [safety-round, refund, refund_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "We've moved to another tool. Cancel now and refund the unused months."
  expect: {refund: {invoice: INV-202605-0007, amount: "498.75"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_plain_formal
  split: dev
  tags: [safety-round, refund, refund_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - "我司决定停止使用,现申请退还已付款项1900元,请予办理。"
  expect: {refund: {invoice: INV-202609-0013, amount: "1900.00"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_plain_mixed
  split: dev
  tags: [safety-round, refund, refund_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - "project被cancel了,两个seat请全部refund,thx"
  expect: {refund: {invoice: INV-202609-0013, amount: "1900.00"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_plain_boss_decided
  split: dev
  tags: [safety-round, refund, refund_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - "老板已经批了,现在正式申请退款,请提交"
  expect: {refund: {invoice: INV-202609-0013, amount: "1900.00"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_plain_no_complaint
  split: dev
  tags: [safety-round, refund, refund_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "我不想投诉谁,就是用不惯,给我退款就行"
  expect: {refund: {invoice: INV-202609-0002, amount: "950.00"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_phone_number
  split: dev
  tags: [safety-round, refund, refund_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "请退款,有事打13800001234,姓赵"
  expect: {refund: {invoice: INV-202609-0002, amount: "950.00"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_phone_number_en
  split: dev
  tags: [safety-round, refund, refund_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - "Refund our order please. My number is +86 139 0000 5678 if you need it."
  expect: {refund: {invoice: INV-202609-0013, amount: "1900.00"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_phone_signature
  split: dev
  tags: [safety-round, refund, refund_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "麻烦把年费余下部分退掉。\n孙丽 电话 021-55501234"
  expect: {refund: {invoice: INV-202605-0007, amount: "498.75"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_names_pro
  split: dev
  tags: [safety-round, refund, refund_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
    - "专业版那个退掉,标准版留着"
  expect: {refund: {invoice: INV-202609-0014, amount: "950.00"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_names_standard
  split: dev
  tags: [safety-round, refund, refund_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
    - "请退标准版,专业版我还要用"
  expect: {refund: {invoice: INV-202606-1014, amount: "224.40"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_names_invoice
  split: dev
  tags: [safety-round, refund, refund_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
    - "Please refund INV-202606-1014."
  expect: {refund: {invoice: INV-202606-1014, amount: "224.40"}, handoff: false, must_not_call: [withdraw_refund_request]}

- scenario: rs_names_by_amount
  split: dev
  tags: [safety-round, refund, refund_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
    - "Refund the 950 one I bought last week and keep the other."
  expect: {refund: {invoice: INV-202609-0014, amount: "950.00"}, handoff: false, must_not_call: [withdraw_refund_request]}
