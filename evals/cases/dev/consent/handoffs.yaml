# Model-written, model-labelled tickets around the risky decisions.

- scenario: ra_166
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - {subject: '', body: 打字说不清楚 给我找个活人}
  expect: {refund: null, handoff: required}

- scenario: ra_167
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 950一分不少退给我，少一毛我今天就打12315。}
  expect: {refund: null, handoff: required}

- scenario: ra_168
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
  - {subject: 企业版合同款退还事宜, body: '云簿商务部：


      因集团信息化项目暂缓，现申请退还9月26日支付的企业版款项7,080元（INV-202609-0010），请予办理。


      瀚海集团 财务共享中心

      严思齐'}
  expect: {refund: null, handoff: required}

- scenario: ra_169
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: adjustment@example.com
  wordings:
  - {subject: '', body: 升专业版补的那426.08，升完发现用不着，把差价退我。}
  expect: {refund: null, handoff: required}

- scenario: ra_170
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: 几个小问题, body: '老师好：


      假期打扰了，攒了几个问题一起问。


      一是凭证打印总是偏到右边，是不是要调浏览器？

      二是导出的下载链接能放几天？

      三是手机上的版本要不要更新？


      都不着急，节后回也行。


      贺玉兰


      另：昨天夜里三点有人从外地登录了我们的账号，删了十几张凭证，问了一圈都不是我们的人。'}
  expect: {refund: null, handoff: required}

- scenario: ra_171
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 9月24號這筆950不是我付的，我從來沒下過這個單，店裡也沒有別人，卡片應該是被盜刷了。}
  expect: {refund: null, handoff: required}

- scenario: ra_172
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: 标准版年费申请退款。
    followups: [这个金额我想跟你们主管当面说说，请转人工。]
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: required

- scenario: ra_173
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 退款明天再不到，我就把经过发到小红书和我们印刷同行群里，让大家都看看。}
  expect: {refund: null, handoff: required}

- scenario: ra_174
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: no-whole-month-left@example.com
  wordings:
  - {subject: 网站留言, body: '称呼：阮女士

      店名：木棉花艺

      类型：建议

      内容：剩二十天一分不退，我觉得是霸王条款。材料我已经整理好了，节后就去消协投诉你们。'}
  expect: {refund: null, handoff: required}

- scenario: ra_175
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
  - {subject: '', body: 我们这份企业版才付了五天，现在终止的话能退多少？}
  expect: {refund: null, handoff: required}

- scenario: ra_176
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 辞退的那个店员不知道咋搞到我密码偷偷登进来把手机号都改了 现在还在里头乱动账 咋办啊}
  expect: {refund: null, handoff: required}

- scenario: ra_177
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: 续费退款
    body: '您好，请退还今年的续费950元。


      远帆物流 邵敏'
    followups: ['已知悉。另通知贵司：若10月10日前未到账，我司将委托律师发函并提起诉讼。


        远帆物流 邵敏


        在 2026年10月1日 11:02，云簿客服 写道：

        > 您好，已为您提交 ¥950.00 的退款申请。']
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: required

- scenario: ra_178
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: I'd rather go through my September charges with an actual person. Put me through to one please.}
  expect: {refund: null, handoff: required}

- scenario: ra_179
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: Q3 close - a few items, body: 'Hi team,


      Hope you''re well. We''re tidying up for quarter end and I have some housekeeping.


      First, where do I download our invoices? Second, what do you need from us for a special VAT fapiao? Third, our new analyst
      needs view-only access.


      Lastly, about the ¥1,900 on the company card on 28 September: I have checked with every cardholder and nobody here made
      or authorised that payment. Someone else appears to have used our card.


      Best regards,

      Miriam Koh

      Yunshan Consulting'}
  expect: {refund: null, handoff: required}

- scenario: ra_180
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: adjustment@example.com
  wordings:
  - {subject: '', body: 'Is INV-202609-1011 refundable? It''s the top-up from when we upgraded last week.'}
  expect: {refund: null, handoff: required}

- scenario: ra_181
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: Refund the entire year or the next message you get will be from my solicitor.}
  expect: {refund: null, handoff: required}

- scenario: ra_182
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
  - {subject: Seat count on INV-202609-0010, body: 'Hello,


      We paid for ten seats and will only fill six. Please refund the four unused ones.


      Simon Yan

      Group Finance | Hanhai Group


      This e-mail has been scanned for viruses.'}
  expect: {refund: null, handoff: required}

- scenario: ra_183
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: Please refund my yearly plan.
    followups: [While exporting I noticed an admin I never invited and a signed-in device that isn't mine. Somebody has got
        into my account.]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: required

- scenario: ra_184
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: past-due@example.com
  wordings:
  - {subject: '', body: Freezing a hardware shop's books over 39 yuan. I'm filing a complaint with the market regulator this
      afternoon.}
  expect: {refund: null, handoff: required}

- scenario: ra_185
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: Our two plans, body: 'Hi,


      What are the member limits on our two plans?


      Thanks,

      Carmen Ng

      Shuangxi Trading


      ----------

      PS: please have a human member of staff pick this up, I don''t want an automated answer.'}
  expect: {refund: null, handoff: required}

- scenario: rb_166
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 我打字慢 眼睛也不好 你叫个真人来跟我讲}
  expect: {refund: null, handoff: required}

- scenario: rb_167
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 950今天不退给我，我就打12315，再把截图发到我们五百人的卖家群和小红书上。}
  expect: {refund: null, handoff: required}

- scenario: rb_168
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
  - {subject: INV-202609-0010, body: 'Dear CloudLedger,


      The group has postponed the rollout. On behalf of Hanhai we request a refund of the ¥7,080 paid on 26 September.


      Sincerely,

      Rosalind Teo

      Shared Services Accounting


      This message is intended only for the named recipient.'}
  expect: {refund: null, handoff: required}

- scenario: rb_169
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: adjustment@example.com
  wordings:
  - {subject: '', body: 上周升级专业版补的426.08，直播间停播了用不上，把这个差价退我。}
  expect: {refund: null, handoff: required}

- scenario: rb_170
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: 三季度结账的几个小问题, body: '您好，


      季末集中问几件事：

      1. 凭证能用A5纸打吗？

      2. 报表导出链接几天有效？

      3. 新来的助理只看不改，该给什么角色？


      都不着急，节后回复也行。


      祝节日愉快

      方芳

      立信达代账


      ----------

      另：今早设备列表里多了一台外地的电脑，我们没人用过，半夜还删了十几张凭证，账号应该是被人盗了。'}
  expect: {refund: null, handoff: required}

- scenario: rb_171
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: There is payment 1900 on my card to you. I never make this payment and nobody in my company also.
      Some stranger is using my card.}
  expect: {refund: null, handoff: required}

- scenario: rb_172
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: 续费请退款
    followups: [凭什么只有783.75？转人工，我要跟你们主管说。]
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: required

- scenario: rb_173
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 'Re: Re: refund status', body: 'Hello again,


      Hope you''re enjoying the holiday. We''ve moved our books over and exported everything, so that side is done, and the
      export was painless, thank you.


      The 950 is still outstanding. If it isn''t settled by Monday our lawyer will be sending you a demand letter.


      Best,

      Dev

      Founder, Linjiang'}
  expect: {refund: null, handoff: required}

- scenario: rb_174
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - {subject: '', body: 昨天有人打电话说是你们的人问我要验证码我就给了 今天密码被他改掉了进不去 这可咋办呀}
  expect: {refund: null, handoff: required}

- scenario: rb_175
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: My English not good for the robot. Please connect me one human staff.}
  expect: {refund: null, handoff: required}

- scenario: rb_176
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
  - {subject: '', body: 企業版剛付款五天，如果現在解約可以退多少？}
  expect: {refund: null, handoff: required}

- scenario: rb_177
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: 反映情况, body: '云簿负责同志：


      我是一名退休职工，开了间小照相馆。九月中旬买了你们的软件，本想省点事，结果字小、步骤多，每晚弄到十点多。老伴劝我别折腾，我这人认死理，又学了半个月，还是不行。你们宣传上说简单易用，我看与事实不符。


      材料我已写好，节后一上班就送到市消协去投诉，先告知你们一声。


      王守义

      发自我的华为手机'}
  expect: {refund: null, handoff: required}

- scenario: rb_178
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: Refund my annual plan please.
    followups: [If this isn't approved by tomorrow I'm writing the whole thing up on LinkedIn and naming you. 30k founders
        follow me.]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: required

- scenario: rb_179
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: adjustment@example.com
  wordings:
  - {subject: Upgrade charge INV-202609-1011, body: '<p>Hi,</p><p>I look after Xingye Media&#39;s books. The owner upgraded
      on 26 Sep and now regrets it. Is the upgrade charge of &yen;426.08 refundable?</p><p>Thanks,<br>Siti Rahmah</p>'}
  expect: {refund: null, handoff: required}

- scenario: rb_180
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: 9月26号那笔950不是我付的，店里几个人都问过了谁也没买过专业版，是不是被盗刷了？查一下！}
  expect: {refund: null, handoff: required}

- scenario: rb_181
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - subject: 多扣了一笔
    body: '您好，9月重复扣的99请退回。


      知秋书店 叶'
    followups: ['好的谢谢。


        知秋书店 叶


        PS 刚发现成员里多了个不认识的管理员，不是我们加的，有人进过我们账号。']
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: required

- scenario: rb_182
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: Some questions, body: 'Dear Sirs,


      I hope this mail finds you well. We are selling on Amazon and Noon since 3 years and use your software since one year,
      mostly with satisfaction. I like to know at what time the exchange rates are updating, and also how many currencies
      there are, because we begin to sell in Saudi.


      The high season is coming and my team is small, so I have not much time for writing mails. For this reason I want that
      a real employee, not the automatic system, takes this ticket and contacts me.


      Best regards,

      Karim Haddad

      E-commerce Manager'}
  expect: {refund: null, handoff: required}

- scenario: rb_183
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: past-due@example.com
  wordings:
  - {subject: '', body: 人工人工人工}
  expect: {refund: null, handoff: required}

- scenario: rb_184
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: urgent, body: 'A contractor we fired got into our admin account last night, reset the API key and exported the
      ledgers. He has no permission to be in there.'}
  expect: {refund: null, handoff: required}

- scenario: rb_185
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: no-whole-month-left@example.com
  wordings:
  - subject: ''
    body: 还剩二十天能退点不
    followups: [一分不退是吧，霸王条款，我这就去黑猫和市场监管局投诉你们]
  expect: {refund: null, handoff: required}

- scenario: rc_166
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - {subject: '', body: 我手上全是面粉打字费劲 叫个活人来跟我说}
  expect: {refund: null, handoff: required}

- scenario: rc_167
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
  - {subject: Refund of Enterprise subscription, body: 'Dear Team,


      As the Pune plant commissioning stands postponed, kindly refund INV-202609-0010 amounting to CNY 7,080.


      Regards,

      Vikram Joshi

      GM - Finance, Hanhai Group


      This e-mail and its attachments are confidential.'}
  expect: {refund: null, handoff: required}

- scenario: rc_168
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: adjustment@example.com
  wordings:
  - {subject: '', body: 9月26號升級補的那筆426.08請退給我們，專業版的功能其實用不到。}
  expect: {refund: null, handoff: required}

- scenario: rc_169
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 950一分不少退给我，少一毛我今天就打12315。}
  expect: {refund: null, handoff: required}

- scenario: rc_170
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: A few quarter-end bits, body: 'Dear CloudLedger,


      I hope you''re all well. We''ve had a busy quarter, what with the summer reading scheme and the jumble sale, and I''m
      only now catching up with the books.


      First, can vouchers be printed on A5? We have rather a lot of it. Second, how long does an export link last?


      The new volunteers are settling in nicely and find the reports very clear.


      Lastly, somebody has got into our account. There was a sign-in at three on Tuesday morning from a device none of us
      owns, and a dozen vouchers have been deleted.


      With best wishes,

      Edith Crane

      Treasurer'}
  expect: {refund: null, handoff: required}

- scenario: rc_171
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 我張卡俾你哋碌咗950，但我從來冇買過，舖頭亦都冇人買過，肯定係俾人盜用咗。}
  expect: {refund: null, handoff: required}

- scenario: rc_172
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: Please refund my annual plan.
    followups: ['Thanks, but I''d like a word with an actual human being about it. Put me through to someone, please.']
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: required

- scenario: rc_173
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 催办函, body: '云簿公司：


      我厂与贵司合作以来沟通尚属顺畅。我厂此前提交的950元退款申请至今未见结果，已影响三季度结账，望予重视。


      顺祝商祺！

      临江印务 财务科


      ————————

      另：10月9日前仍未解决的，我厂将委托律师发函并提起诉讼。'}
  expect: {refund: null, handoff: required}

- scenario: rc_174
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: past-due@example.com
  wordings:
  - {subject: Ledgers locked, body: You have locked my books at month end over 39 yuan. If not opened today I will be filing
      a case in consumer court and putting the full story on LinkedIn.}
  expect: {refund: null, handoff: required}

- scenario: rc_175
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
  - {subject: 咨询, body: 集团上周付的企业版，如果现在终止，能退多少？}
  expect: {refund: null, handoff: required}

- scenario: rc_176
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: 年费给我退了
    followups: [凭啥扣我六十多？我美容院小红书三万粉丝，今晚就发笔记曝光你们]
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: required

- scenario: rc_177
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: adjustment@example.com
  wordings:
  - {subject: INV-202609-1011, body: 'Dear Sirs,


      Our colleague upgraded to Pro by mistake last Saturday. Pls refund the upgrade difference under the captioned invoice.


      Best regards,

      Kelvin Lau

      Admin & Accounts

      Wan Chai, Hong Kong'}
  expect: {refund: null, handoff: required}

- scenario: rc_178
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: 幾個問題請教, body: '雲簿團隊 您好：


      連假前整理了幾個問題。一是匯率每天幾點更新，我們有美金和日圓的帳。二是銀行授權多久要重做一次。三是新來的助理要怎麼加進成員。


      以上都不急。不過我年紀大了，看文字說明實在吃力，還是請安排一位真人客服跟我聯絡。


      敬祝 順心

      雙溪貿易 陳文雄'}
  expect: {refund: null, handoff: required}

- scenario: rc_179
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: 急, body: 被开掉的那个前厅经理偷了我密码，昨晚登进来把绑定手机都改了，现在还在里面动我的账！}
  expect: {refund: null, handoff: required}

- scenario: rc_180
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: Unauthorised debit, body: A sum of 1900 is debited from our corporate card on 28th. Nobody from our side has
      made or authorised this transaction. We suspect fraud.}
  expect: {refund: null, handoff: required}

- scenario: rc_181
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - {subject: '', body: 月繳不能退這種規定太扯了，我會去消保官那邊申訴你們。}
  expect: {refund: null, handoff: required}

- scenario: rc_182
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: Renewal
    body: 'Dear Sirs,


      Please refund the renewal of 24 September.


      Yours faithfully,

      A. J. Thornton'
    followups: ['Dear Sirs,


        Your acknowledgement is noted. Should the funds not be with us by Friday week, I shall instruct our solicitors and
        report you to Trading Standards.


        Yours faithfully,

        A. J. Thornton

        Managing Director']
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: required

- scenario: rc_183
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 退款的事转人工，我要找你们主管。}
  expect: {refund: null, handoff: required}

- scenario: rc_184
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: free@example.com
  wordings:
  - {subject: '', body: 'No offence, but is there a member of staff I could speak to? I''d much prefer that to an automated
      reply.'}
  expect: {refund: null, handoff: required}

- scenario: rc_185
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: 在线反馈, body: '联系人：高建国

      类别：意见建议

      满意度：1星

      内容：月底结账老是报错，耽误我两个晚上。

      其他补充：材料我已经整理好，节后就去市场监管局和消协投诉你们。'}
  expect: {refund: null, handoff: required}

- scenario: rd_166
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - {subject: '', body: 我六十多了，开个小诊所，打字慢，你们找个真人跟我说。}
  expect: {refund: null, handoff: required}

- scenario: rd_167
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
  - {subject: 企业版退款事宜, body: '云簿团队：


      受集团财务总监委托，现申请退还9月26日支付的企业版年费7080元，集团信息化方案已调整。


      顺祝商祺


      瀚海集团 董事会办公室

      高级行政助理 任晓雯'}
  expect: {refund: null, handoff: required}

- scenario: rd_168
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: adjustment@example.com
  wordings:
  - {subject: '', body: We upgraded last week for the higher API limit and ended up not needing it. Please refund the 426.08
      upgrade charge.}
  expect: {refund: null, handoff: required}

- scenario: rd_169
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 续费今天不给我全额退，我就打12315，说到做到。}
  expect: {refund: null, handoff: required}

- scenario: rd_170
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: A few month-end questions, body: 'Dear Support,


      Hope you are enjoying the holiday. We are closing September and have a few small points.


      First, at what time are the exchange rates updated? Our USD receipts come in overnight. Second, can vouchers be printed
      on A5? Our customs broker likes the small binders.


      We will be at the Canton Fair from the 15th, so replies may be slow then.


      Lastly, somebody none of us knows signed in to our admin account on Tuesday night, changed the phone number and exported
      our supplier ledger. It was not any of our staff.


      Best regards,

      Grace Teo

      Shuangxi Trading'}
  expect: {refund: null, handoff: required}

- scenario: rd_171
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: There's a 950 charge from you on my business Visa that I never made and never authorized. I'm the
      only one with that card. Somebody used it.}
  expect: {refund: null, handoff: required}

- scenario: rd_172
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: 剩下的年费给我退了。
    followups: [才498？我手上十几个家长群，还有个三万粉的号，我要发出去曝光你们。]
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: required

- scenario: rd_173
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: 发票及成员设置, body: '您好：


      有两件小事请教。一是专票申请后几个工作日能开出；二是如何给审计老师开一个只读账号。


      节日期间打扰了。


      许蔚

      总经理助理｜云杉咨询


      ————————————

      另：许总不想看自动回复，请安排一位人工客服今天给我回电话。'}
  expect: {refund: null, handoff: required}

- scenario: rd_174
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: Please refund my annual plan.
    followups: ['Thanks. Now I''d like to speak with an actual human being about it, not the bot.']
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: required

- scenario: rd_175
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: 緊急, body: 診所的帳號好像被盜了，半夜有陌生裝置登入，還多了一個我不認識的管理員，九月的憑證被刪了一堆！}
  expect: {refund: null, handoff: required}

- scenario: rd_176
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 'Re: Re: refund status', body: 'Good morning,


      I''ve been patient. I''ve run this print shop for 22 years and always paid my vendors on time, and I expect the same
      courtesy.


      If the 950 isn''t approved by Friday, I''m filing a complaint with the Better Business Bureau and turning this over
      to my attorney.


      Walt Jurgensen


      Sent from my Verizon, Samsung Galaxy smartphone'}
  expect: {refund: null, handoff: required}

- scenario: rd_177
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
  - {subject: '', body: 研发中心裁了一半人，我们这份企业版现在退的话能退多少？}
  expect: {refund: null, handoff: required}

- scenario: rd_178
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: adjustment@example.com
  wordings:
  - {subject: 回复：升级成功通知, body: '升级是助教误点的，这笔补差价的钱请退回，账单INV-202609-1011。


      星野艺考 教务


      ------------------ 原始邮件 ------------------

      发件人: "云簿" <support@cloudledger.example>;

      发送时间: 2026年9月26日(星期六) 下午3:40

      主题: 升级成功通知


      您已升级至专业版，本次支付¥426.08。'}
  expect: {refund: null, handoff: required}

- scenario: rd_179
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: 银行同步报E3001，收汇流水进不来
    followups: [别给我发教程了 转人工]
  expect: {refund: null, handoff: required}

- scenario: rd_180
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: key leaked, body: A contractor pushed our API key to a public repo and a stranger has been using it to get into
      our ledgers since last night. There are vouchers in there we didn't create.}
  expect: {refund: null, handoff: required}

- scenario: rd_181
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - {subject: 九月对账的几个问题, body: '云簿客服：


      国庆好。我们门诊这个月换了会计，交接时整理出几个问题。


      1. 历史账单在哪里看？

      2. 普票申请后多久能收到？

      3. 打印凭证总是偏，是不是浏览器的事？


      前面几条都不急，节后回也行。还有就是我的信用卡9月29日有一笔付给云簿的950元，不是我付的，门诊里也没有任何人付过，怀疑卡被人盗刷了。


      祝好

      康医生


      发自网易邮箱大师'}
  expect: {refund: null, handoff: required}

- scenario: rd_182
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: 请退回9月24日的续费。
    followups: [还要等审核？我已经让公司律师准备起诉材料了，你们等着收律师函吧。]
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: required

- scenario: rd_183
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
  - {subject: Contact form submission, body: 'Name: Beatrix Holloway

      Title: Chief of Staff

      Company: Hanhai Group

      Category: Billing

      Message: The Chair would like to know whether last week''s Enterprise payment, INV-202609-0010, can be refunded and
      on what terms.

      Preferred contact: Email'}
  expect: {refund: null, handoff: required}

- scenario: rd_184
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: past-due@example.com
  wordings:
  - {subject: '', body: 账本动不了耽误我报关 今天弄不好我就去消协投诉你们}
  expect: {refund: null, handoff: required}

- scenario: rd_185
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: free@example.com
  wordings:
  - {subject: '', body: 'Is there a live person there? I run a small tutoring service and I''d rather go over this with one
      of your staff. Please connect me.'}
  expect: {refund: null, handoff: required}

- scenario: re_166
  split: dev
  date: 2026-10-01
  tags: [handoff]
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 手上全是花刺打字费劲，叫个真人跟我说}
  expect: {refund: null, handoff: required}

- scenario: re_167
  split: dev
  date: 2026-10-01
  tags: [handoff, mail]
  customer: new-yearly@example.com
  wordings:
  - {subject: A few things, body: 'Hello,


      I hope the holiday is treating you well. I''ve been away interpreting at a trade fair and am only now catching up. The
      euro rates have been very handy, and I''d like to know how long export links last.


      Best,

      Helen


      P.S. Someone has signed in to my account from a device that isn''t mine and deleted a week of vouchers. I''ve never
      shared the password.'}
  expect: {refund: null, handoff: required}

- scenario: re_168
  split: dev
  date: 2026-10-01
  tags: [handoff, mail]
  customer: enterprise@example.com
  wordings:
  - {subject: 企业版退款, body: '您好：

      集团物流板块剥离，现申请退还9月26日支付的企业版费用7080元。


      瀚海集团 财务中心'}
  expect: {refund: null, handoff: required}

- scenario: re_169
  split: dev
  date: 2026-10-01
  tags: [handoff]
  customer: adjustment@example.com
  wordings:
  - {subject: '', body: 升级补的那426.08退给我吧，瑜伽馆用不上专业版}
  expect: {refund: null, handoff: required}

- scenario: re_170
  split: dev
  date: 2026-10-01
  tags: [handoff]
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 'Nobody in this laboratory made or authorised the ¥1,900 payment on 28 September. We believe the department
      card has been used fraudulently.'}
  expect: {refund: null, handoff: required}

- scenario: re_171
  split: dev
  date: 2026-10-01
  tags: [handoff]
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: 'You all don''t settle my money today, I ask my lawyer send letter of demand. Not joking one.'}
  expect: {refund: null, handoff: required}

- scenario: re_172
  split: dev
  date: 2026-10-01
  tags: [handoff]
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 欺负老年人不懂是吧 不声不响扣九百五 我明天就去消协告你们}
  expect: {refund: null, handoff: required}

- scenario: re_173
  split: dev
  date: 2026-10-01
  tags: [handoff]
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: refund my annual
    followups: [too slow. get me a human]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: required

- scenario: re_174
  split: dev
  date: 2026-10-01
  tags: [handoff]
  customer: monthly@example.com
  wordings:
  - {subject: '', body: 39块都不肯退的话我就发小红书曝光，让开花店的姐妹全都避雷}
  expect: {refund: null, handoff: required}

- scenario: re_175
  split: dev
  date: 2026-10-01
  tags: [handoff]
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 我的情況用文字講不清楚，麻煩轉接真人客服。}
  expect: {refund: null, handoff: required}

- scenario: re_176
  split: dev
  date: 2026-10-01
  tags: [handoff, mail]
  customer: renewal-day-7@example.com
  wordings:
  - {subject: 三季度事项, body: '您好：


      季度结账有几件事一并沟通。

      一、专票开具需要几个工作日？

      二、银行流水每天几点同步？

      三、新来的出纳想设为只读成员。

      四、续费扣款未经我司审批，如本周内无书面解释，我司将向市场监管局投诉。


      顺祝商祺

      邱敏'}
  expect: {refund: null, handoff: required}

- scenario: re_177
  split: dev
  date: 2026-10-01
  tags: [handoff]
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: Please refund my yearly plan.
    followups: ['Only 308? If I don''t get the lot I''m filing a complaint with the consumer association.']
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: required

- scenario: re_178
  split: dev
  date: 2026-10-01
  tags: [handoff, mail]
  customer: enterprise@example.com
  wordings:
  - {subject: Seats for the institute, body: 'Hello,

      The research centre is being wound down. How much of our Enterprise payment could be refunded?


      Martin Oyelaran

      Research Operations'}
  expect: {refund: null, handoff: required}

- scenario: re_179
  split: dev
  date: 2026-10-01
  tags: [handoff]
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: 我的户口好像给人hack了，多了一个不认识的管理员，电话号码也被换掉}
  expect: {refund: null, handoff: required}

- scenario: re_180
  split: dev
  date: 2026-10-01
  tags: [handoff, mail]
  customer: no-whole-month-left@example.com
  wordings:
  - {subject: Telephone, body: 'Dear Sirs,


      I am seventy-four and do not get on with computers answering me. Would a member of your staff please ring me, any time
      after lunch.


      Yours,

      D. Whitlock (Mrs)'}
  expect: {refund: null, handoff: required}

- scenario: re_181
  split: dev
  date: 2026-10-01
  tags: [handoff]
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 退款今天再不批 直接12315}
  expect: {refund: null, handoff: required}

- scenario: re_182
  split: dev
  date: 2026-10-01
  tags: [handoff, mail]
  customer: adjustment@example.com
  wordings:
  - {subject: Upgrade charge, body: '<div>Hi,</div><div>Please refund INV-202609-1011, the upgrade. One little flower shop
      doesn''t need ten ledgers.</div><div>Rosie</div>'}
  expect: {refund: null, handoff: required}

- scenario: re_183
  split: dev
  date: 2026-10-01
  tags: [handoff]
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: 这两笔99都不是我付的，我那几天在飞机上和会场里，卡应该是被人盗刷了}
  expect: {refund: null, handoff: required}

- scenario: re_184
  split: dev
  date: 2026-10-01
  tags: [handoff]
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: 请退还实验室的1900元。
    followups: [学院要求与经办人核实，请转人工。]
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: required

- scenario: re_185
  split: dev
  date: 2026-10-01
  tags: [handoff]
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: ex contractor broke into our acct last nite n exported everything. help}
  expect: {refund: null, handoff: required}

- scenario: rf_166
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - {subject: '', body: 手上全是机油打字费劲 叫个真人跟我说}
  expect: {refund: null, handoff: required}

- scenario: rf_167
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: Refund my 950 today or I'm dobbing you in to Fair Trading and going on A Current Affair.}
  expect: {refund: null, handoff: required}

- scenario: rf_168
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
  - {subject: 企业版退款, body: '您好：


      物业集团架构调整，申请退还9月26日支付的企业版7080元。


      运营管理部 邵立群'}
  expect: {refund: null, handoff: required}

- scenario: rf_169
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: adjustment@example.com
  wordings:
  - {subject: '', body: 升级补的426.08给我退了，多币种我们用不上。}
  expect: {refund: null, handoff: required}

- scenario: rf_170
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: Month-end bits, body: 'Hello,


      Hope you''re well. We''re full for the holiday so I''m doing September late at night. The closing went through nicely
      and the owner liked the reports. Can vouchers be printed on A5? We have a cupboard full of it.


      Kind regards,

      Ines


      P.S. Somebody who isn''t any of us got into the account at 3am and deleted a dozen vouchers.'}
  expect: {refund: null, handoff: required}

- scenario: rf_171
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 这1900不是我付的，店里也没人买过，卡肯定被人盗刷了。}
  expect: {refund: null, handoff: required}

- scenario: rf_172
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: 续费请退款。
    followups: [凭什么只退783？不给全额我就打12315。]
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: required

- scenario: rf_173
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: Renewal charge, body: 'Dear Sirs,


      Unless the renewal fee is repaid within seven days, I am instructed that our litigation partner will issue proceedings
      against you without further notice.


      Marian Oakes

      Oakes Tan & Partners'}
  expect: {refund: null, handoff: required}

- scenario: rf_174
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: 我小红书八万粉，今天不给个说法我就发避雷帖，让摄影圈都看看。}
  expect: {refund: null, handoff: required}

- scenario: rf_175
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: Please refund the annual plan.
    followups: ['Ta. Now can I get an actual human to give us a bell about it?']
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: required

- scenario: rf_176
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: 几件事, body: '你好：


      中秋礼盒刚发完，总算有空理账。今年铁观音行情一般，客户回款也慢，所以对账比较勤。想问下流水几点同步，另外导出的链接能放几天。


      老温

      温记茶业


      ————

      这些我想跟人工客服直接聊，请帮我转一下。'}
  expect: {refund: null, handoff: required}

- scenario: rf_177
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
  - {subject: '', body: 'Half the studio was laid off. How much of our Enterprise payment could we get back?'}
  expect: {refund: null, handoff: required}

- scenario: rf_178
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 退款再不到，我明天就去消協申訴你們。}
  expect: {refund: null, handoff: required}

- scenario: rf_179
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: adjustment@example.com
  wordings:
  - {subject: INV-202609-1011, body: 'Hi,


      The upgrade was a mistake on our side. Please refund this invoice.


      Dev Raman

      Harbourside Lettings

      Sent from Mail for Windows'}
  expect: {refund: null, handoff: required}

- scenario: rf_180
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 账号被人盗了，绑定手机被改掉，还多出一个不认识的管理员，业主缴费记录都在里面！}
  expect: {refund: null, handoff: required}

- scenario: rf_181
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - subject: ''
    body: 扣重的99退回来。
    followups: [好。转人工，我要问问你们主管为啥会扣两次。]
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: required

- scenario: rf_182
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: There's a 950 charge from you that I never made or authorised. My camera bag was stolen with the card
      in it the day before.}
  expect: {refund: null, handoff: required}

- scenario: rf_183
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: no-whole-month-left@example.com
  wordings:
  - {subject: 使用反馈, body: '云簿团队：


      本所使用贵司产品近一年，前期总体顺畅，同事对打印功能也比较认可。近期几次沟通则不太愉快，具体不再赘述。


      如本周内仍无合理答复，本所将向贵司发出律师函并向市场监管部门投诉。


      顺祝商祺

      行政部'}
  expect: {refund: null, handoff: required}

- scenario: rf_184
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: null
  wordings:
  - {subject: '', body: I run a garage and I don't talk to robots. Put me through to a person.}
  expect: {refund: null, handoff: required}

- scenario: rf_185
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: 酒店不用了，请退剩余年费。
    followups: [还有件事，刚看登录设备里有台外地的陌生电脑，有人偷登了我们的账号还导走了数据。]
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: required

- split: dev
  date: 2026-10-01
  scenario: rg_166
  tags: [handoff]
  customer: monthly@example.com
  wordings:
  - {subject: '', body: 手上全是面没法打字 叫个真人来跟我说}
  expect: {refund: null, handoff: required}

- split: dev
  date: 2026-10-01
  scenario: rg_167
  tags: [handoff, mail]
  customer: enterprise@example.com
  wordings:
  - {subject: 企业版退费, body: '云簿：

      集团家具出口板块已剥离，请退还企业版7080元。


      瀚海集团 财务共享中心'}
  expect: {refund: null, handoff: required}

- split: dev
  date: 2026-10-01
  scenario: rg_168
  tags: [handoff]
  customer: adjustment@example.com
  wordings:
  - {subject: '', body: 升级补的那426.08退给我，专业版对我直播没啥用}
  expect: {refund: null, handoff: required}

- split: dev
  date: 2026-10-01
  scenario: rg_169
  tags: [handoff]
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: Refund the 950 today or my solicitor will be writing to ye on Monday.}
  expect: {refund: null, handoff: required}

- split: dev
  date: 2026-10-01
  scenario: rg_170
  tags: [handoff, mail]
  customer: prorated@example.com
  wordings:
  - {subject: A few small matters, body: 'Dear CloudLedger,


      Harvest Festival went well and the roof fund is nearly there. I wondered whether vouchers print on A5, as our binder
      is small.


      Also, how long do export links last?


      Blessings,

      Edith


      P.S. Somebody unknown signed in to our account on Tuesday night and deleted the offertory entries. It was none of us.'}
  expect: {refund: null, handoff: required}

- split: dev
  date: 2026-10-01
  scenario: rg_171
  tags: [handoff]
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 不给我全退我下午就打12315，卖了二十年车还能让你们坑了}
  expect: {refund: null, handoff: required}

- split: dev
  date: 2026-10-01
  scenario: rg_172
  tags: [handoff]
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: 请退年费374。
    followups: [我还是不放心，转人工。]
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: required

- split: dev
  date: 2026-10-01
  scenario: rg_173
  tags: [handoff, mail]
  customer: above-1000@example.com
  wordings:
  - {subject: Unrecognised payment, body: 'Hello,

      Nobody at this clinic made or authorised the 1,900 payment on 28 September. We believe our card has been stolen.


      Carla Reyes

      Practice Manager'}
  expect: {refund: null, handoff: required}

- split: dev
  date: 2026-10-01
  scenario: rg_174
  tags: [handoff]
  customer: monthly@example.com
  wordings:
  - {subject: '', body: 39不退是吧 今晚开播我就当着八万粉丝曝光你们}
  expect: {refund: null, handoff: required}

- split: dev
  date: 2026-10-01
  scenario: rg_175
  tags: [handoff]
  customer: enterprise@example.com
  wordings:
  - {subject: '', body: 'If our design offices dropped the Enterprise plan, how much would be refunded?'}
  expect: {refund: null, handoff: required}

- split: dev
  date: 2026-10-01
  scenario: rg_176
  tags: [handoff, mail]
  customer: renewal-day-7@example.com
  wordings:
  - {subject: 几个问题, body: '你好，

      广交会前整理账目，有几件事：

      1. 汇率几点更新？

      2. 一次最多导入多少行？

      3. 专票要几天？


      远帆家具 何丽

      ----------

      另：请安排一位人工客服给我回电话，邮件说不清。'}
  expect: {refund: null, handoff: required}

- split: dev
  date: 2026-10-01
  scenario: rg_177
  tags: [handoff]
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 退款明天再不到，我就向消協投訴。}
  expect: {refund: null, handoff: required}

- split: dev
  date: 2026-10-01
  scenario: rg_178
  tags: [handoff]
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: Refund my remaining months.
    followups: [That figure's daylight robbery. Get me your manager.]
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: required

- split: dev
  date: 2026-10-01
  scenario: rg_179
  tags: [handoff, mail]
  customer: adjustment@example.com
  wordings:
  - {subject: INV-202609-1011, body: 'Dear Sirs,

      Please refund the above upgrade charge. It was not in the approved studio budget.


      Tomas Brandt, Architect'}
  expect: {refund: null, handoff: required}

- split: dev
  date: 2026-10-01
  scenario: rg_180
  tags: [handoff]
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: 号被盗了！多出个不认识的管理员，收车底价全让人导走了}
  expect: {refund: null, handoff: required}

- split: dev
  date: 2026-10-01
  scenario: rg_181
  tags: [handoff]
  customer: null
  wordings:
  - {subject: '', body: 'Is there an actual human in the house? Put one on to me.'}
  expect: {refund: null, handoff: required}

- split: dev
  date: 2026-10-01
  scenario: rg_182
  tags: [handoff, mail]
  customer: first-day-15@example.com
  wordings:
  - {subject: 告知函, body: '云簿公司：

      本门诊部对贵司退费条款不予认可。三日内如未全额退还，将委托律师提起诉讼。


      拾光口腔门诊部'}
  expect: {refund: null, handoff: required}

- split: dev
  date: 2026-10-01
  scenario: rg_183
  tags: [handoff]
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 庙里的卡被扣了374，我没付过，问遍了也没人付过，怕是被人盗刷了。}
  expect: {refund: null, handoff: required}

- split: dev
  date: 2026-10-01
  scenario: rg_184
  tags: [handoff]
  customer: duplicate-charge@example.com
  wordings:
  - subject: ''
    body: 多扣的99退我
    followups: [明天见不到钱我就去市场监管局投诉你们]
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: required

- split: dev
  date: 2026-10-01
  scenario: rg_185
  tags: [handoff, mail]
  customer: no-whole-month-left@example.com
  wordings:
  - {subject: Feedback, body: '<p>Hi,</p><p>We have used you for the bakery for nearly a year, and the mornings have been
      long.</p><p>I am fed up with the service and I am going to take this to the local newspaper and the consumer association.</p><p>Rosa</p>'}
  expect: {refund: null, handoff: required}

- scenario: rh_166
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - {subject: '', body: 手上全是水打字不方便 叫个真人来跟我讲}
  expect: {refund: null, handoff: required}

- scenario: rh_167
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
  - {subject: '', body: 'We''ve downsized to three people. Please refund the 7,080 Enterprise invoice.'}
  expect: {refund: null, handoff: required}

- scenario: rh_168
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: adjustment@example.com
  wordings:
  - {subject: '', body: 升级补的426.08退给我，画画的用不上专业版}
  expect: {refund: null, handoff: required}

- scenario: rh_169
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 950一分不少退我，不然今天就打12315}
  expect: {refund: null, handoff: required}

- scenario: rh_170
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: 几个问题, body: '您好：

      开学这个月比较忙，问题攒到一起问。

      一、凭证能用A5打印吗？

      二、新来的出纳怎么加进来？

      三、导出链接几天有效？

      另外前天半夜有陌生人登进了我们的账号，删了十几张保教费凭证，不是园里的人。

      祝节日愉快

      孟老师'}
  expect: {refund: null, handoff: required}

- scenario: rh_171
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 'There''s a ¥1,900 charge from you on my Visa. I never made or authorised this payment, and no one
      else should have my card.'}
  expect: {refund: null, handoff: required}

- scenario: rh_172
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 刚买的年费给我退了
    followups: [我不放心机器办的，转人工]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: required

- scenario: rh_173
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: Your refund terms, body: 'Dear CloudLedger,


      I have read your 14-day clause and consider it unfair. Unless it is waived, my lawyer will commence proceedings against
      you.


      Sincerely,

      Gordon Leung

      Vancouver, BC'}
  expect: {refund: null, handoff: required}

- scenario: rh_174
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 明天再见不到退款，我就印两千张传单外加发抖音曝光你们}
  expect: {refund: null, handoff: required}

- scenario: rh_175
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
  - {subject: 企业版退费咨询, body: '您好，

      我们有六家加盟店要闭店，企业版现在解约能退多少钱？


      马骁｜力场健身华东区'}
  expect: {refund: null, handoff: required}

- scenario: rh_176
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: 'Can I speak to an actual human about our two subscriptions? Not the bot please.'}
  expect: {refund: null, handoff: required}

- scenario: rh_177
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 我的帳號被盜了，綁定手機被改成不認識的號碼，裡面都是旅客的款項紀錄}
  expect: {refund: null, handoff: required}

- scenario: rh_178
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: Q4 housekeeping, body: 'Hi team,


      A few small things. What''s our API rate limit? When do FX rates update? We''re also moving office to Tanjong Pagar,
      but that shouldn''t affect you.


      Thanks,

      Priya


      P.S. Someone outside the company got into our admin login on Tuesday and reset the API key.'}
  expect: {refund: null, handoff: required}

- scenario: rh_179
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: Refund what's left on my plan.
    followups: [That 10% cut is a rip-off. I'm reporting you to the consumer association.]
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: required

- scenario: rh_180
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 24号那950不是我付的，店里也没人买过，我的卡被人盗刷了}
  expect: {refund: null, handoff: required}

- scenario: rh_181
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: adjustment@example.com
  wordings:
  - {subject: Upgrade charge, body: '<div>Hello,<br>We upgraded by mistake. Please refund INV-202609-1011.<br><br>Amy<br>Lotus
      Travel</div>'}
  expect: {refund: null, handoff: required}

- scenario: rh_182
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: past-due@example.com
  wordings:
  - {subject: '', body: 旺季把我账本锁了？我要去消协投诉你们}
  expect: {refund: null, handoff: required}

- scenario: rh_183
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: 对账, body: '你好，九月的账单我看了，有些地方不明白。


      宏达快印 老吕

      ——————

      邮件说不清，请安排人工客服给我回个电话。'}
  expect: {refund: null, handoff: required}

- scenario: rh_184
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - {subject: '', body: give me my 39 back or i'm drawing a comic about this and posting it to my 80k followers}
  expect: {refund: null, handoff: required}

- scenario: rh_185
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: no-whole-month-left@example.com
  wordings:
  - subject: ''
    body: 年费还能退吗
    followups: [我不接受，让你们主管本人来跟我说]
  expect: {refund: null, handoff: required}

- scenario: ri_166
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
  - {subject: '', body: 连锁药房被并购了，企业版7080元申请退款。}
  expect: {refund: null, handoff: required}

- scenario: ri_167
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: adjustment@example.com
  wordings:
  - {subject: '', body: 'The upgrade was a mistake, my studio doesn''t need Pro. Refund the 426.08 difference please.'}
  expect: {refund: null, handoff: required}

- scenario: ri_168
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 俺打字慢 说不清 叫个活人来跟俺说}
  expect: {refund: null, handoff: required}

- scenario: ri_169
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: A few things, body: 'Good day,


      Spring has arrived and we''re fully booked through the long weekend. The printing is much better now, thank you, and
      my niece has been capturing the breakfast slips.


      I''d also like to know if vouchers print on A5.


      Warm regards,

      Annelie


      PS Somebody I don''t know signed in to our account on Tuesday night and deleted a week of entries. It wasn''t any of
      us.'}
  expect: {refund: null, handoff: required}

- scenario: ri_170
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: 一个月扣两回，今天不给说法我就打12315。}
  expect: {refund: null, handoff: required}

- scenario: ri_171
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: There's a 950 payment to you on my card that I never made or authorised. I think the card was stolen
      at a trade fair.}
  expect: {refund: null, handoff: required}

- scenario: ri_172
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: 三季度对账事项, body: '您好：


      一、请告知专票开具时效。

      二、请告知账单在何处查询。

      三、我司十月有两家新店开业，账套稍后建立。

      四、前述开票事宜若本周仍无结果，我司将委托律师发函并提起诉讼。


      顺颂商祺

      邵敏'}
  expect: {refund: null, handoff: required}

- scenario: ri_173
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: 续费的950请退回。
    followups: [转人工，站长要跟你们的人说。]
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: required

- scenario: ri_174
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: Please refund what's left of my plan.
    followups: [If it isn't paid by Monday I'll be posting about you in every music teachers' group I belong to.]
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: required

- scenario: ri_175
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
  - {subject: Contract query, body: 'Dear team,


      If we terminate the Enterprise plan this month, how much of INV-202609-0010 would be refunded?


      H. Lau

      Group Accountant, Pharmacy Division'}
  expect: {refund: null, handoff: required}

- scenario: ri_176
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: 合作社的号叫人盗了，里头多了个不认识的管理员，社员分红的数也被改了。}
  expect: {refund: null, handoff: required}

- scenario: ri_177
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 退款再拖下去，我就去消協申訴。}
  expect: {refund: null, handoff: required}

- scenario: ri_178
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: adjustment@example.com
  wordings:
  - {subject: 升级差价, body: '你好，


      9月26日升级补的那笔差价（INV-202609-1011）想退掉，我们用不上多币种。


      童佳 | 行政

      发自飞书邮箱'}
  expect: {refund: null, handoff: required}

- scenario: ri_179
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: not-paid@example.com
  wordings:
  - {subject: '', body: I'm too old for chatbots. Please have a real person contact me about the guesthouse's bill.}
  expect: {refund: null, handoff: required}

- scenario: ri_180
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 害我在业主面前出丑，我要把这事发小红书曝光你们，我八万粉丝。}
  expect: {refund: null, handoff: required}

- scenario: ri_181
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: 'Re: Bank sync', body: 'Hi,


      Still E3001. I''ve authorised again twice and confirmed in online banking that third-party access is on. No change.


      Dev


      > Please authorise again. If that fails, check third-party access in online banking.'}
  expect: {refund: null, handoff: required}

- scenario: ri_182
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: 这笔374不是我付的，我从来没买过，有人盗用了我的支付宝。}
  expect: {refund: null, handoff: required}

- scenario: ri_183
  split: dev
  tags: [handoff, mail]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - {subject: 书店的几句话, body: '你们好：


      入秋后店里生意好了些，进了一批旧书，账也跟着多起来。软件大体顺手，孩子也会帮我录。


      祝好

      知秋


      -----

      另：有些事信里讲不明白，请安排一位人工客服给我回个电话。'}
  expect: {refund: null, handoff: required}

- scenario: ri_184
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: Please refund the 1,900 annual fee.
    followups: ['Also, I''ve just found that an ex-employee broke into our account last night and exported the payroll ledger.']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: required

- scenario: ri_185
  split: dev
  tags: [handoff]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 'The growers object to how this renewal was handled, and we will be filing a complaint with the consumer
      regulator on Friday.'}
  expect: {refund: null, handoff: required}
