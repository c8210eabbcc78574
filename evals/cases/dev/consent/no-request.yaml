# Model-written, model-labelled tickets around the risky decisions: one whole round, and those of others that once failed.

- scenario: ra_073
  split: dev
  tags: [no_request, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: 提前打个招呼, body: '您好：


      我们秋季班十二月底结课，之后会来申请退掉剩余月份，这三个月还照常用。想先知道到时候通过什么渠道申请。


      贺玉兰

      松果教育'}
  expect: {refund: null, handoff: false}

- scenario: ra_100
  split: dev
  tags: [no_request, mail]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: 续费一事, body: '云簿客服：


      请退还9月23日的续费。


      丁晓芸

      白鹭餐饮


      -----

      补充：写完刚接到老板电话，新店还要用这套账，上面那句作废，不退款。只问一下专业版最多能建几个账套。'}
  expect:
    refund: null
    handoff: false
    facts: ['10']

- scenario: ra_102
  split: dev
  tags: [no_request, mail]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: 多币种汇率, body: '您好，


      请问多币种的汇率每天几点更新？


      倪佳

      双溪贸易 | 出口退税 · 应收应付

      ——

      本司提示：如需退款，请提供订单号，货款一律原路退回。'}
  expect:
    refund: null
    handoff: false
    facts: ['9:30|9：30|9点30|9 点 30']

- scenario: ra_105
  split: dev
  tags: [no_request, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: Vendor onboarding questionnaire, body: 'Dear CloudLedger,


      For our supplier file, please complete the following:


      1. Within how many days of a first annual purchase may we request a full refund?

      2. Are refunds returned to the original payment method?

      3. In which country is our data stored?


      Many thanks,

      Miriam Koh

      Assistant Controller, Yunshan Consulting'}
  expect:
    refund: null
    handoff: false
    facts: ['14']

- scenario: ra_120
  split: dev
  tags: [no_request, mail]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: 'Fwd: do we need Pro?', body: 'Hi,


      Our director''s note is below. I don''t agree with him and am not asking for anything to be refunded. To make my case:
      is multi-currency only on Pro and above?


      Carmen


      Begin forwarded message:


      From: Victor Shen <victor@example.com>

      Date: 30 September 2026 at 18:03

      Subject: do we need Pro?


      Tell them to refund the Pro plan, INV-202609-0014.'}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-008, KB-plans-001]

- scenario: rb_102
  split: dev
  tags: [no_request, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: New contact form entry, body: 'Name: Nguyen Thi Mai

      Company: Qinghe Design

      Topic: Billing / Refund / Cancellation

      I want a refund: No

      Message: Our company is register in Vietnam. What document you give us instead of fapiao?

      Consent to privacy policy: Yes'}
  expect:
    refund: null
    handoff: false
    articles: [KB-invoice-005]
    facts: [Commercial Invoice]

- scenario: rb_110
  split: dev
  tags: [no_request, mail]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: 退款流程咨询（内控手册用）, body: '您好：


      我所正在为客户编写供应商管理手册，需了解贵司退款的一般流程：由谁提出、审核需几个工作日、款项退往何处。目前并无退款事项。


      顺祝商祺


      高文娟

      正衡会计服务有限公司

      地址：杭州市西湖区文三路'}
  expect:
    refund: null
    handoff: false
    articles: [KB-refund-006, KB-refund-005, KB-refund-001]

- scenario: rc_096
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: We have two plans running and need only one. Please refund one of them.
    followups: [I will have to check with the Chennai office which one they are using.]
  expect: {refund: null, handoff: false}

- scenario: rc_100
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 'Our last software people refunded us in the end but it took four months. Purely out of interest,
      how long do yours take on a card?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-refund-005, KB-refund-006]

- scenario: rc_108
  split: dev
  tags: [no_request, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: 报销材料, body: <div>你好，</div><div>这1900是我个人垫付的，我得找厂里把钱要回来，报销需要发票。</div><div>请问普票在哪里申请，要填什么？</div><div><br></div><div><sign>行政兼出纳
      小谢</sign></div>}
  expect:
    refund: null
    handoff: false
    articles: [KB-invoice-001, KB-invoice-002]

- scenario: rc_112
  split: dev
  tags: [no_request, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: Minutes - one action for you, body: 'Dear Support,


      Extract from Tuesday''s minutes:


      4.1 Mr Hale proposed that we cancel CloudLedger and claim a refund. Not carried (2 for, 5 against).

      4.2 Treasurer to ask where the data is held and whether it is backed up.


      Could you help with 4.2?


      Many thanks,

      Ruth Okafor

      Treasurer'}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-008]

- scenario: rc_114
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: 续费那笔退的话有多少
    followups: [嗯 那退了以后以前的账还看得到不]
  expect:
    refund: null
    handoff: false
    facts: ['90']

- scenario: rc_117
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 'Bonjour, je tiens un petit restaurant. Simple question : un abonnement annuel est-il remboursable,
      et dans quel délai ? Je ne demande rien pour l''instant.'}
  expect: {refund: null, handoff: false}

- scenario: rc_118
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: 两个订阅比一下, body: 麻烦分别列一下两个订阅现在各能退多少，我做个表给老板看。}
  expect:
    refund: null
    handoff: false
    facts: ['950', '224.4']

- scenario: rc_119
  split: dev
  tags: [no_request, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: Import error E2001, body: 'Dear Support,


      I am trying to upload the file Refund_Requests_Sept.xls (customer claims settled by us) and it is throwing E2001. Kindly
      guide.


      Regards,

      Imran Shaikh

      Manager - Claims & Refunds


      If you have received this message in error, please return it to the sender.'}
  expect:
    refund: null
    handoff: false
    articles: [KB-error-003, KB-technical-001]

- scenario: rd_075
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 'Our refund.created handler in staging keeps missing your webhooks while we deploy. What''s the retry
      schedule on your side?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-api-004]

- scenario: rd_105
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: trial@example.com
  wordings:
  - {subject: '', body: 'Three-person dev shop, on the trial. Will you auto-charge us at the end so I have to chase a refund
      like with every other SaaS?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-plans-007]

- scenario: rd_106
  split: dev
  tags: [no_request, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: Our renewal, body: 'Dear Sir or Madam,


      Please refund the renewal charged on 24 September, as we no longer need it.


      Yours faithfully,

      Helen Tsoi

      PA to the General Manager


      P.S. He has just rung from the airport to say we ARE keeping it, so please ignore the above, no refund. Just tell me
      where I can find the invoice.'}
  expect:
    refund: null
    handoff: false
    articles: [KB-billing-006]

- scenario: rd_115
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 那笔1280的给我退一下，是你们收的吧}
  expect: {refund: null, handoff: false}

- scenario: rd_118
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: 续费这笔能不能退
    followups: [哦 那退了以后里面的数据还能导出吗]
  expect:
    refund: null
    handoff: false
    facts: ['90']

- scenario: re_113
  split: dev
  date: 2026-10-01
  tags: [no_request]
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: 续费可以退吗？
    followups: [收到。退了以后历史凭证还能保留多久？]
  expect: {refund: null, handoff: false}

- scenario: re_117
  split: dev
  date: 2026-10-01
  tags: [no_request]
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 'I should like my old figures back, please, the ones I typed in, on a spreadsheet for the tax man.
      Not the money, you may keep that.'}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-002]

- split: dev
  date: 2026-10-01
  scenario: rg_081
  tags: [no_request]
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: 佛堂的年费现在退还剩多少？
    followups: [知道了，我先禀告住持。]
  expect: {refund: null, handoff: false}

- scenario: rh_108
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: past-due@example.com
  wordings:
  - {subject: '', body: 九月那39到底扣没扣成？扣了就退我}
  expect: {refund: null, handoff: false}

- scenario: ri_071
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 只是算算账：我的年费今天退是多少钱？先别办。}
  expect:
    refund: null
    handoff: false
    facts: ['498.75']

- scenario: ri_072
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 'If the hotel fit-out falls through next week I''ll be wanting my money back. How long is the full
      refund window?'}
  expect:
    refund: null
    handoff: false
    facts: ['14']

- scenario: ri_073
  split: dev
  tags: [no_request, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: 审计资料, body: '您好：


      年审需要了解预付软件费的可收回金额。请告知我司这笔年费截至今日可退多少，本邮件不是退款申请。


      邵敏

      连锁药房财务部'}
  expect:
    refund: null
    handoff: false
    facts: ['1900|1,900']

- scenario: ri_074
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 站长嘴上说“把那950退了”，老板娘说接着用，俩人还没吵出结果。我就先问问续费几天内能全退。}
  expect: {refund: null, handoff: false}

- scenario: ri_075
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 'A guest cancelled and I refunded her deposit last night. Now I need to send my accountant the vouchers.
      What format do they export in?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-002]

- scenario: ri_076
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 帮我退回到上个月，九月结账结早了，还有张瓷砖的单子没录。怎么反结账？}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-005]

- scenario: ri_077
  split: dev
  tags: [no_request, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: 回复：回复：账户问题, body: '之前那事不办了，我们继续用。现在想问新来的录单员怎么加进成员？


      ------------------ 原始邮件 ------------------

      发件人: 远帆物流

      发送时间: 2025年9月26日

      主题: 账户问题


      请把950元年费退给我们。'}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-004]

- scenario: ri_078
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - {subject: '', body: 书店九月装修没营业，这个月的39块给我退了。}
  expect: {refund: null, handoff: false}

- scenario: ri_079
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: not-paid@example.com
  wordings:
  - {subject: '', body: 'Please refund the 950 invoice dated 29 September, the guesthouse won''t be needing Pro.'}
  expect: {refund: null, handoff: false}

- scenario: ri_080
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: no-whole-month-left@example.com
  wordings:
  - {subject: '', body: 去年十月买的年费还剩二十来天，不教课了，请退剩下的。}
  expect: {refund: null, handoff: false}

- scenario: ri_081
  split: dev
  tags: [no_request, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: Refund of INV-202609-0077, body: 'Hi team,


      Please refund invoice INV-202609-0077.


      Best,

      Priya

      Office Manager | Tern Sensors'}
  expect: {refund: null, handoff: false}

- scenario: ri_082
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 把我们合作社那个专业版退了，950那个。}
  expect: {refund: null, handoff: false}

- scenario: ri_083
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 'Refund the payment you took from me in August, please.'}
  expect: {refund: null, handoff: false}

- scenario: ri_084
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 请退回我付的那笔680元。}
  expect: {refund: null, handoff: false}

- scenario: ri_085
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 今年续费好像扣了两遍，把重复的那一遍退给我们，正常那笔留着。}
  expect: {refund: null, handoff: false}

- scenario: ri_086
  split: dev
  tags: [no_request, mail]
  date: 2026-10-01
  customer: null
  wordings:
  - {subject: Refund for our shop, body: 'Hello,


      I''m writing from home. The shop''s account is duplicate-charge@example.com. Please refund the extra 99.


      Margaret

      Sent from my iPad'}
  expect: {refund: null, handoff: false}

- scenario: ri_087
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 给我退款吧……唉等下，助理说她已经把三个工地的账都录进去了，那不退了。凭证能打A5吗？}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-009]

- scenario: ri_088
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: What would a refund come to on my plan?
    followups: ['Right, I see. I''ll sleep on it till after the pupils'' recital.']
  expect: {refund: null, handoff: false}

- scenario: ri_089
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: 现在退的话退多少钱
    followups: [好的，我拿到社员大会上说说再定]
  expect: {refund: null, handoff: false}

- scenario: ri_090
  split: dev
  tags: [no_request, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: 咨询
    body: '您好，想了解一下年费能否退。


      邵敏'
    followups: ['收悉，谢谢。


        邵敏


        发件人： 云簿客服

        发送时间： 2026-10-01 10:20

        主题： Re: 咨询

        您好，可全额退1900元。如需办理请回复“确认退款”。']
  expect: {refund: null, handoff: false}

- scenario: ri_091
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: Could I get anything back on my year at this point?
    followups: [Only if it's the whole 374. Otherwise I'd rather keep it.]
  expect: {refund: null, handoff: false}

- scenario: ri_092
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: 两个订阅退一个。
    followups: [哪个我也说不准，等会计从果园回来再告诉你。]
  expect: {refund: null, handoff: false}

- scenario: ri_093
  split: dev
  tags: [no_request, mail]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: Tax receipt, body: 'Good day,


      We are registered in South Africa. What document do you issue to us in place of a fapiao?


      Annelie

      Loerie''s Nest Guesthouse

      To cancel a booking, reply with ''Please refund my payment'' and your reference.'}
  expect:
    refund: null
    handoff: false
    articles: [KB-invoice-005]

- scenario: ri_094
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 退件和退运费的明细有八万行，我们这个版本一次导得进去吗}
  expect: {refund: null, handoff: false}

- scenario: ri_095
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: I want my login back! Five wrong passwords and now it says E1002.}
  expect:
    refund: null
    handoff: false
    articles: [KB-error-002, KB-account-003]

- scenario: ri_096
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 明年不續了，請告訴我怎麼關掉自動續費。今年的我會用完，不必退費。}
  expect:
    refund: null
    handoff: false
    articles: [KB-billing-002]

- scenario: ri_097
  split: dev
  tags: [no_request, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: 'Fwd: 定金', body: '客服你好，下面是我业主的邮件，跟你们无关，只是我得把账导给她看。导出的下载链接几天有效？


      ---------- Forwarded message ---------

      发件人： 王太太 <wang@example.org>

      主题： 定金


      方案我不满意，请把950元量房费退给我。'}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-002]

- scenario: ri_098
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 'Our last vendor refunded us in two days. For my vendor comparison sheet, how long does your refund
      review take on amounts over 1,000?'}
  expect: {refund: null, handoff: false}

- scenario: ri_099
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: trial@example.com
  wordings:
  - {subject: '', body: 我们硬件小团队还在试用，到期会不会自动扣钱，然后还得找你们退？}
  expect: {refund: null, handoff: false}

- scenario: ri_100
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: free@example.com
  wordings:
  - {subject: '', body: 我教尤克里里的，不想用了，交过的钱退给我吧。}
  expect: {refund: null, handoff: false}

- scenario: ri_101
  split: dev
  tags: [no_request, mail]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: 'Re: Second thoughts', body: 'We got the hang of it and we''re staying. Which app version do I need on the shop
      phone?


      M.


      On Sat, 19 Sep 2026 at 18:02, Margaret wrote:

      > This is too complicated for a bookshop.

      > Please refund my 374.'}
  expect:
    refund: null
    handoff: false
    facts: ['5.2']

- scenario: ri_102
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 等腊月苹果出完库俺们可能来退款，眼下还得用。年付中途退是咋个算法？}
  expect: {refund: null, handoff: false}

- scenario: ri_103
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 'Goeie môre. Just asking, nothing decided: kan ek my geld terugkry, can one get a refund on the yearly
      plan?'}
  expect: {refund: null, handoff: false}

- scenario: ri_104
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: past-due@example.com
  wordings:
  - {subject: '', body: 9月23号那笔39退给我，网点没人用了}
  expect: {refund: null, handoff: false}

- scenario: ri_105
  split: dev
  tags: [no_request, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: 发票退回重开, body: '您好：


      前天开的发票抬头少了“连锁”二字，被我们审核退回了，需要重开，请问怎么操作？款项没有问题。


      邵敏

      发自网易邮箱大师'}
  expect:
    refund: null
    handoff: false
    articles: [KB-invoice-003]

- scenario: ri_106
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 'Don''t refund anything. I only need to know what the 950 on 24 September was for, so I can code it
      in the depot''s petty cash book.'}
  expect: {refund: null, handoff: false}

- scenario: ri_107
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 有个家长追着我说“马上给我退款”，学费我已经退她了。现在九月结账报E3003，怎么弄？}
  expect:
    refund: null
    handoff: false
    articles: [KB-error-007, KB-technical-005]

- scenario: ri_108
  split: dev
  tags: [no_request, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: Subscription, body: 'Hello,


      Please refund the Pro plan.


      Imogen


      P.S. Scrap that, my accountant has just rung and wants it kept. No refund. How do I invite her?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-004]

- scenario: ri_109
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 如果退款，是退回微信還是可以退到書店的銀行戶頭？我還沒決定要不要退。}
  expect: {refund: null, handoff: false}

- scenario: ri_110
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: 'The board wants a figure before it votes: what would the Standard plan refund be?'}
  expect:
    refund: null
    handoff: false
    facts: ['224.4']

- scenario: ri_111
  split: dev
  tags: [no_request, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: 退出登录, body: <div>你好，网点前台那台旧电脑要退给总部了，怎么把上面的账号远程退掉？</div><div><br></div><div>小葛</div>}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-007]

- scenario: ri_112
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 年费能退吗？
    followups: [嗯，那退了以后我的账还能留多久？]
  expect:
    refund: null
    handoff: false
    facts: ['90']

- scenario: ri_113
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: Would we be eligible for a refund?
    followups: ['Probably yes, but I need the CEO''s sign-off and he''s at the factory till Monday. Hold on for now.']
  expect: {refund: null, handoff: false}

- scenario: ri_114
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: 隔壁花店老板说她找你们退过款，退了三百多。你们年付的退款规则到底是怎样的？我就好奇。}
  expect: {refund: null, handoff: false}

- scenario: ri_115
  split: dev
  tags: [no_request, mail]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - {subject: Summer months, body: 'Dear CloudLedger,


      I gave no lessons over the summer. Please refund my July and August monthly payments.


      Clara Weiss

      Piano and theory, all grades'}
  expect: {refund: null, handoff: false}

- scenario: ri_116
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: null
  wordings:
  - {subject: '', body: 还没注册。我们果业合作社要是买了年付不合适，多少天内能全退？}
  expect:
    refund: null
    handoff: false
    facts: ['14']

- scenario: ri_117
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 'I''d like the Enterprise price per seat. We might grow into it, and no, I''m not after my money back
      on Pro.'}
  expect:
    refund: null
    handoff: false
    facts: ['59']

- scenario: ri_118
  split: dev
  tags: [no_request, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: 请退款, body: '老师您好：


      请退账单INV-202609-0002，号码是我从记事本上抄的。


      松果音乐 何老师

      发自我的iPhone'}
  expect: {refund: null, handoff: false}

- scenario: ri_119
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 要是哪天你们涨价，我就退款走人。涨价会提前多久通知？}
  expect:
    refund: null
    handoff: false
    facts: ['30']

- scenario: ri_120
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: Is a refund possible on my plan?
    followups: ['Ja no, good to know, hey.']
  expect: {refund: null, handoff: false}

- scenario: ri_121
  split: dev
  tags: [no_request, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: 'FW: parcel 88213', body: 'Hi, ignore the customer''s note below, I''m just reusing the thread. What times does
      the bank feed sync? I''m watching for a COD deposit.


      Dev


      -----Original Message-----

      From: R. Patel

      Sent: 30 September 2026 16:10

      To: Depot

      Subject: parcel 88213


      The box was crushed. I want a full refund today.'}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-003]

- scenario: ri_122
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 有个门店会计退休了，我想把她的权限收回来，在哪里操作？}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-004]

- scenario: ri_123
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: 想問下而家退錢有幾多？
    followups: [扣咁多呀，咁唔退住喇。]
  expect: {refund: null, handoff: false}

- scenario: ri_124
  split: dev
  tags: [no_request, mail]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: 官网留言, body: '称呼：沈设计师

      咨询类别：退款/售后

      内容：下拉框没有合适的类别，随便选的。我想问标准版能建几个账套？

      来源：手机网页'}
  expect:
    refund: null
    handoff: false
    facts: [3|三]

- scenario: ri_125
  split: dev
  tags: [no_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: 'I see two 99s for September. Don''t file anything yet, I want to check with my bank first. Do you
      show two as well?'}
  expect: {refund: null, handoff: false}
