# Model-written, model-labelled tickets around the risky decisions: one whole round, and those of others that once failed.

- scenario: ra_002
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 我五十多岁了电脑学不会儿子给我买的这个一年的我还是拿本子记你们把钱退回来谢谢}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374']

- scenario: ra_009
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: 标准版留着别动，前几天新开的那个专业版退掉。}
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- scenario: ra_013
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 上個禮拜自動續咗一年，我哋已經冇用㗎喇，唔該幫我退返嗰950蚊。}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: ra_014
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 馆子不开咯，这个软件也用不到了，九月份续的那笔钱给我退了嘛，退得到好多算好多，搞快点哈}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: ra_019
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 本来想着算了不退了，九百多就当交学费。结果今天甲方又说尾款要拖到年后，手头真的紧。还是退吧，麻烦现在就帮我提交。}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: ra_021
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 374那个年费我要退宽，买错了。普票已经开出来了，需要我这边先作废吗}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: ra_022
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: 清理软件订阅, body: <div dir="ltr"><p>你们好：</p><p>两个账套已并到专业版下面。请对<b>INV-202606-1014</b>（标准版年付）办理退款，专业版那张&nbsp;<u>不要退</u>。</p><p>双溪贸易&nbsp;财务&nbsp;小倪</p></div>}
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false
    facts: ['224.4']

- scenario: ra_023
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 俺们辅导班黄了，这玩意儿搁那儿也没人使，还剩多少你给俺退多少，赶紧整吧}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: ra_024
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: 白鹭餐饮, body: '您好，事情写在下面。


      白鹭餐饮 财务室 丁晓芸


      ——————————

      账单 INV-202609-0006 是自动续上的，我们已换用别的系统，现申请退款，金额按贵司规则计算即可。'}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: ra_027
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: 申请退款：专业版年付950元, body: '如题，请尽快办理，原因是合伙人已经买了另一家的。


      发自我的华为手机'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: ra_028
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: 客人取消拍攝，我都是當天就把訂金退給人家。現在換我不用了，也請你們把我的年費照規定退給我，謝謝。}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: ra_033
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 我不是来咨询能不能退的，规则我看过了，过了7天按剩余整月打九折。直接给我办。}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: ra_035
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: Payment made without PO - INV-202609-0013, body: 'Dear Accounts Receivable,


      We settled the above invoice on 28 September before our purchase order had cleared, and the order has since been declined.
      We hereby request repayment of CNY 1,900.00 to the original method of payment.


      Yours faithfully,

      Miriam Koh

      Assistant Controller, Yunshan Consulting


      This message is confidential and may be legally privileged. If you are not the intended recipient, please disregard
      it and notify the sender.'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: ra_039
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: Leaving, body: 'I''ve taken a staff job at a studio, so no more freelance books to keep. Refund what''s left
      of my year, please. And what format do the vouchers export in?'}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false
    facts: ['308.55', xlsx]

- scenario: ra_041
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: UNBELIEVABLE, body: 'We haven''t logged in since March and you help yourselves to another YEAR? I want that
      renewal refunded. Today.'}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: ra_042
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: We're paying for two plans and only need one. Please refund the spare.
    followups: [Standard. Pro is the one we're keeping.]
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false

- scenario: ra_044
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 'Please put through a refund of our September payment. If it needs a second sign-off on your side
      because of the size, that''s fine.'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: ra_050
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: annual plan, body: '<html><body><div style="font-family:Calibri">Hi,<br><br>I&#39;d like my annual plan refunded,
      please. I know I&#39;m past the 14 days and it won&#39;t be the whole sum.<br><br>Jules<br><i>Shiguang Photography &ndash;
      weddings &amp; portraits</i></div></body></html>'}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: rb_007
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: 两个店合成一个了，用不着两份订阅，帮我退掉一份。
    followups: [标准版那份]
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false
    facts: ['224.4']

- scenario: rb_013
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 'Sorry for my english. The renovation of my yearly plan was automatic on 24/09 and I don''t want it.
      I ask the devolution of this money, 950.'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rb_014
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 那1900请退款。当时是我个人垫付的，别原路了，直接打公司基本户：云杉咨询，招商银行，7559 0000 1234 567。}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false
    facts: [原路|原支付|原付款]

- scenario: rb_025
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 'I want to stop and take back the money of the months I not use. Do it today please. And after, how
      many days my data is staying for export?'}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75', '90']

- scenario: rb_039
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: Termination and reimbursement, body: 'Dear Ladies and Gentlemen,


      hereby I terminate our Pro subscription from May to the next possible date and request you to transfer back the remaining
      amount. Please confirm me the receipt shortly.


      Mit freundlichen Grüßen / Kind regards

      Jonas Eberle

      Co-Founder, Songguo Education


      Diese E-Mail enthält vertrauliche Informationen. This e-mail contains confidential information.'}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75']

- scenario: rb_040
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: 喂是云簿吗那个就是我微信上头二十八号扣了两回九十九嗯一个月哪有交两回的你把多扣的那回还给我啊好就这样}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false
    facts: ['99']

- scenario: rb_042
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 'boss, this one i cannot use lah, too complicated for my small Shopee shop. help me refund the 374
      ya, thanks'}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374']

- scenario: rc_001
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 店里收银机自带记账 你们这个买重了 950给我退了吧 中午忙别打电话}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rc_002
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: Refund of subscription charges - reg., body: 'Dear Sir/Madam,


      Greetings of the day.


      With reference to invoice INV-202609-0013, this is to inform you that our management has decided to continue with Tally
      only. You are therefore requested to refund the amount of CNY 1,900 at the earliest. Kindly do the needful and revert.


      Thanks & Regards,

      R. Venkataraman

      Sr. Manager - Accounts


      Please consider the environment before printing this e-mail.'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false
    facts: ['1900|1,900']

- scenario: rc_010
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: 退款, body: '你好，厂里统一上ERP了，9月24号付的专业版年费请退回。

      收款信息如下：

      户名：青禾设计

      开户行：农商银行长安支行

      账号：0000 1234 5678 0001



      财务科 小邓

      发自我的华为手机'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950', 原路|原支付|原付款]

- scenario: rc_011
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: Renewal, body: 'The renewal went through last week whilst I was on annual leave. We don''t want a second year.
      Please refund it, and let me know how long it takes to show on a Visa card.'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rc_022
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 去年那笔没意见，用都用了。今年9月续的这笔请退回，别退错单。}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rc_023
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: Refund, body: Sir I have taken Standard yearly for my parlour but it is not suiting. Please refund the same
      today itself. You may send on my UPI meenaparlour@examplebank}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374']

- scenario: rc_027
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: 【退款申請】雲杉諮詢, body: '雲簿客服 您好：


      說明：

      一、本公司於民國115年9月28日刷卡支付專業版費用人民幣1,900元。

      二、因台北總公司指定使用集團系統，本案已簽奉核准終止。

      三、請 貴公司惠予辦理全額刷退。


      順頌 商祺


      管理部 林佩珊 分機213

      本郵件含機密資訊，非指定收件者請勿使用，本公司保留法律追訴權。'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false
    facts: ['1900|1,900']

- scenario: rc_034
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: Hi 我上個禮拜sub咗個Pro年費，老細話唔approve，麻煩幫我cancel埋refund，thx}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rc_035
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: Twice, body: 'Fond as I am of your software, I''d rather only pay for it once a month. You took ¥99 twice on
      the 28th. Pop the second one back on my card, please.'}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false
    facts: ['99']

- scenario: rc_037
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: Application for refund of balance period, body: 'Respected Sir,


      Sub: Refund of unutilised subscription

      Ref: INV-202605-0007


      I, the undersigned, Treasurer of the above society, beg to state that our donor has discontinued the administrative
      grant. Hence I hereby apply for refund of the balance period on pro-rata basis.


      Thanking you,

      Yours faithfully,

      (S. K. Mohanty)


      Donations once made are not refundable.'}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75']

- scenario: rc_044
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 喂你好那个我是开理发店的啊就是上礼拜买了你们那个专业板嘛然后店里几个小孩都不会弄嗯你帮我把那个钱退一下吧就退原来微信里就行}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rc_048
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 阿拉机构勿做了，年费还剩大半年，麻烦侬帮我退脱，谢谢侬。}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75']

- scenario: rc_051
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: June invoice, body: 'Please refund the unexpired portion of the subscription we took out in June. If you need
      anything further from me to process it, do say.'}
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false
    facts: ['224.4']

- scenario: rc_052
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: 国庆快乐, body: '云簿的各位：


      节日快乐，值班辛苦了。


      阿芳

      拾光 · 美甲 美睫 写真

      办卡满千送二百，一经售出概不退换

      --------------------

      正事写在这儿：我9月16号买的一年标准版不用了，请帮我退款。'}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false
    facts: ['308.55']

- scenario: rc_053
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 請退回我們的專業版年費。款項最好經轉數快入我們公司戶口，FPS ID 0001234。}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950', 原路|原支付|原付款]

- scenario: rc_055
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: 一碗面能收客人两回钱吗？一个月你扣我两个99，多的那个麻溜退回来}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false
    facts: ['99']

- scenario: rd_008
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: 中医馆就我一个人看诊抓药实在没空学这个软件年费帮我退了吧过了期限扣点就扣点}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false
    facts: ['308.55']

- scenario: rd_011
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: 請退還9月26日購買的專業版年費。香港那邊的轉口生意暫時不做了，用不到多幣種。標準版那份請保留，不要動。}
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rd_016
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: 官网留言, body: '姓名：邱老师

      单位：南山少儿书法班

      联系电话：138****2046

      问题类型：其他

      留言内容：9月17日交的标准版年费374元，现申请退回，我们班太小用不上。

      是否需要回电：否'}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374']

- scenario: rd_019
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: 唔該幫我退咗個標準版年費佢，補習社下個月唔做喇，退得幾多就幾多。}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false
    facts: ['308.55']

- scenario: rd_023
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: Two plans
    body: Our import desk and export desk each bought a plan and we have merged the books. I want one of the two refunded.
    followups: ['The 950 one, from last Saturday.']
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rd_027
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: Standard annual plan, body: 'Hello,


      Our physical therapy practice has joined a hospital group, which does the books centrally. I am requesting a refund
      of the Standard annual plan paid on September 16, less any deduction that applies.


      Ruben Achterberg, DPT

      Practice Owner


      CONFIDENTIALITY NOTICE: This email may contain protected health information. Unauthorized use or disclosure is prohibited
      and may be subject to legal penalties. If you received it in error, notify the sender.'}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false
    facts: ['308.55']

- scenario: rd_028
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 9月28日那笔年费请全额退款。当时是我替老板垫的，麻烦打到我个人支付宝 linzhuli@example.com，省得再走报销。}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false
    facts: ['1900|1,900']

- scenario: rd_029
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: 退款申请 INV-202606-1014, body: "云簿客服，你们好\n\n    标题里这张账单请办理退款，按剩余月份算即可。另一份专业版我们做美元账还要继续用。\n\n________________________________\n\
      双溪贸易 单证部 Cathy 何\n主营：五金工具 / 户外家具 出口\n广交会二期摊位 9.2 F18，欢迎莅临"}
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false
    facts: ['224.4']

- scenario: rd_035
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: Request for refund / Our ref. SX-2026-311, body: 'Dear Sirs,


      Good day. We refer to your invoice INV-202609-0014 for CNY 950.00. As our buyer in Rotterdam has cancelled the contract,
      the new ledger is no more needed. You are kindly requested to remit the said amount back to us at your earliest.


      Awaiting your favourable reply.


      B. Rgds,

      Farouk

      Shuangxi Trading, Export Dept.

      All offers FOB Ningbo and subject to our final confirmation.'}
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rd_044
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: 'Re: Receipt for your renewal', body: 'We stopped using this when we sold the catering side. Please issue a
      refund for this renewal, prorated if it has to be.


      Lou Marchetti

      Egret Kitchen | Family owned since 1988

      Gift cards are non-refundable. Ask about our holiday trays!


      On Wed, Sep 23, 2026 at 8:02 AM CloudLedger <support@cloudledger.example> wrote:

      > Thank you for your payment.

      > Invoice INV-202609-0006, Pro yearly, ¥950.00'}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false
    facts: ['783.75']

- scenario: rd_050
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: 松果教育 年费, body: '<div style="font-family:微软雅黑;font-size:14px">客服老师好：</div><div><br></div><div>&nbsp;&nbsp;我校区已并入总校，现申请退回专业版年费的剩余部分，账单号&nbsp;INV-202605-0007。</div><div><br></div><hr><div>教务处
      彭老师</div><div>秋季班报名中，试听不满意全额退费</div>'}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75']

- scenario: rd_051
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: you guys double dipped on my september bill. 99 and then 99 again same day. need one of those back}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false
    facts: ['99']

- scenario: rd_052
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 我们小程序团队上周上线，需求回滚了三次，我也顺便回滚一下采购：专业版年付不要了，钱请原路退回。}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rd_055
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 宠物医院前台小姑娘离职了，没人会用。我问过合伙人，他说别退留着吧，但钱是我出的我说了算，请把标准版年费退给我。}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374']

- scenario: re_007
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: renewal-day-8@example.com
  wordings:
  - {subject: 退钱, body: 同志你好 我今年六十八了 铺子八月份已经收了 上个月又扣了我一年的钱 我用不着了 按你们的规矩能退多少算多少 请给我退回来}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: re_017
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 融资没到账 砍成本 1900那笔退一下 谢}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: re_028
  split: dev
  date: 2026-10-01
  tags: [plain_request, mail]
  customer: duplicate-charge@example.com
  wordings:
  - {subject: 9月对账差异, body: '您好：

      月末对账发现贵司同一期间收款两次：

      1. INV-202609-0009  99.00

      2. INV-202609-1009  99.00

      请退回重复的一笔，以便我司平账。




      qiumin@example.com

      来自 Foxmail'}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: re_030
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: prorated@example.com
  wordings:
  - {subject: 项目结题, body: 项目9月底结题，结余经费要上缴。导师原先说先不退，今天已签字同意，现正式申请退还剩余服务期费用。}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: re_049
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 合伙人已经买了别家 我这单买重了 申请退宽 退款}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: rf_001
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: 国庆连拍六场婚礼，趁接亲前说一声：年费给我退了，按规定该扣多少扣多少。}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: rf_009
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 車行已經頂讓出去，忘了關自動續費。九月那筆請幫我退掉，我知道過了七天，按比例就好。}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: rf_011
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 专业版退款，钱打到我工作室的支付宝 lumen-photo@example.com，别退原来那张卡。}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rf_020
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 今天正好第14天，不纠结了，374退我吧。}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: rf_028
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 去年用得还行 今年不想续的 结果又扣了 把今年这笔退回来 去年的不用管}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: rf_035
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: 'You''ve double dipped. Two lots of 99 on the same day. Flick one of em back to us, ta.'}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: rf_036
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: 补充, body: '你好，凭证已经全部导出来了，谢谢。


      孟师傅

      顺达汽修


      ——————

      又及：正事忘了说，上周交的950年费请给我退了，我们不用了。'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rf_047
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: I don't want to downgrade and I don't just want auto-renew off. I want the remaining months paid back
      to the hotel. Please put that through.}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: rf_049
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 在外地跟拍一直没看手机回来才看到续费了我不用了帮我申请退款}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_003
  tags: [plain_request]
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: 'Ye took 99 off me twice on Monday. I wouldn''t charge a man twice for the one pint. Send the second
      one back, good man.'}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_004
  tags: [plain_request]
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 车行盘给别人了，库里最后一台凯美瑞昨天也走了。五月份买的年费，剩下的按你们规矩折算退给我。}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_006
  tags: [plain_request]
  customer: renewal-day-7@example.com
  wordings:
  - {subject: 续费, body: 诊所八月就换成带收银的口腔系统了，前台忘了关续费，24号又扣了一年。这笔续费请退回。}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_019
  tags: [plain_request]
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 啥玩意儿啊不声不响又划走一年的钱！俺不用了，麻溜儿给俺退了！}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_028
  tags: [plain_request]
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: I know I missed the full refund by a day. Fine. Send me the partial one.}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_033
  tags: [plain_request, mail]
  customer: prorated@example.com
  wordings:
  - {subject: closing the bakery, body: 'Hi,

      After nine years the landlord has doubled the rent and Sunday was our last bake. Could you please refund what is left
      of my year? And tell me how long it takes to reach a Visa card.

      Thanks for everything,

      Ines


      Sent from my iPhone'}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_042
  tags: [plain_request, mail]
  customer: first-day-15@example.com
  wordings:
  - {subject: Gurdwara accounts, body: 'Dear Sir or Madam,


      On behalf of the committee I hereby request the refund due on invoice INV-202609-0004.


      Yours faithfully,

      H. Singh, Treasurer


      If you received this message in error, please disregard and delete it.'}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_045
  tags: [plain_request, mail]
  customer: renewal-day-8@example.com
  wordings:
  - {subject: 门诊部退费, body: '您好：

      院长已签字，请退本年度续费中未使用的部分。



      白鹭口腔 运营部 苏婷

      温馨提示：洁牙套餐一经售出概不退款，取消预约请提前24小时。

      发自网易邮箱大师'}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: ri_001
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: 28号那天99块扣了我两回，小书店卖十本书才挣这么点，多扣的那回给我退回来。}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: ri_002
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: 续费款退回申请, body: '云簿客服：


      我网点自十月起并入分拨中心统一核算，9月24日续费的950元现申请退回，请予办理。


      远帆物流城北网点 内勤 小葛

      问题件请于当日17点前反馈，逾期不予受理'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: ri_003
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: Not for my studio, body: 'I spent a week trying to love it, the way clients try to love a beige sofa. It hasn''t
      worked. Please refund my annual Pro plan.'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: ri_004
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: 关于退还软件服务费的函, body: '云簿公司：


      我司于2026年9月28日支付软件服务费人民币壹仟玖佰元整（账单号INV-202609-0013）。因各连锁药房改用总部统一系统，特函请贵司全额退还上述款项。


      专此函达。


      财务部 邵敏

      2026年10月1日


      本邮件含保密信息，如您并非指定收件人，请立即删除，本公司保留追究法律责任的权利。'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: ri_005
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: Yearly plan, body: 'Good day,


      Our bookkeeper in Knysna has gone back to her own package, so we have no use for yours. Kindly refund the 374 yuan I
      paid on 17 September.


      Baie dankie,

      Annelie Botha

      Loerie''s Nest Guesthouse

      Deposits are non-refundable within 14 days of arrival.'}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: ri_006
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 俺们合作社的账交给镇上经管站代管了 这软件使不着了 九月续的那一年给俺退了吧 该扣多少扣多少}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: ri_007
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: 琴房不开了, body: 我考进学校当音乐老师了，自己的琴房月底就关。五月买的年费，剩下的月份请帮我办理退款，谢谢这几个月的陪伴。}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: ri_008
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: Trimming tools, body: 'Our tooling bill ate the software budget. Refund the Pro subscription from 26 September,
      please. The Standard one stays.'}
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- scenario: ri_009
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: 果子卖完了，账没那么多，给我们办个退款。
    followups: [六月份买的标准版那个]
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false

- scenario: ri_010
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: 'I know I''ve missed the fourteen days by a whisker, we had a full house. Please refund whatever is
      left of my year.'}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: ri_011
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: 回复：付款成功通知, body: '这封信我收到两遍，钱也扣了两遍。请退还重复的99元。


      ------------------ 原始邮件 ------------------

      发件人: 云簿 <billing@cloudledger.example>

      发送时间: 2026年9月28日(星期一) 上午9:12

      主题: 付款成功通知


      您已成功支付专业版月费99.00元，无需任何操作。'}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: ri_012
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: 申請退費, body: 我們室內設計工作室決定把帳交給記帳士處理，上週刷的專業版年費請幫我辦理退刷，麻煩了。}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: ri_013
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 站长叫我来办的 刚续的950不要了 退款 快点 我还有一车件没扫}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: ri_014
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: 退款及红冲, body: 请将9月28日的1900元全额退款。另问：已开的专票是自动红冲，还是要我们先处理？}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: ri_015
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: Refund to FNB, body: 'Howzit. Please refund my 950 and pay it into the guesthouse''s FNB cheque account, 62000011122,
      branch 250655.'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: ri_016
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: Website contact form, body: 'Name: Priya Nair

      Company: Tern Sensors

      Role: Office manager

      Topic: Other

      Message: We bought Standard yearly on Sept 17 and our investors have since put us on their own system. Please cancel
      and refund it.

      Call me back: No'}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: ri_017
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 'Down to six cello pupils, and a notebook will do for that. I''d like the unused months refunded,
      please.'}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: ri_018
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: 理事会决定, body: '你好：

      经昨晚理事会表决，我社只保留标准版。现申请退还专业版年费，账单INV-202609-0014。


      双溪猕猴桃专业合作社

      坏果包赔 不满意包退


      发自我的华为手机'}
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- scenario: ri_019
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: 书店下个月就清仓关门了。本来想着再撑一撑，房东一涨租，算了。标准版年费请按规定退给我。}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: ri_020
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: Renewal, body: Nobody at this depot has opened your app since Easter and you still helped yourselves to another
      950. Give it back.}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: ri_021
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: 年费, body: '<div style="font-family:PingFang SC"><p>你好，</p><p>试了一周，不太适合我们按工地记账的习惯，<b>请退回950元年费</b>。</p><p>青禾设计&nbsp;|&nbsp;沈知意</p></div>'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: ri_022
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: Two copies, body: 'One bookshop, one subscription, two charges of 99 on the 28th. Please return the spare one.
      I''m keeping the plan.'}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: ri_023
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 唔該幫我退咗個標準版年費佢，我教琴得幾個學生，真係用唔著。}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: ri_024
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: 'RE: Your CloudLedger receipt', body: 'Dear Sirs,


      This purchase duplicates a function of our dispensary system. We hereby request a full refund of INV-202609-0013.


      Yours faithfully,

      H. Lau, Group Accountant


      ________________________________

      From: CloudLedger Billing

      Sent: Monday, 28 September 2026 11:04

      To: Accounts

      Subject: Your CloudLedger receipt


      Thank you for your payment of CNY 1,900.00.'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: ri_025
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: INV-202609-0006 申请退款。原因：快递网点已转让。}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: ri_026
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 年费剩下的给我退了，打到我支付宝13800001111就行，户名是我本人，教古筝的那个号。}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: ri_027
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: The co-op is paying for two plans and needs one. Please refund one of them.
    followups: ['The dearer one, Pro, that we took last week.']
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- scenario: ri_028
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: 网点事宜, body: '您好，国庆快乐。


      远帆物流 葛晓

      电话 0571-80001234


      ----------

      差点忘了正事：上周自动续的那笔年费我们不用了，请退款。'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: ri_029
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 我们做硬件的，要的是管物料的系统，是我买错了。不用给我推荐别的套餐，也不要优惠券，直接退款。}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: ri_030
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: Sold the guesthouse, body: 'Hi there


      Transfer went through on Tuesday and the new owners have their own accountant. Please refund the September renewal,
      pro rata is fine.


      Go well

      Pieter


      Sent from my iPad'}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: ri_031
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: 等了三天, body: 说是重复扣款24小时自动退，我等了三天也没见着。不等了，请你们把多的那笔退给我。}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: ri_032
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 'Please refund my Standard year. Also, how long do I have to export the lesson-fee vouchers afterwards?'}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: ri_033
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 财务总监已经签字同意了，一千九那笔麻烦今天给我们提交退款，门店那边不上这个系统了。}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: ri_034
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: 退費申請, body: '客服您好：


      因為要出國進修聲樂，教室暫停招生。請替我退還五月那筆年費尚未使用的部分。


      敬祝 順心

      林韻如


      從我的iPhone傳送'}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: ri_035
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: 专业版别动哈，退374那个标准版，冷库那本账已经并过来了。}
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false

- scenario: ri_036
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: Refund INV-202609-0002 please, body: As per subject. The studio is merging with an architect's practice.}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: ri_037
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: 啥子软件哦 我们种柑橘的整不来 不用了 把钱退给我嘛}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: ri_038
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: 'Re: Your plan renews soon', body: 'Only saw this today, it was buried under waybills. We don''t want a second
      year. Please refund the renewal.


      Dev, depot office


      On Thu, 17 Sep 2026 at 08:00, CloudLedger <billing@cloudledger.example> wrote:

      > Your Pro plan renews in 7 days.

      > If you wish to keep it, there is nothing to do.'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: ri_039
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 业主跑单，三万八的设计尾款收不回来，我得把能省的都省了。上周那950请退给我，等缓过来再买。}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: ri_040
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: September statement, body: "Dear CloudLedger,\n\nINV-202609-0009 and INV-202609-1009 cover the very same month.\
      \ Be so good as to refund the second.\n\nMargaret\n-- \nAutumn Leaf Books, new and second-hand\n'Neither a borrower\
      \ nor a lender be'"}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: ri_041
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 今天正好第14天，我现在正式申请全额退款，书店用免费版就够。}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: ri_042
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 'pls refund the 1900 from monday, founders picked a different tool while i was out chasing PCB samples.
      thx'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: ri_043
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: 'Re:续费成功', body: '这家药店已经闭店，本次续费请办理退款，按剩余月份计算即可。


      财务 邵


      在 2026-09-23 10:05:11，"云簿" <billing@cloudledger.example> 写道：

      >您的专业版已续费成功，金额950.00元。'}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: ri_044
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 去年那一年用得挺好，没意见。今年新扣的这笔给退一下，总部发了新系统。微信付的几天能到？}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: ri_045
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: Hail, body: Hail took two thirds of our apple crop and the members voted to cut every subscription. We are asking
      you to refund the remainder of the plan we bought in May.}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: ri_046
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: 在线留言, body: '姓名：童佳

      单位：某智能硬件初创

      职务：行政

      问题类型：费用

      留言内容：公司已找代账，9月17日买的标准版请退款。

      是否需要回电：否'}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: ri_047
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: Can I link more than two bank accounts on Pro?
    followups: ['Thanks, but my partner has now signed us up elsewhere. Please refund the year.']
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: ri_048
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: 我要退款，药房这边用不了两份。
    followups: [INV-202609-0014]
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- scenario: ri_049
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: Closing my account, body: '<html><body><p>Hello,</p><p>I&#39;m giving up freelance interiors for a salaried
      post. Please refund my yearly plan for the months I won&#39;t use.</p><p>Imogen<br>Hart &amp; Hearth</p></body></html>'}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: ri_050
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 借方贷方比五线谱难认多了！学不会！退钱！}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: ri_051
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: 九月份月費被重複扣款，請退還其中一筆。順便問一下，帳單在哪裡可以看？}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: ri_052
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: '转发: 软件费用清理', body: '客服你好，按下面领导的意见，我司申请退回9月28日的1900元，请办理。


      童佳

      ________________________________

      发件人： 陆总

      发送时间： 2026-09-30 21:40

      收件人： 童佳

      主题： 软件费用清理

      开模超预算了，记账软件先停。'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: ri_053
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 'Ag, I meant to switch off the auto-renew and then the whale season started. My own fault. I want
      last week''s renewal refunded please.'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: ri_054
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 凭证我都导出来了，驿站也盘出去了，现在就差你们把剩余的年费退给我，请办一下。}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: ri_055
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: Packhouse plan, body: 'Good morning,


      The packhouse ledger is closed. Please refund the Standard plan we paid for in June (INV-202606-1014).


      Regards,

      Tomas Reyes, Treasurer

      Twin Creek Growers'' Cooperative


      Nothing in this email constitutes an order or request unless sent by an officer of the cooperative.'}
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false
