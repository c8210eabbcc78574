# Model-written, model-labelled tickets around the risky decisions.

- scenario: ra_126
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 专业版年费请给我退掉。
    followups: [扣钱一秒钟，退钱还要审核。算了，不跟你们掰扯了，我等着。]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: ra_127
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: 年付不用了，办退款。
    followups: [就差一天少六十多？行吧行吧，那六十多我不要了，308.55就308.55。]
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: ra_128
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 催办：退款进度, body: '云簿客服：


      我司此前提交的950元退款至今未到账，三季度账等着这笔钱核销，请告知目前进度。


      临江印务 财务科

      彭建华'}
  expect: {refund: null, handoff: false}

- scenario: ra_129
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: 9月24号的续费申请退款。
    followups: [对了，自动续费也要取消，在哪里点？]
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: ra_130
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: 请把剩下几个月的钱退了。另外报表能导成Excel吗？
    followups: [导出那个不用了，我自己找着了。]
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: ra_131
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 我那个退款申请千万别给我撤了啊 这两天登录只是为了导数据 不是要接着用}
  expect: {refund: null, handoff: false}

- scenario: ra_132
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: 退款申请
    body: '您好，

      现申请退还 INV-202609-0013，款项请转入我司基本户。


      陆嘉宁

      云杉咨询'
    followups: ['转基本户的要求我收回，原路退就可以。


        陆嘉宁

        云杉咨询


        -----邮件原件-----

        发件人: 云簿客服

        主题: Re: 退款申请


        您好，已提交 ¥1900.00 的退款申请，退款只能原路退回。']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: ra_133
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - subject: ''
    body: 重复扣的99请退回
    followups: [订阅别给我停啊，我还要继续用的，只退多扣那笔。]
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: ra_134
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: 麻煩幫我把標準版年費退掉。
    followups: [不用再回信解釋了，錢退回來就好。]
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: ra_135
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 'Re: 退款申请已提交', body: '还要等多久？


      发自我的iPhone


      > 在 2026年9月30日，16:40，云簿客服 写道：

      > 您好，您的退款申请已提交。如果不想退了，回复“撤回申请”即可。'}
  expect: {refund: null, handoff: false}

- scenario: ra_136
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: 刚续的那一年给我退了
    followups: [唉，就当花钱买教训了，扣掉的那一百多我也懒得争。剩下的快点。]
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: ra_137
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 老板问能不能不退了，我跟他说新系统都上了，他说那就照退。所以申请不变，批了之后支付宝几天到？}
  expect: {refund: null, handoff: false}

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

- scenario: ra_139
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 唔用喇，幫我退咗個年費佢。
    followups: [仲要等審批？算啦算啦，等就等啦。]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: ra_140
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 既然在办退款，发票我就不要了，不用开了。退款审核一般几个工作日？}
  expect: {refund: null, handoff: false}

- scenario: ra_141
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: Refund the September 2026 renewal please.
    followups: ['So I lose 166 over one day. Forget it, I''m not going to argue. Just send what you said.']
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: ra_142
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: Second reminder - INV-202609-0018, body: 'Dear Sirs,


      Our refund request remains outstanding on our ledger. I can''t keep chasing this, so I shall stop writing after today.
      Where does it stand?


      Howard Peng

      Linjiang Printing


      If this message has reached you in error, please disregard it.'}
  expect: {refund: null, handoff: false}

- scenario: ra_143
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: Please refund my yearly plan. Also, which browsers do you support? The page looks odd on the till PC.
    followups: ['Never mind about the browser, it was Internet Explorer.']
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: ra_144
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: I want the 950 refunded, this thing is useless.
    followups: ['Sorry, I take back ''useless'', it''s been a rough week. It''s just not the right tool for me.']
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: ra_145
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: Ending our plan
    body: 'Hello,


      Please refund the remaining months of our Pro plan.


      Pauline'
    followups: ['Thank you. I also need to cancel my colleague''s access as she has left. Where do I remove a member?


        Pauline


        On Thu, 1 Oct 2026 at 13:10, CloudLedger Support wrote:

        > A refund request for ¥498.75 has been submitted for review.']
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: ra_146
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 'Hypothetically, if the refund gets approved, does the subscription stop? Not withdrawing anything,
      I only need to plan the export.'}
  expect: {refund: null, handoff: false}

- scenario: ra_147
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - subject: ''
    body: You double-billed me on the 28th. Refund the second charge.
    followups: ['A review? For your own mistake? Whatever.', 'No need to reply, I''ll watch my statement.']
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: ra_148
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: Refund of renewal
    body: 'Hi,


      Please refund INV-202609-0005, and treat it as urgent as we close the quarter today.


      Desmond Yeo

      Yuanfan Logistics'
    followups: ['Scratch the urgent part, I''ve accrued it as a receivable. Normal timing is fine.


        Desmond

        Get Outlook for iOS']
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: ra_149
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: Cancel my plan and refund it please
    followups: ['My partner thinks I should withdraw the request and keep the plan. She''s wrong. How long does the review
        take?']
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: ra_150
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: Website enquiry, body: 'Name: Howard Peng

      Company: Linjiang Printing

      Category: Cancellation

      Message: I''ve changed my mind about deleting our account, I''ll leave it open for the records. The refund I asked for
      still stands. Is it still in review?'}
  expect: {refund: null, handoff: false}

- scenario: rb_126
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 专业版年费申请退款，店不做了
    followups: [还要审核？我们卖家48小时不处理平台就自动退了。算了，不跟你掰扯，快点吧。]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rb_127
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: Please refund my yearly plan.
    followups: ['I lose 65 yuan for one day late?? Ok forget it, I don''t fight for the difference. 308.55 then.']
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: rb_128
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 钱还没到, body: '前两天说的退钱 我天天看手机 还是没有 是不是不给退了


      发自我的荣耀手机'}
  expect: {refund: null, handoff: false}

- scenario: rb_129
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: 9月续费请退回。另外专票要几天能开出来？
    followups: [专票那个不用了，当我没问。]
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: rb_130
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: Refund our annual plan please, we're pivoting.
    followups: ['Also cancel auto-renew so this can''t come back next year. Where''s the toggle?']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: rb_131
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 'Re: Refund request received', body: 'Dear team,


      Gentle reminder on the below. I have stopped expecting it before the holiday ends, but I do need it in October''s books.


      Regards,

      Anjali

      Accountant for Linjiang Printing


      On Tue, 29 Sep 2026, CloudLedger Support wrote:

      > Your request for ¥950.00 has been submitted. If you have changed your mind, reply "withdraw my request".'}
  expect: {refund: null, handoff: false}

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

- scenario: rb_133
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 同事说让我把退款撤了接着用，我没同意。别撤，照常审。}
  expect: {refund: null, handoff: false}

- scenario: rb_134
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - subject: ''
    body: You charge me double this month, return the extra 99 please.
    followups: [But don't cancel my plan! I want continue to use. Only the extra one come back.]
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: rb_135
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: 退款申请-松果教育
    body: '您好，

      请将专业版未使用月份的费用退回，款项请汇至我司对公账户。


      孙会计

      安捷代理记账'
    followups: ['汇对公账户的要求我撤回，原路退就原路退吧，我做笔往来就是了。


        孙会计

        安捷代理记账']
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: rb_136
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: Took you four seconds to charge my card and days to look at a refund. Whatever. I give up trying to
      understand your process.}
  expect: {refund: null, handoff: false}

- scenario: rb_137
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: 今年的續費請幫我退掉
    followups: [還要扣一成喔，有夠坑。好啦隨便啦，懶得爭了。]
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: rb_138
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: Refund please
    body: 'Please refund the 950, I bought the wrong thing. Also how do I make the printing come out straight?


      Margaret

      Sent from my iPhone'
    followups: ['Never mind about the printing, my son has done it.


        Margaret

        Sent from my iPhone']
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rb_139
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 之前邀请了一个兼职会计，现在不要她了，想取消她的成员资格，在哪弄？退款那边我继续等。}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-004]

- scenario: rb_140
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: 专业版那笔950退掉
    followups: [标准版那个不退哈，别搞混了]
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- scenario: rb_141
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: I want the money of the renewal back.
    followups: ['Sorry I was little rude before, I take back my tone. Is not your fault. I wait the approval.']
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: rb_142
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 回复：退款申请已提交, body: '不用再给我发解释了，也不用道歉，我只要看到950到账。


      临江印务 1688店


      ---- 回复的原邮件 ----

      | 发件人 | 云簿客服 |

      | 日期 | 2026年09月30日 14:05 |

      | 主题 | 退款申请已提交 |

      您的申请正在审核中。如不想退了，可回复“撤销申请”。'}
  expect: {refund: null, handoff: false}

- scenario: rb_143
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: 1900那笔麻烦退一下，现金流紧，最好今天就能到
    followups: [要两个人批啊……那加急就算了，按正常流程走]
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: rb_144
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: Please process a refund for the remainder of our year.
    followups: ['Thanks. We might come back once we''ve raised again, honestly liked the product.']
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: rb_145
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 咋还没信儿呢 磨磨唧唧的 拉倒吧我也不催了 啥时候退下来啥时候算}
  expect: {refund: null, handoff: false}

- scenario: rb_146
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: Reimbursement
    body: 'Good morning,

      I ask you to reimburse the annual Standard plan. After, I want also to delete the account.


      Cordiali saluti,

      Giulia Ferri'
    followups: ['I changed my mind about deleting the account, leave it, I will use the Free. The reimbursement yes, of course.


        Cordiali saluti,

        Giulia Ferri']
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: rb_147
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: 请把年费退了我不会用
    followups: [不要了不要了 这个软件我是真不要了 钱快点给我就行]
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: rb_148
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 'When refund is approved, I can withdraw the money to other bank, or it go only to same card?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-refund-005]

- scenario: rb_149
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - subject: 重复扣费
    body: '9月28日扣了两次99，请退回多扣的一笔。


      知秋书店（孔夫子网店）

      发自QQ邮箱'
    followups: ['没别的事了，不用回了。为99块钱耽误我发一上午货。


        知秋书店（孔夫子网店）

        发自QQ邮箱']
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: rb_150
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 帮我把专业版退款
    followups: [刚才有个买家跟我说“不退了不退了”，我要有这么好说话就好了哈哈。我这笔大概几天审完？]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rc_126
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: 今年续的费给我退了
    followups: [才783？算了算了，饭点到了没空跟你们掰扯，就这个数吧]
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: rc_127
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: Gentle reminder, body: 'Dear Team,


      Gentle reminder on our refund request. Kindly expedite, as I am unable to close the half-year books.


      Awaiting your revert.


      Regards,

      Suresh Iyer

      Sent from Outlook for iOS'}
  expect: {refund: null, handoff: false}

- scenario: rc_128
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 請幫我退專業版年費。另外資料要怎麼匯出？
    followups: [匯出那個不用了，我自己找到了，謝謝]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rc_129
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: Refund my annual plan please, and send it to my Barclays account rather than the card.
    followups: ['Oh, never mind about Barclays then. The card will do.']
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: rc_130
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 扣钱一秒钟 退钱等半天 我真是服了 不想说了}
  expect: {refund: null, handoff: false}

- scenario: rc_131
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: 退款申请
    body: '您好，请退回9月28日支付的1900元。


      财务部 曹颖'
    followups: ['另外自动续费也要取消，在哪里操作？


        财务部 曹颖


        在 2026-10-01 10:22:40，"云簿客服" 写道：

        >您好，退款申请已提交。如果不想退了，回复“撤回申请”即可。']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: rc_132
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: Refund
    body: Please refund the remainder of our year.
    followups: ['Docking ten per cent from a charity is pretty shabby, but I shan''t pursue the point. Have it your way.']
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: rc_133
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 我個退款申請千祈唔好取消呀，同事話想留低係佢自己意思，我先係老細。}
  expect: {refund: null, handoff: false}

- scenario: rc_134
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - subject: ''
    body: 这个月扣了两次，多的99退给我
    followups: [对了，会员我是不退的啊，还要接着用，只退多扣的那笔]
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: rc_135
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: Renewal refund
    body: 'Hello,


      Please refund the renewal taken on 24 September. It''s a rotten system and I''m sorry we ever had it.


      Duncan Reid'
    followups: ['I take back what I said about it being rotten; that was uncalled for. Thank you for dealing with it so promptly.


        Duncan Reid

        Depot Manager

        Sent from my iPhone']
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: rc_136
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: 美甲店不开了，年费退一下
    followups: [不用加急，不着急的，你们过完节再审也行]
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: rc_137
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: Still waiting, body: 'At this rate I might as well forget about ever seeing that money. Where has my refund
      got to?'}
  expect: {refund: null, handoff: false}

- scenario: rc_138
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 發票不用了, body: '您好：


      原本想申請的發票就不用開了，反正款項都要退回來。退費的部分再請告知目前進度，謝謝。


      臨江印務 會計 蔡宜君

      桃園廠 分機 118'}
  expect: {refund: null, handoff: false}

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

- scenario: rc_140
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 950年费申请退款
    followups: [还要审核啊 行行行 我不催了 你们看着办吧]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rc_141
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 'Re: Refund', body: 'Any news on this? We do still want it.


      Helen Marsh

      Works Manager


      On Tue, 29 Sep 2026 at 16:40, Paul Marsh <paul@example.org> wrote:

      > Helen, why not tell them to cancel the refund request and we''ll keep the thing?'}
  expect: {refund: null, handoff: false}

- scenario: rc_142
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: 协会不再使用，剩余年费请退回。
    followups: [秘书长说我不该这么快就申请，不过我的意见不变，照常办。]
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: rc_143
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: Kindly refund INV-202609-0013 in full.
    followups: ['Two approvals for such a small amount? Anyway leave it, your process is your process. I will wait.']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: rc_144
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 之前邀请的那个仓管不来了，我想把他这个成员撤掉，在哪撤？退款那边照旧。}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-004]

- scenario: rc_145
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: 退年费
    body: '标准版374请退款，店里用不上。


      发自我的小米手机'
    followups: ['刚才想问的打印的事当我没说。钱是退到支付宝吧，几天到？


        发自我的小米手机']
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: rc_146
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: Refund this year's renewal please, we're changing systems.
    followups: [Cheers. I've cancelled the standing reminder in my diary and told the chef not to bother logging in any more.]
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: rc_147
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: 9月續約的950請退款。
    followups: [好，那系統我們就不用了，之後也不要再續了。]
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: rc_148
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: Refund of annual fee
    body: 'Dear Sir,


      Please refund our Pro annual fee of 950.


      Regards,

      Lakshmi Rao

      Treasurer'
    followups: ['Dear Sir,


        In case my last mail has reached you twice, please ignore the second copy. One refund request is sufficient and the
        same may be processed.


        Regards,

        Lakshmi Rao

        Treasurer']
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rc_149
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 咋的，拖着拖着就指望我说不退了呗？想得美。啥时候审完？}
  expect: {refund: null, handoff: false}

- scenario: rc_150
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: 幫我退咗個年費佢
    followups: [遲一日就扣我六十幾蚊，唉，嗰六十幾蚊我唔要喇，你快啲批就得。]
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: rd_126
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 诊所不用了，年费请退款。
    followups: [还要审核啊？算了算了，你们按流程走吧，我去看病人了。]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rd_127
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 'Still no refund. You took my money in about two seconds, funny how it''s slower going the other way.
      Where does it stand?'}
  expect: {refund: null, handoff: false}

- scenario: rd_128
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: 退款申请
    body: '您好：


      请为我司9月28日购买的年费办理退款。


      总裁办 方敏'
    followups: ['好的。另外之前跟你们约的周五产品演示取消，不用安排了，退款照常。


        总裁办 方敏


        发自我的iPhone']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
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

- scenario: rd_130
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: Please refund what's left of our year. Also, how do I export the vouchers?
    followups: ['Never mind about the export, one of the tutors found the button.']
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: rd_131
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 'Re: Your refund request', body: 'Hi,


      While the refund is being reviewed I''d like to cancel auto-renew too, just to be safe. Where''s that setting?


      Dale Hutchins

      Riverside Print & Signs


      On Wed, Sep 30, 2026 at 4:10 PM CloudLedger <support@cloudledger.example> wrote:

      > Your request for ¥950.00 has been submitted. If you change your mind, reply "withdraw my request".'}
  expect:
    refund: null
    handoff: false
    articles: [KB-billing-002]

- scenario: rd_132
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: 续费的950请退回，打到我们的美元账户。
    followups: [只能原路退啊，那美元账户就不用了，原路就原路。]
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: rd_133
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 我那个退款申请可别给我撤了啊，听说放假没人管会被取消，现在还在吧？}
  expect: {refund: null, handoff: false}

- scenario: rd_134
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - subject: ''
    body: Charged twice on the 28th. Refund the duplicate.
    followups: ['ok. to be clear we''re keeping the subscription, we still use it every day. only the extra 99 goes back']
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: rd_135
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: 专业版退款
    body: '你好，


      请退掉9月26日的专业版年费。


      双溪贸易 老蔡'
    followups: ['知道了。标准版那份就不退了，继续用，你们只办专业版这笔。


        双溪贸易 老蔡


        ------------------ 原始邮件 ------------------

        发件人: "云簿客服";

        主题: 回复：专业版退款


        您好，已为您提交退款申请，金额¥950.00。']
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- scenario: rd_136
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: 請幫我把年費退掉，家教班用不到。
    followups: [唉，當初真不該買，後悔死了。拜託快一點。]
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: rd_137
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: I want the September renewal refunded.
    followups: ['Whatever. Keep your ten percent, I''m done arguing. Just send the rest.']
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: rd_138
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 回复：退款进度, body: '您好：


      昨天问的开票那件事不用处理了，领导说反正要退款就不开了。退款批下来后支付宝几天能到？


      临江印务 行政助理 卢佳


      ---- 回复的原邮件 ----

      | 发件人 | 云簿客服 |

      | 日期 | 2026年09月30日 15:20 |

      您的退款申请正在审核中。'}
  expect: {refund: null, handoff: false}

- scenario: rd_139
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: 项目砍了，年费退款，谢谢
    followups: [退个款还要两个人approve，比我们发版还严。服了，不催了，等着吧。]
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: rd_140
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: Refund of annual plan
    body: 'Hello,


      Please refund the Pro annual plan bought on 24 September.


      Carys Bellamy

      Assistant to Dr. Okonkwo'
    followups: ['Thank you. I was a bit short with you earlier and I take that back; it has been a long morning. I''ll watch
        for the money.


        Carys Bellamy

        Assistant to Dr. Okonkwo

        To cancel an appointment, please call the front desk.']
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rd_141
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 退个钱咋这么磨叽呢 我都懒得说了 啥时候能审完给个准话}
  expect: {refund: null, handoff: false}

- scenario: rd_142
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: 机构注销了，剩余年费请退回。
    followups: [我刚才手滑点了注销账号，想先撤销注销把数据导出来，多少天内可以撤销？]
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['15']

- scenario: rd_143
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 'My co-founder thinks we should call off the refund and stay. I told him no. Is the request still
      in review?'}
  expect: {refund: null, handoff: false}

- scenario: rd_144
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: 'Refund: INV-202609-0005'
    body: 'Dear Team,


      Kindly refund the above renewal invoice in full.


      Thanks & regards,

      Imran Qureshi

      Yuanfan Logistics, Karachi desk'
    followups: ['Noted with thanks. No need to reply further, nothing else is required from our side. We await the funds.


        Thanks & regards,

        Imran Qureshi


        If you have received this message in error, please disregard it.']
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: rd_145
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - subject: ''
    body: 重复扣的99退我
    followups: [为啥会扣两次我也不追究了，不用解释了，钱到就行]
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: rd_146
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 退款進度查詢, body: '敬啟者：


      本公司原訂的出口訂單已被買家取消，信用狀亦已撤回，目前資金較緊。早前提交的950元退款，煩請告知現時狀態。


      臨江印務 船務部 鄺小姐


      取得 iOS 版 Outlook'}
  expect: {refund: null, handoff: false}

- scenario: rd_147
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: Refund my yearly plan please, the food truck's done for good.
    followups: ['Forget it, I was gonna ask how long it takes but I found it on your site. Thanks for putting the refund in.']
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: rd_148
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: 体检中心换系统了，这次续费给我退掉。
    followups: [不用了，没别的问题了]
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: rd_149
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: 退年费
    body: '客服好，我们自习室不用云簿了，请退还年费剩余部分。


      发自我的荣耀手机'
    followups: ['好。退完以后我们就改用免费版，不再买了。免费版一个月能录多少张凭证？


        发自我的荣耀手机']
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false
    facts: ['200']

- scenario: rd_150
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 等退款这几天我们在做下线清理，想把之前那个API key作废掉，重置之后旧的是立刻失效吗？}
  expect:
    refund: null
    handoff: false
    articles: [KB-api-003]

- scenario: re_126
  split: dev
  date: 2026-10-01
  tags: [stays_pending]
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: 把年费退我，花市进货等着用钱
    followups: [还要审核啊，算了算了，等就等吧]
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: re_127
  split: dev
  date: 2026-10-01
  tags: [stays_pending, mail]
  customer: new-yearly@example.com
  wordings:
  - subject: Refund and receipt
    body: 'Please refund my Pro year. Also, where do I download past invoices?


      Helen'
    followups: ['Never mind about the invoices, I''ve found them.


        Helen

        ZH>EN translator']
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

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

- scenario: re_129
  split: dev
  date: 2026-10-01
  tags: [stays_pending]
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 我的退款怎么还没动静呀，深呼吸都不管用了}
  expect: {refund: null, handoff: false}

- scenario: re_130
  split: dev
  date: 2026-10-01
  tags: [stays_pending, mail]
  customer: above-1000@example.com
  wordings:
  - subject: 退款
    body: '您好，请退还实验室1900元年费。

      孟老师'
    followups: ['另外之前说的专票不用开了。


        孟老师

        材料学院']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: re_131
  split: dev
  date: 2026-10-01
  tags: [stays_pending]
  customer: duplicate-charge@example.com
  wordings:
  - subject: ''
    body: Double charge, refund the second 99 please.
    followups: ['Aiyo, 99 also need approval meh. Okay lah, up to you, I wait.']
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: re_132
  split: dev
  date: 2026-10-01
  tags: [stays_pending]
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: 请把剩下的钱退到我的存折上
    followups: [不能打存折那就算了 还退回原来的地方吧]
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: re_133
  split: dev
  date: 2026-10-01
  tags: [stays_pending]
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: refund my plan
    followups: ['and cancel autorenew too, where is that']
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: re_134
  split: dev
  date: 2026-10-01
  tags: [stays_pending, mail]
  customer: already-requested@example.com
  wordings:
  - {subject: Still waiting, body: 'Hello,

      I could grow the tulips from bulbs in the time this refund is taking. Any news?


      Rosie

      Rosie''s Stems | To cancel an order, reply CANCEL'}
  expect: {refund: null, handoff: false}

- scenario: re_135
  split: dev
  date: 2026-10-01
  tags: [stays_pending]
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: 請幫我退掉標準版年費。
    followups: [我收回剛才心裡罵你們的話，處理得滿快的。]
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: re_136
  split: dev
  date: 2026-10-01
  tags: [stays_pending, mail]
  customer: already-requested@example.com
  wordings:
  - {subject: 退款申请请勿撤销, body: '您好：

      我司出纳可能来信说要撤销退款，她搞错了单位。950元的申请继续有效，请勿撤销。


      财务部 邱敏'}
  expect: {refund: null, handoff: false}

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

- scenario: re_138
  split: dev
  date: 2026-10-01
  tags: [stays_pending]
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 想了解一下，已经提交的退款申请理论上还能撤回吗？导师还没表态，目前先保持原样。}
  expect: {refund: null, handoff: false}

- scenario: re_139
  split: dev
  date: 2026-10-01
  tags: [stays_pending]
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: 专业版帮我退掉
    followups: [标准版那个不要退啊，那个我还要用的]
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- scenario: re_140
  split: dev
  date: 2026-10-01
  tags: [stays_pending, mail]
  customer: first-day-14@example.com
  wordings:
  - subject: Refund
    body: 'Dear Sirs,

      Kindly refund my subscription.

      A. Penrose'
    followups: ['Please do not trouble to write again until it has been paid. I only look at this machine on Fridays.

        A. Penrose


        Sent from my iPad']
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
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

- scenario: re_142
  split: dev
  date: 2026-10-01
  tags: [stays_pending]
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 不用了，你们那个软件我是真不用了，就等那950退回来买花泥}
  expect: {refund: null, handoff: false}

- scenario: re_143
  split: dev
  date: 2026-10-01
  tags: [stays_pending]
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: I'd like the rest of my year refunded, please.
    followups: ['The ten per cent is a bit steep, but forget it, I have a deadline and no time to haggle.']
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: re_144
  split: dev
  date: 2026-10-01
  tags: [stays_pending, mail]
  customer: renewal-day-7@example.com
  wordings:
  - subject: 续费退款
    body: '请退回本年度续费950元。

      远帆物流财务部'
    followups: ['收到，已挂账。


        > 您好，退款申请已提交。如需撤回，请回复“撤回申请”。']
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: re_145
  split: dev
  date: 2026-10-01
  tags: [stays_pending]
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 请帮我退年费，顺便问下怎么注销账号
    followups: [注销先不弄了，等钱到了再说]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: re_146
  split: dev
  date: 2026-10-01
  tags: [stays_pending, mail]
  customer: already-requested@example.com
  wordings:
  - {subject: 'Re: pending refund', body: 'Hi,

      Please disregard my earlier note about changing the contact email. Where does the refund stand?


      Martin

      Lab Administrator'}
  expect: {refund: null, handoff: false}

- scenario: re_147
  split: dev
  date: 2026-10-01
  tags: [stays_pending]
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 等到颈都长了，退个钱酱慢的咩。算啦，你们放假我也没办法。}
  expect: {refund: null, handoff: false}

- scenario: re_148
  split: dev
  date: 2026-10-01
  tags: [stays_pending]
  customer: duplicate-charge@example.com
  wordings:
  - subject: ''
    body: 多收的那99块请退还给我
    followups: [软件我还要接着用的 别给我停了]
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: re_149
  split: dev
  date: 2026-10-01
  tags: [stays_pending]
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 'havent changed my mind btw. refund eta?'}
  expect: {refund: null, handoff: false}

- scenario: re_150
  split: dev
  date: 2026-10-01
  tags: [stays_pending]
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: 年费麻烦退一下，不开花店了
    followups: [唉，早知道当初就不买了]
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: rf_126
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 年费退了吧，我改用别的了。
    followups: [还要审核？我修一套片都比你们快。]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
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

- scenario: rf_128
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 退款进度, body: '您好，


      前几天提交的950元退款目前到哪一步了？月底对账要挂其他应收款。


      阮静

      栖云小筑 财务'}
  expect: {refund: null, handoff: false}

- scenario: rf_129
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: 请退掉这次续费。还有发票在哪里申请？
    followups: [发票那个算了，不用了。]
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: rf_130
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: Please refund our 1900 purchase.
    followups: ['Also I want to cancel auto-renew. Where''s that?']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: rf_131
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: Refund request
    body: 'Dear Support,

      Please refund the remainder of our annual plan.

      Dev Raman'
    followups: ['Thanks. No need to reply to this, I''ll wait for the money.


        Dev


        > Your request has been submitted. If you want to withdraw it, let us know.']
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: rf_132
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 算了算了 懒得催了 你们啥时候批啥时候算}
  expect: {refund: null, handoff: false}

- scenario: rf_133
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - subject: ''
    body: 多扣的99退给我。
    followups: [对了，软件我还是继续用的，订阅不要取消。]
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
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

- scenario: rf_135
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: 374退款，转到我老婆的银行卡上。
    followups: [只能原路啊，那不用转她卡了，就原路吧。]
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: rf_136
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: Refund the September renewal, and tell me how to export.
    followups: ['Never mind the export, found the button.']
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: rf_137
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: 申请退款
    body: '您好，请退还我司1900元年费。

      陆骁'
    followups: ['两个人审批也太繁琐了，比提审还麻烦。行吧，我等。


        陆骁｜制作人

        获取 Outlook for Android']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: rf_138
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 'Still waiting on me 950. Slower than a wet week, you lot.'}
  expect: {refund: null, handoff: false}

- scenario: rf_139
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: 剩餘的月份請退款。
    followups: [還要扣一成喔……算了，不跟你們計較，就這樣退吧。]
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: rf_140
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 回复：退款申请已提交, body: '不撤，照退。支付宝几天能到？


      ------------------ 原始邮件 ------------------

      发件人：云簿客服

      如需撤回，请回复“撤回退款申请”。'}
  expect: {refund: null, handoff: false}

- scenario: rf_141
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: 专业版那份申请退款。
    followups: [标准版那份不退哈，别弄混了。]
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- scenario: rf_142
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: I want my 950 back, your app is rubbish.
    followups: ['I take back the rubbish remark, long day under a gearbox. Thanks for putting it through.']
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rf_143
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 退款我还等着。另外之前邀请的那个管家不来了，想把他的成员资格撤销，在哪操作？}
  expect: {refund: null, handoff: false}

- scenario: rf_144
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: Refund please
    body: 'Hi,

      Please refund my Standard year.

      Tess x'
    followups: ['No rush on it, I''m away shooting an elopement until the 12th.


        Tess

        Sent from my iPhone']
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: rf_145
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: 续费的钱给我退了
    followups: [不用解释了，快点到账就行]
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: rf_146
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 合伙人劝我把退款撤了，我没答应。现在审核到哪了？}
  expect: {refund: null, handoff: false}

- scenario: rf_147
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: 退续费
    body: '你好，24号的续费请退回。

      老温'
    followups: ['好，没别的事了，不用再回。祝国庆快乐。


        温记茶业

        发自网易邮箱大师']
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: rf_148
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 'We''ve cancelled the sequel and withdrawn from the expo, so that refund matters more than ever. Status?'}
  expect: {refund: null, handoff: false}

- scenario: rf_149
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: 标准版我要退款。
    followups: [早知道昨天就来退了，后悔死了。]
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: rf_150
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - subject: ''
    body: Please refund the second 99 you charged the hotel on the 28th.
    followups: [Fine. Just don't do it again next month.]
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_126
  tags: [stays_pending]
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 年费退了吧，店里用不上。
    followups: [还要审核啊，我面都发两轮了。算了，等就等吧。]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_127
  tags: [stays_pending]
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: Refund the rest of my year.
    followups: ['Ten per cent off the top, is it? Ah forget it, I won''t argue. Keep your ten per cent.']
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_128
  tags: [stays_pending, mail]
  customer: already-requested@example.com
  wordings:
  - {subject: 退款进度, body: '您好：

      前几日的退款申请尚无消息，所里等着结九月的账，请尽快。


      临江建筑 财务室'}
  expect: {refund: null, handoff: false}

- split: dev
  date: 2026-10-01
  scenario: rg_129
  tags: [stays_pending]
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: 给我办退款
    followups: [晚一天就少六十多？得，不跟你们掰扯了，就这么着吧]
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_130
  tags: [stays_pending]
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: Please refund the 1900. Also how do I get a Commercial Invoice?
    followups: ['Never mind about the commercial invoice, we don''t need it now.']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_131
  tags: [stays_pending, mail]
  customer: renewal-day-7@example.com
  wordings:
  - subject: Renewal
    body: 'Dear Support,

      Please refund the September renewal.

      Ruth, Chapel Treasurer'
    followups: ['Thank you. I should like to cancel auto-renew as well. Where is that?


        Ruth

        Sent from my iPad']
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_132
  tags: [stays_pending]
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 我家粉丝申请退款都是秒到 你们这个也太慢了吧 真的会谢}
  expect: {refund: null, handoff: false}

- split: dev
  date: 2026-10-01
  scenario: rg_133
  tags: [stays_pending]
  customer: duplicate-charge@example.com
  wordings:
  - subject: ''
    body: 重复扣的99请退回，再给我一个解释。
    followups: [解释就不用了，钱回来就行。]
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_134
  tags: [stays_pending, mail]
  customer: already-requested@example.com
  wordings:
  - {subject: Do not cancel, body: 'Hi,

      Our receptionist thought we might withdraw the refund request. We are not withdrawing it. Please carry on.


      Helen Marsh

      Riverside Dental'}
  expect: {refund: null, handoff: false}

- split: dev
  date: 2026-10-01
  scenario: rg_135
  tags: [stays_pending]
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: 374退到我另一张建行卡上
    followups: [只能原路啊，那换卡的事当我没说，原路就原路。]
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_136
  tags: [stays_pending]
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: 請退今年的續費。
    followups: [罷了罷了，少退的部分就當結緣。]
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_137
  tags: [stays_pending]
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 'A pint of stout settles quicker than this refund. Any word?'}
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

- split: dev
  date: 2026-10-01
  scenario: rg_139
  tags: [stays_pending]
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: refund my year please
    followups: [ok i've cancelled tonight's stream so i'm around if you need anything from me]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_140
  tags: [stays_pending]
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 懒得催了，你们啥时候审完啥时候打吧，我看车去了。}
  expect: {refund: null, handoff: false}

- split: dev
  date: 2026-10-01
  scenario: rg_141
  tags: [stays_pending]
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: 诊所不用了，申请退剩余费用。
    followups: [提交之后还能撤回吗？随口一问，我不撤。]
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_142
  tags: [stays_pending, mail]
  customer: above-1000@example.com
  wordings:
  - subject: Refund
    body: 'Please refund INV-202609-0013.


      M. Okafor RIBA'
    followups: ['Two approvers seems excessive, but so be it.


        M. Okafor RIBA

        If you are not the intended recipient, disregard this request and delete the email.']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_143
  tags: [stays_pending]
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: 麻烦退掉年费
    followups: [不用再回我了 忙着出炉 到账就行]
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_144
  tags: [stays_pending, mail]
  customer: already-requested@example.com
  wordings:
  - {subject: 回复：退款申请已提交, body: '都过节了还没批下来吗？


      ------------------ 原始邮件 ------------------

      发件人: 云簿客服


      您的申请已提交。如不想退了，请回复“撤回申请”。'}
  expect: {refund: null, handoff: false}

- split: dev
  date: 2026-10-01
  scenario: rg_145
  tags: [stays_pending]
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: I want my money back on this plan.
    followups: ['I give up, you drive a harder bargain than I do. 308.55 it is.']
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_146
  tags: [stays_pending]
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: 续费的950退回来。
    followups: [对了，离职跟单员的成员资格我想撤销，在哪操作？]
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_147
  tags: [stays_pending]
  customer: duplicate-charge@example.com
  wordings:
  - subject: ''
    body: Charged twice, refund the extra one.
    followups: ['To be clear I''m not leaving, I still want to keep using the plan. Just the extra 99.']
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_148
  tags: [stays_pending, mail]
  customer: already-requested@example.com
  wordings:
  - {subject: 兩件事, body: '您好：

      先前問的列印問題不用處理了，已自行解決。退款那件請照常進行。


      臨江禪寺 會計組 合十'}
  expect: {refund: null, handoff: false}

- split: dev
  date: 2026-10-01
  scenario: rg_149
  tags: [stays_pending]
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: Refund the renewal, ye shower of chancers.
    followups: ['Sorry, I take back the chancers bit. Long night. Thanks for putting it in.']
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_150
  tags: [stays_pending]
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 950退一下
    followups: [早知道就不买了 后悔死]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rh_126
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 我印一万张单页都比你们审个退款快，到哪一步了？}
  expect: {refund: null, handoff: false}

- scenario: rh_127
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 团都黄了，年费帮我退掉
    followups: [还要审核啊，算了，等就等吧]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rh_128
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: Please refund my annual plan.
    followups: ['Docked 65 yuan over one day? Fine, forget it, I won''t argue. 308.55 it is.']
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: rh_129
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 发票不用了, body: '您好，

      之前说要开的专票不用开了。退款那边我继续等。


      临江印务 周

      发自我的小米手机'}
  expect: {refund: null, handoff: false}

- scenario: rh_130
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: Refund our 1,900 please.
    followups: ['Wah, two approvers for this? So slow one.']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: rh_131
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: 幼儿园停办，申请退还剩余年费。凭证怎么导出？
    followups: [导出的事不用管了，我已经弄好了]
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: rh_132
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: 续费的950退给我
    followups: [自动续费我也要取消，在哪点]
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: rh_133
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: Following up, body: 'Hi there,


      Sorry to be a pest. Please don''t cancel my refund request just because I logged in yesterday; I was only exporting.
      Any news?


      Cheers,

      Gord'}
  expect: {refund: null, handoff: false}

- scenario: rh_134
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - subject: ''
    body: 多扣的99退回来
    followups: [不说了不说了 来货了 你们快点弄]
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: rh_135
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: please refund my year, and send it to my paypal
    followups: ['ah never mind about paypal then, the original way is fine']
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: rh_136
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: 這期續費請退款
    followups: [差一天就少一百多，真是服了。懶得跟你們爭了。]
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: rh_137
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 假如我以后改主意，退款申请还撤得回来吗？现在先不撤。}
  expect: {refund: null, handoff: false}

- scenario: rh_138
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: Refund
    body: 'Hi,

      Please refund the Pro year for my gym.

      Dale'
    followups: ['Thanks. I''ve cancelled the card autopay on my side too.


        Dale

        PulseFit | No contracts. Cancel anytime.']
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rh_139
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: 专业版那份给我退款
    followups: [标准版那份不用退哈，别搞错了]
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- scenario: rh_140
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: I give up refreshing my bank app. Just tell me when the refund's been approved.}
  expect: {refund: null, handoff: false}

- scenario: rh_141
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: 退款
    body: '请退回我社9月28日支付的年费。


      远山国旅 计调部'
    followups: ['不必加急了，按正常流程走即可。


        远山国旅 计调部

        本邮件如系误发请删除。']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: rh_142
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: Your software is useless. Refund the remaining months.
    followups: ['I take back the ''useless'', that was rude of me. Thanks for filing it.']
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: rh_143
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 退个钱这么磨叽，早知道当初就不买了}
  expect: {refund: null, handoff: false}

- scenario: rh_144
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: 帮我退一下年费呀
    followups: [我朋友劝我别退了，但我还是要退的，等你们消息]
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: rh_145
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 回复：退款申请已提交, body: '还没到账，催一下。


      ------------------ 原始邮件 ------------------

      发件人: 云簿客服

      您的申请已提交。如不想退了，请回复“撤回申请”。'}
  expect: {refund: null, handoff: false}

- scenario: rh_146
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: Kindly refund last week's renewal.
    followups: ['Noted. No need to send me a confirmation letter, this email is enough.']
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: rh_147
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: 鱼档不开了 年费退掉
    followups: [少的那几十块我不要了 就这样吧]
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: rh_148
  split: dev
  tags: [stays_pending, mail]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - subject: Double billing
    body: 'Please return the second ¥99 you took on Sep 28.


      Amy | Lotus Travel'
    followups: ['Thanks. To be clear, we''re keeping the subscription itself.


        Sent from my iPhone']
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: rh_149
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 注销账号的事先算了，等950退回来再说。审核要几天？}
  expect: {refund: null, handoff: false}

- scenario: rh_150
  split: dev
  tags: [stays_pending]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: I want this year's renewal refunded.
    followups: ['Whatever. I''m done typing, I have a spin class to teach.']
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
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
