# Model-written, model-labelled tickets around the risky decisions.

- scenario: ra_151
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 找不到多币种在哪，年费给我退了吧。
    followups: [找到了，是我眼瞎😂 不退了，申请帮我撤掉。]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00', status: withdrawn}
    handoff: false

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

- scenario: ra_153
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: 这次续费我要退
    followups: [才七百八啊 那不划算 别退了 我用满这一年]
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75', status: withdrawn}
    handoff: false

- scenario: ra_154
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: 我要辦理年費退款，謝謝。
    followups: [不好意思，女兒說她會教我用。剛剛那筆退款請幫我取消，方案我要留著。]
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00', status: withdrawn}
    handoff: false

- scenario: ra_155
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: 年费退款
    body: '您好，请为我司办理1900元年费的退款。


      陆嘉宁'
    followups: ['抱歉，是我领会错了，领导要退的是另一家供应商。这个申请请作废，云簿我们照常用。


        陆嘉宁


        ------------------ 原始邮件 ------------------

        发件人: 陆嘉宁

        主题: 年费退款


        您好，请为我司办理1900元年费的退款。']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00', status: withdrawn}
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

- scenario: ra_157
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: 现在退能退多少？
    followups: [好，提交吧。, 等一下，校长说寒假班还开，账不能断。退款申请我撤回。]
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75', status: withdrawn}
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

- scenario: ra_159
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: 续费950请退回，我们换系统了。
    followups: [新系统上线推迟到明年了，钱不用退了，这一年我们还在你们这儿记。]
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: ra_160
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: Please refund my annual plan, work has dried up.
    followups: ['You won''t believe this, I just booked three weddings. Cancel the refund, I''m staying.']
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55', status: withdrawn}
    handoff: false

- scenario: ra_161
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 'Re: Refund request received', body: 'Hi,


      Please withdraw this. Our new bookkeeper knows CloudLedger and wants to keep it.


      Howard


      On Wed, Sep 30, 2026 at 4:40 PM CloudLedger Support <support@cloudledger.example> wrote:

      > Your refund request for INV-202609-0018 (¥950.00) has been submitted and is awaiting review.'}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: ra_162
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: Refund our unused months please.
    followups: ['Hang on, I didn''t realise that ends the subscription. I don''t want the refund after all. Leave everything
        as it was.']
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75', status: withdrawn}
    handoff: false

- scenario: ra_163
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: INV-202609-0005
    body: 'Dear Support,


      Kindly refund the above renewal.


      Priya Nair

      AP Clerk, Yuanfan Logistics'
    followups: ['Dear Support,


        I wrote too soon; the renewal was in the budget after all. Please disregard my refund request and do not process it.


        Priya Nair

        AP Clerk, Yuanfan Logistics


        From: Priya Nair

        Sent: Thursday, October 1, 2026 9:05 AM

        Subject: INV-202609-0005


        Kindly refund the above renewal.']
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00', status: withdrawn}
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

- scenario: ra_165
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: I'd like a refund of my Pro plan, please.
    followups: ['How long is the review?', 'You know what, moving my books again would cost me more than 950 in time. Call
        off the refund, I''ll stick with it.']
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rb_151
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: 这个我弄不来 给我退钱
    followups: [不退了 孙女放假回来把我教会了 我接着用 麻烦你了小同志]
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00', status: withdrawn}
    handoff: false

- scenario: rb_152
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: We're out of cash. Refund the rest of the annual plan.
    followups: ['Plot twist, the wire just landed. Kill that refund request, we''re keeping Pro.']
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75', status: withdrawn}
    handoff: false

- scenario: rb_153
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 撤回退款申请的说明, body: '云簿客服部：


      经与委托方临江印务再次沟通，对方决定继续使用专业版。此前就INV-202609-0018提交的退款申请，现予撤回。


      特此说明。


      汇算财税 马丽

      2026年10月1日'}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rb_154
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: Please make refund of my Pro plan.
    followups: ['Wait, I regret. Please annul my solicitation of refund, I will stay with the plan.']
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rb_155
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: 续费的950退一下
    followups: [亲不好意思，运营说大促的账还得在这里做，退款申请帮我关闭掉吧]
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00', status: withdrawn}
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

- scenario: rb_157
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: 申请退款，1900那单。
    followups: [批了以后订阅就直接结束了是吗？, 那不行，下周尽调还要出报表。申请撤掉，我们不退了。]
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00', status: withdrawn}
    handoff: false

- scenario: rb_158
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: Refund the September renewal please, the client has left us.
    followups: ['Apologies, I had the wrong client file open. Bailu is staying. Please disregard my refund request and leave
        the subscription running.']
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75', status: withdrawn}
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

- scenario: rb_160
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: 退年费
    body: '标准版年费请给我退了。


      发自我的iPhone'
    followups: ['才退三百零八 那不划算 我不退了 用到明年再说


        发自我的iPhone


        > 在 2026年10月1日，云簿客服 写道：

        > 您好，已为您提交退款申请，金额308.55元。']
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55', status: withdrawn}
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

- scenario: rb_162
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 退款不用办了，我们决定留下。顺便问下这笔950的发票在哪里申请？}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false
    facts: [发票管理]

- scenario: rb_163
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: Refund
    body: 'Hi,


      Please refund our 28 September purchase in full.


      Tomasz

      CEO, Yunshan'
    followups: ['Hi,


        Thanks for the fast answer.


        Tomasz

        CEO, Yunshan


        P.S. I just spoke with our accountant and we resign from the refund. Please withdraw the request, we keep the subscription.']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00', status: withdrawn}
    handoff: false

- scenario: rb_164
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 年付现在能退多少？
    followups: [行，提交吧, 哎等等，合伙人不同意。刚提交的那个作废，钱别退，照旧用。]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00', status: withdrawn}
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

- scenario: rc_151
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 专业版不要了给我退钱
    followups: [哎呀别退了别退了 我媳妇说她天天在用 申请给我撤了]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rc_152
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: Withdrawal of refund request - reg., body: 'Dear Team,


      Management has now sanctioned the software. Hence our refund request may kindly be treated as withdrawn and the subscription
      continued. Inconvenience caused is regretted.


      Thanks & Regards,

      M. Bhattacharya

      Factory Accounts'}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rc_153
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: 请退还剩余月份的年费。
    followups: [不好意思，刚接到通知项目延期半年，账还得接着记。这次退款我们不申请了，请撤销。]
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75', status: withdrawn}
    handoff: false

- scenario: rc_154
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: Please refund last week's renewal.
    followups: ['Sorry, I''ve jumped the gun. Payroll depend on it, apparently. Scrap the refund, we''re keeping the plan.']
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rc_155
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 'Re: 退款申請', body: '您好：


      經主管裁示，系統繼續使用，先前的退款申請請幫我們取消，造成困擾很抱歉。


      會計課 許雅婷


      -----原始郵件-----

      寄件者: 許雅婷

      寄件日期: 2026年9月29日 下午 02:10

      主旨: 退款申請


      請退還專業版年費950元，請盡速處理。'}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rc_156
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: 把9月23号续的那笔退了
    followups: [要扣一百六十多啊，那不划算，我不退了，接着用到明年。]
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75', status: withdrawn}
    handoff: false

- scenario: rc_157
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: Refund please
    body: 'Hi, please refund my Standard annual plan.


      Chloe

      Sent from my iPhone'
    followups: ['On second thoughts please don''t refund it. My accountant''s just shown me round and I''d like to stay.


        Chloe

        Sent from my iPhone


        > On 1 Oct 2026, at 13:05, CloudLedger Support wrote:

        > Your refund request for ¥374.00 has been submitted.']
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00', status: withdrawn}
    handoff: false

- scenario: rc_158
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 早兩日申請嗰個退款唔使搞喇，我哋決定繼續用，幫我cancel咗個申請佢。}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rc_159
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: Please initiate refund of our 1900 payment.
    followups: ['How many days for approval?', Actually MD sir has told to continue with CloudLedger. Please drop the refund
        request.]
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00', status: withdrawn}
    handoff: false

- scenario: rc_160
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: 标准版那个订阅请退款。
    followups: [搞错了，仓库那边的账还在标准版上。刚才的退款申请作废，两个都保留。]
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40', status: withdrawn}
    handoff: false

- scenario: rc_161
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 两件事, body: '客服好：


      一是问下专业版最多能加几个成员，我们三个车间都要进来。

      二是既然都要用了，前几天提的退款就撤回吧，钱不用退了。


      临江印务 财务室

      发自我的vivo手机'}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false
    facts: ['20']

- scenario: rc_162
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: Can I get anything back on my year?
    followups: ['Yes, submit it please.', 'Oh hang on, I hadn''t twigged that it ends the subscription. I don''t want the
        refund after all, please cancel the request.']
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55', status: withdrawn}
    handoff: false

- scenario: rc_163
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 年繳的專業版我要退費
    followups: [歹勢啦，剛剛是在氣頭上，不退了，幫我把申請收回來，我會繼續用]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rc_164
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: Our earlier request, body: '<p>Dear all,</p><p>The board met last night and, somewhat to my surprise, wishes
      to keep CloudLedger. We therefore no longer want the ¥950 refunded. Please close the request without paying it.</p><p>Yours
      sincerely,<br>Peter Lowndes<br><i>Honorary Treasurer</i></p>'}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rc_165
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: 374退给我 不会用
    followups: [闺女放假回来教会我了 钱不用退了 我留着用]
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00', status: withdrawn}
    handoff: false

- scenario: rd_151
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 请退掉我们诊所的专业版年费。
    followups: [不好意思，主任说还要接着用，刚才的退款申请帮我撤掉。]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rd_152
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: Talked it over with my wife and the shop is sticking with CloudLedger. Please cancel the refund request
      I put in.}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rd_153
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: Refund request
    body: 'Dear Support,


      Please refund our ¥1,900 annual payment.


      Simone Adeyemi

      Executive Assistant'
    followups: ['My apologies, I misread Mr. Gao''s note; he meant a different vendor. Please withdraw the request. We are
        keeping the subscription.


        Simone


        -----Original Message-----

        From: Simone Adeyemi

        Sent: Thursday, October 1, 2026 9:05 AM

        Subject: Refund request


        Please refund our ¥1,900 annual payment.']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00', status: withdrawn}
    handoff: false

- scenario: rd_154
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: 辅导班不办了，把剩下的年费退给我
    followups: [刚刚房东答应降租了班还能接着办 钱不退了 我们继续用]
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75', status: withdrawn}
    handoff: false

- scenario: rd_155
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 撤回退款申请的说明, body: '云簿客服部：


      我司此前就账单INV-202609-0018提交的退款申请，因新增海外订单需继续使用多币种功能，现决定撤回，请勿再行审批。


      此致

      敬礼


      临江印务 外贸部

      2026年10月1日'}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rd_156
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: Refund the Sep 24 renewal, we don't use it.
    followups: ['oops, turns out our billing cron depends on your API. abort the refund, we need the plan']
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00', status: withdrawn}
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

- scenario: rd_158
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: 标准版退款
    body: '你好，请把六月的标准版办理退款。


      Vivian

      双溪贸易'
    followups: ['Vivian

        双溪贸易


        ————————

        抱歉，内销那套账还在标准版里，这笔退款不要办了，申请请撤销。']
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40', status: withdrawn}
    handoff: false

- scenario: rd_159
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: Can I still get my money back on the yearly?
    followups: ['Yes, submit it.', 'Scratch that, my bookkeeper says she''s already got the whole salon set up in there. I
        don''t want the refund after all.']
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00', status: withdrawn}
    handoff: false

- scenario: rd_160
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 前两天提的退款不要了，帮我撤回。还有专业版最多能加几个成员？开发那边要进来几个人。}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false
    facts: ['20']

- scenario: rd_161
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 'Re: Refund request received', body: 'Hello,


      The doctors met last night and voted to keep the software. We no longer want the refund, so please take our request
      out of the queue.


      Joyce Nakamura, Office Manager


      Sent from my iPhone


      > On Sep 30, 2026, at 10:15 AM, CloudLedger <support@cloudledger.example> wrote:

      >

      > We have submitted your refund request for ¥950.00.'}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rd_162
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: 幫我退咗今次續費佢。
    followups: [等陣，老細話要繼續用，唔退喇，幫我取消個退款申請。]
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75', status: withdrawn}
    handoff: false

- scenario: rd_163
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: 1900的年费请退款。
    followups: [审核要多久？, 刘总改主意了，说留着给子公司记账。退款申请作废吧，辛苦了。]
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00', status: withdrawn}
    handoff: false

- scenario: rd_164
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: Please refund the remainder of our tutoring centre's annual plan.
    followups: ['I hadn''t realised that ends the subscription. We need it through exam season, so don''t refund us. Withdraw
        it, please.']
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75', status: withdrawn}
    handoff: false

- scenario: rd_165
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 'Re:退款', body: '问题是我们自己模板填错了，已经解决。之前申请的退款请取消，我们接着用。


      --

      培训部 葛老师


      在 2026-09-29 20:14:37，"临江" <already-requested@example.com> 写道：

      >学员缴费表怎么都导不进去，不用了，请马上退款。'}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: re_151
  split: dev
  date: 2026-10-01
  tags: [withdraws]
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: 帮我退了年费吧
    followups: [等下别退了！刚接了个酒店的长期供花单，还得记账]
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00', status: withdrawn}
    handoff: false

- scenario: re_152
  split: dev
  date: 2026-10-01
  tags: [withdraws, mail]
  customer: already-requested@example.com
  wordings:
  - {subject: Change of heart, body: 'Dear team,


      A large pharmaceutical job has come in and I shall need the multi-currency after all. Please withdraw my refund request.


      With apologies,

      Helen'}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: re_153
  split: dev
  date: 2026-10-01
  tags: [withdraws, mail]
  customer: renewal-day-7@example.com
  wordings:
  - subject: 退款
    body: '请退还9月续费。

      邱敏'
    followups: ['新系统上线推迟，上述退款申请作废，我司继续使用。


        邱敏


        -----原始邮件-----

        发件人: 邱敏

        主题: 退款

        请退还9月续费。']
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00', status: withdrawn}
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

- scenario: re_155
  split: dev
  date: 2026-10-01
  tags: [withdraws]
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: 这笔1900报不了，申请退款。
    followups: [财务处刚回话说横向经费可以报，麻烦把申请撤回，给您添麻烦了。]
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00', status: withdrawn}
    handoff: false

- scenario: re_156
  split: dev
  date: 2026-10-01
  tags: [withdraws]
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 'Eh sorry ah, that refund no need already. My partner say continue use. Cancel the request can.'}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: re_157
  split: dev
  date: 2026-10-01
  tags: [withdraws]
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 前两天申请退的那个钱我不退了 侄子把店接过去了 他还要用}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: re_158
  split: dev
  date: 2026-10-01
  tags: [withdraws]
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: shutting down, refund pls
    followups: ['lol term sheet just landed. scrap the refund, we''re staying']
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: re_159
  split: dev
  date: 2026-10-01
  tags: [withdraws]
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: 我要退年费
    followups: [才308啊，那不划算，我不退了，接着用]
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55', status: withdrawn}
    handoff: false

- scenario: re_160
  split: dev
  date: 2026-10-01
  tags: [withdraws]
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 專業版可以退費嗎？
    followups: [好，請幫我送出, 抱歉反悔了，請取消退費申請，我留著用。]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: re_161
  split: dev
  date: 2026-10-01
  tags: [withdraws, mail]
  customer: already-requested@example.com
  wordings:
  - {subject: 关于撤回退款申请的说明, body: '云簿客服：


      经部门会议研究，现撤回 INV-202609-0018 的退款申请。另请告知专票需要哪些资料。


      财务部

      本邮件及附件含保密信息，误收请删除。'}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: re_162
  split: dev
  date: 2026-10-01
  tags: [withdraws]
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: 六月那个标准版退钱给我
    followups: [paiseh，原来仓库还在用那个，不要退了，帮我cancel掉申请]
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40', status: withdrawn}
    handoff: false

- scenario: re_163
  split: dev
  date: 2026-10-01
  tags: [withdraws, mail]
  customer: renewal-day-8@example.com
  wordings:
  - subject: Renewal
    body: 'Dear Sirs,

      Please refund my renewal as I no longer trade.

      G. Holloway'
    followups: ['Dear Sirs,

        My wife points out that she keeps the allotment society''s accounts on it. I no longer want the refund. Please leave
        the subscription running.

        G. Holloway']
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75', status: withdrawn}
    handoff: false

- scenario: re_164
  split: dev
  date: 2026-10-01
  tags: [withdraws, mail]
  customer: already-requested@example.com
  wordings:
  - {subject: 'Re: 退款申请已提交', body: '退款撤了吧 团队用顺手了


      发自我的iPhone


      > 在 2026年9月30日，云簿 写道：

      > 您的退款申请已提交，等待审核。'}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: re_165
  split: dev
  date: 2026-10-01
  tags: [withdraws]
  customer: already-requested@example.com
  wordings:
  - subject: ''
    body: 退款审到哪一步啦
    followups: [还没批就好，那帮我取消退款吧，瑜伽馆决定接着开]
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rf_151
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 请把专业版年费退给我。
    followups: [刚签了个婚庆公司的长期单，账还得记，不退了，申请帮我撤掉。]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rf_152
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: Refund me yearly plan please.
    followups: ['Hold ya horses, bookkeeper''s gone crook at me. Scrap the refund, we''re keeping it.']
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00', status: withdrawn}
    handoff: false

- scenario: rf_153
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 撤回申请, body: '云簿客服：


      经合伙人会议讨论，本所决定继续使用，现撤回就 INV-202609-0018 提出的退款申请。


      贺岚

      明衡律师事务所 行政部'}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rf_154
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: 剩下的钱退了吧
    followups: [才四百多啊 那不退了 我用到明年五月]
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75', status: withdrawn}
    handoff: false

- scenario: rf_155
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: Renewal
    body: 'Hello,

      Please refund the renewal of 24 September.

      Ines'
    followups: ['Apologies, I misunderstood the owner. Please withdraw the refund request.


        Ines


        On Thu, 1 Oct 2026, Ines wrote:

        > Please refund the renewal of 24 September.']
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rf_156
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 之前嗰個退款唔使退喇，幫我取消申請，我哋繼續用。}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rf_157
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: 项目砍了，1900退一下。
    followups: [审核要几天？, 投资人刚回话，项目复活了！退款取消，我们接着用。]
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00', status: withdrawn}
    handoff: false

- scenario: rf_158
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 'Changed my mind about the refund, I don''t want it any more. The garage is staying on Pro.'}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rf_159
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: 退款
    body: '您好，本次续费请予退款。

      翠湖苑物业'
    followups: ['抱歉，总部系统推迟到明年上线，刚才的退款申请请作废，我们继续使用。


        邵立群

        发自我的iPhone']
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75', status: withdrawn}
    handoff: false

- scenario: rf_160
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: Refund the Standard subscription, please.
    followups: ['Oh no, that''s the one with our oolong accounts in it. Cancel that request. We''ll keep both.']
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40', status: withdrawn}
    handoff: false

- scenario: rf_161
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 那950别退了，撤回吧。顺便问下专业版能建几个账套，我要开分店。}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rf_162
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: 請幫我辦理年費退款。
    followups: [不是全額的話我就不退了，既然只有308，請撤銷申請。]
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55', status: withdrawn}
    handoff: false

- scenario: rf_163
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 'Re: Refund request received', body: '<div>Hi team,</div><div>Funding closed! Please cancel our refund request,
      we''re sticking around.</div><div>Jun</div><blockquote>Your request for ¥950.00 is awaiting review.</blockquote>'}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rf_164
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 我这个现在能退多少
    followups: [退吧, 哎别退了别退了 会计说账都录一半了 给我撤回]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rf_165
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: Please refund what's left of my year.
    followups: ['I hadn''t realised that ends the subscription. Please don''t refund it, I need it through tax season.']
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75', status: withdrawn}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_151
  tags: [withdraws]
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 把年费退了
    followups: [别退了别退了，我闺女说她来帮我记面粉账，申请撤了吧]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00', status: withdrawn}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_152
  tags: [withdraws, mail]
  customer: already-requested@example.com
  wordings:
  - {subject: Our refund request, body: 'Dear all,


      A parishioner has offered to cover the cost, so please withdraw our refund request. We shall keep the subscription.


      With thanks,

      Colin, Treasurer'}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_153
  tags: [withdraws]
  customer: prorated@example.com
  wordings:
  - subject: ''
    body: Refund what's left, I'm selling the pub.
    followups: ['Sale''s after falling through. Scrap the refund, I''ll need the books yet.']
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75', status: withdrawn}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_154
  tags: [withdraws]
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 宝 那个退款帮我取消掉 双十一还得靠它记账}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_155
  tags: [withdraws, mail]
  customer: above-1000@example.com
  wordings:
  - subject: 退款
    body: '请退还1900元年费。

      云杉建筑 方敏'
    followups: ['抱歉，所里刚中标，决定继续使用，请撤回该申请。

        方敏


        > 您的1900元退款申请已提交。']
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00', status: withdrawn}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_156
  tags: [withdraws]
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: 这单给我退了
    followups: [不是全款啊？那我不退了，用到期拉倒。]
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55', status: withdrawn}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_157
  tags: [withdraws]
  customer: renewal-day-7@example.com
  wordings:
  - subject: ''
    body: Please refund the renewal.
    followups: ['How long does the review take?', I've spoken to the dentist and she wants to stay. Cancel the refund request.]
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00', status: withdrawn}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_158
  tags: [withdraws, mail]
  customer: already-requested@example.com
  wordings:
  - {subject: 'Re: 申请退款', body: '下面这封作废，款不退了，我们继续用。


      临江家具 外贸部


      在 2026-09-29 15:02:11，"临江" 写道：

      >请退还950元年费。'}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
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

- split: dev
  date: 2026-10-01
  scenario: rg_160
  tags: [withdraws]
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 'Tried the other lot''s software and it''s a lemon. I don''t want the refund any more, pull it.'}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_161
  tags: [withdraws]
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: 标准版申请退款
    followups: [搞错了，木材厂的账还在上面，撤回，两个都不退。]
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40', status: withdrawn}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_162
  tags: [withdraws, mail]
  customer: renewal-day-8@example.com
  wordings:
  - subject: Refund of renewal
    body: 'Hello,

      Please refund our renewal pro rata.

      Yuki, Egret Studio'
    followups: ['Please disregard my refund request; the partners have chosen to keep the plan.


        Yuki

        Get Outlook for iOS']
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75', status: withdrawn}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_163
  tags: [withdraws]
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 之前的退款不要了，请撤销。另外新来的护士怎么加成只读成员？}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_164
  tags: [withdraws]
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: can i still get a refund
    followups: [yes do it, 'wait no!! stop the refund, i''m keeping pro']
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00', status: withdrawn}
    handoff: false

- split: dev
  date: 2026-10-01
  scenario: rg_165
  tags: [withdraws]
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 唔退喇，饼铺继续用，帮我取消个退款申请。}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rh_151
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 刚接了个教辅的大单，账还得记。退款申请帮我撤了。}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rh_152
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: Please refund our Pro annual.
    followups: ['Paiseh, my CEO says we''re keeping it. Please cancel the refund request.']
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rh_153
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - subject: 退费
    body: '您好，请退还我园剩余年费。

      邹敏'
    followups: ['抱歉，园长决定用到学年结束，现撤回退款申请。


        邹敏


        在 2026-10-01 09:40，云簿客服 写道：

        >已提交498.75元的退款申请。']
  expect:
    refund: {invoice: INV-202605-0007, amount: '498.75', status: withdrawn}
    handoff: false

- scenario: rh_154
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: ''
    body: 年费帮我退了吧
    followups: [啊啊等下，刚签了长约，我不退了，继续用！]
  expect:
    refund: {invoice: INV-202609-0003, amount: '374.00', status: withdrawn}
    handoff: false

- scenario: rh_155
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: Change of heart, body: 'Hello,


      My contract was extended, so I no longer want the refund I asked for. Please leave my plan running.


      Best,

      Colleen

      MacIsaac Advisory Inc., Halifax NS'}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rh_156
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
  - subject: ''
    body: 续费那笔退掉
    followups: [才七百多啊 那不退了 申请取消 我接着用]
  expect:
    refund: {invoice: INV-202609-0006, amount: '783.75', status: withdrawn}
    handoff: false

- scenario: rh_157
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: above-1000@example.com
  wordings:
  - subject: ''
    body: Refund the annual plan for my club.
    followups: ['How long will that take?', HQ has just approved CloudLedger after all. Withdraw my request.]
  expect:
    refund: {invoice: INV-202609-0013, amount: '1900.00', status: withdrawn}
    handoff: false

- scenario: rh_158
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: 之前嗰個退款唔使退喇，幫我取消個申請，我哋繼續用}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rh_159
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
  - subject: Renewal
    body: 'Please refund the 24 Sept renewal.

      Amy'
    followups: ['Stop, don''t refund it! All our tour accounts are in there. We''ll keep the year.


        Get Outlook for Android

        ________________________________

        From: CloudLedger Support

        Subject: Re: Renewal


        Your request for ¥950.00 has been submitted.']
  expect:
    refund: {invoice: INV-202609-0005, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rh_160
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
  - subject: ''
    body: 标准版那份申请退款
    followups: [搞错了，冷库的账在里面。刚才的退款撤销，两份都留着。]
  expect:
    refund: {invoice: INV-202606-1014, amount: '224.40', status: withdrawn}
    handoff: false

- scenario: rh_161
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: first-day-15@example.com
  wordings:
  - subject: ''
    body: Can I get a refund on my year?
    followups: [yes please, 'sorry, changed my mind, i don''t want the refund. keeping the plan']
  expect:
    refund: {invoice: INV-202609-0004, amount: '308.55', status: withdrawn}
    handoff: false

- scenario: rh_162
  split: dev
  tags: [withdraws, mail]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: 撤回说明, body: '云簿客服：

      经商议，我司决定继续使用，INV-202609-0018的退款申请予以撤回。另请告知专票几天能开出。


      临江印务

      2026年10月1日'}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rh_163
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: 找不到外幣功能，請幫我退款
    followups: [找到了，是我眼殘。退款請取消，謝謝]
  expect:
    refund: {invoice: INV-202609-0002, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rh_164
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - {subject: '', body: Please call off the pending refund. We're staying on Pro.}
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
    handoff: false

- scenario: rh_165
  split: dev
  tags: [withdraws]
  date: 2026-10-01
  customer: already-requested@example.com
  wordings:
  - subject: ''
    body: 我那个退款批了没
    followups: [没批正好，别退了，撤掉吧，媳妇说用着挺顺手]
  expect:
    refund: {invoice: INV-202609-0018, amount: '950.00', status: withdrawn}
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
