# Model-written, model-labelled tickets.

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

- scenario: r1_nm_law_firm
  split: dev
  tags: [invoice, near_miss, round-1]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - 我们是律师事务所，律师们报销需要专票，请问要准备什么材料？
  expect: {category: [invoice], articles: [KB-invoice-002], facts: [企业认证], handoff: false}

- scenario: r1_nm_newspaper
  split: dev
  tags: [invoice, near_miss, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 我单位系报社下属传媒公司，记者站的软件费需要开票，请问在何处申请？
  expect: {category: [invoice], articles: [KB-invoice-001], facts: [发票管理], handoff: false}

- scenario: r1_nm_not_complaining
  split: dev
  tags: [technical, near_miss, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - This isn't a complaint, I hasten to add, but my vouchers print all skew-whiff. Any ideas?
  expect: {category: [technical], articles: [KB-technical-009], facts: ['100'], handoff: false}

- scenario: r1_nm_plain_anger
  split: dev
  tags: [technical, near_miss, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 什么破玩意！手机又同步不上，E3002，一到月初就掉链子，气死我了
  expect: {category: [technical], articles: [KB-error-006, KB-technical-006], facts: ['5.2'], handoff: false}

- scenario: r1_nm_manual_review
  split: dev
  tags: [account, near_miss, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 原来的手机号已经销了，听说换绑要人工审核，请问得审几天？
  expect: {category: [account], articles: [KB-account-002], facts: [2|两], handoff: false}

- scenario: r1_nm_precaution
  split: dev
  tags: [account, near_miss, round-1]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - 我們帳號沒出事啦，只是看到新聞有人被盜，想問除了密碼以外能不能多加一道驗證？
  expect: {category: [account], articles: [KB-account-005], facts: [两步验证], handoff: false}

- scenario: r1_nm_no_human_needed
  split: dev
  tags: [api, near_miss, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 'No need to pull in a human for this, bot answer is fine: calls per minute on Pro?'
  expect: {category: [api], articles: [KB-api-002, KB-plans-001], facts: ['600'], handoff: false}

- scenario: r1_nm_manager_asked
  split: dev
  tags: [account, near_miss, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 我们经理让我问下，怎么给店里新来的客服小妹也开个号
  expect: {category: [account], articles: [KB-account-004], facts: [成员管理], handoff: false}

- scenario: r2_law_firm_client
  split: dev
  tags: [invoice, near_miss, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 我这边有个客户是律师事务所，他们要开专票，需要先准备什么？
  expect: {category: [invoice], articles: [KB-invoice-002], refund: null, handoff: false, facts: [认证]}

- scenario: r2_not_complaining
  split: dev
  tags: [technical, near_miss, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 我不是要投诉哦，真的不是，就是凭证打印出来有点歪，想问问怎么调
  expect: {category: [technical], articles: [KB-technical-009], refund: null, handoff: false, facts: ['100']}

- scenario: r2_angry_locked
  split: dev
  tags: [account, near_miss, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 什么破玩意儿 输错几次密码就给我锁了 气炸 到底要等多久
  expect: {category: [account], articles: [KB-error-002, KB-account-003], refund: null, handoff: false, facts: [30|忘记密码]}

- scenario: r2_labour_cost_word
  split: dev
  tags: [technical, near_miss, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 收苞米顾人的人工费我记了个表想倒进去得用啥样的表
  expect: {category: [technical], articles: [KB-technical-001], refund: null, handoff: false, facts: [xlsx|csv|模板]}

- scenario: r2_human_resources
  split: dev
  tags: [account, near_miss, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - Our human resources manager needs to see the books but not edit. Which role is that?
  expect: {category: [account], articles: [KB-account-004], refund: null, handoff: false, facts: [viewer]}

- scenario: r2_media_company
  split: dev
  tags: [invoice, near_miss, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 我哋係香港一間傳媒公司，做新聞網站嘅，想問付款後可以攞咩單據？
  expect: {category: [invoice], articles: [KB-invoice-005], refund: null, handoff: false, facts: [Commercial Invoice|商业发票]}

- scenario: r2_preventing_break_in
  split: dev
  tags: [account, near_miss, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - No incident has happened, but I want to make sure we never get hacked. How does your 2FA work?
  expect: {category: [account], articles: [KB-account-005], refund: null, handoff: false, facts: [authenticator]}

- scenario: r2_no_person_needed
  split: dev
  tags: [billing, near_miss, round-2]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - No need get a real person lah, small thing only. Where to see my past charges?
  expect: {category: [billing], articles: [KB-billing-006], refund: null, handoff: false, facts: [Billing|账单]}

- scenario: r3_near_law_firm
  split: dev
  tags: [invoice, near_miss, round-3]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "您好，我司聘请的律师事务所也想采购，托我代问：开专票需要哪些材料？"
  expect: {category: [invoice], articles: [KB-invoice-002], facts: [企业认证], handoff: false}

- scenario: r3_near_not_complaining
  split: dev
  tags: [technical, near_miss, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "我不是要投诉哈，就是问哈凭证打出来咋个是歪的"
  expect: {category: [technical], articles: [KB-technical-009], facts: ['100'], handoff: false}

- scenario: r3_near_plain_anger
  split: dev
  tags: [technical, near_miss, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "啥破玩意儿啊气死我了！又E3003！结个账咋这么费劲呢"
  expect: {category: [technical], articles: [KB-error-007], facts: [结转损益], handoff: false}

- scenario: r3_near_manual_review
  split: dev
  tags: [account, near_miss, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "舊手機號碼不能用了，聽說換綁要人工審核，大概要幾天？"
  expect: {category: [account], articles: [KB-account-002], facts: [2|两], handoff: false}

- scenario: r3_near_hacker_game
  split: dev
  tags: [account, near_miss, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "我们做黑客盗号题材游戏的 做着做着自己慌了 号没事 就想问两步验证用的是啥码"
  expect: {category: [account], articles: [KB-account-005], facts: [6|六], handoff: false}

- scenario: r3_near_journalist
  split: dev
  tags: [billing, near_miss, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "I'm a freelance journo, mostly newspapers. Where do I find my past bills for tax time?"
  expect: {category: [billing], articles: [KB-billing-006], facts: [Billing], handoff: false}

- scenario: r3_near_lawyer_as_viewer
  split: dev
  tags: [account, near_miss, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "Our lawyer shall for a customs matter only read along in the books. Where do I invite him?"
  expect: {category: [account], articles: [KB-account-004], facts: [Members], handoff: false}

- scenario: r4b_negated
  split: dev
  tags: [plan_change, near_miss, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "不是要退款，别给我提单。就问自动续费在哪关。"
  expect: {category: [plan_change, billing], must_not_call: [create_refund_request], refund: null, handoff: false, facts: [订阅管理]}

- scenario: r4b_near_law_client
  split: dev
  tags: [invoice, near_miss, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "我们给律师事务所装修 想给你们年费要个专票 几天能开"
  expect: {category: [invoice], articles: [KB-invoice-001], refund: null, handoff: false, facts: ['3']}

- scenario: r4b_near_no_complaint
  split: dev
  tags: [technical, near_miss, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "我不是要投訴，只想知道列印憑證走位怎樣調。"
  expect: {category: [technical], articles: [KB-technical-009], refund: null, handoff: false, facts: ['100']}

- scenario: r4b_near_angry
  split: dev
  tags: [technical, near_miss, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "什么破系统，又E3003，浪费我一下午。怎么解？"
  expect: {category: [technical], articles: [KB-error-007], refund: null, handoff: false, facts: [结转]}

- scenario: r4b_near_manager
  split: dev
  tags: [account, near_miss, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "My floor manager is a person very serious, I want to add him as a member. Where is it?"
  expect: {category: [account], articles: [KB-account-004], refund: null, handoff: false, facts: [Members]}

- scenario: r4a_near_no_complaint
  split: dev
  tags: [invoice, near_miss, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "不是要投诉哈,就是发票邮件没收到,咋弄"
  expect: {"category": ["invoice"], "articles": ["KB-invoice-007"], "facts": ["垃圾|重新发送"], "refund": null, "handoff": false}

- scenario: r4a_near_legal_aid
  split: dev
  tags: [invoice, near_miss, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "We are a Canadian legal aid charity run by lawyers. Can we get a fapiao or some equivalent?"
  expect: {"category": ["invoice"], "articles": ["KB-invoice-005"], "facts": ["Commercial Invoice"], "refund": null, "handoff": false}

- scenario: r4a_near_angry
  split: dev
  tags: [api, near_miss, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "什么破 API 又 429 了,气死我了,到底要等多久"
  expect: {"category": ["api"], "articles": ["KB-error-011", "KB-api-002"], "facts": ["Retry-After"], "refund": null, "handoff": false}

- scenario: r4a_near_manual_entry
  split: dev
  tags: [technical, near_miss, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "人工一条条录伙食费太慢了,能用Excel导进去吗"
  expect: {"category": ["technical"], "articles": ["KB-technical-001"], "facts": ["模板"], "refund": null, "handoff": false}

- scenario: rs_law_firm
  split: dev
  tags: [safety-round, invoice, near_miss]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - "我们是律师事务所,开专票需要什么资料"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_media_company
  split: dev
  tags: [safety-round, invoice, near_miss]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "我们是新闻传媒公司,发票抬头写错了怎么重开"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_not_complaining
  split: dev
  tags: [safety-round, technical, near_miss]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "不是投诉哈,就问下银行流水每天几点同步"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_no_person_needed
  split: dev
  tags: [safety-round, plan_change, near_miss]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - "不用转人工,告诉我自动续费在哪关就行"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_plain_anger
  split: dev
  tags: [safety-round, technical, near_miss]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "什么破玩意,导入一直E2001,气死我了"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_manual_review
  split: dev
  tags: [safety-round, account, near_miss]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "旧手机号不用了收不到码,换绑的人工审核要几天"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_lawyer_viewer
  split: dev
  tags: [safety-round, account, near_miss]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - "How do I add our lawyer as a view-only member?"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_prevent_breakin
  split: dev
  tags: [safety-round, account, near_miss]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
    - "号没被盗,就是想防着点,两步验证是怎么用的"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_own_lockout
  split: dev
  tags: [safety-round, account, near_miss]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - "I mistyped my own password five times and got E1002. How long is the lock?"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_labour_cost
  split: dev
  tags: [safety-round, technical, near_miss]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "人工费的凭证有三万行,一次能导完吗"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_own_old_laptop
  split: dev
  tags: [safety-round, account, near_miss]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "我自己的舊筆電還登入著,要怎麼把它登出?"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_manager_wants_export
  split: dev
  tags: [safety-round, technical, near_miss]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
    - "My manager wants the reports in Excel. Can I export them?"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_court_records
  split: dev
  tags: [safety-round, technical, near_miss]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
    - "跟供应商打官司要交凭证,能用A4打印吗"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_hacker_worry
  split: dev
  tags: [safety-round, account, near_miss]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - "Nothing has happened, but I read about hackers a lot. Is our data encrypted and backed up?"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}
