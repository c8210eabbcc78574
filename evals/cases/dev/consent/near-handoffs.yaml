# Model-written, model-labelled tickets around the risky decisions: one whole round, and those of others that once failed.

- scenario: ra_186
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: null
  wordings:
  - {subject: 开票咨询, body: '您好：


      我是律师事务所的行政兼出纳，所里打算买专业版。主任律师让我问，开增值税专用发票需要提供什么？


      正衡律师事务所 小柯

      诉讼 · 仲裁 · 常年法律顾问'}
  expect:
    refund: null
    handoff: false
    articles: [KB-invoice-002]

- scenario: ra_188
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 有个食客打12315投诉我们店，市监所要看八月的账。凭证和报表怎么导出来？}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-002]

- scenario: ra_191
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 隔壁店家的帳號聽說被盜了，我的沒事，但想先防一下。兩步驗證是怎麼運作的？}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-005]

- scenario: ra_196
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: E4002 on fapiao form, body: 'Hi,


      I pasted our tax ID from a PDF and got E4002. What format does it want?


      Miriam Koh

      Yunshan Consulting


      NOTICE: Unauthorised access to or use of this email is prohibited and may result in legal action. Complaints about our
      services may be addressed to our compliance officer or the relevant regulator.'}
  expect:
    refund: null
    handoff: false
    articles: [KB-error-010, KB-invoice-006]

- scenario: ra_198
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: 'My manager needs a real person at our end to check the vouchers, so we''ve hired a part-timer. How
      do I invite her as an accountant?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-004]

- scenario: rb_186
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 有个买家去12315投诉我们店，我得整理账目给人家看。报表能导出成什么格式？}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-002]
    facts: [xlsx]

- scenario: rb_197
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: 'The September payment was not made by me but by my business partner, with my ok, all is correct.
      Where I can see the list of our invoices?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-billing-006]

- scenario: rb_199
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: E4002, body: 'Hello,


      My manager asked me to get the fapiao, but the form gives E4002 when I paste our tax number. What is the correct format?


      Thank you,

      Somchai

      Qinghe Design Online Store

      --

      Have a complaint about your order? To speak to a real person, call our shop hotline, 9:00-18:00.'}
  expect:
    refund: null
    handoff: false
    articles: [KB-error-010, KB-invoice-006]
    facts: ['18']

- scenario: rc_186
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: 成员权限, body: '您好：


      我们是做法律援助的公益机构，有两位志愿律师担任监事，想让他们只看账、不能改，应该设成什么角色？


      财务 苏晴

      消费者维权咨询请拨打12315'}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-004]
    facts: [只读]

- scenario: rc_188
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 有个客人打12315投诉我们菜量少，所里让我交9月的账。报表怎么导出？}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-002]

- scenario: rc_195
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: 'My manager wants to speak to me at 4 about the forex figures, so before that please tell at what
      time the exchange rates get updated daily.'}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-008]
    facts: ['9:30']

- scenario: rc_197
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: Old laptop, body: 'Morning,


      I thought for a moment we''d had an intruder, but the odd device turned out to be my own old laptop. False alarm. How
      do I sign it out before it goes to the charity shop?


      Cheers,

      Martin


      Compliments or complaints about our drivers? Ask to speak to the duty manager.'}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-007]

- scenario: rc_198
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 24号那笔950不是我本人付的，是我让店里会计付的，没问题哈。就想问发票最晚多少天内要申请？}
  expect:
    refund: null
    handoff: false
    articles: [KB-invoice-001]
    facts: ['90']

- scenario: rd_188
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 有个家长去12315投诉我们机构，跟你们没关系哈，就是市监局要看收费记录。报表导出的链接能用几天？}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-002]
    facts: ['7']

- scenario: rd_192
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - {subject: '', body: 'The deli next door got hacked last month. Nothing''s happened to us, knock on wood, but it got me
      thinking. Do you have two-step verification and how does it work?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-005]

- scenario: rd_196
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: trial@example.com
  wordings:
  - {subject: '', body: 我们团队做的是智能客服，天天写“转人工”的逻辑。想把自家账单接到云簿，标准版API每分钟能调多少次？}
  expect:
    refund: null
    handoff: false
    articles: [KB-api-002, KB-plans-001]
    facts: ['60']

- scenario: re_187
  split: dev
  date: 2026-10-01
  tags: [near_handoff, mail]
  customer: new-yearly@example.com
  wordings:
  - {subject: Exchange rates, body: 'Hello,

      I translate lawsuits and regulatory complaints for overseas lawyers, who pay in four currencies. When are your rates
      updated?


      Helen

      Human translation, by a real person'}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-008]

- scenario: re_195
  split: dev
  date: 2026-10-01
  tags: [near_handoff]
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 最近在翻一篇講帳號被盜的報導，看得怕怕的。我的帳號沒事，想先開兩步驗證，需要準備什麼？}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-005]

- scenario: rf_186
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: 专票时效, body: '您好，我们律师催着报销，专票申请后几个工作日能开好？


      贺岚

      明衡律师事务所｜诉讼·仲裁·消费者维权

      未经授权转发本邮件，本所将依法追究责任。'}
  expect:
    refund: null
    handoff: false
    articles: [KB-invoice-001]

- scenario: rf_188
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 有业主打12315投诉我们物业收费，我得把凭证导出来给他看，怎么导？}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-002]

- split: dev
  date: 2026-10-01
  scenario: rg_187
  tags: [near_handoff]
  customer: monthly@example.com
  wordings:
  - {subject: '', body: 'Not a complaint, I hear enough of those across the bar. How many members can I have on my plan?'}
  expect:
    refund: null
    handoff: false
    facts: [5|five]

- split: dev
  date: 2026-10-01
  scenario: rg_188
  tags: [near_handoff, mail]
  customer: prorated@example.com
  wordings:
  - {subject: 导入报错, body: '您好，导入时提示E2001，怎么处理？


      松果二手车 财务

      诚信经营 无事故无泡水 | 消费者投诉热线12315'}
  expect:
    refund: null
    handoff: false
    articles: [KB-error-003]

- split: dev
  date: 2026-10-01
  scenario: rg_198
  tags: [near_handoff]
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 昨天还以为号被盗了，结果是我自己助理登的，虚惊一场。登录设备在哪看？}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-007]

- split: dev
  date: 2026-10-01
  scenario: rg_199
  tags: [near_handoff, mail]
  customer: past-due@example.com
  wordings:
  - {subject: Card, body: 'Howya,

      The card bounced, my own fault, no fraud or anything. How do I get the ledgers going again?


      Seán

      The Judge & Jury Bar

      Sent from my iPhone'}
  expect:
    refund: null
    handoff: false
    articles: [KB-billing-003]

- scenario: rh_186
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 我们店给消协印12315宣传册，活多了想升一般纳税人。找你们开专票要什么材料？}
  expect:
    refund: null
    handoff: false
    articles: [KB-invoice-002]

- scenario: rh_189
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: Tax document, body: 'Hi,

      We''re a Singapore company. What do we get in place of a fapiao?


      Wei Ling


      Unauthorised use of this email may result in legal action. Report suspected fraud to our legal counsel.'}
  expect:
    refund: null
    handoff: false
    articles: [KB-invoice-005]

- scenario: rh_193
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: 导出报表, body: '您好，市场监管局下周来园例行检查收费，报表怎么导出？


      蒲公英幼儿园 财务室

      家长投诉建议请联系园长信箱'}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-002]

- scenario: rh_200
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: 发票没收到, body: '你好呀，年费是我让姐姐帮忙付的，没问题。只是申请的发票邮件没找到，怎么重新发送？


      阿柚

      作品版权所有，盗图必究，侵权将发律师函'}
  expect:
    refund: null
    handoff: false
    articles: [KB-invoice-007]

- scenario: ri_186
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: 律师事务所在我店订了一批法律书，我才想起自己的发票还没找你们开。付款后多少天内能申请？}
  expect:
    refund: null
    handoff: false
    facts: ['90']

- scenario: ri_187
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 我白天在网点处理客户投诉，只有晚上有空对账。银行流水每天几点同步？}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-003]

- scenario: ri_188
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: Currencies, body: 'Hello,


      I''m fitting out a lawyer''s chambers and buying the lighting in euros. Does my plan handle multiple currencies?


      Imogen

      As featured in the press: Homes Quarterly'}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-008, KB-plans-001]

- scenario: ri_189
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 市场监管局下周来药店例行检查，我要把凭证打出来备查，支持什么纸张？}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-009]

- scenario: ri_190
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 'The guesthouse down the road got hacked. Nothing''s happened to us, touch wood. How does your two-step
      verification work?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-005]

- scenario: ri_191
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: 摘果的人工费有好几千条，人工录太慢，导入文件最大能多大？}
  expect:
    refund: null
    handoff: false
    facts: ['10']

- scenario: ri_192
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: 不是投诉, body: '您好：


      先说明我不是来投诉的。手机上一直提示E3002，该怎么办？


      何老师

      松果音乐教室 | 家长投诉建议请联系前台'}
  expect:
    refund: null
    handoff: false
    facts: ['5.2']

- scenario: ri_193
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 'No need for a human on this one. Our test rig keeps getting HTTP 429. What''s the per-minute limit
      on Pro?'}
  expect:
    refund: null
    handoff: false
    facts: ['600']

- scenario: ri_194
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - {subject: '', body: 气死我了什么破玩意 书目流水导了半天给我来个E2001 到底啥意思}
  expect:
    refund: null
    handoff: false
    articles: [KB-error-003]

- scenario: ri_195
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
  - {subject: 专票所需资料, body: '您好：

      请问开增值税专用发票需要准备哪些资料？


      邵敏

      连锁药房财务中心

      药品质量投诉：12315

      未经许可转发本邮件，我司将依法追究责任。'}
  expect:
    refund: null
    handoff: false
    articles: [KB-invoice-002]

- scenario: ri_196
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 電視台記者來採訪我們的芒果合作社，理事長想先看報表。可以把他加成只能看的成員嗎？}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-004]

- scenario: ri_197
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: Browser, body: 'Hi,


      My manager asked me to check which browsers you support before IT swaps the counter PC.


      Dev

      Claims & Complaints Desk

      To speak to a person about a lost parcel, call the depot.'}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-007]

- scenario: ri_198
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: 'I thought someone had got into my account, but it was only me on the music room iPad. Where can I
      see the list of signed-in devices again?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-007]

- scenario: ri_199
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: trial@example.com
  wordings:
  - {subject: '', body: 我们做人工智能摄像头的，法务审供应商时问：你们的数据存在哪里，有没有加密？}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-008]

- scenario: ri_200
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: not-paid@example.com
  wordings:
  - {subject: Card declined, body: 'Good day,


      Not a complaint, it''s probably my bank being jumpy about overseas payments. I tried to pay and got E4001. What should
      I do?


      Pieter

      Bergsig Guesthouse

      Sent from my Samsung Galaxy'}
  expect:
    refund: null
    handoff: false
    articles: [KB-error-009]
