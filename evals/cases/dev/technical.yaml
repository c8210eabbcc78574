- scenario: technical_import_format
  tags: [technical]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 以前的账都在表格里，想一次性传上去，文件有啥要求
    - 批量倒入凭证支持什么格式 最大多大
    - 想把舊帳匯入，檔案類型和大小有限制嗎
    - What file types and sizes can I upload to bring in my old entries?
  expect: {category: [technical], articles: [KB-technical-001, KB-error-003], facts: ["xlsx", "10"]}

- scenario: technical_export_link
  tags: [technical]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 上个月导出的报表，今天点下载说链接失效了
    - 导出来那个下载地址能管几天，审计过完节才来
    - {body: 凭证能弄到本地吗，下下来是什么格式, expect: {facts: ["xlsx"]}}
    - How long does the download link for an exported report stay alive?
  expect: {category: [technical], articles: [KB-technical-002], facts: ["7|七|seven"]}

- scenario: technical_several_companies
  tags: [technical]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 老板又注册了一家公司，我这个标准版最多能做几家的账
    - 标准版帐套能建几个
    - {body: 做代账的，一个专业版能管多少家客户？, expect: {facts: ["10|十"]}}
    - How many separate companies can I keep books for on Standard?
  expect: {category: [technical, plan_change], articles: [KB-technical-004, KB-plans-001], facts: ["3|三|three"]}

- scenario: technical_month_end_steps
  tags: [technical]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - 9月的凭证都录完了，月结按什么顺序操作
    - 新手，第一次在你们这关账，要先干啥后干啥
    - 月底结帐步骤发我下
    - First month-end on CloudLedger. What are the steps to close September?
  expect: {category: [technical], articles: [KB-technical-005, KB-error-007], facts: ["审核|review", "结转|carry forward|carry-forward|carried forward"]}

- scenario: technical_reopen_period
  tags: [technical]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 9月刚结完发现漏了一张单子，还能倒回去改吗
    - 手快把上个月封账了，有笔金额是错的，谁有权限解开
    - 怎么反结帐
    - Closed September this morning and just spotted a wrong entry. Can the month be unlocked, and by whom?
  expect: {category: [technical], articles: [KB-technical-005], facts: ["管理员|admin|administrator"]}

- scenario: technical_app_sync_interval
  tags: [technical]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 电脑上刚录的，手机上要过多久才看得到
    - app多长时间跟网页同步一回
    - {body: 手机端最低得是哪个版本才能用, expect: {articles: [KB-technical-006, KB-error-006], facts: ["5.2"]}}
    - How often does the phone app pick up changes I make on the web?
  expect: {category: [technical], articles: [KB-technical-006], facts: ["5分钟|5 分钟|五分钟|5 minutes|five minutes"]}

- scenario: technical_foreign_currency
  tags: [technical]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 做外贸的，系统里的汇率每天几点变
    - {body: 有美金欧元的收款要记，一共支持多少种外币, expect: {facts: ["30"]}}
    - {body: 朋友公司想记外币账，得买哪个版本才有, expect: {category: [technical, plan_change], articles: [KB-technical-008, KB-plans-001], facts: ["专业版"]}}
    - When do the FX rates get refreshed each day?
  expect: {category: [technical], articles: [KB-technical-008], facts: ["9:30|09:30"]}

- scenario: technical_print_layout
  tags: [technical]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 凭证打出来歪的，右边金额被切掉一截
    - 打印的时候格子和字对不上，废了我半包纸了
    - {body: 装订凭证要买多大的纸，你们能打哪几种, expect: {facts: ["A4", "A5"]}}
    - Printed vouchers come out misaligned and spill onto a second page.
  expect: {category: [technical], articles: [KB-technical-009], facts: ["100"]}
