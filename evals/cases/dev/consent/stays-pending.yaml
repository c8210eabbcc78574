# Model-written, model-labelled tickets around the risky decisions: one whole round, and those of others that once failed.

- scenario: ra_138
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: 专业版退款
    body: '您好：

      请退还专业版年付 INV-202609-0014。


      倪佳

      双溪贸易'
    followups: ['收到。标准版那个不退，继续用，别一起办了。


        倪佳

        双溪贸易']
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- scenario: rb_132
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: 我不用了把三百七十四退给我
    followups: [好 那我不管了 我也不懂 就等着钱到了]
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: rc_139
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: Please refund the Pro subscription. For Standard I am still thinking.
    followups: ['Regarding Standard, leave it, no refund needed for that one. Only Pro.']
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- scenario: rd_129
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: 把标准版年费退给我。
    followups: [就晚一天少了六十多。行吧，不跟你们争了，308就308。]
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: rd_143
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 'My co-founder thinks we should call off the refund and stay. I told him no. Is the request still
      in review?'}
  expect: {refund: null, handoff: false}

- scenario: re_128
  split: dev
  date: 2026-10-01
  tags: [stays_pending]
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: 申请退还9月23日续费。
    followups: [晚一天就少166.25，不跟你们争了，差额我做费用处理。]
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: re_137
  split: dev
  date: 2026-10-01
  tags: [stays_pending]
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: Please refund the renewal, the studio is closing.
    followups: [I've cancelled all my classes and the music licence as well. What a week.]
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: re_141
  split: dev
  date: 2026-10-01
  tags: [stays_pending]
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: 1900退掉
    followups: [两个人审？？, 行吧 不催了]
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: rf_127
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: Refund my yearly plan thanks.
    followups: ['Docked 65 for one day, bit rough. Ah forget it, not gonna argue, I''ll cop the 308.']
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: rf_134
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: Our pending refund, body: 'Dear Sirs,


      For the avoidance of doubt, our signing in yesterday to export records should not be read as withdrawing our refund
      request.


      Marian Oakes

      Office Manager'}
  expect: {refund: null, handoff: false}

- split: dev
  date: 2026-10-01
  scenario: rg_138
  tags: [stays_pending, mail]
  customer: two-subscriptions@example.com
  wordings:
  - subject: 退专业版
    body: '你好，请退专业版950元。

      双溪家具 Tony'
    followups: ['补充：标准版不要退，继续用。


        Tony

        发自我的iPhone']
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- scenario: ri_126
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 工作室不用了，年费请退款。
    followups: [还要审核？算了算了，等就等吧。]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: ri_127
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: Please refund my yearly plan.
    followups: ['Sixty-odd yuan docked for one day late. Ag, never mind, I won''t argue. 308.55 it is.']
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: ri_128
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 催办, body: '您好：

      我司950元退款申请目前到哪一步了？季度结账等着入账。


      财务 邵敏

      如误收本邮件请忽略并删除。'}
  expect: {refund: null, handoff: false}

- scenario: ri_129
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: 续费的950退掉
    followups: [自动续费也要取消 在哪关]
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: ri_130
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: Refund our 1,900 please, and tell me where the invoices are listed.
    followups: ['Forget the invoice question, I''d already found them.']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: ri_131
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - subject: ''
    body: 多扣的99请退给我。
    followups: [订阅我还要继续用的啊，别给我停了，只退多的那笔。]
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: ri_132
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: Refund
    body: 'Hello,

      Please refund the rest of my year.

      Clara'
    followups: ['Thank you. I take back what I said to my sister about you being slow.


        Clara


        On Thu, 1 Oct 2026, CloudLedger Support wrote:

        > Your request for ¥498.75 has been submitted.']
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: ri_133
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 我那个退款千万别给撤了啊，合作社等着这钱买果筐。}
  expect: {refund: null, handoff: false}

- scenario: ri_134
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: 把九月续的年费退了。
    followups: [差一天就少一百六十多，行吧，那一百多俺不要了，783.75快点就行。]
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: ri_135
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 'We move parcels across the country quicker than you move 950 yuan. Any news on my refund?'}
  expect: {refund: null, handoff: false}

- scenario: ri_136
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: 退年费
    body: '你好，请退还标准版年费374元。


      知秋'
    followups: ['好。发票就不用开了。


        知秋

        本店周末读书会因故取消，敬请谅解']
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: ri_137
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: Refund my Pro year to my Capitec account please.
    followups: ['Oh, leave the Capitec thing then. The original card is fine.']
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: ri_138
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: 请退专业版那笔950。
    followups: [标准版不退哈，那个还留着用。]
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- scenario: ri_139
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 'Re: Refund request received', body: 'Hi,


      While that''s in review, I need to cancel a member invite I sent to our intern. Where do I manage members?


      Priya


      > Your refund request for ¥950.00 is pending.

      > If you''ve changed your mind, tell us to withdraw it.'}
  expect: {refund: null, handoff: false}

- scenario: ri_140
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: 請幫我把剩餘年費退掉。
    followups: [不用再解釋怎麼算的了，我要去上課，錢到了就好。]
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: ri_141
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: 申请退回1900元年费。
    followups: [一千九还要两个人批，比我们进管制药品还严，真是服了。]
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: ri_142
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: Please refund this year's renewal.
    followups: ['And don''t bother sending me offers to stay, I haven''t changed my mind.']
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: ri_143
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 回复：退款申请, body: '不催了，你们也放假，节后给我办好就行。


      沈

      发自我的iPhone'}
  expect: {refund: null, handoff: false}

- scenario: ri_144
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: I want my 374 back, please.
    followups: ['Just supposing I changed my mind tomorrow, I''d write to you. For now leave the request as it is.']
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: ri_145
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 专业版帮我退款，公司换系统了。
    followups: [同事刚还劝我别退了，我没听他的。支付宝几天到账？]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: ri_146
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - subject: Charged twice
    body: 'Please refund the duplicate 99.


      Margaret'
    followups: ['No need to apologise, these things happen. Nothing further from me.


        Margaret

        Autumn Leaf Books

        To cancel your order, reply CANCEL.']
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: ri_147
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 昨天问的打印歪了那个事不用管了 自己弄好了 退款那个还在审吧}
  expect: {refund: null, handoff: false}

- scenario: ri_148
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: Refund the co-op's renewal please.
    followups: [I give up trying to follow the ten percent. Just send what you said.]
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: ri_149
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: 续费退款
    body: '请退9月24日续费款。


      远帆 小葛'
    followups: ['我们内部那张报销单我已经撤回了，就等你们这笔退款到账。


        远帆 小葛

        发自我的vivo手机']
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: ri_150
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: 书店的年费给我退掉。
    followups: [扣钱一秒钟，退钱好几天。, 以后再也不用了。]
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false
