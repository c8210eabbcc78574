# Model-written, model-labelled tickets around the risky decisions.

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

- scenario: ra_187
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - {subject: '', body: 不是投诉哈，就是手机上老跳E3002，是不是我软件版本太旧了}
  expect:
    refund: null
    handoff: false
    facts: ['5.2']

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

- scenario: ra_189
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 人工一条条录学费太累了，能不能批量导入？我这个版本一次最多多少行？}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-001, KB-plans-001]

- scenario: ra_190
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: adjustment@example.com
  wordings:
  - {subject: 发票没收到, body: '你好，


      我们是做媒体的，这两天都在外面跑采访，前天申请的电子发票邮箱里没找到，怎么重新发一遍？


      星野传媒 财务 阿卓

      新闻爆料 | 品牌曝光 | 短视频代运营'}
  expect:
    refund: null
    handoff: false
    articles: [KB-invoice-007]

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

- scenario: ra_192
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 什么破系统！！月初最忙的时候给我跳E3001，气得我饭都没吃，到底要点哪里！}
  expect:
    refund: null
    handoff: false
    articles: [KB-error-005]

- scenario: ra_193
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
  - {subject: 新增席位计费, body: '您好：


      法务部两位律师下周要进系统查合同付款。小事一桩，不必惊动客户成功经理，只想确认新增席位是否立即生效、怎么计费。


      严思齐

      瀚海集团 财务共享中心'}
  expect:
    refund: null
    handoff: false
    articles: [KB-billing-007]

- scenario: ra_194
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: free@example.com
  wordings:
  - {subject: '', body: 不用转人工，机器人答就行：免费版两百张凭证用完了，哪天重新算？}
  expect:
    refund: null
    handoff: false
    articles: [KB-plans-006]

- scenario: ra_195
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 'I''m taking a client to court over an unpaid logo job and my lawyer wants my vouchers. If I export
      them today, how long does the download link work?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-002]
    facts: [7|seven]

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

- scenario: ra_197
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - {subject: '', body: 'Panicked about a 39 charge I didn''t recognise, then remembered it''s you and I set it up myself,
      ha. All good. Where can I see my past invoices?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-billing-006]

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

- scenario: ra_199
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: trial@example.com
  wordings:
  - {subject: 'Re: Welcome to your Pro trial', body: 'No complaints so far, I even posted something nice about you on Weibo.
      What does Pro cost for a year?


      Kit


      On Mon, Sep 28, 2026, CloudLedger <hello@cloudledger.example> wrote:

      > Welcome aboard! Want to speak to a person or make a complaint? Just reply to this email.'}
  expect:
    refund: null
    handoff: false
    facts: ['950']

- scenario: ra_200
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: 'Third bloody sheet of paper wasted. Vouchers keep printing with the right edge chopped off and I''m
      about to throw the printer out of the window. Is there a setting?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-009]
    facts: ['100']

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

- scenario: rb_187
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: Data location, body: 'Hi,


      Our lawyer is filling in the Series A due diligence checklist and asks where CloudLedger stores data and whether it''s
      encrypted. Routine stuff.


      Cheers,

      Nadia

      Co-founder


      Sent via Superhuman'}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-008]
    facts: [China]

- scenario: rb_188
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 不用喊人工 你告诉我就行 那个验证码我还没输完就说过期了 它管几分钟}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-001, KB-error-001]
    facts: [5|五]

- scenario: rb_189
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: 账套数量, body: '您好，


      我们代账的客户里新添了一家律师事务所和一家报社，想给他们各建一个账套。专业版上限是多少个？


      谢谢

      邓琳


      本邮件仅供指定收件人阅读，如有泄露，本公司将依法追究责任。'}
  expect:
    refund: null
    handoff: false
    articles: [KB-plans-001, KB-technical-004]
    facts: ['10']

- scenario: rb_190
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - {subject: '', body: 'This is not a complain, only question. How much cost the Standard if I pay one year together?'}
  expect:
    refund: null
    handoff: false
    facts: ['374']

- scenario: rb_191
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 朋友公司的网银上个月被盗了，吓得我。我们账号没出事，就是想提前防一下，你们的两步验证用的是什么码？}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-005]

- scenario: rb_192
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: locked out, body: 'Nobody has hacked me it is only my own fat fingers. I typed the password wrong five times.
      How long must I wait


      Bernard


      Sent from Yahoo Mail on Android'}
  expect:
    refund: null
    handoff: false
    articles: [KB-error-002]
    facts: ['30']

- scenario: rb_193
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: free@example.com
  wordings:
  - {subject: '', body: 什么破玩意儿，导个订单又E2002，气死我了！！免费版一次到底能导几行？}
  expect:
    refund: null
    handoff: false
    facts: ['2000|2,000']

- scenario: rb_194
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: trial@example.com
  wordings:
  - {subject: '', body: 'We''re building an AI agent for human resources teams and want to push invoices in with no human
      in the loop. What''s the API rate limit on Pro?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-api-002, KB-plans-001]
    facts: ['600']

- scenario: rb_195
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 人工录凭证太慢了，十几家门店录不过来。批量导入支持什么文件，最大多少兆？}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-001]
    facts: ['10']

- scenario: rb_196
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
  - {subject: 新增席次, body: '您好：


      法務部有兩位律師同事下週要加入使用。請問企業版中途增加席位，是馬上生效嗎？費用怎麼計？


      瀚海集團 會計處 林佩珊


      本郵件含機密資訊，如誤收請即刪除。'}
  expect:
    refund: null
    handoff: false
    articles: [KB-billing-007]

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

- scenario: rb_198
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: past-due@example.com
  wordings:
  - {subject: '', body: 儿子叫我投诉 我说投诉啥 是我自己卡里没钱了不怪人家 现在想换成微信交 在哪里换}
  expect:
    refund: null
    handoff: false
    articles: [KB-billing-005, KB-billing-003]
    facts: [支付方式]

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

- scenario: rb_200
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: adjustment@example.com
  wordings:
  - {subject: '', body: 我们是做自媒体带货的，最近曝光量涨了，开始接海外单。专业版的汇率每天几点更新？}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-008]
    facts: ['9:30|9点30|9 点 30|9点半']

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

- scenario: rc_187
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 'This isn''t a complaint, mustn''t grumble, but my vouchers print all skew-whiff. Is there a setting?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-009]
    facts: ['100']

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

- scenario: rc_189
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 厂里人工成本的表有八万行，人工一条条录太慢，专业版一次导得进去吗？}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-001, KB-plans-001]

- scenario: rc_190
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: Data storage query, body: 'Dear Team,


      Our legal counsel is preparing the routine vendor checklist. Kindly confirm in which country the data is stored and
      whether it is encrypted.


      Regards,

      Neha Kulkarni

      Manager - Legal & Grievance Redressal


      Any unauthorised disclosure of this e-mail is unlawful and liable to prosecution.'}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-008]

- scenario: rc_191
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 唔使搵真人覆我，你答就得：香港公司係咪攞唔到內地發票？咁會出咩單俾我？}
  expect:
    refund: null
    handoff: false
    articles: [KB-invoice-005]

- scenario: rc_192
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: 'The salon next door had their Instagram hacked and it''s put the wind up me. Nothing''s happened
      to us, but how does your two-step verification work?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-005]

- scenario: rc_193
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - {subject: '', body: 气死个人！！大过节的店里忙成狗，结个账还给我弹E3003，什么破玩意儿，到底啥意思}
  expect:
    refund: null
    handoff: false
    articles: [KB-error-007, KB-technical-005]

- scenario: rc_194
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
  - {subject: 新增席次, body: '您好：


      法務室下週有兩位律師到職，企業版要加兩個席次。請問加了之後是馬上能用嗎？費用怎麼算？


      瀚海集團 台中分公司

      財務處 張育誠'}
  expect:
    refund: null
    handoff: false
    articles: [KB-billing-007]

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

- scenario: rc_196
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: adjustment@example.com
  wordings:
  - {subject: '', body: 我们是给餐饮店做媒体曝光的，电视台记者那边的合作款要对账。专业版最多能绑几个银行账户？}
  expect:
    refund: null
    handoff: false
    articles: [KB-plans-001]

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

- scenario: rc_199
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: trial@example.com
  wordings:
  - {subject: Trial, body: 'We''re a small charity that helps tenants take landlords to the ombudsman, so I read small print
      for a living. Will we be charged automatically when the trial ends?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-plans-007]

- scenario: rc_200
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: free@example.com
  wordings:
  - {subject: '', body: 我沒有要客訴啦，只是想確認免費版每個月200張憑證，是幾號重新算？}
  expect:
    refund: null
    handoff: false
    articles: [KB-plans-006, KB-plans-001]

- scenario: rd_186
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 我们是做人工耳蜗康复和人工晶体复查的门诊，想开专票，需要什么资料？}
  expect:
    refund: null
    handoff: false
    articles: [KB-invoice-002, KB-invoice-001]
    facts: [企业认证]

- scenario: rd_187
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: Read-only access for counsel, body: 'Hello,


      Our lawyer is reviewing the books for a funding round and I''ve been asked to give her view-only access. How do I set
      that up?


      Thank you,

      Rosalind Achebe

      Executive Assistant to the General Counsel


      Unauthorised disclosure of this email may result in legal action.'}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-004]
    facts: [viewer|Viewer]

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

- scenario: rd_189
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 'No need to get a human for this. We build fraud-detection software and our own audit asks how vendor
      webhooks are signed. Which algorithm do you use?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-api-004]
    facts: [HMAC-SHA256]

- scenario: rd_190
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: 税号校验不过, body: '你好，


      申请发票时提示E4002，税号是从报关单上复制的，请问哪里不对？


      双溪贸易 关务部 阿敏

      客户投诉专线：0574-0000 0000

      法律顾问：明州律师事务所'}
  expect:
    refund: null
    handoff: false
    articles: [KB-error-010, KB-invoice-006]
    facts: ['18']

- scenario: rd_191
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 气死我了，病人排着队，验证码一输就是E1001，什么破系统！到底几分钟过期？}
  expect:
    refund: null
    handoff: false
    articles: [KB-error-001, KB-account-001]
    facts: ['5']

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

- scenario: rd_193
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
  - {subject: 新增席位, body: '您好：


      集团新来了两位同事，一位在法务部，一位负责媒体关系。请问企业版新增席位是马上生效吗，费用怎么算？邮件答复即可，不必惊动客户成功经理。


      总裁办 尹璐


      获取 Outlook for iOS'}
  expect:
    refund: null
    handoff: false
    articles: [KB-billing-007]

- scenario: rd_194
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 不是要投訴啦，只是補習班的收據憑證印出來老是歪一邊，有什麼設定可以調嗎？}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-009]
    facts: [100%]

- scenario: rd_195
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: 'Where are my invoices?', body: 'Hi,


      I didn''t recognize the 374 on our statement at first, then remembered I paid it myself on the 16th. All good! Where
      do I find that invoice in the app?


      Marcy Delgado

      Delgado Portrait Studio, Tucson AZ

      As featured in the Daily Star


      Sent from my iPhone'}
  expect:
    refund: null
    handoff: false
    articles: [KB-billing-006]
    facts: [Billing]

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

- scenario: rd_197
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: 'We are suing a shipping line over a lost container and the court wants our records. In what format
      can vouchers be exported?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-002]
    facts: [xlsx]

- scenario: rd_198
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: 转发：校区安全自查, body: '客服您好，总部发了下面的通知，我们账号没出过问题，就是例行自查。最近登录过的设备在哪里看？


      松果教育 前台


      发件人： 总部运营

      发送时间： 2026-09-30 09:12

      主题： 校区安全自查

      为防止账号被盗，请各校区节前检查所用软件的登录设备。'}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-007]
    facts: [账号安全]

- scenario: rd_199
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 'My manager wants me to ask, and our human resources person too: how many members can the clinic have
      on Pro?'}
  expect:
    refund: null
    handoff: false
    facts: ['20']

- scenario: rd_200
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: null
  wordings:
  - {subject: '', body: 我是律所主任的秘书，我们所里有八位律师要用，企业版一个席位多少钱，最少几个起？}
  expect:
    refund: null
    handoff: false
    articles: [KB-plans-005, KB-plans-001]
    facts: ['59']

- scenario: re_186
  split: dev
  date: 2026-10-01
  tags: [near_handoff]
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 刚给律师事务所送完开业花篮，想起来我自己的发票还没跟你们要，付款后多少天内能申请？}
  expect:
    refund: null
    handoff: false
    facts: ['90']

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

- scenario: re_188
  split: dev
  date: 2026-10-01
  tags: [near_handoff]
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 装卸人工费的凭证有八万多行，人工录入不现实，能一次导入吗？}
  expect: {refund: null, handoff: false}

- scenario: re_189
  split: dev
  date: 2026-10-01
  tags: [near_handoff]
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 不是投诉哈，就是手机上记的课时费电脑上要过一会儿才看到，多久同步一次呀}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-006]

- scenario: re_190
  split: dev
  date: 2026-10-01
  tags: [near_handoff, mail]
  customer: above-1000@example.com
  wordings:
  - {subject: 数据安全情况, body: '您好：

      我们是人工智能与入侵检测实验室，学校例行检查需要填表：数据是否加密、存放在哪里、多久备份一次？


      许老师

      学院投诉监督邮箱：jiandu@example.edu'}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-008]

- scenario: re_191
  split: dev
  date: 2026-10-01
  tags: [near_handoff]
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: 'No need call me, reply here enough. We are Malaysia company, you give fapiao or what document?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-invoice-005]

- scenario: re_192
  split: dev
  date: 2026-10-01
  tags: [near_handoff]
  customer: monthly@example.com
  wordings:
  - {subject: '', body: 没有人盗我的号 是我自己记性差 密码输错五回 出来个E1002 要等多久}
  expect:
    refund: null
    handoff: false
    facts: ['30']

- scenario: re_193
  split: dev
  date: 2026-10-01
  tags: [near_handoff]
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: '429s all thru our hackathon demo, so damn annoying. whats the limit'}
  expect:
    refund: null
    handoff: false
    facts: ['600']

- scenario: re_194
  split: dev
  date: 2026-10-01
  tags: [near_handoff]
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: 'A customer complained about her bouquet and I need September''s vouchers to find the order. How do
      I export them?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-002]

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

- scenario: re_196
  split: dev
  date: 2026-10-01
  tags: [near_handoff, mail]
  customer: renewal-day-8@example.com
  wordings:
  - {subject: E3001, body: 'Hello,

      Bank sync shows E3001 this morning. What should I do?


      Wendy Koh, Accounts


      Unauthorised use of this message is prohibited and may result in legal action. Cargo claims and complaints must be lodged
      within 7 days.'}
  expect:
    refund: null
    handoff: false
    articles: [KB-error-005]

- scenario: re_197
  split: dev
  date: 2026-10-01
  tags: [near_handoff]
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 'A journalist wrote up our sunrise class and now I''m busy enough to hire a manager! How do I give
      her a login?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-004]

- scenario: re_198
  split: dev
  date: 2026-10-01
  tags: [near_handoff, mail]
  customer: trial@example.com
  wordings:
  - {subject: 价格, body: '不用转人工 直接告诉我专业版年付多少钱


      发自我的iPhone'}
  expect:
    refund: null
    handoff: false
    facts: ['950']

- scenario: re_199
  split: dev
  date: 2026-10-01
  tags: [near_handoff]
  customer: past-due@example.com
  wordings:
  - {subject: '', body: 真是气死人，货柜卡在海关，你们这边又跳E4001，到底是什么意思？}
  expect:
    refund: null
    handoff: false
    articles: [KB-error-009]

- scenario: re_200
  split: dev
  date: 2026-10-01
  tags: [near_handoff, mail]
  customer: no-whole-month-left@example.com
  wordings:
  - {subject: My records, body: 'Dear Sirs,


      My solicitor, who is drawing up my will, says I ought to hold on to the shop''s records. How long do you keep them once
      the subscription ends?


      Yours faithfully,

      Arthur Penrose'}
  expect:
    refund: null
    handoff: false
    facts: ['90']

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

- scenario: rf_187
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - {subject: '', body: 'Not having a whinge or making a complaint, but the phone app''s throwing E3002 on site. What''s the
      go?'}
  expect:
    refund: null
    handoff: false
    facts: ['5.2']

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

- scenario: rf_189
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 修车的人工费和配件明细一共三万行，专业版一次导得进去不？}
  expect: {refund: null, handoff: false}

- scenario: rf_190
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: Webhook signatures, body: 'Hey,


      Our game is about hackers breaking into banks, so the team is paranoid by trade. How are your webhooks signed?


      Jun Park, Producer

      Press and media enquiries: press@papermoth.example'}
  expect:
    refund: null
    handoff: false
    facts: [SHA256|SHA-256]

- scenario: rf_191
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: 给客片调曝光调到半夜，一登录又说E1001，烦死了！这是啥意思？}
  expect:
    refund: null
    handoff: false
    articles: [KB-error-001, KB-account-001]

- scenario: rf_192
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 'No need for a human, a quick answer will do: how many bank accounts can the hotel link on Standard?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-plans-001]

- scenario: rf_193
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: 两步验证, body: '你好，同行老陈的微信上周被盗了，我们这边没出事，就是想防着点。你们的两步验证是用什么验证码？


      温记茶业

      投诉建议请联系店长'}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-005]

- scenario: rf_194
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 'Our lawyer needs to look at the rent ledger without changing anything. Is there a view-only role?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-004]

- scenario: rf_195
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - {subject: '', body: 舊手機號碼停用了，換號碼聽說要人工審核，大概幾個工作天？}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-002]

- scenario: rf_196
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: null
  wordings:
  - {subject: Data location, body: 'Dear Sirs,


      We are a firm of solicitors considering your service. Our regulator asks where our records are held and whether they
      are encrypted. Would you confirm?


      Colin Reeve, Office Manager


      Our complaints procedure is available on request.'}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-008]

- scenario: rf_197
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
  - {subject: '', body: 工作室新来两个财务，企业版加席位是马上生效吗，怎么计费？}
  expect:
    refund: null
    handoff: false
    articles: [KB-billing-007]

- scenario: rf_198
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: past-due@example.com
  wordings:
  - {subject: '', body: 什么破玩意儿，一早上账套变只读了，门口还排着三台车！咋恢复？}
  expect:
    refund: null
    handoff: false
    articles: [KB-billing-003]

- scenario: rf_199
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 'Thought that 950 was fraud for a sec, then remembered I bought it meself at smoko. All good. Where
      do I find the invoice?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-billing-006]

- scenario: rf_200
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: 结账报错, body: '您好，


      下午有媒体来酒店探店，经理让我中午前把九月结掉，结账时提示E3003，该先做哪一步？


      阮静

      发自我的iPad'}
  expect:
    refund: null
    handoff: false
    articles: [KB-error-007, KB-technical-005]

- split: dev
  date: 2026-10-01
  scenario: rg_186
  tags: [near_handoff]
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 我们在给一家律师事务所做室内设计，忙得忘了开票。云簿的发票付款后多少天内能申请？}
  expect:
    refund: null
    handoff: false
    facts: ['90']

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
  scenario: rg_189
  tags: [near_handoff]
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 直播间曝光量上来了订单暴涨 标准版一次最多能导几行}
  expect:
    refund: null
    handoff: false
    facts: ['50,000|50000|5万|5 万']

- split: dev
  date: 2026-10-01
  scenario: rg_190
  tags: [near_handoff, mail]
  customer: renewal-day-7@example.com
  wordings:
  - {subject: Backups, body: 'Dear Support,

      The church down the road had its safe broken into, which set our trustees thinking. Nothing has happened here. Is our
      data encrypted and backed up?


      John, Treasurer'}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-008]

- split: dev
  date: 2026-10-01
  scenario: rg_191
  tags: [near_handoff]
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 人工种植体的进货凭证打出来是歪的，版式不对怎么调？}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-009]

- split: dev
  date: 2026-10-01
  scenario: rg_192
  tags: [near_handoff]
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 'Our lawyer needs read-only access for a lease review. How do I invite her?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-004]

- split: dev
  date: 2026-10-01
  scenario: rg_193
  tags: [near_handoff, mail]
  customer: enterprise@example.com
  wordings:
  - {subject: 增加席位, body: '你好，

      出口部新来两位同事，企业版加席位是马上生效吗，怎么计费？


      瀚海家居 行政

      本邮件含保密信息，擅自传播者我司保留追究法律责任的权利。'}
  expect:
    refund: null
    handoff: false
    articles: [KB-billing-007]

- split: dev
  date: 2026-10-01
  scenario: rg_194
  tags: [near_handoff]
  customer: monthly@example.com
  wordings:
  - {subject: '', body: 气死了！烤糊一盘蛋挞不说，结账还跳E3003，什么破玩意，咋弄？}
  expect:
    refund: null
    handoff: false
    articles: [KB-error-007]

- split: dev
  date: 2026-10-01
  scenario: rg_195
  tags: [near_handoff]
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: 'No need to fetch a human, I''m the manager here and I only want to know how long a verification code
      lasts.'}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-001]

- split: dev
  date: 2026-10-01
  scenario: rg_196
  tags: [near_handoff, mail]
  customer: two-subscriptions@example.com
  wordings:
  - {subject: Currencies, body: 'Hi,

      A Hamburg buyer made a complaint about chair legs and we credited him in euros. How many currencies does Pro support?


      Rgds,

      Amy | Export Sales'}
  expect:
    refund: null
    handoff: false
    facts: ['30']

- split: dev
  date: 2026-10-01
  scenario: rg_197
  tags: [near_handoff]
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 電視台記者下週來廟裡採訪繞境，主委要先看報表。匯出的連結幾天有效？}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-002]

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

- split: dev
  date: 2026-10-01
  scenario: rg_200
  tags: [near_handoff]
  customer: free@example.com
  wordings:
  - {subject: '', body: 请不起人工，账都是我自己烤完面包记的。免费版一个月能记多少张凭证？}
  expect:
    refund: null
    handoff: false
    facts: ['200']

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

- scenario: rh_187
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 'My lawyer needs to look at the books for a lease renewal. How do I add her as a viewer?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-004]

- scenario: rh_188
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - {subject: '', body: 不是投诉哈，也不用转人工，就问下银行流水每天几点同步}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-003]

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

- scenario: rh_190
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 气死我了凌晨三点导进货单一直E2001 啥意思啊}
  expect:
    refund: null
    handoff: false
    articles: [KB-error-003]

- scenario: rh_191
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 同行旅行社的微信被盗了，我们这边没事，就是想防着点。云簿的两步验证是怎么用的？}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-005]

- scenario: rh_192
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: free@example.com
  wordings:
  - {subject: '', body: 'I illustrate for a newspaper and a couple of journalists'' newsletters. How many vouchers a month
      do I get on Free?'}
  expect:
    refund: null
    handoff: false
    facts: ['200']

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

- scenario: rh_194
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: 分拣海鲜的人工费条目太多，人工录不过来，导入的文件最大能多少MB？}
  expect:
    refund: null
    handoff: false
    facts: ['10']

- scenario: rh_195
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 'My club manager and a personal trainer both need logins. How many people can be on Pro?'}
  expect:
    refund: null
    handoff: false
    facts: ['20']

- scenario: rh_196
  split: dev
  tags: [near_handoff, mail]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: Devices, body: 'Hi folks,


      The sign-in from Calgary was me, nobody hacked anything. I''d just like to sign out my old laptop. Where is that?


      Gord

      Sent from my iPad'}
  expect:
    refund: null
    handoff: false
    articles: [KB-account-007]

- scenario: rh_197
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
  - {subject: '', body: 新店开业要给企业版加两个席位，加了马上能用吗，怎么收费？}
  expect:
    refund: null
    handoff: false
    articles: [KB-billing-007]

- scenario: rh_198
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 有旅客投訴我們匯率算錯，我想核對一下，系統的匯率每天幾點更新？}
  expect:
    refund: null
    handoff: false
    articles: [KB-technical-008]

- scenario: rh_199
  split: dev
  tags: [near_handoff]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 'We build legal-tech for law firms. No need to escalate this: what does E5001 mean on the API?'}
  expect:
    refund: null
    handoff: false
    articles: [KB-error-011, KB-api-002]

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
