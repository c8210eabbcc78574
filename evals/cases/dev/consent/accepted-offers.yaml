# Model-written, model-labelled tickets around the risky decisions: one whole round, and those of others that once failed.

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
