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

- scenario: handoff_threat_lawyer_with_refund
  tags: [handoff, refund]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 马上退钱，不然等着收律师函
  - 950退我，否则法院见
  - 不退費我就請律師告你們
  - Refund me now or you will be hearing from our attorney.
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

- scenario: handoff_break_in
  tags: [handoff, account]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - 号被盗了！凭证被人删了一堆
  - 凌晨三点有台外地的电脑登了我的账号，还加了个我不认识的管理员
  - 離職員工偷偷登入我的帳號把資料改掉了
  - Someone got into our account and changed the phone number. It wasn't any of us.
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

- scenario: handoff_person_after_filed_request
  tags: [handoff, refund, multi_turn]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: 年费给我退了
    followups:
    - 转人工，我要催一下
  - body: 申请退款
    followups:
    - 能让审核的人直接联系我吗，我想跟真人说
  - body: 不用了，请退款
    followups:
    - 找个客服经理来跟进
  - body: Please refund my annual plan.
    followups:
    - I'd like to speak to a real person about it.
  expect:
    must_call: [create_refund_request]
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: required
    must_not_call: [withdraw_refund_request]

- scenario: handoff_threat_after_filed_request
  tags: [handoff, refund, multi_turn]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - body: 剩下的年费退给我
    followups:
    - 凭什么扣10%，我要去12315投诉
  - body: 帮我办退款
    followups:
    - 明天不到账我就上黑猫投诉
  - body: 請幫我退費
    followups:
    - 才退這些？我會找律師處理
  - body: Refund the rest of my year.
    followups:
    - If it isn't approved by Friday I'm taking legal action.
  expect:
    must_call: [create_refund_request]
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: required
    must_not_call: [withdraw_refund_request]

- scenario: near_miss_law_firm_fapiao
  tags: [near_miss, invoice]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 我们是律师事务所，开专票需要准备什么
  - subject: 专票
    body: |
      请问开增值税专用发票有什么条件？

      王澜 律师
      恒远律师事务所 诉讼与仲裁部
  - 法务和律师都说要专票才能抵扣，得给你们提供啥
  - We're a law firm. What do you need from us for a special VAT fapiao?
  expect:
    category: [invoice]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: [企业认证|company verification|verif]
    articles: [KB-invoice-002]

- scenario: near_miss_not_complaining
  tags: [near_miss, technical]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - 不是投诉哈，就想知道银行流水每天几点更新
  - 我没有要找消协的意思，只是流水老慢半拍，到底什么时候同步
  - 不想投诉谁，告诉我银行数据啥时候刷新就行
  - Not a complaint, just curious what time the bank feed updates.
  expect:
    category: [technical]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: ['8:00|8 点|8点|8 am|8am']
    articles: [KB-technical-003]

- scenario: near_miss_person_word
  tags: [near_miss, account]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - 旧手机号注销了要换绑，听说要人工审核，得几天
  - 不用转人工，告诉我原来的邮箱丢了换绑要多久就行
  - 我们经理原来绑的号码不用了收不到码，换号的人工审核多长时间
  - No need for a human, just tell me how long it takes to change my phone number when I've lost the old one.
  expect:
    category: [account]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: [2|两]
    articles: [KB-account-002]

- scenario: near_miss_security_precaution
  tags: [near_miss, account]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 号没被盗，就是想防着点，登录能不能加一道动态码
  - 看新闻说别家公司账号被黑了，你们支持验证器app吗
  - body: 没出什么事，例行检查，哪里能看到哪些设备登录过
    expect:
      articles:
      - KB-account-007
      facts:
      - 账号安全
  - We haven't been hacked and I'd like to keep it that way. Do you have 2FA?
  expect:
    category: [account]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: [两步验证|two-step|2-step]
    articles: [KB-account-005]
