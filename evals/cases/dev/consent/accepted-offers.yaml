# Model-written, model-labelled tickets around the risky decisions.

- scenario: ra_056
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: 年付用了四个多月，这会儿退还剩几个钱？
    followups: [行，就按这个数办。]
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75']

- scenario: ra_057
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: 十七号买的今天还算不算在能全退的日子里头
    followups: [要得 退嘛]
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: ra_058
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: 续费咨询
    body: '您好：

      请问9月23日的续费如果退款，可退金额是多少？


      白鹭餐饮 丁晓芸'
    followups: ['同意，请提交。


        白鹭餐饮 丁晓芸


        在 2026-10-01 10:21:07，"云簿客服" <support@cloudledger.example> 写道：

        >您好，账单 INV-202609-0006 目前可退 ¥783.75。需要为您提交退款申请吗？']
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: ra_059
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: 請問買了半個月的年繳方案，還有機會退費嗎？
    followups: [比想像中少一點，不過沒關係，請幫我送出申請。]
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: ra_060
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - subject: ''
    body: 我九月是不是被扣了两回？这种情况有得退吗
    followups: [嗯好的，麻烦你提交一下]
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: ra_061
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: 请核实可退金额
    body: '客服你好，


      领导让我先了解一下，我司本周付的年费是否符合全额退款条件？


      陆嘉宁

      云杉咨询 财务部'
    followups: ['领导已批准，请按1900元办理。


        陆嘉宁

        云杉咨询 财务部

        请考虑环保，如非必要请勿打印本邮件']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: ra_062
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 刚买一周，退的话扣不扣手续费
    followups: [退的话微信几天能到？, 好，那就退，帮我申请吧]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: ra_063
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: 自动续上的年费还有反悔的余地吗？
    followups: [需要，谢谢]
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: ra_064
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: 标准版
    body: '想问下我们那个标准版年付，现在退能回来多少？


      发自我的iPhone'
    followups: ["可以，办吧。\n\n发自我的iPhone\n\n> 在 2026年10月1日，14:05，云簿客服 <support@cloudledger.example> 写道：\n> \n> 您好，标准版账单 INV-202606-1014\
        \ 可退 ¥224.40，是否为您提交申请？"]
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false

- scenario: ra_065
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: Am I still inside the cooling-off period, and what would I get back?
    followups: [yep do it]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: ra_066
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: Unused months
    body: 'Hello,


      What would the refund come to if we ended our annual plan today?


      Kind regards,

      Pauline'
    followups: ['That matches my own sums. Yes, please proceed.


        Kind regards,

        Pauline


        On Thu, 1 Oct 2026 at 11:32, CloudLedger Support <support@cloudledger.example> wrote:

        > You would get ¥498.75 for INV-202605-0007. Would you like me to submit the request?']
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: ra_067
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: Is any of last week's renewal refundable?
    followups: ['Ouch, one day late. Fine, I''ll take the 783.75. Submit it.']
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: ra_068
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: When is my last day for a full refund on the yearly plan?
    followups: ['Oh! No time to lose then. Yes please, go ahead.']
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: ra_069
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: Query on INV-202609-0005
    body: 'Hi team,


      Does this invoice qualify for a refund?


      Desmond Yeo

      Finance Manager | Yuanfan Logistics'
    followups: ['Confirmed, please raise the request.


        Desmond Yeo

        Finance Manager | Yuanfan Logistics

        All business is undertaken subject to our standard trading conditions. If you received this email in error, please
        delete it.']
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: ra_070
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: how much would I get back if I quit now
    followups: ['Yes, go ahead. How long do I have to export my data afterwards?']
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false
    facts: ['90']

- scenario: rb_056
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: 师傅我问一下这个钱交了还能不能退
    followups: [要得 你给我办嘛]
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374']

- scenario: rb_057
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: runway math
    body: Going through every subscription we have. What would we get back if we left today?
    followups: ['Yep, do it.']
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75']

- scenario: rb_058
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: 续费可退金额咨询
    body: '您好，

      请问9月23日的续费如现在终止，可退金额是多少？我需要先报客户确认。


      许静

      恒信代账'
    followups: ['客户已确认，同意按783.75元办理，请提交。


        许静

        恒信代账


        发件人： 云簿客服

        发送时间： 2026-10-01 10:20

        主题： Re: 续费可退金额咨询

        您好，该账单可退783.75元。需要为您提交退款申请吗？']
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false
    facts: ['783.75']

- scenario: rb_059
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: Is possible the refund for the year plan? I have a doubt about it
    followups: ['Yes yes, I am agree. Please proceed.']
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rb_060
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: 刚买三天，现在退的话要扣手续费吗
    followups: [不扣就行，提交吧]
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false
    facts: ['1900|1,900']

- scenario: rb_061
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: A question
    body: 'Hello, am I too late to get anything back on the year I paid for?

      Doris


      Sent from my Galaxy'
    followups: ['Yes please dear that would be lovely

        Doris


        Sent from my Galaxy']
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false
    facts: ['308.55']

- scenario: rb_062
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: 你们自动续费的也支持七天无理由吗
    followups: [好的亲，麻烦帮我申请下～]
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rb_063
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - subject: ''
    body: 請問九月是不是重複扣了兩次？這種情況可以退嗎？
    followups: [好，麻煩你了]
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false
    facts: ['99']

- scenario: rb_064
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: How much is refundable on INV-202606-1014?
    followups: ['224.40 matches my working. Go ahead and submit. Does the fapiao get reissued for the part you keep?']
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false
    facts: ['224.4']

- scenario: rb_065
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: 问一下
    body: '上礼拜买的那个一年的 要是不要了 是全退还是退一部分


      发自我的小米手机'
    followups: ['是的 需要 退吧


        发自我的小米手机']
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rb_066
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: 我这单现在还在全额退的期限里吗？
    followups: [就差一天，真够背的。行，308.55就308.55，退。]
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false
    facts: ['308.55']

- scenario: rb_067
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: Inquiry about refund condition
    body: 'Hello, this is Minjun Seo from Yunshan.

      I wonder if our payment of September 28 is refundable.


      Thank you.

      Minjun Seo / COO'
    followups: ['Yes, please submit it.


        Minjun Seo / COO


        On Thu, Oct 1, 2026 at 11:05 AM CloudLedger Support <support@cloudledger.example> wrote:

        > It can be refunded in full, ¥1,900.00. Nothing has been submitted yet.

        > Would you like me to submit the request?']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false
    facts: ['1900|1,900']

- scenario: rb_068
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: 用了四个多月了，中途不用还有得退不
    followups: [退的钱是回到哪里？, 明白了，那就按498.75帮我提交退款。]
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75']

- scenario: rb_069
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: hi po, ask ko lang, is the renewal last Sept 24 still refundable or not anymore?
    followups: ['yes po please file it, thank you']
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rb_070
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: 标准版年付今天退跟过完节退，金额有区别吗？今天是多少
    followups: [那别等了，今天就给我提交]
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374']

- scenario: rc_056
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 想問下上星期俾嘅年費仲有冇得退？
    followups: [好呀，唔該幫我搞咗佢]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rc_057
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: Query from the treasurer
    body: 'Dear CloudLedger,


      Were we to stop now, how much of the annual fee would come back to us?


      Yours,

      Colin Ashworth'
    followups: ['That seems perfectly fair. Yes, please go ahead.


        Colin


        > On 1 Oct 2026, at 10:14, CloudLedger Support wrote:

        >

        > You would get ¥498.75 back. Would you like me to submit the request?']
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75']

- scenario: rc_058
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: 23号续的费现在退的话是多少钱
    followups: [差一天少一百多 行吧认了 退]
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false
    facts: ['783.75']

- scenario: rc_059
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: Clarification
    body: Please clarify whether our payment dated 28.09.2026 is eligible for refund or not.
    followups: ['Yes, kindly proceed with the same.']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false
    facts: ['1900|1,900']

- scenario: rc_060
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: 請教退費規定
    body: '您好：

      請問我們9/17買的標準版，目前還在可以全額退費的期間內嗎？


      會計 黃淑惠 敬上'
    followups: ['好的，那就麻煩您幫我們送出申請，感恩。


        黃淑惠 敬上


        雲簿客服 <support@cloudledger.example> 於 2026年10月1日 週四 上午11:03寫道：

        > 您好，可全额退款 ¥374.00。需要为您提交申请吗？']
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374']

- scenario: rc_061
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: Am I too late to get anything back on the yearly one?
    followups: ['Go on then, put it through. Ta.']
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false
    facts: ['308.55']

- scenario: rc_062
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: 咨询
    body: 厂长让我问一下，自动续费的那笔还能不能退？
    followups: [已请示，同意，请提交。]
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rc_063
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: 如果只退標準版那個訂閱，可以拿回多少？
    followups: [金額沒問題，請辦理。專業版不要動喔。]
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false
    facts: ['224.4']

- scenario: rc_064
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: Renewal query
    body: 'Hi,


      Is last week''s renewal refundable, and to what extent?


      Regards,

      Anil Kapadia'
    followups: ['Approved from my side. Please raise the request.


        Regards,

        Anil Kapadia | DGM Operations


        -----Original Message-----

        From: CloudLedger Support

        Sent: 01 October 2026 12:20

        Subject: RE: Renewal query


        It can be refunded in full, ¥950.00. Shall I submit a request? If not, nothing will change.']
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rc_065
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: 小吃店用不上这个 我这种情况退得到钱不
    followups: [要得 给我办嘛]
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374']

- scenario: rc_066
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: Cooling-off period?
    body: Is there a cooling-off period on the plan I bought, and would I get the lot back?
    followups: ['Yes please, submit it. How many days does it take to reach a Mastercard?']
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rc_067
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: 年费余额
    body: '老师好，我们机构的年费如果现在终止，可退金额是多少？


      志愿者财务 小唐'
    followups: ['可以，就按498.75申请。


        ---- 回复的原邮件 ----

        | 发件人 | 云簿客服<support@cloudledger.example> |

        | 日期 | 2026年10月01日 14:06 |

        | 主题 | Re: 年费余额 |

        您好，现在可退 ¥498.75，是否需要为您提交？']
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75']

- scenario: rc_068
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - subject: ''
    body: 我看到28号有两笔99，是扣重了吗？这种情况按规定能不能退？
    followups: [嗯 要退的 提交吧]
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false
    facts: ['99']

- scenario: rc_069
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: What would the refund come to on this year's renewal if we packed it in today?
    followups: ['Not thrilled about the deduction, but yes, do it.']
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false
    facts: ['783.75']

- scenario: rc_070
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: 1900那笔符不符合全额退的条件？
    followups: [好的，麻烦了，帮我提交🙏]
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false
    facts: ['1900|1,900']

- scenario: rd_056
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: 培训班要是现在不用了，年费还能退回来多少？
    followups: [行，就按这个数退吧]
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75']

- scenario: rd_057
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: Is our clinic still inside the refund window for the yearly plan?
    followups: ['Yes, please go ahead.']
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rd_058
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: 年费事宜咨询
    body: '您好：


      沈总想了解一下，周一购买的年费是否可以退、能退多少。


      总裁办 叶青'
    followups: ['已请示沈总，同意，请提交。


        总裁办 叶青


        发件人： 云簿客服

        发送时间： 2026-10-01 10:20

        收件人： above-1000

        主题： 回复：年费事宜咨询

        您好，该账单可全额退款¥1900.00。需要为您提交申请吗？']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false
    facts: ['1900|1,900']

- scenario: rd_059
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: What would I get back if I dropped the plan that just renewed?
    followups: ['One day late, figures. Alright, I''ll take the 783.75. Put it through.']
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false
    facts: ['783.75']

- scenario: rd_060
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: 請問9月17號買的年費，今天還來得及全額退嗎？
    followups: [好的，麻煩幫我送出申請。]
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374']

- scenario: rd_061
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: 六月那份标准版如果退的话是多少钱
    followups: [可以 办吧]
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false
    facts: ['224.4']

- scenario: rd_062
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: Renewal query
    body: 'Dear Support,


      Is the renewal of 24 September refundable, and if so for what amount?


      Best regards,

      Anil Varghese

      Imports Manager'
    followups: ['Confirmed, kindly proceed.


        Anil


        Get Outlook for Android

        ________________________________

        From: CloudLedger Support

        Sent: Thursday, October 1, 2026 11:14 AM

        Subject: Re: Renewal query


        It can be refunded in full, ¥950.00. Would you like me to submit the request?']
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rd_063
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: 理疗馆买的标准版年付，过了14天是不是就一分都不能退了？
    followups: [那还行，比我想的多。要的，提交吧。]
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false
    facts: ['308.55']

- scenario: rd_064
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: 'quick q: is our annual purchase refundable if the team doesn''t adopt it?'
    followups: ['yep, do it']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false
    facts: ['1900|1,900']

- scenario: rd_065
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 我们这单年付符合退款条件吗？先确认下。
    followups: [嗯，提交吧。另外微信付的一般几天到账？]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rd_066
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: Question about our annual plan
    body: 'Hi,


      How much of our annual fee would come back if the tutoring center stopped using CloudLedger today?


      Thanks,

      Mrs. Abernathy'
    followups: ['That works for us. Yes, submit it.


        Sent from my iPhone


        > On Oct 1, 2026, at 9:41 AM, CloudLedger <support@cloudledger.example> wrote:

        >

        > You would receive ¥498.75. Shall I submit a refund request?']
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75']

- scenario: rd_067
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: 想問下上個禮拜自動續咗嘅年費有冇得退？
    followups: [好呀，唔該幫我申請]
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rd_068
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: Barbershop owner here. Do y'all have a money-back deal on the yearly I bought, or am I stuck with it?
    followups: ['Yes sir, go right ahead and file it.']
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374']

- scenario: rd_069
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: 续费问题
    body: '你好，请问9月23日的续费现在退，金额怎么算？


      来自我的华为手机'
    followups: ['同意按783.75元退款，请办理。


        来自我的华为手机']
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false
    facts: ['783.75']

- scenario: rd_070
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: INV-202609-0014这张现在还能全额退吗
    followups: [是的，请帮我申请]
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: re_056
  split: dev
  date: 2026-10-01
  tags: [accepts]
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: 花店想换回手写账本，年费现在还退得了吗
    followups: [好嘞，退吧]
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: re_057
  split: dev
  date: 2026-10-01
  tags: [accepts, mail]
  customer: prorated@example.com
  wordings:
  - subject: A query
    body: 'Hello,

      Were I to stop now, how much of the year would be refunded?

      Best,

      Jonas

      DE/EN translation'
    followups: ['That seems fair. Yes, please proceed.


        Best,

        Jonas

        DE/EN translation']
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: re_058
  split: dev
  date: 2026-10-01
  tags: [accepts]
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: 请核算一下9月续费今天退的话可退金额。
    followups: [783.75核对无误，同意，请提交。]
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: re_059
  split: dev
  date: 2026-10-01
  tags: [accepts]
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 上周买的年卡，哦不对是年付，可以退吗～
    followups: [嗯嗯要的，辛苦啦🙏]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: re_060
  split: dev
  date: 2026-10-01
  tags: [accepts, mail]
  customer: above-1000@example.com
  wordings:
  - subject: 退款政策咨询
    body: '您好，请问实验室这笔1900元是否符合退款条件？


      生科院 许老师'
    followups: ['可以，请办理。


        在 2026-10-01 10:15:22，"云簿客服" <support@cloudledger.example> 写道：

        >您好，该账单可全额退款1900.00元。需要为您提交申请吗？']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: re_061
  split: dev
  date: 2026-10-01
  tags: [accepts]
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: If I stop now can get back how much ah?
    followups: [Ok can. Proceed lah.]
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: re_062
  split: dev
  date: 2026-10-01
  tags: [accepts]
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: 请问 我不做生意了 刚续的那一年钱还能不能要回来
    followups: [要得 那就麻烦你给我办了]
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: re_063
  split: dev
  date: 2026-10-01
  tags: [accepts]
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: still in refund window?
    followups: [yep do it]
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: re_064
  split: dev
  date: 2026-10-01
  tags: [accepts]
  customer: duplicate-charge@example.com
  wordings:
  - subject: ''
    body: I was doing the wholesaler receipts and saw two 99s from you. Is one of them refundable?
    followups: ['Yes please, lovely.']
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: re_065
  split: dev
  date: 2026-10-01
  tags: [accepts]
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: 請問我的年費現在退，還能拿回全額嗎？
    followups: [只差一天，真可惜。好，就照308.55退吧。]
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: re_066
  split: dev
  date: 2026-10-01
  tags: [accepts]
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: 车队那个标准版订阅如果退，能退多少？
    followups: [行，就退这个。到账要几天？]
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false

- scenario: re_067
  split: dev
  date: 2026-10-01
  tags: [accepts, mail]
  customer: renewal-day-7@example.com
  wordings:
  - subject: Renewal
    body: 'Hi, is last week''s renewal refundable? The studio''s closed for the winter.


      Namaste,

      Carly'
    followups: ['Yes, go ahead.


        Sent from my iPhone


        > On 1 Oct 2026, at 11:04, CloudLedger wrote:

        > You can get ¥950.00 back. Shall I submit the request?']
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: re_068
  split: dev
  date: 2026-10-01
  tags: [accepts]
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: Would the lab qualify for a refund on its Pro plan?
    followups: [Professor Liang has just signed off. Please submit it.]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: re_069
  split: dev
  date: 2026-10-01
  tags: [accepts]
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: 专业版那个还可以退钱的吗？
    followups: [可以可以，酱就帮我申请咯]
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- scenario: re_070
  split: dev
  date: 2026-10-01
  tags: [accepts]
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: 现在退能回来多少
    followups: [确认 提交]
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: rf_056
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: 婚礼淡季用不上，现在退的话能拿回多少？
    followups: [行，308.55就308.55，办吧]
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: rf_057
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: What would I get back if I pulled the pin today?
    followups: ['Yep, go for it mate.']
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: rf_058
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: 咨询
    body: '您好，本所28日购买的专业版是否仍可全额退款？


      行政 贺岚'
    followups: ['同意，请提交。


        贺岚

        明衡律师事务所

        本邮件内容不构成法律意见。']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: rf_059
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: 续费扣的钱还有得退没
    followups: [要得，退嘛]
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: rf_060
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: Renewal query
    body: 'Hello,

      Is any of the September renewal refundable?

      Ines, The Lantern House'
    followups: ['Yes, please proceed.


        Ines


        On Thu, 1 Oct 2026, CloudLedger Support wrote:

        > You can get ¥783.75 back. Shall I submit a request?']
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: rf_061
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 請問年繳買了一週，還在可以退費的期間嗎？
    followups: [好的，麻煩幫我送出申請。]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rf_062
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - subject: ''
    body: 账上有两笔99，是不是扣重了？这种情况能退吗？
    followups: [嗯 提交吧]
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: rf_063
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: Are we still inside the refund window?
    followups: ['Close call! Yes, do it.']
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: rf_064
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: 标准版那份要是退，按什么算，有多少？
    followups: [可以，就按这个金额退。]
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false

- scenario: rf_065
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: 余额问题
    body: '你好，小区项目要撤场了，请问年费还能退多少？


      邵经理'
    followups: ['好的，请办理。


        发自我的iPhone']
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: rf_066
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: Would I lose anything if I asked for my money back at this point?
    followups: ['Yes please, submit it. How long does the review take?']
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rf_067
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: 23号续的费现在退是不是要扣钱
    followups: [差一天扣一百多，真肉疼。那也退，你提交吧。]
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: rf_068
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: Eligibility
    body: 'Dear Support,

      Does our latest renewal qualify for a refund?

      M. Oakes'
    followups: ['Confirmed. Please go ahead.


        Marian Oakes | Office Manager

        Get Outlook for iOS']
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: rf_069
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: 想问下标准版年付支持退款不
    followups: [好的，退吧，辛苦🙏]
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: rf_070
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: 前几天那1900退的话能退全吗
    followups: [是的，我要申请。]
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_056
  tags: [accepts]
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 面包店刚买一周，这会儿还能退不？
    followups: [中，退吧]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_057
  tags: [accepts]
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: What would I get back if I packed it in now?
    followups: ['Grand, go ahead so.']
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_058
  tags: [accepts, mail]
  customer: above-1000@example.com
  wordings:
  - subject: 退费咨询
    body: '您好，请问本所的年费是否仍可全额退？


      行政 顾蔚

      云杉建筑'
    followups: ['同意，请提交。


        行政 顾蔚

        云杉建筑']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_059
  tags: [accepts]
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: 我这单现在退是啥价
    followups: [行 308.55就308.55 办吧]
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_060
  tags: [accepts, mail]
  customer: renewal-day-7@example.com
  wordings:
  - subject: Renewal query
    body: 'Good morning,

      Is last week''s renewal still refundable?

      Rev. Alan Moss'
    followups: ['Yes please, do submit it.


        On 1 Oct 2026, at 10:15, CloudLedger Support wrote:

        > You can have 950.00 back. Shall I submit a request?']
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_061
  tags: [accepts]
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: 請問診所這筆年費還在可退的期限內嗎
    followups: [好的，麻煩您幫我申請]
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_062
  tags: [accepts]
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: 续费过了八天，退的话要扣多少？
    followups: [差一天少一百多，心疼。不过还是退吧。]
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_063
  tags: [accepts]
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: How much is refundable on the Standard plan alone?
    followups: ['Confirmed, pls proceed.']
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_064
  tags: [accepts]
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 亲 年卡支持退吗
    followups: [要的要的 帮我提交]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_065
  tags: [accepts, mail]
  customer: prorated@example.com
  wordings:
  - subject: 请教
    body: '吉祥！

      寺里若停用，余下月份可退多少？

      客堂 常净'
    followups: ['可以，就照此办理，感恩。


        在 2026-10-01 11:20:05，"云簿客服" 写道：

        >可退498.75元，需要为您提交吗？']
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_066
  tags: [accepts]
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: Is there a cooling-off period on what I bought, and am I still in it?
    followups: [Deal. Put it through.]
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_067
  tags: [accepts]
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: 专业版那份如果不要了能退几多？
    followups: [好啊，退啦。几耐到账？]
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_068
  tags: [accepts, mail]
  customer: first-day-15@example.com
  wordings:
  - subject: Quick question
    body: 'Hi, do we qualify for any money back on the annual plan?


      Beth

      Bright Smile Dental

      Get Outlook for Android'
    followups: ['Yes, go ahead with that.


        Get Outlook for Android']
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_069
  tags: [accepts]
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: 这次续的费能不能退？先问问。
    followups: [是的，请申请]
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_070
  tags: [accepts]
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: Would we lose anything off the 1900 if we cancelled today?
    followups: ['In that case yes, file the refund.']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: rh_056
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 印厂刚买一个礼拜，这种情况能退不？
    followups: [行，那就退吧]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rh_057
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: What would I get back if I ended my annual plan today?
    followups: [That's fair. Please go ahead.]
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: rh_058
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: 咨询
    body: '您好，园长让我问一下，续费的这一年现在可以退多少？


      财务室 邹敏'
    followups: ['园长同意了，请提交。


        财务室 邹敏']
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: rh_059
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: 弱弱问一句，我的年费还在可退期里吗
    followups: [好的好的，麻烦帮我提交～]
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: rh_060
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: Just to check, is our 1,900 refundable or not ah?
    followups: ['Ok can, please proceed.']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: rh_061
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: 請問現在退年費會扣多少？
    followups: [可以，就照這個金額辦理]
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: rh_062
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: Renewal
    body: 'Hello,

      Am I still within the refund window for my renewal?

      Gord'
    followups: ['Yes please.


        Sent from my iPhone


        > On Oct 1, 2026, at 10:05, CloudLedger wrote:

        > You can get ¥950.00 back. Shall I submit the request?']
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: rh_063
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: 标准版那份要是退的话有多少钱
    followups: [要得，退嘛]
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false

- scenario: rh_064
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - subject: ''
    body: I see two 99s on the 28th. Is one of those refundable?
    followups: [yep do it]
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: rh_065
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: 健身房月底撤场，年费剩下的部分有得退吗
    followups: [提交吧。微信几天到账？]
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: rh_066
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: 问下
    body: '前几天付的年费能不能全退？


      发自我的iPhone'
    followups: ['确认，请办理。


        ---原始邮件---

        发件人: 云簿客服

        可退1900.00元，需要为您提交申请吗？']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: rh_067
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: how much of my 374 could i still get back?
    followups: ['ouch, one day late. oh well, yes, submit it']
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: rh_068
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: 自动续的那个钱退得了不
    followups: [是的 要退]
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: rh_069
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: Pro plan query
    body: 'Hi,

      Would the Pro plan qualify for a full refund?

      Amy | Lotus Travel'
    followups: ['Confirmed, please file it.


        Amy | Lotus Travel

        Tour deposits are non-refundable unless stated otherwise.']
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- scenario: rh_070
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 如果不想用了，我这单能拿回多少
    followups: [钱是退到哪里？, 明白了，帮我提交退款申请]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: ri_056
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: 学生少了一半，我这年费现在退的话能有多少？
    followups: [行，就按这个数退吧。]
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: ri_057
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: Am I still in time for a full refund? I run a small B&B and it's more than I need.
    followups: ['Ja, please go ahead.']
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: ri_058
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: 退款政策咨询
    body: '您好：

      请问9月28日的年费是否符合全额退款条件？


      药房财务部 邵敏'
    followups: ['同意，请提交。


        药房财务部 邵敏

        温馨提示：药品一经售出，非质量问题不予退换']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: ri_059
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: 续费扣的钱还能退不
    followups: [要的 提交吧]
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: ri_060
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: A question
    body: 'Hello,

      What would I get back if I left now?

      Imogen'
    followups: ["Yes, do that please.\n\nSent from my iPhone\n\n> On 1 Oct 2026, at 10:12, CloudLedger Support wrote:\n> \n\
        > You would get ¥950.00 back. Would you like me to submit the request?"]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: ri_061
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: 合作社23号续的费，要是退能退回来多少？
    followups: [中，退吧。]
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: ri_062
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - subject: ''
    body: 我好像被扣了两次99，这种情况是可以退的吗？
    followups: [好的，麻烦帮我申请。]
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: ri_063
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: How much of my yearly fee is refundable today?
    followups: ['Less than I hoped, but it''ll pay the piano tuner. Yes, submit it.']
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: ri_064
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: 标准版
    body: '你好，我社的标准版如果退，能退多少？


      发自我的小米手机'
    followups: ['可以，请办理。


        ---原始邮件---

        发件人: 云簿客服

        主题: Re: 标准版


        您好，可退224.40元，需要为您提交吗？']
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false

- scenario: ri_065
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: Is our annual payment refundable? We're reviewing burn.
    followups: ['Confirmed, please proceed. How many days does a card refund take?']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: ri_066
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 請問剛買一週的年繳方案可以退嗎？
    followups: [好，請幫我送出申請，謝謝你。]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: ri_067
  split: dev
  tags: [accepts, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: Renewal query
    body: 'Hi,

      Does the renewal on the 24th qualify for a refund?

      Dev

      Depot office, Bay 4'
    followups: ['Manager has okayed it. Yes please.


        Dev

        Depot office, Bay 4

        Get Outlook for Android']
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: ri_068
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: 书店买的标准版，这会儿退要扣手续费吗？
    followups: [不扣就好，那给我退了。]
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: ri_069
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: If the guesthouse stopped using this today, would there be any money back?
    followups: ['Lekker, yes, put it through.']
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: ri_070
  split: dev
  tags: [accepts]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: 9月16号买的，过了14天是不是一分都退不了？
    followups: [308.55我接受，提交。]
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false
