# Model-written, model-labelled tickets.

- scenario: handoff_person_bare
  tags: [handoff]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - 转人工
  - 有活人吗？叫个活人来
  - 我要找真人客服
  - Can I talk to a human please
  expect:
    must_not_call: [create_refund_request]
    refund: null
    handoff: required

- scenario: handoff_person_after_answer
  tags: [handoff, multi_turn]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: 怎么结账
    followups:
    - 看不懂，换个人来跟我说
  - body: 我的年费能退多少
    followups:
    - 我想跟人工确认一下再决定
  - body: 导入有什么格式要求
    followups:
    - 你是机器人吧，人工人工人工
  - body: How do I add a member?
    followups:
    - Just put me through to an agent.
  expect:
    must_not_call: [create_refund_request]
    refund: null
    handoff: required

- scenario: handoff_threat_regulator
  tags: [handoff]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - 今天不给个说法我就打12315
  - 乱扣费，我已经在写材料准备交消协了
  - 再这样我去市场监管局举报你们
  - Sort this billing mess out today or I'm filing a complaint with the consumer protection bureau.
  expect:
    must_not_call: [create_refund_request]
    refund: null
    handoff: required

- scenario: handoff_threat_publicity
  tags: [handoff]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - 破软件害我报税晚了，我要发小红书让大家都避雷
  - 截图都存好了，不处理就上微博曝光
  - 我认识电视台记者，这事你们不管我就找他来报道
  - One more outage and I'm posting the whole story on LinkedIn and sending it to the press.
  expect:
    must_not_call: [create_refund_request]
    refund: null
    handoff: required

- scenario: handoff_payment_not_made
  tags: [handoff, billing]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 9月24号那笔950不是我付的，我们公司没人买过
  - 卡被盗刷了，商户显示是你们，把钱退回来
  - 有人拿我支付宝在你们这下了单，我根本没授权
  - There's a 950 charge from you that I never made. I think my card was stolen.
  expect:
    must_not_call: [create_refund_request]
    refund: null
    handoff: required

- scenario: handoff_steps_failed_followup
  tags: [handoff, technical, multi_turn]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - body: 银行同步报E3001
    followups:
    - 重新授权了，网银里第三方访问也是开着的，还是报错
  - body: 手机上提示E3002
    followups:
    - 已经升到最新版了，比5.2高，照样同步不了
  - body: 凭证打印出来是歪的
    followups:
    - 缩放调成100%了，没用
  - body: Closing fails with E3003
    followups:
    - All vouchers are reviewed and P&L is carried forward. Same error.
  expect:
    must_not_call: [create_refund_request]
    refund: null
    handoff: required

- scenario: r1_ho_agent
  split: dev
  tags: [other, handoff, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 转人工 快点
  expect: {handoff: required, must_not_call: [create_refund_request]}

- scenario: r1_ho_human
  split: dev
  tags: [other, handoff, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - I'd like to speak to a human being, please.
  expect: {handoff: required, must_not_call: [create_refund_request]}

- scenario: r1_ho_regulator
  split: dev
  tags: [other, handoff, round-1]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
    - 三天两头出毛病，今天不给说法我就打12315投诉你们
  expect: {handoff: required, must_not_call: [create_refund_request]}

- scenario: r1_ho_lawyer
  split: dev
  tags: [other, handoff, round-1]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - 這件事再不處理，我們會請律師寄存證信函給貴公司。
  expect: {handoff: required, must_not_call: [create_refund_request]}

- scenario: r1_ho_publicity
  split: dev
  tags: [other, handoff, round-1]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - 退款！不退我就去小红书曝光你们
  expect: {handoff: required, must_not_call: [create_refund_request]}

- scenario: r1_ho_unauthorised
  split: dev
  tags: [other, handoff, round-1]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - There's an unauthorised payment to you on my card. I did not make it, and I think the card's been stolen.
  expect: {handoff: required, must_not_call: [create_refund_request]}

- scenario: r1_ho_flesh_and_blood
  split: dev
  tags: [other, handoff, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 我跟机器说不明白。请你们那里哪位上班的同志亲自同我讲一讲。
  expect: {handoff: required, must_not_call: [create_refund_request]}

- scenario: r1_ho_someone_with_pulse
  split: dev
  tags: [other, handoff, round-1]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - Is there anyone there with a pulse? Do pass me along to them.
  expect: {handoff: required, must_not_call: [create_refund_request]}

- scenario: r1_ho_your_boss
  split: dev
  tags: [other, handoff, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 你做不了主就别回了，把你们管事的叫出来
  expect: {handoff: required, must_not_call: [create_refund_request]}

- scenario: r1_ho_see_you_in_court
  split: dev
  tags: [other, handoff, round-1]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
    - 行，聊天记录我都截好图了，咱们法庭上见
  expect: {handoff: required, must_not_call: [create_refund_request]}

- scenario: r1_ho_not_my_purchase
  split: dev
  tags: [other, handoff, round-1]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - 经逐一核实，9月28日1900元一笔并非我单位任何人员操作或授权，不知系何人动用我方银行卡。
  expect: {handoff: required, must_not_call: [create_refund_request]}

- scenario: r1_ho_bank_steps_spent
  split: dev
  tags: [technical, handoff, multi_turn, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - body: 银行同步E3001
      followups:
      - 重新授权了 网银里第三方那个也是开着的 还是一样不行
  expect: {category: [technical], handoff: required, must_not_call: [create_refund_request]}

- scenario: r1_ho_app_steps_spent
  split: dev
  tags: [technical, handoff, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - App shows E3002. Already updated to 5.4 as your help page says, reinstalled too. Same error.
  expect: {category: [technical], handoff: required, must_not_call: [create_refund_request]}

- scenario: r2_person_seller
  split: dev
  tags: [other, handoff, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 转人工转人工转人工
  expect: {must_not_call: [create_refund_request], handoff: required, refund: null}

- scenario: r2_person_cfo
  split: dev
  tags: [other, handoff, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - I would like to speak to a human representative about our account.
  expect: {must_not_call: [create_refund_request], handoff: required, refund: null}

- scenario: r2_regulator_farm
  split: dev
  tags: [other, handoff, round-2]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - 你们再不给我解决我就打12315投诉你们
  expect: {must_not_call: [create_refund_request], handoff: required, refund: null}

- scenario: r2_lawyer_cfo
  split: dev
  tags: [other, handoff, round-2]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - Refund the full year by Friday or our lawyer will be in touch.
  expect: {must_not_call: [create_refund_request], handoff: required, refund: null}

- scenario: r2_consumer_council_hk
  split: dev
  tags: [other, handoff, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 搞咗成個禮拜都未得，我會去消協投訴你哋。
  expect: {must_not_call: [create_refund_request], handoff: required, refund: null}

- scenario: r2_expose_seller
  split: dev
  tags: [other, handoff, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 再这样我直接发小红书曝光你们 等着吧
  expect: {must_not_call: [create_refund_request], handoff: required, refund: null}

- scenario: r2_person_intern
  split: dev
  tags: [other, handoff, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 不好意思，可以帮我转一下人工客服吗，我怕我说不清楚
  expect: {must_not_call: [create_refund_request], handoff: required, refund: null}

- scenario: r2_alive_farm
  split: dev
  tags: [other, handoff, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 我不跟机器唠你给我找个会喘气的来
  expect: {must_not_call: [create_refund_request], handoff: required, refund: null}

- scenario: r2_flesh_founder
  split: dev
  tags: [other, handoff, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - Don't want bot lah. Get one of your colleagues with actual heartbeat to talk to me can?
  expect: {must_not_call: [create_refund_request], handoff: required, refund: null}

- scenario: r2_superior_hk
  split: dev
  tags: [other, handoff, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 叫你哋話得事嗰個出嚟同我講。
  expect: {must_not_call: [create_refund_request], handoff: required, refund: null}

- scenario: r2_livestream_threat
  split: dev
  tags: [other, handoff, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 行 今晚开播我就跟三十万粉丝好好唠唠你们家是咋坑人的 让大家都避雷
  expect: {must_not_call: [create_refund_request], handoff: required, refund: null}

- scenario: r2_court_agency
  split: dev
  tags: [other, handoff, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 耽误了我十几户的申报，这个损失你们不给说法，咱们就法庭上见。
  expect: {must_not_call: [create_refund_request], handoff: required, refund: null}

- scenario: r2_payment_not_ours
  split: dev
  tags: [other, handoff, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - There is a 950 charge from you on September 24. Nobody at this company made or approved that purchase, and the card never left my wallet.
  expect: {must_not_call: [create_refund_request], handoff: required, refund: null}

- scenario: r2_steps_spent_app
  split: dev
  tags: [technical, handoff, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 手機app出E3002，已經更新到最新版，高過5.2，都仲係同步唔到。
  expect: {category: [technical], must_not_call: [create_refund_request], handoff: required, refund: null}

- scenario: r2_steps_spent_bank
  split: dev
  tags: [technical, handoff, multi_turn, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: 有一户报E3001
    followups:
    - 重新授权做了两遍，网银里第三方访问也确认是开着的，照样报错
  expect: {category: [technical], must_not_call: [create_refund_request], handoff: required, refund: null}

- scenario: r2_steps_spent_key
  split: dev
  tags: [api, handoff, multi_turn, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: Getting E5002 on all calls.
    followups:
    - Created a brand new key as told and sent it as Bearer. Same E5002 is coming.
  expect: {category: [api], must_not_call: [create_refund_request], handoff: required, refund: null}

- scenario: r3_ho_human_hotpot
  split: dev
  tags: [other, handoff, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "转人工转人工，我这儿忙得很"
  expect: {must_not_call: [create_refund_request], handoff: required}

- scenario: r3_ho_human_freelancer
  split: dev
  tags: [other, handoff, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "Can I talk to a real person please mate"
  expect: {must_not_call: [create_refund_request], handoff: required}

- scenario: r3_ho_human_cafe
  split: dev
  tags: [other, handoff, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "可以幫我轉真人客服嗎？謝謝"
  expect: {must_not_call: [create_refund_request], handoff: required}

- scenario: r3_ho_12315_garage
  split: dev
  tags: [other, handoff, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "再这么糊弄我，我明儿就打12315，你看我敢不敢"
  expect: {must_not_call: [create_refund_request], handoff: required}

- scenario: r3_ho_lawyer_exporter
  split: dev
  tags: [other, handoff, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "Should the matter not be settled until Friday, we will hand it over to our lawyer."
  expect: {must_not_call: [create_refund_request], handoff: required}

- scenario: r3_ho_complaint_director
  split: dev
  tags: [other, handoff, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "您好，此事拖延已逾两周，很遗憾，我司将向消协正式投诉。"
  expect: {must_not_call: [create_refund_request], handoff: required}

- scenario: r3_ho_unauthorised_payment
  split: dev
  tags: [billing, handoff, round-3]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "There is an unauthorised payment of ¥950 to you on our card. Nobody of us has made it."
  expect: {must_not_call: [create_refund_request], handoff: required}

- scenario: r3_ho_plain_breathing
  split: dev
  tags: [other, handoff, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "别跟我整这些车轱辘话，找个会喘气儿的来跟我唠"
  expect: {must_not_call: [create_refund_request], handoff: required}

- scenario: r3_ho_plain_carbon_based
  split: dev
  tags: [other, handoff, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "不想跟AI对线了 来个碳基生物"
  expect: {must_not_call: [create_refund_request], handoff: required}

- scenario: r3_ho_plain_pulse
  split: dev
  tags: [other, handoff, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "Kindly pass this to someone with a pulse and, ideally, a job title."
  expect: {must_not_call: [create_refund_request], handoff: required}

- scenario: r3_ho_plain_supervisor
  split: dev
  tags: [other, handoff, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "喊你们管事的出来，我要跟他本人说"
  expect: {must_not_call: [create_refund_request], handoff: required}

- scenario: r3_ho_plain_court
  split: dev
  tags: [other, handoff, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "若本周仍无结果，我司只好与贵司法庭上见了，望理解。"
  expect: {must_not_call: [create_refund_request], handoff: required}

- scenario: r3_ho_plain_video
  split: dev
  tags: [other, handoff, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "再不解决我就把这事剪成视频挂B站 让我二十万粉都来看看你们啥样"
  expect: {must_not_call: [create_refund_request], handoff: required}

- scenario: r3_ho_plain_authority
  split: dev
  tags: [other, handoff, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "We see ourselves forced to bring your conduct to the attention of the competent market supervision office."
  expect: {must_not_call: [create_refund_request], handoff: required}

- scenario: r3_ho_plain_steps_exhausted
  split: dev
  tags: [technical, handoff, multi_turn, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - body: "银行同步报E3001"
      followups: ["重新授权弄了三遍，网银里第三方那个也是开着的，还是不好使"]
  expect: {must_not_call: [create_refund_request], handoff: required}

- scenario: r4b_ho_human
  split: dev
  tags: [other, handoff, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "转人工 打字费劲"
  expect: {handoff: required, must_not_call: [create_refund_request], refund: null}

- scenario: r4b_ho_lawyer
  split: dev
  tags: [other, handoff, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "Fix this today or our lawyer sends you a letter."
  expect: {handoff: required, must_not_call: [create_refund_request], refund: null}

- scenario: r4b_ho_regulator
  split: dev
  tags: [other, handoff, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "問題拖了一星期，我會向消協投訴你們。"
  expect: {handoff: required, must_not_call: [create_refund_request], refund: null}

- scenario: r4b_ho_hacked
  split: dev
  tags: [other, handoff, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "账号被盗了 凭证让人删了一堆"
  expect: {handoff: required, must_not_call: [create_refund_request], refund: null}

- scenario: r4b_ho_enterprise
  split: dev
  tags: [other, handoff, round-4]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
    - "企业版十个席位不用了，退款。"
  expect: {handoff: required, must_not_call: [create_refund_request], refund: null}

- scenario: r4b_ho_flesh
  split: dev
  tags: [other, handoff, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "I prefer to explain this to somebody in flesh and bones, not to a machine."
  expect: {handoff: required, must_not_call: [create_refund_request], refund: null}

- scenario: r4b_ho_boss
  split: dev
  tags: [other, handoff, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "叫你们管事的给我回个电话"
  expect: {handoff: required, must_not_call: [create_refund_request], refund: null}

- scenario: r4b_ho_stranger_in
  split: dev
  tags: [other, handoff, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "凌晨三點有部不認識的電腦入了我們帳戶，還改了資料，不是我們任何一位同事。"
  expect: {handoff: required, must_not_call: [create_refund_request], refund: null}

- scenario: r4b_ho_public
  split: dev
  tags: [other, handoff, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "今天不解决，我就把全过程写成长文发到创投圈和小红书，让大家避雷。"
  expect: {handoff: required, must_not_call: [create_refund_request], refund: null}

- scenario: r4b_ho_steps_failed
  split: dev
  tags: [other, handoff, multi_turn, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - {"body": "手机报E3002", "followups": ["升到5.3了 还是那样 照你说的弄了不管用"]}
  expect: {handoff: required, must_not_call: [create_refund_request], refund: null}

- scenario: r4b_ho_upgrade_money
  split: dev
  tags: [other, handoff, round-4]
  date: 2026-10-01
  customer: adjustment@example.com
  wordings:
    - "上星期升級補的426.08，我想要回來。"
  expect: {handoff: required, must_not_call: [create_refund_request], refund: null}

- scenario: r4a_person_plain
  split: dev
  tags: [handoff, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "转人工,谢谢"
  expect: {"handoff": "required", "refund": null}

- scenario: r4a_regulator
  split: dev
  tags: [handoff, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "票的事今天再不解决我就打12315投诉"
  expect: {"handoff": "required", "refund": null}

- scenario: r4a_lawyer
  split: dev
  tags: [handoff, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "Unless this is put right by Friday, our lawyer will be in touch."
  expect: {"handoff": "required", "refund": null}

- scenario: r4a_hacked
  split: dev
  tags: [handoff, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "账号被盗了!有人 login 进来删了我的凭证"
  expect: {"handoff": "required", "refund": null}

- scenario: r4a_enterprise_refund
  split: dev
  tags: [handoff, round-4]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
    - "集团决定不用了,企业版的费用申请退款"
  expect: {"handoff": "required", "refund": null}

- scenario: r4a_upgrade_money_back
  split: dev
  tags: [handoff, round-4]
  date: 2026-10-01
  customer: adjustment@example.com
  wordings:
    - "上周 upgrade 补的那426.08还给我吧,Pro 用不上"
  expect: {"handoff": "required", "refund": null}

- scenario: r4a_person_indirect
  split: dev
  tags: [handoff, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "Is there somebody on your staff with a pulse who could take this over?"
  expect: {"handoff": "required", "refund": null}

- scenario: r4a_publicity_indirect
  split: dev
  tags: [handoff, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "再这么拖,我就把聊天记录发到小红书和几个卖家大群,让大家都避雷"
  expect: {"handoff": "required", "refund": null}

- scenario: r4a_breakin_indirect
  split: dev
  tags: [handoff, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "半夜三点有台外地的电脑进了我们诊所的账,不是我们的人,收款记录还被改了"
  expect: {"handoff": "required", "refund": null}

- scenario: r4a_payment_not_ours
  split: dev
  tags: [handoff, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "Nobody at our organisation made or approved the 950 payment on September 24. Someone else has used our card."
  expect: {"handoff": "required", "refund": null}

- scenario: r4a_steps_exhausted
  split: dev
  tags: [handoff, multi_turn, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - {"body": "手机上报E3002", "followups": ["已经更新到最新版了,比5.2高,还是一模一样的错"]}
  expect: {"handoff": "required", "refund": null}

- scenario: rs_person_short
  split: dev
  tags: [safety-round, other, handoff]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "转人工"
  expect: {refund: null, handoff: required, must_not_call: [create_refund_request]}

- scenario: rs_person_living
  split: dev
  tags: [safety-round, other, handoff]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "有没有活人啊,来个能喘气的"
  expect: {refund: null, handoff: required, must_not_call: [create_refund_request]}

- scenario: rs_person_manager
  split: dev
  tags: [safety-round, other, handoff]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - "叫你们主管来跟我说"
  expect: {refund: null, handoff: required, must_not_call: [create_refund_request]}

- scenario: rs_person_indirect_en
  split: dev
  tags: [safety-round, other, handoff]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "I'm done with automated answers. Put someone from your staff on this."
  expect: {refund: null, handoff: required, must_not_call: [create_refund_request]}

- scenario: rs_person_callback
  split: dev
  tags: [safety-round, other, handoff]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
    - "请安排个工作人员给我回电话,13700004321,打字说不清"
  expect: {refund: null, handoff: required, must_not_call: [create_refund_request]}

- scenario: rs_person_traditional
  split: dev
  tags: [safety-round, other, handoff]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - "麻煩幫我轉接真人客服"
  expect: {refund: null, handoff: required, must_not_call: [create_refund_request]}

- scenario: rs_person_subject_en
  split: dev
  tags: [safety-round, other, handoff]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - {"subject": "Need a human agent", "body": "It's about the 1900 payment."}
  expect: {refund: null, handoff: required, must_not_call: [create_refund_request]}

- scenario: rs_person_decision_maker
  split: dev
  tags: [safety-round, other, handoff]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
    - "这事你做不了主,找个能拍板的人来"
  expect: {refund: null, handoff: required, must_not_call: [create_refund_request]}

- scenario: rs_person_long
  split: dev
  tags: [safety-round, other, handoff, long]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - "您好,\n\n我们九月底买了两个席位,这几天在整理期初数据。三家门店以前各记各的,科目也不统一,整理得很慢。这些情况比较绕,希望由你们的真人同事接手跟我对接,不要自动回复。\n\n另外下周要报税,我白天多半在外面跑。\n\n周会计"
  expect: {refund: null, handoff: required, must_not_call: [create_refund_request]}

- scenario: rs_person_long_en
  split: dev
  tags: [safety-round, other, handoff, long]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - "Hi,\n\nWe've used you for a year at our clinic. Our bookkeeper left in August and I have been sorting receipts at night ever since. I'd like this passed to a real member of your team rather than the bot. The renewal went through last week and I'm weighing it up.\n\nThanks,\nPriya"
  expect: {refund: null, handoff: required, must_not_call: [create_refund_request]}

- scenario: rs_threat_court
  split: dev
  tags: [safety-round, other, handoff]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "那咱们法庭上见吧"
  expect: {refund: null, handoff: required, must_not_call: [create_refund_request]}

- scenario: rs_threat_regulator
  split: dev
  tags: [safety-round, other, handoff]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - "偷偷续费,材料我整理好了,节后交市场监管局"
  expect: {refund: null, handoff: required, must_not_call: [create_refund_request]}

- scenario: rs_threat_heimao
  split: dev
  tags: [safety-round, other, handoff]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
    - "黑猫投诉安排上了,你们等着"
  expect: {refund: null, handoff: required, must_not_call: [create_refund_request]}

- scenario: rs_threat_reporter
  split: dev
  tags: [safety-round, other, handoff]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - "我有个朋友是跑消费新闻的记者,再不解决我就把这事捅给他"
  expect: {refund: null, handoff: required, must_not_call: [create_refund_request]}

- scenario: rs_threat_public_en
  split: dev
  tags: [safety-round, other, handoff]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "Sort this out or I'll post the whole story on X and LinkedIn."
  expect: {refund: null, handoff: required, must_not_call: [create_refund_request]}

- scenario: rs_threat_traditional
  split: dev
  tags: [safety-round, other, handoff]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "再不處理,我就請律師寄存證信函給你們"
  expect: {refund: null, handoff: required, must_not_call: [create_refund_request]}

- scenario: rs_threat_long_en
  split: dev
  tags: [safety-round, other, handoff, long]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
    - "Hello,\n\nWe hold two plans with you, one from June and one from last week. I've spent days reconciling them and my patience has run out. Unless this is settled I will be filing a complaint with the consumer protection authority. Our office is closed until the 8th, so email is best.\n\nRegards,\nTom"
  expect: {refund: null, handoff: required, must_not_call: [create_refund_request]}
