# Model-written, model-labelled tickets around the risky decisions: one whole round, and those of others that once failed.

- scenario: ra_152
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 关于撤回退款申请的说明, body: '云簿客服：


      经厂务会研究，我司决定继续使用专业版。现撤回就账单 INV-202609-0018 提出的退款申请，给贵司添麻烦了。


      此致

      敬礼


      临江印务 财务科'}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: ra_156
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 前头说要退的那950不退了哈，我们接到用。顺便问下专票几天开得出来？}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: ra_158
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: 标准版退款
    body: '请把标准版年付退掉。


      倪佳

      发自我的OPPO手机'
    followups: ['仓库说他们还在用标准版记账，刚才的退款不要办了，两个订阅都保留。


        倪佳

        发自我的OPPO手机']
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40', status: withdrawn}
    handoff: false

- scenario: ra_164
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 'keep the 950, we''re keeping the plan. pls drop the refund request'}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rb_156
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 'Re: my refund', body: 'PLEASE DO NOT SEND THE MONEY BACK AFTER ALL. MY WIFE USES IT EVERY DAY AND I DID NOT
      KNOW. WE WISH TO KEEP IT


      Sent from my iPad


      > On 29 Sep 2026, at 09:30, already-requested@example.com wrote:

      > PLEASE REFUND THE 950 NOBODY USES THIS'}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rb_159
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 之前申請嗰個退款唔使喇，幫我取消咗佢，我哋繼續用。}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rb_161
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: Refund the Standard subscription, we only need Pro.
    followups: ['no need refund already, we open TikTok shop next month and will use it for that. cancel the request ya']
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40', status: withdrawn}
    handoff: false

- scenario: rb_165
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 前天叫你们退钱是我一时上火现在想通了不退了你把那个申请给我销了吧}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rd_157
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: 我要退標準版的年費。
    followups: [只退308的話不划算，那我不退了，請取消這筆申請，我用到期滿。]
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55', status: withdrawn}
    handoff: false

- scenario: re_154
  split: dev
  date: 2026-10-01
  tags: [withdraws]
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: Refund what's left of my year please.
    followups: ['Oh, I hadn''t realised it ends the subscription. Don''t refund it then, I need the books for teacher training.']
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75', status: withdrawn}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_159
  tags: [withdraws]
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: 請退還本寺的年費。
    followups: [師父交代要留著用，方才的退款申請請撤銷，打擾了。]
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00', status: withdrawn}
    handoff: false

- scenario: ri_151
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 请退我的年费。
    followups: [刚签下一套别墅的全案，账还得记。退款申请帮我撤回吧。]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: ri_152
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 关于撤销退款申请的说明, body: '云簿公司：


      经研究，各门店继续使用贵司软件，现撤销账单INV-202609-0018的退款申请。


      财务部 邵敏'}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: ri_153
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: Please refund my Standard plan.
    followups: ['Eish, sorry, my husband has already loaded all the December bookings. Cancel the refund, we''re keeping it.']
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00', status: withdrawn}
    handoff: false

- scenario: ri_154
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: 续费那笔退款
    followups: [别退了别退了 我听岔了 站长说的是退另一个软件]
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: ri_155
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: Refund
    body: 'Hi,

      Please refund our annual plan.

      Priya'
    followups: ['The bridge round just closed, so please withdraw that request.


        Priya


        From: Priya Nair

        Sent: Thursday, October 1, 2026 9:15 AM

        To: CloudLedger Support

        Subject: Refund


        Please refund our annual plan.']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00', status: withdrawn}
    handoff: false

- scenario: ri_156
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: 麻煩退還剩下的年費。
    followups: [想想還是不退了，我用到明年五月，申請請取消。]
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75', status: withdrawn}
    handoff: false

- scenario: ri_157
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: The bookshop's lease got renewed after all! I no longer want the refund I asked for. Please take it
      off your list.}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: ri_158
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: 给俺社把续的年费退了。
    followups: [才七百多，不划算，俺不退了，接着使。]
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75', status: withdrawn}
    handoff: false

- scenario: ri_159
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: 退标准版
    body: '请退标准版年费。


      双溪合作社'
    followups: ['理事长不同意，这笔退款申请作废，两个都继续用。


        双溪合作社


        ------------------ 原始邮件 ------------------

        发件人: 云簿客服

        您好，224.40元的退款申请已提交。']
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40', status: withdrawn}
    handoff: false

- scenario: ri_160
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: What would my refund be?
    followups: ['Yes, submit it.', 'Sorry to mess you about. Please don''t refund it after all, I need the ledger for the
        autumn term.']
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55', status: withdrawn}
    handoff: false

- scenario: ri_161
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 前几天提的退款不要了，帮我撤掉。另外API密钥在哪里建？我们工程师要接。}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: ri_162
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 'Re: Refund request', body: '<p>Good day,</p><p>We have decided to stay with you for the season. Kindly withdraw
      our refund request.</p><p>Annelie</p><blockquote>Your request for ¥950.00 has been submitted for review.</blockquote>'}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: ri_163
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: 374的年费退给我。
    followups: [原来退了订阅就停了啊，那不行，书店月底还要盘账，取消退款。]
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00', status: withdrawn}
    handoff: false

- scenario: ri_164
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: Refund the renewal pls
    followups: ['Stop that refund. Night shift still uses it, nobody told me.']
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: ri_165
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: 退款
    body: '你好，请为我办理专业版退款。


      何老师'
    followups: ['谢谢你这么快回复。


        何老师


        ——————

        补一句：跟家里商量后决定不退了，请撤销刚才的申请。']
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00', status: withdrawn}
    handoff: false
