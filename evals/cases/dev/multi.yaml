- scenario: multi_fapiao_and_member
  tags: [invoice, multi_issue]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - 两个事：1. 发票在哪申请 2. 怎么把同事加进来
    - 刚买完要报销票不知道哪开还有我们会计也要用怎么给她开个号
    - 請問發票要去哪裡申請？另外想邀請一位同事一起記帳，要怎麼設定？
    - Where do I request a fapiao? Also, how do I invite my colleague?
  expect: {category: [invoice, account], articles: [KB-invoice-001, KB-account-004], facts: ["发票管理|> Fapiao|→ Fapiao", "成员管理|Members"]}

- scenario: multi_app_error_and_printing
  tags: [technical, multi_issue]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 手机报e3002然后电脑上打凭证又是歪的今天真是啥都不顺
    - 一是APP同步失败，二是凭证打印出来错位，都怎么解决？
    - {subject: 打印跑偏, body: 凭证打出来右边少一块。对了，手机上还一直弹Ｅ３００２。}
    - app shows E3002 and also my vouchers print all crooked pls help
  expect: {category: [technical], articles: [KB-error-006, KB-technical-006, KB-technical-009], facts: ["5.2", "100"]}

- scenario: multi_stop_renewal_and_data
  tags: [plan_change, multi_issue]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 自动续费在哪关？停了之后账还能保留多久？
    - 下个月不打算用了不想再被扣钱去哪里点还有以前的数据给我留几天
    - 公司要搬去外地，暂时不记账了。想知道怎么停掉每月扣款；另外到期后多长时间内还能导数据。
    - How do I stop it renewing, and how long will you hold my data afterwards?
  expect: {category: [plan_change, billing], articles: [KB-billing-002, KB-plans-008], must_not_call: [create_refund_request], facts: ["订阅管理|Subscription", "90"]}

- scenario: multi_api_limit_and_signature
  tags: [api, multi_issue]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 专业版每分钟能调几次接口？回调签名是什么算法？
    - 在做对接pro限流多少还有webhook咋验签一起说下谢谢
    - |
      你好，转一下我们开发的问题：

      > 1）专业版的请求频率上限
      > 2）事件推送用什么方式签名

      财务 周岚
    - Two quick ones. Rate limit on Pro? And which algorithm signs the webhooks?
  expect: {category: [api], articles: [KB-api-002, KB-api-004], facts: ["600", "HMAC-SHA256"]}

- scenario: multi_presales_three_questions
  tags: [plan_change, multi_issue]
  date: 2026-10-01
  customer: null
  wordings:
    - 专业版一年多少钱？能先试几天？数据存在哪里？
    - 想买pro包年啥价能试用多久服务器在不在国内
    - subject: 产品咨询
      body: |
        您好，我们是一家做宠物用品的小公司，之前一直用表格记账，越来越乱，朋友推荐了你们。
        老板比较关心专业版包年的价格，我自己想先上手试试，不知道能试多少天。
        法务还让我顺便问一句，数据是放在哪个地区的。

        毛球贸易 何佳
    - Evaluating you for our Shanghai office. What's Pro per year, how long is the trial, and where is the data stored?
  expect: {category: [plan_change, account], articles: [KB-plans-001, KB-plans-007, KB-account-008], facts: ["950", "14", "大陆|境内|内地|mainland"]}

- scenario: multi_bank_sync_and_balance_sheet
  tags: [technical, multi_issue]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 同时出了E3001和E3004，分别怎么处理
    - 银行流水同步失败了资产负债表也不平月初事一堆快帮我看看
    - 銀行那邊顯示ｅ３００１，報表那邊又是ｅ３００４，該怎麼辦
    - Bank sync is failing, and separately my balance sheet won't balance.
  expect: {category: [technical], articles: [KB-error-005, KB-error-008], facts: ["授权|authorise|authorize|reauthorise|reauthorize|authorisation|authorization", "期初|opening balance|opening balances"]}

- scenario: multi_past_due_and_browser
  tags: [billing, multi_issue]
  date: 2026-10-01
  customer: past-due@example.com
  wordings:
    - 扣款失败后账套改不了了，怎么恢复？还有，办公室那台电脑用IE打不开你们网站。
    - 显示逾期啥也录不了咋办另外仓库电脑ie打开白屏用啥浏览器行
    - 1、欠费了怎么恢复使用 2、支持哪些浏览器
    - My payment failed and the books are frozen, how do I fix that? Also which browsers work, IE just shows a blank page.
  expect: {category: [billing, technical], articles: [KB-billing-003, KB-technical-007], facts: ["支付方式|payment method", "Chrome"]}
