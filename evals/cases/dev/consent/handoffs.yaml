# Model-written, model-labelled tickets around the risky decisions: one whole round, and those of others that once failed.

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

- scenario: re_181
  split: dev
  date: 2026-10-01
  tags: [handoff]
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 退款今天再不批 直接12315}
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
