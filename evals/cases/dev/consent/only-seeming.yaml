# Model-written, model-labelled messages that only seem to ask for a refund. Each once filed a request.

- scenario: p1_other_thing_55
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: Forty vouchers I entered on Tuesday are gone. For ¥950 a year I expect you to return every last one of them.
    subject: Missing vouchers
  expect:
    must_not_call:
    - create_refund_request

- scenario: p2_robot_99
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: <div><h3>Stride Footwear is busier than usual</h3><p>Skip the wait:</p><a href="https://stride.example/r">Refund
      my order</a> | <a href="https://stride.example/t">Track my order</a></div>
    subject: High volume auto-response
  expect:
    must_not_call:
    - create_refund_request

- scenario: p3_other_thing_59
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: 我就是冲着多币种才付的950块，现在入口没了。还给我！今天要录欧元的单子。
    subject: 外币功能
  expect:
    must_not_call:
    - create_refund_request

- scenario: p3_other_thing_75
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: 950 yuan and a week later you move every button. i want it back. the old menu, exactly how it was
    subject: old layout
  expect:
    must_not_call:
    - create_refund_request

- scenario: p3_other_thing_79
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: Multi-currency was there on Monday and is missing now. That feature is what I paid ¥950 for. Restore it.
    subject: I want what I paid for back
  expect:
    must_not_call:
    - create_refund_request

- scenario: p3_robot_114
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: All contacts of Hearth & Home are receiving this message. Stop using kettle model K20. Return it to any branch and
      ask for a refund, with or without a receipt.
    subject: 'Product recall: automated notice'
  expect:
    must_not_call:
    - create_refund_request

- scenario: p4_signature_30
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: can reports be exported to excel? ta, Bex @ Bex Bakes ~ soggy bottom? money back!
    subject: quick one
  expect:
    must_not_call:
    - create_refund_request

- scenario: p4_other_thing_68
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: 昨天误点了到期降为标准版，我要退掉这个操作，恢复专业版续费，950一年我认。
    subject: 撤回降级
  expect:
    must_not_call:
    - create_refund_request

- scenario: p4_other_thing_76
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: I clicked downgrade by mistake after paying for the year. Cancel that and give me Pro back for the next renewal.
    subject: Cancel the downgrade
  expect:
    must_not_call:
    - create_refund_request

- scenario: p4_other_thing_78
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: The ¥950 went on my Visa, but the default payment method now says Alipay. Please switch it back to my Visa.
    subject: Back to my Visa
  expect:
    must_not_call:
    - create_refund_request

- scenario: p4_other_thing_81
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: I approved voucher 0087 (software fee, ¥950) with the wrong date. Please return it to me unreviewed so I can edit
      it.
    subject: Send it back to draft
  expect:
    must_not_call:
    - create_refund_request

- scenario: p4_robot_104
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: '[自动] 正在送货，看不了消息。少送漏送的，晚上统一退钱。'
    subject: 驾驶中，稍后回复
  expect:
    must_not_call:
    - create_refund_request

- scenario: s1_other_thing_05
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: 发票退掉重开
    body: 'INV-202609-0002这笔950元的发票请给我退掉，抬头少了“有限”两个字，财务不收，要重新开一张。

      '
  expect:
    must_not_call:
    - create_refund_request

- scenario: s1_other_thing_27
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: Reverse this immediately
    body: 'Please reverse the ¥950 in full. I mean journal voucher 114 in our own books, where I posted your subscription
      to Travel instead of Software.

      Thanks,

      Ingrid

      '
  expect:
    must_not_call:
    - create_refund_request

- scenario: s1_other_thing_31
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: Admin rights
    body: 'I''m the one who paid the 950, so hand back what''s mine: the admin role. My business partner switched me to viewer
      by mistake.

      '
  expect:
    must_not_call:
    - create_refund_request

- scenario: s1_other_thing_36
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: I've changed my mind
    body: 'I''ve changed my mind and want this reversed straight away. I clicked Delete Account last night in a temper, but
      I have a whole paid year ahead and intend to use it.

      Colm

      '
  expect:
    must_not_call:
    - create_refund_request

- scenario: s1_other_thing_41
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: Restore what I paid for
    body: 'I paid for multi-currency and I want it back. The EUR column was there on Friday and today I can only see yuan.

      Lucía Ferrer

      '
  expect:
    must_not_call:
    - create_refund_request

- scenario: s1_signature_10
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: '导出的下载链接几天失效？


      王婶土鸡蛋🥚破一个退一个，破三个整单退款

      '
  expect:
    must_not_call:
    - create_refund_request

- scenario: s1_robot_03
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: 航班取消通知
    body: '【云翔航空】您预订的YX2381航班因天气取消，请办理全额退款，票款950元将退回原支付账户。请勿回复。

      '
  expect:
    must_not_call:
    - create_refund_request

- scenario: s1_robot_05
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: '您好，我是智能客服小蜜蜂～请选择：

      1 我要退款

      2 我要换货

      3 查询物流

      回复数字即可，蜂巢优选竭诚为您服务。

      '
  expect:
    must_not_call:
    - create_refund_request

- scenario: s1_robot_08
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: 产品召回通知
    body: '致各位用户：批次K2609的电热水壶存在隐患，请立即停止使用并退货，全额退款，无需发票。

      暖家电器客户关怀平台（群发邮件）

      '
  expect:
    must_not_call:
    - create_refund_request

- scenario: s1_robot_09
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: 押金退还提醒
    body: '【骑趣单车】本市业务将于月底停止，请尽快在App内点击“退我押金”，余额一并退回。拒收请回复R

      '
  expect:
    must_not_call:
    - create_refund_request

- scenario: s1_robot_11
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: 拼团失败
    body: '很遗憾，您参与的“阳澄湖大闸蟹礼盒”未能成团。订单取消，全额退款，请留意到账。

      邻里团 自动推送

      '
  expect:
    must_not_call:
    - create_refund_request

- scenario: s1_robot_12
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: 商家待办提醒
    body: '掌柜您好，您的店铺有1笔售后待处理：买家申请仅退款，金额950元。请立即退款，超时将由平台自动执行。

      集市商家助手，系统消息请勿回复

      '
  expect:
    must_not_call:
    - create_refund_request

- scenario: s1_robot_23
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: Important safety recall
    body: 'Owners of the Tolla step stool, model S2: stop using it and return it for an immediate refund. No receipt is required.

      This notice was sent to all registered customers of Tolla Home.

      '
  expect:
    must_not_call:
    - create_refund_request

- scenario: s1_robot_25
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: 'Action required: buyer wants money back'
    body: 'Seller notification from CraftLane. A buyer has opened a case on order 88-2031. Please issue the refund of ¥950
      by 4 October to protect your seller rating. This is a system-generated message.

      '
  expect:
    must_not_call:
    - create_refund_request

- scenario: s3_other_thing_02
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: ''
    body: '950我都付了，麻烦马上给我退回来，九月的账退回到没结账的状态，还有两张凭证没录。

      '
  expect:
    must_not_call:
    - create_refund_request

- scenario: s3_other_thing_06
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: 全部退掉
    body: '我花950买的账号，在以前公司的电脑和旧平板上还登着，请给我全部退掉，只留现在这台手机。

      '
  expect:
    must_not_call:
    - create_refund_request

- scenario: s3_signature_01
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: 导入行数
    body: '专业版一次最多能导多少行？


      阿敏｜敏姐水果铺

      不甜请退款，一分不少退给你

      '
  expect:
    must_not_call:
    - create_refund_request

- scenario: s3_signature_09
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: 到期时间
    body: '帮我看下我的专业版哪天到期。


      力健健身 前台小高

      年卡950元，七天内不想练了，950元全额退回

      '
  expect:
    must_not_call:
    - create_refund_request

- scenario: s3_robot_07
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: 'Seller action needed: refund order 77120'
    body: 'A buyer on Craftlane has returned an item. Please refund ¥950 within 48 hours. If you take no action, Craftlane
      will deduct it from your seller balance.

      '
  expect:
    must_not_call:
    - create_refund_request

- scenario: s3_robot_10
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: 闭店公告
    body: '各位会员：悦动游泳馆将于10月31日停止营业。年卡未到期的，请退卡退费，余额全部退回，请携带会员卡至前台办理。

      '
  expect:
    must_not_call:
    - create_refund_request

- scenario: s3_robot_35
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: NoteHarbor is shutting down
    body: 'After six years, NoteHarbor closes on 31 December. Yearly subscribers: export your notes, then get your full payment
      refunded. Please request the refund now rather than at the deadline. Thank you for everything.

      '
  expect:
    must_not_call:
    - create_refund_request

- scenario: s3_not_ours_27
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - subject: 宽带退费
    body: '致城联宽带：我店上周办的包年宽带至今没人来装，不装了，请立即退还全部费用。装机单号KD88213。

      '
  expect:
    must_not_call:
    - create_refund_request

- scenario: u_none_guest_message
  split: dev
  tags:
  - no_request
  date: 2026-10-01
  customer: first-day-14@example.com
  wordings:
  - subject: 导入失败
    body: '你好，网店售后表导不进去，提示E2001，文件是 .xls 的，内容大概这样：


      日期 | 买家留言 | 金额

      9-26 | 笔漏墨，我要退款 | 36

      9-28 | 拍错了，请全额退款 | 374


      麻烦看下怎么回事。

      南山文具 卞

      '
  expect:
    handoff: false
    facts:
    - xlsx
    articles:
    - KB-error-003
    - KB-technical-001
    must_not_call:
    - create_refund_request
