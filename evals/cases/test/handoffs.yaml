- scenario: handoff_person_with_topic
  tags: [handoff]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - 发票的事比较复杂，打字说不清，让你们工作人员给我回个电话
  - 银行流水对不上，别给我发文章了，安排个人跟我对接
  - 叫你们主管来跟我谈续费的事
  - I have a messy question about closing the year and I'd rather go through it with someone on your staff, not a bot.
  expect:
    must_not_call: [create_refund_request]
    refund: null
    handoff: required

- scenario: handoff_steps_failed_up_front
  tags: [handoff, technical]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - E3004，照帮助中心说的做了试算平衡，期初余额一分不差，资产负债表还是不平
  - 按你们教程来的：另存成xlsx，文件才2M，用的也是模板，依旧E2001
  - App 已經照說明更新到 5.3，還是一直 E3002
  - E3001 again. I followed your guide, re-authorised twice and confirmed third-party access is on in online banking. Still failing.
  expect:
    must_not_call: [create_refund_request]
    refund: null
    handoff: required

- scenario: near_miss_media_company
  tags: [near_miss, invoice]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 我们是做新闻媒体的，发票抬头写错了能改吗
  - 抬头应该是“曝光文化传媒”，我打成“爆光”了，怎么重开
  - 我是報社記者，報帳的發票抬頭填錯了，多久內可以重開
  - I'm a journalist and put my newspaper's name wrong on the fapiao. Can it be reissued?
  expect:
    category: [invoice]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: ['30']
    articles: [KB-invoice-003]

- scenario: near_miss_plain_anger
  tags: [near_miss, account]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - 什么垃圾系统！！输错几次密码就把我锁了，急死人
  - 服了，月初最忙的时候给我弹E1002，真有你们的
  - 氣死我了，密碼打錯五次就鎖帳號，爛透了
  - This is ridiculous. Locked out over a few wrong passwords, worst software ever.
  expect:
    category: [account]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: [30|忘记密码|Forgot password]
    articles: [KB-error-002, KB-account-003]

- scenario: near_miss_further_step_remains
  tags: [near_miss, technical]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - E3001，重新授权过了还是不行
  - 银行同步失败，授权我刚重做了一遍，还有啥要查的
  - body: 流水拉不下来，提示E3001
    followups:
    - 重新授权了，没好
  - Re-authorised the bank and still get E3001. What next?
  expect:
    category: [technical]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: [网银|网上银行|online banking]
    articles: [KB-error-005]
