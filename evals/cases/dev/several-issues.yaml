# Model-written, model-labelled tickets.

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

- scenario: r1_two_fapiao_app
  split: dev
  tags: [invoice, multi_issue, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 发票在哪开啊还有手机老跳E3002也不知道咋回事
  expect: {category: [invoice, technical], articles: [KB-invoice-001, KB-error-006, KB-technical-006], facts: [发票管理, '5.2'], handoff: false}

- scenario: r1_two_password_member
  split: dev
  tags: [account, multi_issue, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 密码想不起来了顺便问下进去以后怎么把我弟也加进来记账
  expect: {category: [account], articles: [KB-account-003, KB-account-004], facts: [忘记密码, 成员管理], handoff: false}

- scenario: r1_two_rate_signature
  split: dev
  tags: [api, multi_issue, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - what's the per-minute cap on Pro and also what are webhooks signed with
  expect: {category: [api], articles: [KB-api-002, KB-api-004], facts: ['600', SHA256|SHA-256], handoff: false}

- scenario: r1_two_fx_paper
  split: dev
  tags: [technical, multi_issue, round-1]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - 想問匯率每天幾點更新然後憑證可以用哪些尺寸的紙印
  expect: {category: [technical], articles: [KB-technical-008, KB-technical-009], facts: ['9:30|09:30', A5], handoff: false}

- scenario: r1_two_trial_price
  split: dev
  tags: [plan_change, multi_issue, round-1]
  date: 2026-10-01
  customer: trial@example.com
  wordings:
    - 试用一共是几天呀完了以后买标准版的话一个月多少钱
  expect: {category: [plan_change], articles: [KB-plans-007, KB-plans-001], facts: ['14', '39'], handoff: false}

- scenario: r1_two_bank_autorenew
  split: dev
  tags: [technical, multi_issue, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 流水又报E3001了烦死了还有那个自动扣钱的到底在哪关赶紧说
  expect: {category: [technical, plan_change, billing], articles: [KB-error-005, KB-technical-003, KB-billing-002], facts: [重新授权, 订阅管理], handoff: false}

- scenario: r1_two_card_link
  split: dev
  tags: [billing, multi_issue, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - Where do I put my new card in and while I've got you how long do those export links stay alive
  expect: {category: [billing, technical], articles: [KB-billing-005, KB-technical-002], facts: [payment method, 7|seven], handoff: false}

- scenario: r1_two_special_reopen
  split: dev
  tags: [invoice, multi_issue, round-1]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
    - |-
      现有两事请教：
      一、专用发票申请后几个工作日开具？
      二、最近一期已结账，如需修改凭证应如何操作？
      请逐项答复。
  expect: {category: [invoice, technical], articles: [KB-invoice-001, KB-technical-005], facts: [3|三, 反结账], handoff: false}

- scenario: r1_two_backup_browser
  split: dev
  tags: [account, multi_issue, unknown_sender, round-1]
  date: 2026-10-01
  customer: null
  wordings:
    - 我有两点不放心。头一点，账放在你们那里，多久备一回份？第二点，家里电脑该装哪种浏览器才打得开？
  expect: {category: [account, technical], articles: [KB-account-008, KB-technical-007], facts: [每天|每日, Chrome], handoff: false}

- scenario: r1_two_key_rows
  split: dev
  tags: [api, multi_issue, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - |-
      1) API key TTL 多长？
      2) 专业版单次 import 行数上限？
  expect: {category: [api, technical], articles: [KB-api-003, KB-technical-001, KB-plans-001], facts: ['365', 200000|20万|20 万], handoff: false}

- scenario: r1_two_lock_taxid
  split: dev
  tags: [account, multi_issue, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 不好意思，同事密碼打錯太多次被鎖了，要等多久？還有一件事，上海分公司的統一社會信用代碼應該是幾碼？
  expect: {category: [account, invoice], articles: [KB-error-002, KB-invoice-006, KB-error-010], facts: ['30', '18'], handoff: false}

- scenario: r1_two_notice_retention
  split: dev
  tags: [billing, multi_issue, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - How much warning do you give before putting prices up? And should I ever leave, how long do you hang on to my books?
  expect: {category: [billing, plan_change], articles: [KB-billing-008, KB-plans-008], facts: ['30', '90'], handoff: false}

- scenario: r2_two_fapiao_and_member
  split: dev
  tags: [invoice, multi_issue, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 票在哪开啊还有我想把新来的运营拉进来一起看账又是在哪弄
  expect: {category: [invoice, account], articles: [KB-invoice-001, KB-account-004], refund: null, handoff: false, facts: [发票管理, 成员管理]}

- scenario: r2_two_password_and_sync
  split: dev
  tags: [account, multi_issue, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 蜜码忘了咋找回来再一个银行那个流水每天都是几点过来
  expect: {category: [account, technical], articles: [KB-account-003, KB-technical-003], refund: null, handoff: false, facts: [忘记密码, '20:00|20点|20 点|晚上8|晚上 8']}

- scenario: r2_two_rate_and_key_life
  split: dev
  tags: [api, multi_issue, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - pls tell per minute call limit on Pro and also for how many days one key stays valid
  expect: {category: [api], articles: [KB-api-002, KB-api-003], refund: null, handoff: false, facts: ['600', '365']}

- scenario: r2_two_price_and_currency
  split: dev
  tags: [plan_change, multi_issue, round-2]
  date: 2026-10-01
  customer: free@example.com
  wordings:
  - Pro one year how much ah and then got how many currency can use
  expect: {category: [plan_change, technical], articles: [KB-plans-001, KB-technical-008], refund: null, handoff: false, facts: ['950', '30']}

- scenario: r2_two_print_and_link
  split: dev
  tags: [technical, multi_issue, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 想問憑證可以用咩尺寸嘅紙印同埋匯出條link幾多日有效
  expect: {category: [technical], articles: [KB-technical-009, KB-technical-002], refund: null, handoff: false, facts: [A5, 7|七]}

- scenario: r2_two_code_and_size
  split: dev
  tags: [account, multi_issue, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 不好意思我想问验证码几分钟会过期然后导入的表格最大能多少兆呀
  expect: {category: [account, technical], articles: [KB-account-001, KB-error-001, KB-technical-001, KB-error-003], refund: null, handoff: false, facts: [5|五, '10']}

- scenario: r2_two_special_and_closing
  split: dev
  tags: [invoice, multi_issue, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 专票申请后几天能出另外有一户结账报E3003怎么处理
  expect: {category: [invoice, technical], articles: [KB-invoice-001, KB-error-007], refund: null, handoff: false, facts: [3|三, 结转]}

- scenario: r2_two_notice_and_residency
  split: dev
  tags: [billing, multi_issue, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - |-
    Two items for our vendor file.
    1. Notice period for price increases.
    2. The country where our data is hosted.
  expect: {category: [billing, account, plan_change], articles: [KB-billing-008, KB-account-008], refund: null, handoff: false, facts: ['30', mainland]}

- scenario: r2_two_hook_and_2fa
  split: dev
  tags: [api, multi_issue, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 'First, what is the webhook retry schedule? Second, unrelated: colleague has lost the phone with his authenticator, how does he sign in?'
  expect: {category: [api, account], articles: [KB-api-004, KB-account-005], refund: null, handoff: false, facts: ['10', recovery code]}

- scenario: r2_two_receipt_and_card
  split: dev
  tags: [invoice, multi_issue, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 有兩件事。一，香港公司攞唔到內地發票，你哋會出咩文件？二，想換張信用卡俾錢，喺邊度改？
  expect: {category: [invoice, billing], articles: [KB-invoice-005, KB-billing-005], refund: null, handoff: false, facts: [Commercial Invoice|商业发票, 支付方式]}

- scenario: r2_two_taxid_and_bank
  split: dev
  tags: [invoice, multi_issue, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - |-
    今天两户出状况。
    A户：开票填税号提示E4002。
    B户：流水同步提示E3001。
    分别怎么处理？
  expect: {category: [invoice, technical], articles: [KB-error-010, KB-error-005], refund: null, handoff: false, facts: [空格, 重新授权]}

- scenario: r2_two_app_and_renewal
  split: dev
  tags: [technical, multi_issue, round-2]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - 手机端一直E3002 绷不住了。还有哈，自动续费的开关藏哪了？我自己去关
  expect: {category: [technical, plan_change, billing], articles: [KB-error-006, KB-billing-002], refund: null, handoff: false, facts: ['5.2', 订阅管理]}

- scenario: r2_two_browser_and_backup
  split: dev
  tags: [technical, multi_issue, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 老师好，有两个小问题。请问应该用哪个浏览器打开比较好？还有主管让我问，数据多久备份一次？
  expect: {category: [technical, account], articles: [KB-technical-007, KB-account-008], refund: null, handoff: false, facts: [Chrome|Edge|Safari, 每天|每日]}

- scenario: r2_two_trial_and_seats
  split: dev
  tags: [plan_change, multi_issue, unknown_sender, round-2]
  date: 2026-10-01
  customer: null
  wordings:
  - Quick one, the Pro trial is how many days? Also next time we go 企业版, per head how much?
  expect: {category: [plan_change], articles: [KB-plans-007, KB-plans-005, KB-plans-001], refund: null, handoff: false, facts: ['14', '59']}

- scenario: r3_two_runon_fapiao_password
  split: dev
  tags: [invoice, multi_issue, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "发票在哪儿申请哦还有我们领班密码搞忘了咋个整"
  expect: {category: [invoice, account], articles: [KB-invoice-001, KB-account-003], facts: [发票管理, 忘记密码], handoff: false}

- scenario: r3_two_runon_print_app
  split: dev
  tags: [technical, multi_issue, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "凭证能使多大纸打完了手机上那玩意儿还报E3002都给我说说"
  expect: {category: [technical], articles: [KB-technical-009, KB-error-006], facts: [A4|A5, '5.2'], handoff: false}

- scenario: r3_two_runon_rate_webhook
  split: dev
  tags: [api, multi_issue, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "标准版api一分钟能打几次顺便webhook签名啥算法"
  expect: {category: [api], articles: [KB-api-002, KB-api-004], facts: ['60', HMAC-SHA256], handoff: false}

- scenario: r3_two_runon_link_renew
  split: dev
  tags: [technical, multi_issue, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "how long does an export link last and also where do i switch off the auto renew thingo"
  expect: {category: [technical, plan_change, billing], articles: [KB-technical-002, KB-billing-002], facts: [7|seven, Subscription], handoff: false}

- scenario: r3_two_runon_trial_browser
  split: dev
  tags: [plan_change, multi_issue, unknown_sender, round-3]
  date: 2026-10-01
  customer: null
  wordings:
    - "想問試用可以用幾天然後我用Safari開得了嗎"
  expect: {category: [plan_change, technical], articles: [KB-plans-007, KB-technical-007], facts: ['14', Safari], handoff: false}

- scenario: r3_two_runon_rates_backup
  split: dev
  tags: [technical, multi_issue, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "Please inform when the exchange rates are updated and furthermore how often a backup of our data is made."
  expect: {category: [technical, account], articles: [KB-technical-008, KB-account-008], facts: ['9:30|09:30', daily|every day|each day], handoff: false}

- scenario: r3_two_runon_lock_taxid
  split: dev
  tags: [account, multi_issue, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "密码错多了要锁好久喃税号又该是好多位嘛"
  expect: {category: [account, invoice], articles: [KB-error-002, KB-invoice-006, KB-error-010], facts: ['30', '18'], handoff: false}

- scenario: r3_two_special_fapiao_transfer
  split: dev
  tags: [invoice, multi_issue, round-3]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - body: |
        您好，有两事请教：
        一、开具专票需事先完成何种认证？
        二、日后续费若用对公转账，多久生效？
        有劳。
  expect: {category: [invoice, billing], articles: [KB-invoice-002, KB-billing-005], facts: [企业认证, 1个工作日|1 个工作日|一个工作日], handoff: false}

- scenario: r3_two_devices_e3004
  split: dev
  tags: [technical, multi_issue, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "Two gems today. First, E3004 on the balance sheet. Second, how far back does the list of signed-in devices go? Dazzle me."
  expect: {category: [technical, account], articles: [KB-error-008, KB-account-007], facts: [opening balance, '30'], handoff: false}

- scenario: r3_two_price_ledgers
  split: dev
  tags: [plan_change, multi_issue, round-3]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - "Couple of quick ones. What does Standard cost for a year? And is there any undo if I delete my account?"
  expect: {category: [plan_change, account], articles: [KB-plans-001, KB-plans-002, KB-account-006], facts: ['374', '15'], handoff: false}

- scenario: r3_two_e5002_rows
  split: dev
  tags: [api, multi_issue, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - body: |
        俩bug求捞
        1. 接口报E5002
        2. 导表报E2002
        我是不是被针对了
  expect: {category: [api, technical], articles: [KB-error-012, KB-error-004], facts: [密钥|key, 拆分|拆成|分批], handoff: false}

- scenario: r3_two_recovery_downgrade
  split: dev
  tags: [account, multi_issue, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - body: |
        1) The telephone with the authenticator of our colleague is lost. How can she enter?
        2) What occurs with surplus ledgers in case of a downgrade?
  expect: {category: [account, plan_change], articles: [KB-account-005, KB-plans-004], facts: [recovery code, 只读|read-only|read only], handoff: false}

- scenario: r3_two_enterprise_price_storage
  split: dev
  tags: [plan_change, multi_issue, unknown_sender, round-3]
  date: 2026-10-01
  customer: null
  wordings:
    - "您好，企业版每席位每月的单价是多少？另外，合规部门想了解数据存放于何地。"
  expect: {category: [plan_change, account], articles: [KB-plans-005, KB-plans-001, KB-account-008], facts: ['59', 大陆|内地|境内], handoff: false}

- scenario: r4b_two_app_print
  split: dev
  tags: [technical, multi_issue, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "手机报E3002还有凭证能用多大的纸打"
  expect: {category: [technical], articles: [KB-error-006, KB-technical-006, KB-technical-009], refund: null, handoff: false, facts: ['5.2', A4]}

- scenario: r4b_two_member_fapiao
  split: dev
  tags: [account, multi_issue, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "加人在哪加专票几天能开出来快点"
  expect: {category: [account, invoice], articles: [KB-account-004, KB-invoice-001], refund: null, handoff: false, facts: [成员管理, '3']}

- scenario: r4b_two_code_bank
  split: dev
  tags: [account, multi_issue, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "驗證碼幾耐會過期同埋銀行授權幾耐要再做一次"
  expect: {category: [account, technical], articles: [KB-account-001, KB-technical-003], refund: null, handoff: false, facts: ['5', '90']}

- scenario: r4b_two_card_link
  split: dev
  tags: [billing, multi_issue, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "my card makes E4001 what to do and also the export link stays alive how long"
  expect: {category: [billing, technical], articles: [KB-error-009, KB-technical-002], refund: null, handoff: false, facts: [bank|funds|expir, '7']}

- scenario: r4b_two_api_devices
  split: dev
  tags: [api, multi_issue, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "Two things. 1) API calls per minute on Pro? 2) How far back does the signed-in device list go?"
  expect: {category: [api, account], articles: [KB-api-002, KB-account-007], refund: null, handoff: false, facts: ['600', '30']}

- scenario: r4b_two_tax_close
  split: dev
  tags: [invoice, multi_issue, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "填税号报E4002，应该几位？另外，结账报E3003咋办？"
  expect: {category: [invoice, technical], articles: [KB-error-010, KB-error-007], refund: null, handoff: false, facts: ['18', 结转]}

- scenario: r4b_two_renew_keep
  split: dev
  tags: [plan_change, multi_issue, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "請問在哪裏關閉自動續費？另外，訂閱完結後資料會保留多久？"
  expect: {category: [plan_change, billing, account], articles: [KB-billing-002, KB-plans-008], refund: null, handoff: false, facts: [订阅管理, '90']}

- scenario: r4a_two_fapiao_autorenew
  split: dev
  tags: [invoice, multi_issue, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "两件事:1.发票在哪申请 2.自动续费在哪关"
  expect: {"category": ["invoice", "plan_change", "billing"], "articles": ["KB-invoice-001", "KB-billing-002"], "facts": ["发票管理", "订阅管理"], "refund": null, "handoff": false}

- scenario: r4a_two_rate_and_currency
  split: dev
  tags: [api, multi_issue, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "Pro 的 API 每分钟限几次?另外汇率每天几点 update?"
  expect: {"category": ["api", "technical"], "articles": ["KB-api-002", "KB-technical-008"], "facts": ["600", "9:30"], "refund": null, "handoff": false}

- scenario: r4a_two_receipt_members
  split: dev
  tags: [invoice, multi_issue, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "What do Canadian organisations get in place of a fapiao? Also, where do I invite our auditor as a user?"
  expect: {"category": ["invoice", "account"], "articles": ["KB-invoice-005", "KB-account-004"], "facts": ["Commercial Invoice", "Members"], "refund": null, "handoff": false}

- scenario: r4a_two_lock_print
  split: dev
  tags: [account, multi_issue, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "早上登录提示E1002,要等多久?还有,凭证打印出来是歪的怎么调?"
  expect: {"category": ["account", "technical"], "articles": ["KB-error-002", "KB-technical-009"], "facts": ["30", "100%"], "refund": null, "handoff": false}

- scenario: r4a_runon_taxid_price
  split: dev
  tags: [invoice, multi_issue, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "信用代码应该是几位啊还有专业版一年多少钱园长一块儿问的"
  expect: {"category": ["invoice", "plan_change"], "articles": ["KB-invoice-006", "KB-plans-001", "KB-plans-002"], "facts": ["18", "950"], "refund": null, "handoff": false}

- scenario: r4a_runon_key_bank
  split: dev
  tags: [api, multi_issue, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "接口报E5002银行流水也E3001拉不下来今天什么鬼 help"
  expect: {"category": ["api", "technical"], "articles": ["KB-error-012", "KB-error-005"], "facts": ["密钥|key", "授权"], "refund": null, "handoff": false}

- scenario: r4a_runon_notice_backup
  split: dev
  tags: [billing, multi_issue, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "how much notice do you give on price rises and how often is our data backed up the board wants both tonight"
  expect: {"category": ["billing", "account", "plan_change"], "articles": ["KB-billing-008", "KB-account-008"], "facts": ["30", "daily|every day"], "refund": null, "handoff": false}

- scenario: r4a_runon_code_fapiao
  split: dev
  tags: [account, multi_issue, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "验证码几分钟过期啊我老来不及输顺便问下开票入口在哪"
  expect: {"category": ["account", "invoice"], "articles": ["KB-account-001", "KB-invoice-001", "KB-error-001"], "facts": ["5", "发票管理"], "refund": null, "handoff": false}
