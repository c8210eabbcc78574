# Model-written, model-labelled tickets around the risky decisions.

- scenario: ra_001
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 工作室一共就俩人，专业版实在用不上，上礼拜交的年费给我退了吧。}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950']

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

- scenario: ra_003
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: 晚了一天, body: 昨天在外地跟拍婚礼，没赶上14天。我认了，该扣的扣，剩下的请退给我。}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false
    facts: ['308.55']

- scenario: ra_004
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: 关于退还年度续费款的函, body: '云簿公司：


      我司自本年第四季度起统一使用母公司财务系统，不再使用贵司产品。贵司于2026年9月24日收取的续费款人民币玖佰伍拾元整（账单号INV-202609-0005），请予原路退还。


      特此函告，顺颂商祺。


      远帆物流 财务部

      经办：邵敏

      2026年10月1日'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: ra_005
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 店都盘出去了还给我自动续一年？？后厨的工资我还没凑齐呢！马上给我退款！}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false
    facts: ['783.75']

- scenario: ra_006
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: 五月份的年费, body: '老师您好：


      我是松果教育的兼职会计，每周二四过来。校长已决定把账交给代账公司做，五月买的专业版年付从今天起不用了，麻烦把没用完的部分办理退款。


      节日快乐！



      | |

      贺玉兰

      |

      |

      prorated@example.com

      |

      签名由网易邮箱大师定制'}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75']

- scenario: ra_007
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: 月底对账, body: 28号微信上你们扣了两个99，等了三天也没见自己回来。多的那个退我，软件我还接着用。}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false
    facts: ['99']

- scenario: ra_008
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: INV-202609-0013, body: '您好，


      该笔1,900元采购未通过我司合伙人会议审批，现申请全额退款。另请告知审核需要几个工作日，我好登记其他应收款。


      祝好

      陆嘉宁 | 财务主管

      云杉咨询


      保密声明：本邮件及附件仅供指定收件人使用。如您误收，请立即删除。未经授权披露者，本公司保留追究法律责任的权利。'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false
    facts: ['1900|1,900']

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

- scenario: ra_010
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: 退订
    body: 我们账上有个订阅是多余的，请帮忙办退款。
    followups: [六月份买的那个]
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false
    facts: ['224.4']

- scenario: ra_011
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: 退费, body: 950的年费请退回。当时是借室友的卡刷的，所以直接打我支付宝吧：qinghe.lin@example.com，户名林禾。}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: ra_012
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: 標準版年費, body: '客服您好：


      我們文具行的記帳士習慣用她自己的軟體，9月17日買的標準版等於白放著。煩請協助辦理退費，不好意思造成困擾。


      南山文具 蔡淑芬 敬上


      從我的 iPad 傳送'}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374']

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

- scenario: ra_015
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: 两件事, body: '1、申请退掉年付剩余月份的费用。

      2、订阅结束以后数据还给留多久？年底汇算我还得导凭证。'}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75', '90']

- scenario: ra_016
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: 回复：云簿付款成功通知, body: '这个通知我收到两封，卡上也确实少了198。重复的一笔请退还。



      ------------------ 原始邮件 ------------------

      发件人: "云簿" <billing@cloudledger.example>;

      发送时间: 2026年9月28日(星期一) 上午9:14

      收件人: "知秋书店"<duplicate-charge@example.com>;

      主题: 云簿付款成功通知


      您已成功支付专业版月付 ¥99.00，感谢使用。'}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: ra_017
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 不要代金券，不要延期，也不用给我介绍功能。1900块，退款。}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: ra_018
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: 官网留言, body: '姓名：方拾

      单位：拾光摄影

      联系邮箱：first-day-15@example.com

      问题类型：其他

      留言内容：我一个月才五六单，免费版就够了，买年付是我冲动了。请为我办理退款。

      是否接受回访：否'}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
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

- scenario: ra_020
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '答复: 您的年付订阅即将续费', body: '这封提醒进了垃圾箱，今天才翻到，钱已经扣走了。今年我们不续，请把这笔续费退回。


      韩立 / 出纳


      ________________________________

      发件人: 云簿 <notice@cloudledger.example>

      发送时间: 2026年9月17日 10:00

      收件人: 远帆物流

      主题: 您的年付订阅即将续费


      您的专业版年付即将自动续费，金额950元。如需继续使用，无需任何操作。'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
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

- scenario: ra_025
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: INV-202609-1009 跟另一张重了 请退}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: ra_026
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: 专业版支持单点登录吗？
    followups: [那就是我们买错了，IT那边要求必须有。28号付的这笔请办理退款。]
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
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

- scenario: ra_029
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 去年那950是正常用掉的，没意见。今年9月24号这950我们没打算花，请退回来。}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: ra_030
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: 退款申请及收款账户, body: "云簿客服：\n    我校区十月起停办，请退还专业版年费的未使用部分。款项请汇至：\n    户名：松果教育\n    开户行：城南农商银行营业部\n    账号：0000 1234\
      \ 5678 0007\n    谢谢配合。\n\n________________\nprorated@example.com\n来自 Foxmail"}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: ra_031
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: 我要退款
    followups: [贵的那个 950的]
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- scenario: ra_032
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 今天正好第十四天🙏 开学季忙得一回都没登过，年费退我吧，拜托拜托}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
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

- scenario: ra_034
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: bought too much plan, body: I'm one illustrator with about nine transactions a month. Ten ledgers was wishful
      thinking. Please refund last week's annual payment.}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950']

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

- scenario: ra_036
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: 'One bookshop, one subscription, two charges of 99 on Monday. Send one of them back please.'}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: ra_037
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: 'Re: Your Pro plan has renewed', body: 'We meant to switch this off in August and nobody did. Please reverse
      the renewal and return the 950.


      Thanks,

      Desmond


      On Thu, Sep 24, 2026 at 8:02 AM CloudLedger <billing@cloudledger.example> wrote:

      > Your Pro yearly plan has renewed. Invoice INV-202609-0005, ¥950.00.

      > No action is needed to keep your subscription.'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: ra_038
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: money back pls. standard yearly. not for me}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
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

- scenario: ra_040
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: Songguo Education account, body: 'Hello there,


      I hope the holiday is treating you kindly. I have done the books here two mornings a week since spring, and I should
      say the software has never given me a moment''s bother. However, the owner has sold the school to a chain, and the chain
      has its own finance team, who have their own way of doing everything.


      I''ve already exported all we need. So my last job is to ask you to refund the unused part of the year we paid for in
      May. Please go ahead with that today.


      Warm wishes,

      Pauline


      Sent from my iPad'}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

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

- scenario: ra_043
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: Contact form submission, body: 'Name: Theo Lam

      Business: Qinghe Design

      Topic: General question

      Invoice (optional): INV-202609-0002

      Message: Cancel this purchase and refund it. I''d prefer the money by PayPal to theo.lam@example.com.

      Subscribe to newsletter: No'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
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

- scenario: ra_045
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: September card rec, body: "Hi,\n\nFrom our statement:\n\n28/09  CLOUDLEDGER  99.00\n28/09  CLOUDLEDGER  99.00\n\
      \nSame plan, same month, billed twice. Kindly refund the duplicate and leave the subscription running.\n\n-- \nAnita\
      \ Rao\nBookkeeper (Mon/Thu), Zhiqiu Books"}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: ra_046
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 'Sorry my English not good. I buy one year 374 yuan on 17 September. Now my shop no need it. Please
      give back my money, thank you very much.'}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: ra_047
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 'Don''t just turn off auto-renew, that''s no use to me now. Refund the renewal you took on the 24th.'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: ra_048
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: 'FW: software spend', body: 'Hi CloudLedger,


      Please refund the Pro yearly plan we bought on 26 September. My manager''s approval is below.


      Regards,

      Carmen Ng | Accounts Payable


      -----Original Message-----

      From: Victor Shen

      Sent: Wednesday, September 30, 2026 5:47 PM

      To: Carmen Ng

      Subject: software spend


      Carmen, agreed, the older plan covers us. Get the 950 back.'}
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- scenario: ra_049
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 'I''m requesting the pro-rata refund on INV-202605-0007. How many days does it take to land on a Visa
      card once approved?'}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75']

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

- scenario: ra_051
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 'My accountant told me to wait until January before deciding, but I''ve seen enough. I''ll have my
      950 back now, thanks.'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: ra_052
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: Restaurant closed, body: 'Good morning,


      Sunday was our last service. Thank you for the past year.


      Best,

      Marco

      Bailu Dining


      P.S. Nearly forgot why I was writing: please refund the renewal of 23 September, whatever part of it the rules allow.


      Get Outlook for Android'}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: ra_053
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: Refund my Pro plan please, I'm going back to spreadsheets.
    followups: ['My mistake, it''s Standard, the 374 one. Refund that.']
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: ra_054
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 'Never mind the onboarding, we won''t be rolling this out after all. Go ahead and refund the ¥1,900.'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: ra_055
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: 'I know monthly fees aren''t refundable and I''m not after September''s. I''m after the second copy
      of September''s, which you also charged me. Refund it please.'}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: rb_001
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 淘宝店这个月关了，账也没得记了，上周买的专业版年费给我退了吧。}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rb_002
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 同志你好我今年六十八了这个记账的是我闺女叫我买的字太小我看不清也学不会三百七十四块钱请你们退给我谢谢}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374']

- scenario: rb_003
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: 关于退还续费款项的函, body: '云簿公司：


      我司账务自十月起整体委托代理记账机构处理，不再使用贵司系统。现申请退还2026年9月24日扣缴的专业版续费950元（账单号INV-202609-0005），望予办理为盼。


      此致

      敬礼


      远帆物流 财务部

      2026年10月1日'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rb_004
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: shutting down, body: Our seed round fell through and we're winding the company up. Please refund whatever is
      left on our annual plan.}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75']

- scenario: rb_005
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: 'Hello, in 28 september you take from me two times 99 yuan. I have only one shop, one account. Please
      give back the second one.'}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false
    facts: ['99']

- scenario: rb_006
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: Refund of INV-202609-0013, body: 'Dear Sir/Madam,


      Greetings of the day. We have purchased Pro yearly on 28th instant, however our management has finalised another vendor.
      Kindly do the needful and refund Rmb 1,900 against INV-202609-0013 at the earliest.


      Thanks & Regards,

      Prakash Nair

      Sr. Executive - Accounts

      Yunshan Consulting


      DISCLAIMER: This e-mail is confidential and may be legally privileged. If you are not the addressee, do not act on it
      and delete all copies.'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false
    facts: ['1900|1,900']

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

- scenario: rb_008
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: 退費, body: 蝦皮賣場收起來了，用不到記帳。我知道已經超過十四天，該扣的就扣，剩下的麻煩退給我。}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false
    facts: ['308.55']

- scenario: rb_009
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 一年到头没登录几回，又给我续了一年！真会挣钱啊你们。赶紧按规矩把今年的退了，一天都别拖。}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false
    facts: ['783.75']

- scenario: rb_010
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 'DEAR CLOUDLEDGER I AM 74 AND HAVE GONE BACK TO MY PAPER BOOK. PLEASE RETURN MY 374. NO HARD FEELINGS

      MRS LAU


      Sent from my iPad'}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374']

- scenario: rb_011
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: 退款+发票, body: 我是代账的，这个号是替客户开的，客户指定要用金蝶，所以950这笔申请退款。另外普票已经开出来了，需要我这边自己红冲吗？}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    articles: [KB-invoice-004]
    facts: ['950']

- scenario: rb_012
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: 回复：云簿扣款成功通知, body: '这个通知我收到两封，支付宝也确实少了两个99，三天了没回来。多的那笔退给我。



      ------------------ 原始邮件 ------------------

      发件人: "云簿" <billing@cloudledger.example>;

      发送时间: 2026年9月28日(星期一) 上午9:02

      收件人: "知秋书店"<duplicate-charge@example.com>;

      主题: 云簿扣款成功通知


      您的专业版月付已扣款99.00元。如非本人操作，请联系客服。'}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false
    facts: ['99']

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

- scenario: rb_015
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: 网站留言, body: '姓名：韩雪

      公司：松果教育

      职务：联合创始人

      问题类型：其他

      是否需要回电：否

      留言内容：项目停了，5月付的专业版年费，没用完的月份请办理退款。

      来源页面：/contact'}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75']

- scenario: rb_016
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: Pro only, body: 'Refund the Pro plan we bought last Saturday. Don''t touch the Standard one, our Amazon store''s
      books are on it.'}
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rb_017
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 俺不会使这个，搁手机里也是白搭，恁把那一年的钱给俺退了吧}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374']

- scenario: rb_018
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: 'RE: Your plan renews in 7 days', body: 'Hi,


      I only found this today under a pile of quarter-end mail. We no longer need the software. Please refund the September
      renewal, less whatever your policy deducts.


      Winnie Ho | Outsourced Accountant for Bailu Catering


      ________________________________

      From: CloudLedger <billing@cloudledger.example>

      Sent: Wednesday, September 16, 2026 9:00 AM

      To: renewal-day-8@example.com

      Subject: Your plan renews in 7 days


      Your Pro yearly plan will renew soon. If you want to keep it, no action is needed.'}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false
    facts: ['783.75']

- scenario: rb_019
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 亲 拍错了 本来要拍月付的拍成年付了 这单麻烦退一下哈}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rb_020
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 'cofounder bought this monday without checking, we already have a tool. need the 1900 back, pls process.
      how many days does your review take?'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false
    facts: ['1900|1,900']

- scenario: rb_021
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: 退钱, body: '老伴住院了。照相馆不开了。九月份交的那个年费。请给我退回来。能退多少是多少。


      发自我的华为手机'}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false
    facts: ['308.55']

- scenario: rb_022
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: 9月对账差异, body: 核对银行流水时发现INV-202609-0009与INV-202609-1009为同一期间、同一金额，属重复收费。请退还后一笔，订阅继续使用，不要停。}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false
    facts: ['99']

- scenario: rb_023
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: Request, body: 'Dear CloudLedger Support Team-sama,


      Thank you always for your support. This is Morita of Qinghe Design.

      We examined your service for one week. It is very good product, but it is difficult for our company.

      I am very sorry to trouble you, but please proceed the refund of annual fee.


      Thank you for your understanding.


      *************************

      Aya Morita

      Qinghe Design, Online Shop Div.

      *************************'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rb_024
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 唔該，上個禮拜自動續咗嗰950蚊幫我退返，我哋間網店已經執咗笠，唔再用喇。}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false
    facts: ['950']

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

- scenario: rb_026
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: 双溪贸易 退订申请, body: '<div>客服您好：</div><div><br></div><div>6月份买的那份<b>标准版年付</b>（374元）现在闲置，请按剩余月份退款。</div><div>9月新买的专业版还要用。</div><div><br></div><div
      style="color:#888">双溪贸易&nbsp;|&nbsp;跨境事业部&nbsp;小罗</div>'}
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false
    facts: ['224.4']

- scenario: rb_027
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 我要退宽 就是九月十七号交的那个钱 手写的不好意思 是退款}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374']

- scenario: rb_028
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: INV-202609-0004, body: 'Cancel and refund, pro rata is fine. Thanks.'}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false
    facts: ['308.55']

- scenario: rb_029
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 我做抖店的，买家找我退款我从来都是秒同意。今天轮到我当一回买家了：9月24号那笔年费，我要退。}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rb_030
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: 云杉咨询-费用事宜, body: '您好，


      国庆快乐，假期打扰了。


      我们9月28日开通了专业版，这几天团队试下来，和现有流程差别比较大，昨天合伙人会上定了不上线。


      祝好

      陆一鸣

      创始人 & CEO


      ----------

      又及：差点忘了正事，已付的1900元请全额退回。'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false
    facts: ['1900|1,900']

- scenario: rb_031
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 'Please refund last week''s renewal. Send it to my PayPal, ops.yuanfan@example.com, as that''s where
      the rest of our store income sits.'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rb_032
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 馆子都打出去咯还续啥子费嘛，九月份扣的那笔，把剩到的退给我哈}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false
    facts: ['783.75']

- scenario: rb_033
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: 'Fwd: two payments', body: 'My grandson checked for me and he is right, I paid you twice this month. Please
      send one of the 99s back to me.


      Arthur


      Sent from my iPhone


      Begin forwarded message:


      > From: Kevin <kevin@example.com>

      > Date: 30 September 2026 at 20:41

      > Subject: two payments

      >

      > Grandpa there are two CloudLedger charges on the 28th. Don''t cancel anything, just write to them.'}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false
    facts: ['99']

- scenario: rb_034
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 不用挽留，不用给优惠券，也不用问我原因。年付剩余部分，退。}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75']

- scenario: rb_035
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: hello i want refund for my subscription, we buy too much
    followups: ['the new one, 950']
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rb_036
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: 'Re:欢迎使用云簿标准版', body: '今天是第14天，我赶在期限内正式提出：退掉标准版年付，374元原路退回。


      南山文具天猫店 阿芳



      在 2026-09-17 10:12:45，"云簿" <hello@cloudledger.example> 写道：

      >感谢您订阅标准版，您现在可以创建3个账套。

      >如有疑问，可直接回复本邮件。'}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374']

- scenario: rb_037
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: Three evenings wasted setting this up when I should have been packing orders. I'm done. I want my
      950 back.}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rb_038
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 去年那笔是正常用掉的，不用退。今年9月24日续的这笔请退回，这家客户已经跟我们事务所解约了。}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false
    facts: ['950']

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

- scenario: rb_041
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: 申請退款, body: '新創團隊預算被砍，9/28 刷的 1,900 元請協助辦理全額退款。順便請問信用卡大約幾個工作天會入帳？'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false
    articles: [KB-refund-005]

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

- scenario: rb_043
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: 白鹭餐饮续费退款, body: "您好！\n    账单INV-202609-0006，我们知道已过7天全额期，同意按剩余整月折算，请直接提交退款，不必再来信确认。\n\n________________________________\n\
      周会计\n诚达财税 | 代理记账·工商注册·税务咨询\n本邮件及附件含保密信息，未经许可不得转发，违者本公司保留追究法律责任的权利。"}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false
    facts: ['783.75']

- scenario: rb_044
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 前天还跟合伙人说先不退再用用看，今天又试了一上午，还是不合适。决定了，现在就退款。}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rb_045
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: good morning dear.. i am retired now and dont do the photos any more.. i would like my money back
      for the rest of the year please.. thank you god bless}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false
    facts: ['308.55']

- scenario: rb_046
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: 两件事：1、INV-202609-0014 办退款；2、留下的标准版最多能绑几个银行账户？}
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rb_047
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: 'Re: Thanks for renewing', body: "We didn't mean to. Please reverse this renewal and put the money back on the\
      \ card.\n\n-- \nTheo\nfounder, Yuanfan | we're hiring!\n\nOn Thu, Sep 24, 2026 at 8:03 AM CloudLedger <billing@cloudledger.example>\
      \ wrote:\n> Thanks for renewing Pro for another year.\n> Invoice INV-202609-0005, ¥950.00"}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rb_048
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 我们被收购了，之后统一用母公司的ERP，这边的annual plan麻烦帮忙refund掉剩下的部分，thx}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75']

- scenario: rb_049
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: 請退回年費, body: '敬啟者：


      本人年事已高，日前自行購買貴公司專業版一年，惟操作甚感吃力，現已交由姪兒以他法記帳。懇請將所繳九百五十元退還，不勝感激。


      順頌 商祺

      陳國樑 謹上


      從我的 iPhone 傳送'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rb_050
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 'We not need second year. Make please return of money for renewal from 23 September, how much is possible
      by rules.'}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false
    facts: ['783.75']

- scenario: rb_051
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 年费给我退了 退到我儿子支付宝上 13800000000 我自己的不会看}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374', 原路|原支付|原付款]

- scenario: rb_052
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: September close - open item, body: '<html><body><p>Hi team,</p><p>While closing September for Zhiqiu Books I
      found the Pro monthly fee debited twice on 28/09.</p><ul><li>INV-202609-0009 &ndash; correct, keep</li><li>INV-202609-1009
      &ndash; duplicate</li></ul><p>Please refund the duplicate.</p><p>Regards,<br>Marites Cruz, CPA</p></body></html>'}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false
    facts: ['99']

- scenario: rb_053
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: 专业版能建几个账套？
    followups: [我手上四十多家客户，这哪够。那不用了，刚付的这笔给我退款。]
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false
    facts: ['1900|1,900']

- scenario: rb_054
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - {subject: '', body: 这个月忙着备货一次都没打开，9月的39块退给我。}
  expect:
    refund: null
    handoff: false
    facts: [自动续费]

- scenario: rb_055
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: Refund my Pro plan please, we closed the print store.
    followups: ['Sorry, my mistake, it is Standard, the one paid 16 September. Refund that one.']
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false
    facts: ['308.55']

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

- scenario: rc_003
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: 有關續期費用事宜, body: '敬啟者：


      本公司於九月二十四日被收取專業版續期年費人民幣950元。鑑於本公司賬目已交由會計師事務所處理，現特函要求 貴司退回上述款項，敬希從速辦理為荷。


      此致

      雲簿客戶服務部


      遠帆物流 會計部

      梁詠芝 謹啟

      九龍觀塘成業街'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rc_004
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: 饭店盘出去了, body: 饭店上个礼拜盘给别人了，新老板不用这个。刚续的那一年给我退掉，按你们规定该扣多少扣多少。}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false
    facts: ['783.75']

- scenario: rc_005
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: Annual plan, body: I'm afraid the trustees have taken rather a dim view of my buying this without asking them
      first. I should be most grateful if you would refund the ¥374.}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374']

- scenario: rc_006
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: 28號過咗兩次數，每次99蚊，三日都未見回水。唔該退返多收嗰筆俾我，個plan照用。}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false
    facts: ['99']

- scenario: rc_007
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: 关于退还软件服务费的函, body: '云簿公司：


      我中心“乡村阅读”项目已于9月30日结项，按资助方要求，项目结余须原渠道上缴。经理事会研究，决定终止使用贵司专业版，现申请退还5月20日所付年费中未使用的部分，请予办理。


      特此函达。


      松果教育 财务 何静

      2026年10月1日

      ——让每个孩子都有书读——'}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75']

- scenario: rc_008
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: 退費
    body: 您好，我們有一個訂閱用不到了，麻煩幫我辦理退費，謝謝喔
    followups: [標準版那個，六月買的]
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false
    facts: ['224.4']

- scenario: rc_009
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: 'I do hair, not accounts. Had two weeks of staring at this and I''m none the wiser. Refund whatever
      I''m due on the year please x'}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false
    facts: ['308.55']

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

- scenario: rc_012
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 俺开个烩面馆一天就那几笔账 孩儿非给俺买这 用不着 那374给俺退喽}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374']

- scenario: rc_013
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: Double debit on 28/09/2026, body: 'Hi Team,


      While doing the September reco it is observed that 99 yuan got debited two times for the same month. More than 48 hours
      are over and no auto-reversal is received. Request you to refund the excess debit on priority.


      Warm regards,

      Pooja Deshmukh

      Asst. Manager, F&A


      Get Outlook for Android'}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false
    facts: ['99']

- scenario: rc_014
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: INV-202609-0013, body: 此单请购流程未批，经办人先付了款，现申请全额退款1900元。另外专票已经开了，退款后发票怎么处理？}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false
    facts: ['1900|1,900', 红冲]

- scenario: rc_015
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: Closing down, body: 'Our charity was wound up yesterday after eleven years. As treasurer my last job is to gather
      in what''s owed to us, so please end the subscription and return the unused part of the fee.'}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75']

- scenario: rc_016
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: 回复：云簿续费成功通知, body: '这笔续费我们不要，请办退款，能退的部分都退回来。


      ------------------ 原始邮件 ------------------

      发件人: "云簿" <billing@cloudledger.example>;

      发送时间: 2026年9月23日(星期三) 上午9:02

      收件人: "白鹭餐饮" <renewal-day-8@example.com>;

      主题: 云簿续费成功通知


      您的专业版已续费，账单 INV-202609-0006，金额 ¥950.00。如无疑问，无需任何操作。'}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false
    facts: ['783.75']

- scenario: rc_017
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 我做美容的，客人说退卡我二话不说就退。今天轮到我了：我的年费，退。}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rc_018
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: Pro plan - refund, body: 'Dear Sirs,


      Pls arrange refund for the Pro plan paid on 26 Sep. The Standard plan is still used by our Shenzhen office, pls keep
      it unchanged.


      B. Rgds,

      Winnie Cheung

      Shuangxi Trading (HK) Ltd.


      This message is confidential and may be legally privileged. If you are not the addressee, please delete it. Unauthorised
      use may result in legal action.'}
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rc_019
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: 申請退費, body: 不好意思打擾了～我們工作室後來還是決定給記帳士處理，標準版年繳這筆要麻煩你們退費。我知道已經超過十四天，照比例退就可以了。}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false
    facts: ['308.55']

- scenario: rc_020
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: not happy, body: 'A whole Sunday wasted on this, with a kitchen to run. It''s a shambles. I don''t want tips
      and I don''t want a tutorial, I want my 950 back.'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rc_021
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: 网站留言, body: '姓名：吴春梅

      单位：南山文具

      职务：出纳

      问题类型：其他

      是否需要回电：否

      留言内容：9月17日购买的标准版一年，车间成本核算用不上，申请退款。

      提交时间：2026-10-01 08:41'}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374']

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

- scenario: rc_024
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: 9月对账差异, body: 银行流水比账面多出99.00，查到是你们0009和1009两张账单收了同一个月的费。请把后一张 INV-202609-1009 退回，我这边好平账。}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false
    facts: ['99']

- scenario: rc_025
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: Subscription, body: '<html><body><div style="font-family:Calibri"><p>Good morning,</p><p>We served our last
      covers on Saturday and have handed back the keys. Please <b>refund what remains</b> of the year that renewed on 23&nbsp;September.</p><p>Kind
      regards,<br>Alistair Finch<br>General Manager</p><p style="font-size:8pt">Table deposits are non-refundable within 48
      hours of your booking.</p></div></body></html>'}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false
    facts: ['783.75']

- scenario: rc_026
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 五月份交的年费剩下的月份退给我 我们不用了 还有退完以后数据还能留几天我要导出来给审计}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75', '90']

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

- scenario: rc_028
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: Kindly cancel our yearly subscription and refund the payment.
    followups: [The 950 one. Other one is to be continued.]
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rc_029
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 火锅店都关张咯你们还给我续了一年 搞啥子嘛 赶紧把钱给我退转来}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false
    facts: ['783.75']

- scenario: rc_030
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: From Margaret, body: 'Hello,


      Thank you for the welcome pack, which was very clear.


      Best wishes,

      Margaret Ellery

      Hon. Treasurer


      P.S. I nearly forgot why I was writing! The committee voted last night to stay with our spreadsheet, so please refund
      the annual fee I paid on the 24th.


      Sent from my iPad'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rc_031
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: 本来想着再用用看，昨晚跟合伙人商量完还是算了。标准版年费帮我申请退款吧。}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false
    facts: ['308.55']

- scenario: rc_032
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: Monday's payment, body: 'Please refund Monday''s ¥1,900. No need to come back and check with me; I''m the budget
      holder and I''m quite sure.'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false
    facts: ['1900|1,900']

- scenario: rc_033
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '转发: 软件续费的事', body: '客服你好，领导已批，请把9月24日续费的950元退回我司。


      ________________________________

      财务部 孙丽


      发件人： 赵厂长

      发送时间： 2026-09-30 17:20

      收件人： 孙丽

      主题： Re: 软件续费的事

      同意退，你直接找他们办。


      发件人： 孙丽

      发送时间： 2026-09-29 10:05

      厂长，云簿续了一年，是先不退还是怎么办？'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false
    facts: ['950']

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

- scenario: rc_036
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: 退一留一, body: 专业版留着不要动。374那个标准版是给二车间开的，二车间并掉了，把它退了。}
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false
    facts: ['224.4']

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

- scenario: rc_038
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: 今天第14天, body: 掐着日子来的，申请全额退款，别给我拖到节后算过期啊}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374']

- scenario: rc_039
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - {subject: '', body: 九月店里装修一天没开门，21号扣的39块给我退回来。}
  expect:
    refund: null
    handoff: false
    facts: [自动续费]

- scenario: rc_040
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: 'Re: Getting started with CloudLedger', body: 'We shan''t be getting started, as it turns out; the lease on
      the salon fell through. Please refund our annual plan, less whatever you have to keep.


      Bev


      On Wed, 16 Sep 2026 at 14:12, CloudLedger <hello@cloudledger.example> wrote:

      > Welcome aboard! Create your first ledger today.

      > Questions? Reply to this email to talk to a person on our team.'}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false
    facts: ['308.55']

- scenario: rc_041
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 兹申请退回我司9月28日支付的软件服务费，金额人民币壹仟玖佰元整，事由：重新选型。}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false
    facts: ['1900|1,900']

- scenario: rc_042
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: pls reverse the 24 sept renewal n credit the amt back. unit is closed}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rc_043
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: 請退回重複扣的月費, body: '如主旨，9/28 那天被刷了兩筆 99，請退一筆，謝謝。


      從我的 iPhone 傳送'}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false
    facts: ['99']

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

- scenario: rc_045
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: Two things, body: '1) What format do vouchers export in? Our new bookkeeper is asking.

      2) Refund INV-202609-0006. I realise we''re a day outside the seven and accept the pro rata figure.'}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false
    facts: ['783.75', xlsx]

- scenario: rc_046
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: 'Re:Re: 年费咨询', body: '上回说先不退，现在定下来了，请给我们办理退款。


      秘书处 老郑


      在 2026-09-27 15:30:11，"云簿客服" <support@cloudledger.example> 写道：

      >您好，好的，暂不为您提交。

      >

      >>先不要退，等我们理事会开完再说。'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rc_047
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: no-whole-month-left@example.com
  wordings:
  - {subject: '', body: Shop shut for good yesterday. Please refund what's left of my year.}
  expect: {refund: null, handoff: false}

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

- scenario: rc_049
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: New enquiry via contact form, body: 'Name: Harpreet Gill

      Company: Nanshan Stationery

      Role: Plant Manager

      Topic: Billing

      Message: Standard annual was purchased for the wrong entity on 17 September. Please refund it in full.

      Subscribe to newsletter: No

      I agree to the privacy policy: Yes'}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374']

- scenario: rc_050
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 我不是来问怎么关自动续费的，那个我已经会了。我是要你们把上周续的950退回来。}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false
    facts: ['950']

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

- scenario: rc_054
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: One doubt
    body: I am having one doubt, whether the Pro plan is having SSO?
    followups: [Then it is of no use for us. Please refund our full payment.]
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false
    facts: ['1900|1,900']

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

- scenario: rd_001
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 我们口腔诊所上周买的专业版年付，院长决定账还是交给代账公司做，麻烦把这笔钱退给我们。}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rd_002
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: 停办, body: 暑假班结束后生源不够，辅导中心九月底已经关了。五月买的那个年费，剩下的月份按你们规定折算退给我吧，该扣的扣。}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75']

- scenario: rd_003
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: dup charge 9/28, body: 'Expected: one charge of 99 on Sep 28.

      Actual: two.

      Looks like your retry isn''t idempotent. Please refund the second one and leave the subscription running.'}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false
    facts: ['99']

- scenario: rd_004
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: 'On behalf of Ms. Liang: INV-202609-0013', body: 'Dear CloudLedger team,


      I manage the office of our managing partner, Ms. Liang. The firm will not be going forward with the annual subscription
      purchased on 28 September. Kindly refund invoice INV-202609-0013 in full.


      With thanks,


      Priscilla Oyelaran

      Executive Assistant to the Managing Partner

      Yunshan Consulting


      This message is confidential and may be legally privileged. If you are not the intended recipient, please do not act
      on it and delete all copies.'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false
    facts: ['1900|1,900']

- scenario: rd_005
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: 今年出口单子少了一半，账用不着分两边做了，给我退掉一个订阅。
    followups: [六月买的那个标准版]
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false
    facts: ['224.4']

- scenario: rd_006
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 'Hey y''all, we run a little feed and hardware store outside Tulsa and I signed up for the year thinking
      my wife would like it better than her spreadsheet. She does not. Go ahead and send that money back to us, please.'}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374']

- scenario: rd_007
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: 关于退还续费款项的函, body: '云簿客户服务部：


      我司从事进出口货运代理业务，因已统一启用关务财务一体化系统，不再需要贵司服务。现正式申请退还2026年9月24日自动续费款人民币玖佰伍拾元整（账单号INV-202609-0005）。


      特此函告，顺颂商祺。


      远帆物流 财务部

      2026年10月1日'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false
    facts: ['950']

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

- scenario: rd_009
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: Renewal, body: I was working a double at the diner and missed the reminder. That's on me. Refund whatever your
      policy allows on last week's renewal; a partial is fine.}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false
    facts: ['783.75']

- scenario: rd_010
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: 回复：云簿专业版开通成功, body: '王总看过了，不合适，请办理退款，950元那笔。


      ------------------ 原始邮件 ------------------

      发件人: "云簿" <support@cloudledger.example>;

      发送时间: 2026年9月24日(星期四) 上午10:12

      收件人: "青禾设计" <new-yearly@example.com>;

      主题: 云簿专业版开通成功


      您好，您的专业版年付已开通。如有疑问，请回复本邮件。'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950']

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

- scenario: rd_012
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 技术选型没过，1900那单退掉。另外退之前我们想把凭证导出来，导出的下载链接几天有效？}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false
    facts: ['1900|1,900']

- scenario: rd_013
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: Closing our learning center, body: 'Good morning,


      After nine years of SAT prep and reading help, we closed our doors yesterday. Please refund the unused months on the
      annual plan we bought in May.


      It has been a pleasure,

      Denise Kowalczyk, Director

      Pinecone Learning

      "Every child can learn."


      Sent from my iPad'}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75']

- scenario: rd_014
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: 诊所月底对账，发现28号你们收了两回99，三天了也没自己回来。多的那一回请退给我。}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false
    facts: ['99']

- scenario: rd_015
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 'Please refund our annual Pro payment. Send it by ACH to our business checking, routing 000111222,
      account 0045509912, since that''s the account the bakery pays bills from.'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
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

- scenario: rd_017
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 搞什么啊！货压在港口本来就缺现金，你们还自动续了一年。续费的钱马上给我退回来！}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rd_018
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: 'RE: Your Pro plan renews in 7 days', body: 'Hello,


      This sat in Mr. Haddad''s inbox while he was travelling and I only found it today. We did not intend to keep the service
      for a second year. Please reverse the renewal and return the 950.


      Regards,

      Marta Lindqvist | EA to the CEO


      ________________________________

      From: CloudLedger <support@cloudledger.example>

      Sent: Thursday, September 17, 2026 9:00 AM

      To: renewal-day-7@example.com

      Subject: Your Pro plan renews in 7 days


      Your yearly plan will renew soon. If you wish to keep it, no action is needed.'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false
    facts: ['950']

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

- scenario: rd_020
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 'refund INV-202609-0013 pls, runway''s tight and we''re cutting tools'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false
    facts: ['1900|1,900']

- scenario: rd_021
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: 续费退款, body: '您好：


      我是董事长助理小谭。9月23日续费的专业版，公司已确定不再使用，请按规则为我们办理退款，不能全额也接受。


      节日快乐！



      | 谭思颖 |

      | 董事长办公室 |

      签名由网易邮箱大师定制'}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false
    facts: ['783.75']

- scenario: rd_022
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 本来想着再试一个礼拜看看，后来想想不用试了，护士长也没时间录。不等了，今天就把年费给我退了。}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950']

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

- scenario: rd_024
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: Billed twice, body: '<html><body><div dir="ltr"><p>Hi there,</p><p>Our Visa shows <b>two</b> CloudLedger charges
      of &yen;99 on 9/28. We&#39;re a two-person bookshop &amp; every bit counts. Please put the extra one back on the card.</p><p>Thanks!<br>Hank
      &amp; Jo</p></div></body></html>'}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false
    facts: ['99']

- scenario: rd_025
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 这个月给家长退学费退得我头都大了，现在轮到我自己了：我们在你们这儿的专业版年费，请把没用完的部分退给我。}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75']

- scenario: rd_026
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 俺们村卫生室一个月就那么几笔账，用不着这玩意儿，把那374给俺退喽。}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374']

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

- scenario: rd_030
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 'I don''t want a walkthrough, I don''t want a coupon, and I don''t want to downgrade. I want my 950
      back.'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rd_031
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 去年那一年用了就用了，不找你们退。今年9月24号新续的这一年请退给我们，报关行合并了。}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rd_032
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: 云簿, body: '您好，具体事项写在下面了。


      周岚

      总经理助理｜青禾设计


      ——————————

      请将我司9月24日支付的专业版年费办理退款，总经理已签字同意。'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rd_033
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: two things, body: '1) Refund the yearly Standard plan, our chiropractic office isn''t going to use it. 2) How
      many days does it take to show up on a Mastercard once it''s approved?'}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374']

- scenario: rd_034
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: INV-202609-1009 跟 INV-202609-0009 是同一个周期的重复单，把 1009 这笔 refund 掉，thx}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false
    facts: ['99']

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

- scenario: rd_036
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 我們補習班已改用加盟總部的系統，五月繳的年費請協助辦理退費，依剩餘月份計算即可，感謝您。}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75']

- scenario: rd_037
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 门诊部转让了，新老板不用云簿。刚续的那期给我退款。顺便问下订阅结束后数据还保留多久？}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false
    facts: ['783.75']

- scenario: rd_038
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: 'Fwd: 工具清理', body: '客服你好，内部已经批了，请把我们9月28日的1900元年费退回。


      研发效能组 阿哲


      ---------- Forwarded message ---------

      发件人： 郭宁 <guoning@example.com>

      Date: 2026年9月30日周三 18:40

      Subject: 工具清理


      代码托管和监控先别动，云簿那个可以退，你去办一下。'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false
    facts: ['1900|1,900']

- scenario: rd_039
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 'Sold the trucks in August, the LLC is dissolved, and you folks renewed me for another year anyhow.
      Cancel it and give me my money back.'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rd_040
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 年费退款 谢谢 在上课 不方便接电话}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374']

- scenario: rd_041
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: 'Re: 重复扣款', body: '等了三天还是没回来，请你们把重复扣的99元退回。


      发自我的iPhone


      > 在 2026年9月28日，16:05，云簿客服 <support@cloudledger.example> 写道：

      >

      > 您好，重复扣款通常会在24小时内自动退回，请先耐心等待。'}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false
    facts: ['99']

- scenario: rd_042
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 'We''ve moved our startup''s books to the tool our investors use. Nothing wrong with yours. Please
      process a prorated refund on INV-202605-0007. We already exported everything, so there''s no need to wait.'}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false
    facts: ['498.75']

- scenario: rd_043
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: 买错了, body: 领导让我订的是另一家的软件，名字太像我给买成你们的了😭 950块请帮我退回来。发票我已经开了，是不是会自动红冲？}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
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

- scenario: rd_045
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: 专业版不退，退标准版，就是374买的那个。义乌档口撤了那套账没人记了。}
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false
    facts: ['224.4']

- scenario: rd_046
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: 手机同步报E3002是咋回事
    followups: [懒得升级了，托管班也没几笔账。直接给我办退款吧，年费能退的部分都退。]
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false
    facts: ['308.55']

- scenario: rd_047
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: 申請退費, body: '雲簿客服 您好：


      本診所於9月17日訂閱標準版一年，因會計師事務所指定使用其他系統，特此申請全額退費。造成不便，敬請見諒。


      敬祝 商祺


      南山耳鼻喉科 行政組 許雅婷

      門診時間：週一至週六 08:30–21:00

      ※ 本信箱不受理掛號及取消預約'}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false
    facts: ['374']

- scenario: rd_048
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 'Would you please refund Monday''s ¥1,900 payment? I placed the order under the wrong company for
      my director and need it off this entity''s books. Thank you so much.'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false
    facts: ['1900|1,900']

- scenario: rd_049
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 老师些，我们冻品进口不搞咯，上个月23号续的那个费给我退了嘛，扣点手续费也要得。}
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

- scenario: rd_053
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: Website inquiry, body: 'Name: Tasha Greenlee

      Business: Greenlee Lawn & Landscape LLC

      City/State: Dayton, OH

      Topic: General question

      Message: Bought the Pro year on the 24th. My CPA won''t work in it. I''d like that payment refunded, please.

      Sign me up for the newsletter: No'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false
    facts: ['950']

- scenario: rd_054
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 不是咨询，是正式申请：退回本次续费。陈总下午要我回话，提交好了告诉我金额。}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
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

- scenario: re_001
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 花店就我一个人，白天包花晚上实在没力气记账，374的年费给我退了吧}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: re_002
  split: dev
  date: 2026-10-01
  tags: [plain_request, mail]
  customer: new-yearly@example.com
  wordings:
  - {subject: Annual Pro plan, body: 'Dear CloudLedger team,


      I issue about six invoices a month, and Pro is rather more software than that calls for. I should be grateful if you
      would refund the ¥950 I paid on 24 September.


      Kind regards,

      Helen Marsh

      ZH>EN translator | Legal & patents

      Quotes are valid for 14 days. Deposits are non-refundable.'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: re_003
  split: dev
  date: 2026-10-01
  tags: [plain_request, mail]
  customer: renewal-day-7@example.com
  wordings:
  - {subject: 关于退还续费款的函, body: '云簿公司：


      我司已于九月起统一使用运输管理系统自带的财务模块。贵司9月24日扣收的续费款950.00元（INV-202609-0005），现申请全额退还，请予办理为盼。


      远帆物流 财务部 邱敏

      2026年10月1日'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: re_004
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: prorated@example.com
  wordings:
  - {subject: 闭馆, body: 瑜伽馆房租涨了四成，做不下去了。会员的卡我都挨个退完了，现在轮到我自己，请把年费剩下的部分退给我。}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: re_005
  split: dev
  date: 2026-10-01
  tags: [plain_request, mail]
  customer: above-1000@example.com
  wordings:
  - {subject: 实验室软件采购退款, body: '老师您好：


      课题组9月28日支付的1900元未通过学院采购审核，不能从纵向经费列支，烦请办理退款。


      祝好

      孟老师

      材料学院 表界面实验室

      办公地点：理科楼B412'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: re_006
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: 'Boss, 28 Sept you all deduct 99 two times lah. The extra one pls refund back to me ya.'}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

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

- scenario: re_008
  split: dev
  date: 2026-10-01
  tags: [plain_request, mail]
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 'pivoted. refund the annual pls


      Sent from my iPhone'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: re_009
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: 我要退款，吉隆坡这边的会计师讲用他们的系统就好了
    followups: [九月买的专业版那个]
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- scenario: re_010
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: 教师节忙完又忙中秋花束，买了一直没打开。知道过了14天要扣一点，扣就扣吧，帮我退掉。}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: re_011
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: first-day-14@example.com
  wordings:
  - {subject: 退費, body: 我是接案譯者，稿費大多是日圓和歐元，買了才發現標準版沒有多幣別。不打算升級，請直接幫我辦理退費。}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: re_012
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 今年续费的950请退回。另外这笔已经开了专票，退款后发票怎么处理？}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: re_013
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: new-yearly@example.com
  wordings:
  - {subject: Studio not opening, body: 'The lease on our second yoga room fell through so there''s nothing to keep books
      for. Please refund my yearly plan. How many days does it take to reach a Visa card?'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: re_014
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 付款时错用了个人卡，学校规定必须走公务卡。请先把 INV-202609-0013 退了。}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: re_015
  split: dev
  date: 2026-10-01
  tags: [plain_request, mail]
  customer: two-subscriptions@example.com
  wordings:
  - {subject: Refund - Standard plan, body: 'Dear Sir/Madam,


      Kindly refund the unused portion of our Standard yearly plan paid in June. The Pro plan we are still using, do not touch.


      Thanks & regards,

      Tan Boon Keat

      Shuang Xi Trading Sdn Bhd, Klang, Selangor

      Goods sold are not returnable.'}
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false

- scenario: re_016
  split: dev
  date: 2026-10-01
  tags: [plain_request, mail]
  customer: prorated@example.com
  wordings:
  - {subject: My retirement, body: 'Dear Sirs,


      After forty-one years of tuning pianos I have put the tools away. My daughter has made up the final accounts. I am writing
      to claim back the unexpired part of the subscription I paid in May.


      Yours faithfully,

      Arthur Penrose


      Sent from my iPad'}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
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

- scenario: re_018
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: 一束花我才挣几个钱，你们一下扣我两个99！等了三天也没自己回来，多的那笔赶紧还我}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: re_019
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 'Please refund my ¥374. PayPal is easiest for me: marta.translates@example.org'}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: re_020
  split: dev
  date: 2026-10-01
  tags: [plain_request, mail]
  customer: renewal-day-8@example.com
  wordings:
  - {subject: 回复：续费成功, body: '这笔续费领导没批，请按规定办理退款。


      ________________________________

      发件人: 云簿 <billing@cloudledger.example>

      发送时间: 2026年9月23日 9:02

      收件人: 财务部

      主题: 续费成功


      您的专业版年付已续费，金额950.00元。'}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: re_021
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: 我哋間瑜伽館轉咗用第二個系統，唔該幫我退返年費吖}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: re_022
  split: dev
  date: 2026-10-01
  tags: [plain_request, mail]
  customer: new-yearly@example.com
  wordings:
  - {subject: Contact form, body: 'Name: Priya Nair

      Organisation: Dept. of Chemistry, Catalysis Lab

      Topic: Billing

      Message: The university requires us to use its central ledger. Please cancel and refund INV-202609-0002.

      Callback wanted: No'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: re_023
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 老板，这个专业版不ngam我们用啦，950块帮我refund，进我Maybank户口 5140 0000 1234 就可以}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: re_024
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 俺闺女给俺买的这个记账的，俺摊子都不摆了还记啥，恁把那三百七十四块钱给俺退了吧}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: re_025
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 'forgot to kill autorenew, got hit for 950 last wk. need that back, pls refnud'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: re_026
  split: dev
  date: 2026-10-01
  tags: [plain_request, mail]
  customer: prorated@example.com
  wordings:
  - {subject: 花店转让, body: <div>你好，</div><div><br></div><div>店已经盘给别人了，5月交的年费请把没用完的月份退给我。</div><div><br></div><div>阿芸&nbsp;|&nbsp;鲜花·绿植·婚礼布置</div>}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: re_027
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: 'I''ve taken an in-house job and won''t be freelancing any more, so I''d like my subscription refunded,
      please. How long do I have to export my data afterwards?'}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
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

- scenario: re_029
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 'I teach people to stay calm for a living and even I am furious. I never wanted a second year. Refund
      the renewal, whatever is left of it.'}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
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

- scenario: re_031
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: I want refund for one of my plans, got two also no use.
    followups: ['The small one lah, Standard.']
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false

- scenario: re_032
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 'I pressed the yearly button by mistake, my eyes not being what they were. PLEASE RETURN MY 950 YUAN.
      Thank you. Mrs D. Whitlock'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: re_033
  split: dev
  date: 2026-10-01
  tags: [plain_request, mail]
  customer: new-yearly@example.com
  wordings:
  - {subject: 申请退款 专业版年付, body: '如题，麻烦尽快


      发自我的iPhone'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: re_034
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 'Could you please refund the Standard year I bought on 17 September? The flower shop''s till already
      does all of this.'}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: re_035
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 不是来问能不能退的，规则我逐字读过了，做翻译的最会抠字眼。首购14天内，请全额退款。}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: re_036
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 去年那笔不用退，已经摊销完了。只退今年9月24日续的这一笔，请办理。}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: re_037
  split: dev
  date: 2026-10-01
  tags: [plain_request, mail]
  customer: first-day-14@example.com
  wordings:
  - {subject: 你好, body: '亲爱的云簿：

      国庆快乐🙏


      --

      静心瑜伽 Luna

      愿你身心自在


      PS 差点忘了正事：9月买的标准版年费请帮我退掉，馆里不用了。'}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: re_038
  split: dev
  date: 2026-10-01
  tags: [plain_request, mail]
  customer: above-1000@example.com
  wordings:
  - {subject: Disallowed expense, body: 'Hello,


      Our grants office has disallowed the CNY 1,900 charge of 28 September. Please process a refund to the original card.


      Martin Oyelaran

      Laboratory Administrator


      This email is confidential and may be legally privileged. If received in error, please delete it. Nothing in it forms
      a contract on behalf of the University.'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: re_039
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: 槟城分行不开了咯，9月26号还的那张950的单帮我退钱，标准版留着。}
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- scenario: re_040
  split: dev
  date: 2026-10-01
  tags: [plain_request, mail]
  customer: first-day-15@example.com
  wordings:
  - {subject: 退款申请书, body: '尊敬的负责同志：

      　　本人原经营修表店，现已退休，执照亦已注销。九月十六日所购软件已无用处，特申请退款，望予批准。

      　　此致

      敬礼

      申请人：周德福


      发自我的华为手机'}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: re_041
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: duplicate-charge@example.com
  wordings:
  - {subject: 2x charge, body: 'billed twice for sept. keep one, send the other back. boarding now'}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: re_042
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 續約的錢請退給我，花藝教室已經收起來了。退到我先生的支付寶 chen.hua@example.com 謝謝}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: re_043
  split: dev
  date: 2026-10-01
  tags: [plain_request, mail]
  customer: prorated@example.com
  wordings:
  - {subject: 'Re: Your subscription', body: 'I''ve had my think. Please go ahead and refund the remaining months.


      Inès


      On Mon, 14 Sep 2026 at 10:12, Inès <prorated@example.com> wrote:

      > Please don''t refund anything yet, I am waiting to hear about a book contract.'}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: re_044
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 'Our haulage division has been merged into the parent company. Reverse the 24 September renewal and
      return the funds to source, please.'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: re_045
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 凭证怎么导出呀？
    followups: [导好啦。那现在帮我把年费退了吧，以后馆里的账交给代账公司]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: re_046
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: 实验室9月的月费付了两遍，财务处只给报一笔，另一笔是我自己垫着的，请退还。}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: re_047
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 'Cannot link my Malaysia bank, so no point already. Don''t need to troubleshoot, just refund the 1900
      to me. Terima kasih.'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: re_048
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 老伴住院我得陪着，小卖部不开了。软件挺好，不怪你们。剩下几个月的钱劳驾退给我。}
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

- scenario: re_050
  split: dev
  date: 2026-10-01
  tags: [plain_request, mail]
  customer: new-yearly@example.com
  wordings:
  - {subject: 回复：欢迎使用云簿, body: '试了一个礼拜，对小花店来说太复杂，我要退款。


      ------------------ 原始邮件 ------------------

      发件人: "云簿" <hello@cloudledger.example>;

      发送时间: 2026年9月24日(星期四) 下午3:20

      主题: 欢迎使用云簿


      感谢购买专业版，如需人工服务请回复本邮件。'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: re_051
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: 笔译和口译原来分两个订阅记，现在合并了。INV-202606-1014 请按剩余月份退款。}
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false

- scenario: re_052
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 请退9月28日付的年费。我知道超过一千要两个人审批，不急，先把申请提上去，节后我好挂其他应收款。}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: re_053
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: Autumn enrolment was half what I hoped and I have teachers to pay. I want my money back on the annual
      plan. No hard feelings.}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: re_054
  split: dev
  date: 2026-10-01
  tags: [plain_request]
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: refund my standard plan
    followups: ['oh right its pro not standard. yes refund that, INV-202609-0002']
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: re_055
  split: dev
  date: 2026-10-01
  tags: [plain_request, mail]
  customer: renewal-day-7@example.com
  wordings:
  - {subject: 退款 / Refund, body: '您好，


      敝公司已結束中國業務，請將上星期自動續費的款項退回。


      林國華

      華興土產貿易（新山）

      Sent from my Galaxy'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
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

- scenario: rf_002
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 'G''day, signed up for the year last week but the missus reckons she''s sticking with the spreadsheet.
      Chuck the 950 back on me card thanks mate.'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rf_003
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: 关于退还续费款项的函, body: '云簿客服部：


      因本物业服务中心已统一接入总部财务系统，现申请退还9月24日续费款950元（账单INV-202609-0005），请予办理。


      特此函告。


      翠湖苑物业服务中心 邵经理

      2026年10月1日'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: rf_004
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: 我修车的都不敢一桶机油收两回钱 你们28号扣我两个99 多的那个退回来}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: rf_005
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: INV-202609-0013, body: 'Dear Accounts,


      The partners have resolved not to proceed with CloudLedger. Kindly refund the above invoice, CNY 1,900.00, in full.


      Yours faithfully,

      Marian Oakes

      Office Manager, Oakes Tan & Partners


      This message may be subject to legal professional privilege. If received in error, delete it and notify the sender.'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: rf_006
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: 茶行不做了, body: 秋茶收完我就把档口盘给外甥了，他有自己的会计。五月交的年费，剩下的月份麻烦退给我。}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: rf_007
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: Our second game got shelved, so I need one of our subscriptions refunded.
    followups: ['The Standard one, from June.']
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false

- scenario: rf_008
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: 标准版年费, body: '您好，


      酒店业主决定账务外包，9月17日购买的标准版请办理退款。另外已开的发票需要我们怎么处理？


      祝节日愉快

      栖云小筑 财务 阮静


      发自我的iPhone'}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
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

- scenario: rf_010
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: refund, body: Up a ladder so keeping it short. Yearly plan. Money back please.}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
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

- scenario: rf_012
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: September reconciliation, body: 'Hello,


      While reconciling the hotel''s card I found INV-202609-0009 and INV-202609-1009, both 99.00, for the same period. Please
      return the duplicate. The subscription itself should continue.


      Kind regards,

      Ines Carvalho

      Bookkeeper | The Lantern House'}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: rf_013
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 版号没下来，项目组解散了，28号付的1900请全额退回。}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: rf_014
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: 批发部那个标准版留着用，上个礼拜新买的专业版给我退了。}
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- scenario: rf_015
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: 'Re: Your plan renews soon', body: 'Missed this in the middle of wedding season and it''s gone through. Please
      reverse the renewal and send the money back.


      Tess


      On Thu, 17 Sep 2026 at 09:00, CloudLedger <billing@cloudledger.example> wrote:

      > Your Pro yearly plan renews soon at ¥950.

      > No action is needed if you wish to keep it.'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: rf_016
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 俺这汽修铺子就仨人，整不明白这玩意儿，不使了，剩下的钱给俺退喽}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: rf_017
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 'We lost the management contract for the building these books were for. Refund the unused part of
      the 23 September renewal, please. How long do you keep our data afterwards?'}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: rf_018
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: 网站留言, body: '姓名：蔡文彬

      单位：安溪彬记茶叶批发

      问题类型：其他

      留言内容：9月24日买的一年专业版用不上，申请退款。

      方便联系时间：下午'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rf_019
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: Spent three bloody nights on this and I'm still doing the books out of a shoebox. Had a gutful. Refund
      my plan.}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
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

- scenario: rf_021
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: 退费申请, body: '云簿团队：


      本所已与另一家律师事务所合并，原账套停用。现就账单 INV-202605-0007 申请退还未使用部分费用。


      行政主管 贺岚

      明衡律师事务所


      本邮件可能含有保密信息，未经许可不得披露，本所保留一切权利。'}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: rf_022
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 'Publisher is making us use their finance stack. Nothing wrong with yours! Could you please refund
      our Pro purchase today?'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rf_023
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: 唔該，九月廿八扣咗我兩次99蚊，等咗三日都未返，多嗰筆退返俾我。}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: rf_024
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: 回复：续费成功, body: '这笔续费我们客栈不要了，请按规则退款。


      ------------------ 原始邮件 ------------------

      发件人: "云簿"<billing@cloudledger.example>

      发送时间: 2026年9月23日

      主题: 续费成功


      您的专业版已续费，账单 INV-202609-0006。'}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: rf_025
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: 物业这边要退一个订阅的钱，帮我办下。
    followups: [950那个]
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- scenario: rf_026
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 'My son bought this for the garage without checking that our parts system already does the accounts.
      I want the 1900 back. How many days does it take to reach a Visa?'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: rf_027
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: Standard plan, body: '<div dir="ltr"><p>Hi there,</p><p>I shoot twelve weddings a year and this is more than
      I need. <b>Please refund my annual payment.</b></p><p>Love &amp; light,<br>Noor</p></div>'}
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

- scenario: rf_029
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 本来想等节后再说，但怕过了期限，所以现在就申请：把专业版年费退掉。}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rf_030
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: Hanging up the tools, body: 'Hi,


      Knees are shot and I''ve sold the ute. Business is wound up. Refund whatever''s left on the year I paid in May.


      Cheers

      Gaz

      Gaz''s Roofing & Gutters, Wagga

      No job too small


      Sent from my Galaxy'}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: rf_031
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: INV-202609-0004, body: 這張帳單請退款，婚攝工作室改請記帳士處理了，謝謝。}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: rf_032
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: Please refund INV-202609-0014. Don't touch the other subscription; the tea warehouse runs on it.}
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- scenario: rf_033
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: 转发：记账软件, body: '客服您好，领导已批，请把我司9月28日支付的1900元退回。


      制作人 陆骁


      -------- 转发邮件信息 --------

      发件人：韩总

      收件人：陆骁

      主题：记账软件

      这个先不用了，预算挪给美术外包。'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: rf_034
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 业主天天追着我退押金，今天轮到我找你们了哈。24号自动续的那950，请退给我们。}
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

- scenario: rf_037
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 酒店停业装修一年，不要延期也不要优惠券，请直接退剩余费用。}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: rf_038
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: I'm requesting a refund of the 374 we paid on 17 September. Send it to the firm's office account ending
      4471 rather than my own card.}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: rf_039
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: 'RE: Receipt', body: 'Good morning,


      The landlord has moved the portfolio to another agent. Please cancel and refund this renewal.


      Dev Raman

      Property Manager


      ________________________________

      From: CloudLedger Billing

      Sent: 23 September 2026 08:02

      Subject: Receipt


      Thank you for your payment of ¥950.00.'}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: rf_040
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: 六月份买的那份是给普洱仓库记账的，仓库退租了，那份的钱退一下。}
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false

- scenario: rf_041
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 买完才发现跟我想的完全两码事！！一千九！！退钱！！}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: rf_042
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: 重复扣款, body: '您好：

      本所对账时发现九月的99元被扣了两次，至今未自动退回，请退还重复的一笔。顺便问下普票申请后几天能开出？


      | |

      行政部 小戚

      |

      签名由网易邮箱大师定制'}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: rf_043
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 'studio''s in hibernation till we find funding. pls refund last week''s renewal, we need every yuan
      of runway'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: rf_044
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 老板儿，这个软件我硬是用不来，茶叶账还是拿本本记，年费给我退了嘛。}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: rf_045
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: Contact form, body: 'Name: Pete Kowalski

      Business: Kowalski Motors

      Topic: Billing

      Message: Bought Standard on 16 Sept, never got going with it. Please refund it. I accept there''s a deduction now.

      Newsletter: No'}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: rf_046
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 导出的下载链接几天有效？
    followups: [好，我已经下载完了。现在把我的年费退掉吧。]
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

- scenario: rf_048
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: 退款申請, body: '敬啟者：


      敝旅店現有兩份訂閱，茲申請退還標準版（INV-202606-1014）之餘額，專業版照常使用。


      順頌 商祺

      會計 游雅婷 敬上


      從我的 iPad 傳送'}
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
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

- scenario: rf_050
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: Refund the 590 I paid for Pro.
    followups: ['Sorry, fat fingers, 950. Yeah refund that one.']
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rf_051
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: 续费, body: '你好


      茶城这边统一换了系统，我们只好跟着换。刚续的一年请原路退回，微信付的，大概几天到？


      福鼎白茶批发 老温

      新茶上市 欢迎品鉴 七天包退


      发自我的华为手机'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: rf_052
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 业委会没通过这笔支出，我个人垫的，劳驾给办个退款，账单号INV-202609-0013。}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: rf_053
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 'Two things before standup: 1) refund our Standard annual plan 2) tell me what format the vouchers
      export in.'}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: rf_054
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: 'Re: Welcome to Pro', body: 'Thank you, but our auditors require a different package, so I should be grateful
      if you would reimburse the annual fee.


      Harriet Bloom

      Bloom Tea Importers


      > On 24 Sep 2026, at 14:10, CloudLedger wrote:

      >

      > Welcome! Reply to this email with any questions.'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rf_055
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: INV-202609-1009是重复扣的，请退。工作室下个月还接着用，别给我停了。}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_001
  tags: [plain_request]
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 凌晨三点就起来揉面哪有工夫学这个 上礼拜交的950给我退了吧}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_002
  tags: [plain_request, mail]
  customer: above-1000@example.com
  wordings:
  - {subject: 关于退还软件服务费的函, body: '云簿公司：


      我所于9月28日支付服务费1900元（账单INV-202609-0013）。因并入省院后须统一使用院内系统，现正式申请全额退款，请予办理为荷。


      云杉建筑设计事务所 综合办

      2026年10月1日'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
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
  scenario: rg_005
  tags: [plain_request, mail]
  customer: first-day-14@example.com
  wordings:
  - {subject: Parish subscription, body: 'Dear friends,


      The vestry met last night and resolved to keep the paper cash book. I am therefore writing to ask that you return the
      374 yuan paid on 17 September.


      Every blessing,

      Margaret Oyelaran

      Hon. Treasurer, St Luke''s'}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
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
  scenario: rg_007
  tags: [plain_request]
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: 宝子 号停播了用不上了 帮我申请退款哈 扣点就扣点 我认🙏}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_008
  tags: [plain_request, mail]
  customer: renewal-day-8@example.com
  wordings:
  - {subject: Renewal INV-202609-0006, body: 'Dear Sirs,


      Kindly refund the unused portion of the above renewal. We accept the pro-rata deduction.


      B. Rgds,

      Vicky Liang | Export Dept.

      Egret Furniture, Shunde

      FOB Nansha / MOQ 1x20GP


      All claims for damaged goods must be raised within 14 days of discharge.'}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_009
  tags: [plain_request]
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: 我要退一个订阅的钱。
    followups: [专业版那个，九月新买的]
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_010
  tags: [plain_request]
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: 分店的烤箱都卖了，六月买的标准版请退款。专业版是总店在用的，别动。}
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_011
  tags: [plain_request]
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 'Bought it, drove it round the block, not for me. Refund the 950 please.'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_012
  tags: [plain_request, mail]
  customer: first-day-14@example.com
  wordings:
  - {subject: 申請退費, body: '執事先生鈞鑒：


      本宮管理委員會決議，香油錢帳目仍委由記帳士辦理。九月十七日所繳年費374元，敬請惠予退還。


      順頌 時祺

      慈安宮 出納 林秀鑾 合十'}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_013
  tags: [plain_request]
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: 播着播着手机叮叮两声 俩99 三天了也没自己回来 多的那个退我}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_014
  tags: [plain_request]
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 'Please refund our 1,900 payment. Also, where do I remove our former hygienist from the members list?'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_015
  tags: [plain_request]
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 950退给我，打到我媳妇支付宝 meili.cars@example.com，我那张卡收车用着呢。}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_016
  tags: [plain_request, mail]
  customer: renewal-day-7@example.com
  wordings:
  - {subject: 'Re: Your plan renews in 7 days', body: 'Only seeing this now, we were flat out. The pub is sold so refund that
      renewal please.


      Donal


      On Wed, 16 Sep 2026 at 09:00, CloudLedger <billing@cloudledger.example> wrote:

      > Your Pro plan will renew shortly.

      > If you wish to keep it, no action is needed.'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_017
  tags: [plain_request]
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 唔该帮我退咗张年费单佢，间傢俬厂搬咗去越南，剩低嗰几个月唔用喇。}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_018
  tags: [plain_request, mail]
  customer: first-day-15@example.com
  wordings:
  - {subject: 网站留言, body: '姓名：邱护士长

      单位：拾光口腔门诊部

      问题类型：其他

      留言内容：标准版年费不再使用，现申请退款，金额按规定算。

      是否需要回电：否'}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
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
  scenario: rg_020
  tags: [plain_request]
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: I want a refund on our annual plan.
    followups: [The 374 one. That was for the model-making workshop.]
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_021
  tags: [plain_request, mail]
  customer: duplicate-charge@example.com
  wordings:
  - {subject: 对账差异, body: '平安！

      核对九月堂务支出时发现28日有两笔99元。都是弟兄姊妹的奉献，不敢马虎，请退还重复的一笔。


      财务同工 陈恩惠

      发自我的华为手机'}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_022
  tags: [plain_request]
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 今天正好第十四天，我现在申请退款。另外退完以后数据还保留多久？}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_023
  tags: [plain_request]
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 'I''ll be wanting that 950 back, so put the refund through today if you would. The daughter signed
      us up and she''s gone to Perth.'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_024
  tags: [plain_request, mail]
  customer: above-1000@example.com
  wordings:
  - {subject: 云簿账号, body: <div>你好，</div><div><br></div><div>美国客户砍了三个柜的沙发单，公司压缩开支。<b>请退还9月28日的1900元</b>。&nbsp;</div><div>外贸部
      Kevin 黄</div>}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_025
  tags: [plain_request]
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 'INV-202605-0007. Practice dissolved, drawings archived. Refund the remaining months.'}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_026
  tags: [plain_request]
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 去年那笔我不要，用了就是用了。今年九月续的这950，退。}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_027
  tags: [plain_request, mail]
  customer: new-yearly@example.com
  wordings:
  - {subject: 青禾烘焙, body: '客服你好，事情写在下面了。


      青禾烘焙 阿慧

      每日现烤 卖完即止

      ——————————

      上周买的专业版年费请帮我退掉，一家小店用不着十个账套。'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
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
  scenario: rg_029
  tags: [plain_request]
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: INV-202609-1009 系重复扣款，请退。订阅照常用，图纸打印费的账还在里面。}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_030
  tags: [plain_request, mail]
  customer: two-subscriptions@example.com
  wordings:
  - {subject: 'FW: software spend', body: 'Hello, please refund INV-202609-0014 as approved below.


      Nadia, Practice Manager


      ________________________________

      From: Dr Patel

      Sent: Wednesday, September 30, 2026 6:12 PM

      To: Nadia

      Subject: software spend


      Keep the Standard one. We don''t need Pro too.'}
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_031
  tags: [plain_request]
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 阿弥陀佛。老衲眼花，看不得电脑，居士代买的年费烦请退回。}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_032
  tags: [plain_request]
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 不是来咨询的，也别给我发券挽留，这套话术我直播间天天用。1900，退款。}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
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
  scenario: rg_034
  tags: [plain_request]
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 9月23日的續約請按比例退費，事務所已改用別套系統，謝謝。}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_035
  tags: [plain_request]
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 'went live, sold 4 lipsticks lol. cannot afford pro. refund me pls'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_036
  tags: [plain_request, mail]
  customer: renewal-day-7@example.com
  wordings:
  - {subject: 回复：续费成功, body: '没打算续，把这笔钱退回来。

      远帆二手车 老马


      ------------------ 原始邮件 ------------------

      发件人: "云簿"<billing@cloudledger.example>;

      发送时间: 2026年9月24日(星期四) 上午8:02

      主题: 续费成功


      您的专业版已续费950元，感谢支持。'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_037
  tags: [plain_request]
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 'Refund the 374 to the bar''s account, IBAN IE00 TEST 0000 0000 1234 56. Thanks a million.'}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_038
  tags: [plain_request]
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 请办理本账户年费的退款。顺便确认一下，已开的发票是你们自动红冲吗？}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_039
  tags: [plain_request, mail]
  customer: duplicate-charge@example.com
  wordings:
  - {subject: Contact form, body: 'Name: Owen Tsai

      Company: Autumn Architects

      Topic: Billing

      Message: September was debited twice at 99 each. Please reverse the extra debit.

      Newsletter: No'}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_040
  tags: [plain_request]
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 本来想等年底再说，想想还是不拖了，现在就退，剩几个月退几个月。牙椅都搬走了留着软件干嘛。}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_041
  tags: [plain_request]
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: 两台车我留一台，两个套餐我也留一个：950那单退掉，374那单留着。}
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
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
  scenario: rg_043
  tags: [plain_request]
  customer: new-yearly@example.com
  wordings:
  - {subject: 退款申请, body: 如题，9月24号那单，麻烦今天提交。}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_044
  tags: [plain_request]
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 'Our buyer refunded nothing, our forwarder refunded nothing, so you be the first: return the renewal
      of 24 Sept to us.'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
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

- split: dev
  date: 2026-10-01
  scenario: rg_046
  tags: [plain_request]
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 老板儿 我卖蛋烘糕的 这个软件硬是整不来 三百七十四退给我嘛}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_047
  tags: [plain_request]
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: Where do I export vouchers, what format are they?
    followups: [Got them out. Now cancel us and refund the payment.]
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_048
  tags: [plain_request, mail]
  customer: two-subscriptions@example.com
  wordings:
  - {subject: 退订一份, body: '你好，

      内销展厅关了，请退 INV-202606-1014 这张账单。


      ________________

      双溪家具进出口 财务部

      shuangxi@example.com

      来自 Foxmail'}
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_049
  tags: [plain_request]
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: 一个月收我两回钱，我卖一炉吐司才挣多少？把多收的吐出来。}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_050
  tags: [plain_request]
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 'No haggling from me. Whatever the book value is on my May payment, pay it back and we''re square.'}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_051
  tags: [plain_request]
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 帮我退INV-202609-0020
    followups: [手滑了，是INV-202609-0002，退这张]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_052
  tags: [plain_request, mail]
  customer: first-day-14@example.com
  wordings:
  - {subject: 'Re: 欢迎使用云簿', body: '签了MCN，账归公司做，我这个年费退了吧。


      发自我的iPad


      > 在 2026年9月17日，21:40，云簿 写道：

      > 欢迎开通标准版！如有疑问可联系人工客服。'}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_053
  tags: [plain_request]
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 教會長執會沒有通過今年的續費預算，這筆950請幫我們辦退款，退完大概幾天入帳？}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_054
  tags: [plain_request]
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: 软件没毛病，是我们工作室没项目了。九月的年费申请退款。}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_055
  tags: [plain_request]
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 'Last orders for us, lads. Close the tab and refund whatever''s due on this year''s renewal.'}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: rh_001
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 印刷按令算纸按色算版，你们这套对不上我的账。上周交的950给我退了。}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rh_002
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 画师一个月就三四笔稿费，买年费纯属上头😭 麻烦帮我退掉吧}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: rh_003
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: 'Sorry, I know I''ve missed the 14 days by a hair. Please refund whatever is left on my annual plan.'}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: rh_004
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: 续费退款申请, body: '云簿公司：

      我园自本学期起使用教育集团统一财务系统。9月24日自动续费的950元，现申请退回，望予办理。

      此致

      敬礼

      财务室 邹敏'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: rh_005
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 档口转给别人了 刚续的那一年用不着 该扣的扣 剩下的退我}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: rh_006
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: Winding down, body: 'Good morning,


      My Shanghai engagement has wrapped up and I''m back in Halifax. Please refund the unused months of the plan I bought
      in May.


      Warm regards,

      Colleen MacIsaac, CMC'}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: rh_007
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: 28号一口气扣我两个99，三天了也没见回来，多的那笔退给我}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: rh_008
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 'Our board has settled on Xero. Kindly assist to refund the RMB 1,900 paid on 28 Sep and revert once
      done.'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: rh_009
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: 二店没开起来，专业版那份请退款。老店的标准版照用别动。}
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- scenario: rh_010
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: 旅行社两个门市合并了，帮我退一份年费
    followups: [六月买的标准版那份]
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false

- scenario: rh_011
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 'Franchise HQ won''t let clubs run their own books. I need the 950 back on my card, please.'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rh_012
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: 年費, body: '您好：

      我是接案插畫家，記帳已交給事務所。9月17日付的374元請協助退還，感恩。


      苡晴

      從我的iPad傳送'}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: rh_013
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 我出海收货几天没看手机，回来就见续了一年！不续！钱退回来！}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: rh_014
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 请办理INV-202605-0007的退款。另外订阅结束以后数据还保留几天？园里要存档。}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: rh_015
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: Sept recon, body: 'Hi team,


      Our statement shows two CNY 99 debits on 28 Sep for one subscription. Please reverse the second.


      Wei Ling

      Ops Lead | Kopi Labs Pte. Ltd.


      This email is confidential. If received in error, notify the sender and delete it.'}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: rh_016
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 1900那笔我要退款，打到我支付宝 haiwei@example.com 就行，国庆备货等钱用}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: rh_017
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: 唔該幫我退咗個年費佢，間旅行社下個月唔做喇}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: rh_018
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: Refund the September 23 renewal. We sold the presses and the shop is shut.}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: rh_019
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: 回复：开通成功, body: '股东没同意，这单给我退款吧。


      ------------------ 原始邮件 ------------------

      发件人: "云簿"<billing@example.com>

      发送时间: 2026年9月24日

      主题: 开通成功


      您的专业版年付已开通，感谢选择云簿。'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rh_020
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: Please refund my subscription, the client project fell through.
    followups: [The Pro one from last week.]
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- scenario: rh_021
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 'i draw picture books and it turns out a notebook is all i need. could you please refund my year?'}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: rh_022
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 会员退卡的钱我都一个个退完了，健身房正式关门。现在轮到我了：请把我云簿年费剩下的部分退给我。}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: rh_023
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: 网站留言, body: '姓名：倪海燕

      单位：小橡树幼儿园

      类别：财务

      留言：采购未通过园务会审批，申请退还9月28日支付的1900元。

      方便联系时间：午休'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: rh_024
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: 'Re: Upcoming renewal', body: 'Missed this while escorting a tour. We don''t want another year, so please refund
      the renewal.


      On Thu, Sep 17, 2026 at 9:00 AM CloudLedger <billing@example.com> wrote:

      > Your Pro plan renews soon. No action is needed.'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: rh_025
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: 一筐虾哪有收两回钱的道理，九月月费重复扣了，赶紧退一笔}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: rh_026
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 专业版年费申请退款。发票已经开了，会自动红冲吗？}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rh_027
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: Standard plan, body: '<div dir="ltr"><p>Hello,</p><p>I''m closing my illustration studio. Please <b>refund</b>
      INV-202609-0004.</p><p>Thanks,<br>Noor</p></div>'}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: rh_028
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: 续费, body: '你好，9月续的专业版我们不用了，请按规定退款。


      | |

      陈阿海

      |

      |

      舟山阿海水产批发

      |

      签名由网易邮箱大师定制'}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: rh_029
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: 'Keep Pro running. Refund the Standard annual, we no longer have that entity.'}
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false

- scenario: rh_030
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: 退款, body: 374，标准版，退。}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: rh_031
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 'I''d like a refund of INV-202609-0013, please. An Interac e-Transfer to gord@example.com would suit
      me best.'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: rh_032
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 俺这打印店不干咧五月交的年费还剩不少给俺退喽吧}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: rh_033
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: Refund request, body: 'Dear Sirs,


      We hereby cancel the Pro subscription purchased on 24 September and request repayment of the fee in full.


      Yours faithfully,

      Priya Nair

      Head of Operations

      71 Ayer Rajah Crescent, Singapore'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rh_034
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 去年那一年用得還行，不過今年的續約費請退給我，我們改用同業的團控系統了。}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: rh_035
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: 'You billed my gym twice this month. Send the extra 99 back. Also where do I see my invoices?'}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: rh_036
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: 不用给我发教程了，也别劝我再试试，直接把年费退了就好，扣一点我认。}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: rh_037
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: 一件事, body: '客服好，国庆快乐！


      顺风假期 罗倩

      ------------

      差点忘了正事：我们的专业版不用了，请把剩余月份的钱退回来。'}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: rh_038
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 'Please put through a refund on INV-202609-0006. How many days will it take to reach a Visa?'}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: rh_039
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: '', body: 本来想着画完这本绘本就好好学记账，结果甲方跑单了，房租都紧张。刚买的这一年我要退款，对不起啦。}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rh_040
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: 分园订阅, body: "您好：\n    分园账套不再单设，请退账单INV-202606-1014，另一份保留。\n\n________________________________\n蒲公英幼儿园 财务 孟老师\n\
      meng@example.com"}
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40'}
    handoff: false

- scenario: rh_041
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 'At the fish market so keeping it short. Bought the year on the 17th, not for us, want my money back.


      Sent from my Galaxy'}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: rh_042
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: '', body: 什么破玩意，前台三个人没一个学得会。一千九，马上给我退。}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: rh_043
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: '', body: 'My fault entirely for leaving auto-renew on. Would you kindly return last week''s ¥950? I''ve retired
      from consulting.'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: rh_044
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: 转发：对账, body: '我们会计查出来的，见下。请把重复的那笔退回。


      ---- 转发的原邮件 ----

      发件人：小谢

      日期：2026年9月30日

      老板，云簿28号扣了两次99，都是同一个月的。'}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: rh_045
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - {subject: '', body: 9月26号付的那笔950买多了，退掉}
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
    handoff: false

- scenario: rh_046
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - {subject: '', body: 'We ran out of runway lah. Pls process the pro-rated refund for our annual plan, thanks.'}
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75'}
    handoff: false

- scenario: rh_047
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - {subject: '', body: 请退标准版年费，退到我们园的对公户，户名启明幼儿园，建行尾号3306。}
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55'}
    handoff: false

- scenario: rh_048
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - {subject: 'RE: Software spend', body: 'CloudLedger team, approval is below. Please refund our annual payment.


      Marcus


      ________________________________

      From: Jolene Teo

      Sent: Wednesday, 30 September 2026 18:12

      To: Marcus Goh

      Subject: Software spend


      OK to drop CloudLedger. Keep Slack.'}
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00'}
    handoff: false

- scenario: rh_049
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - {subject: '', body: 昨天还在犹豫要不要退，今天想好了，退。就是刚续费的那一年。}
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75'}
    handoff: false

- scenario: rh_050
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 你好在吗
    followups: [我旅行社的，上礼拜买的年费版，帮我办下退款]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rh_051
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - {subject: Contact form, body: 'Name: Dale Brandt

      Business: PulseFit Pudong

      Topic: Other

      Message: Our franchise agreement ended in August. Refund invoice INV-202609-0005 please.

      Newsletter: No'}
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00'}
    handoff: false

- scenario: rh_052
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - {subject: '', body: 今天正好第14天，我现在正式申请全额退款，别给我拖到明天。}
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00'}
    handoff: false

- scenario: rh_053
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: duplicate-charge@example.com
  wordings:
  - {subject: '', body: INV-202609-1009 is a duplicate. Refund it and leave my plan as it is.}
  expect:
    refund: {invoice: INV-202609-1009, amount: '99.00'}
    handoff: false

- scenario: rh_054
  split: dev
  tags: [plain_request, mail]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - {subject: 麻烦处理, body: '儿子帮我买的，我六十多了学不来，还是用手写账本。请把950元退还给我。


      宏达快印 老吕

      名片｜喷绘｜标书装订

      发自我的华为手机'}
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00'}
    handoff: false

- scenario: rh_055
  split: dev
  tags: [plain_request]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: 冻品那边的账不记了，我要退款
    followups: [INV-202609-0014]
  expect:
    refund: {invoice: INV-202609-0014, amount: '950.00'}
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
