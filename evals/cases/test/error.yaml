- scenario: error_e2001_bad_file
  tags: [technical]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 传表格弹出e2001怎么回事
    - {subject: 导入报错Ｅ２００１, body: 如题}
    - 我用WPS存的.et文件，导入时说格式不对
    - Upload of my .numbers file fails with E2001.
  expect: {category: [technical], articles: [KB-error-003, KB-technical-001], facts: ["xlsx"]}

- scenario: error_e2002_too_many_rows
  tags: [technical]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - 导入失败E2002求解
    - 文件才1M多，为啥给我报ｅ２００２
    - {body: 三千多行的表传不上去，说行数超了，不想花钱有办法吗, expect: {articles: [KB-error-004, KB-technical-001]}}
    - getting e2002 on a 4,500 line csv, what now
  expect: {category: [technical], articles: [KB-error-004], facts: ["拆|分批|分成|split|splitting"]}

- scenario: error_e3002_mobile_sync
  tags: [technical]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 手机上老跳e3002电脑没事
    - APP报错【Ｅ３００２】
    - 手机端一直转圈然后说同步失败，软件装了以后就没动过
    - App keeps throwing E3002 on my Android
  expect: {category: [technical], articles: [KB-error-006, KB-technical-006], facts: ["5.2"]}

- scenario: error_e3003_closing
  tags: [technical]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 9月结不了账E3003急
    - 点月结出来个ｅ３００３，我哪步漏了
    - 放假还在加班，期末结账怎么点都是失败，烦死了
    - Month-end close won't go through, code e3003.
  expect: {category: [technical], articles: [KB-error-007, KB-technical-005], facts: ["审核|review|reviewed", "结转|carry forward|carried forward|carry-forward"]}

- scenario: error_e3004_unbalanced
  tags: [technical]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - 出报表提示e3004该查哪儿
    - 请问Ｅ３００４怎么解决
    - 刚建的账，资产跟负债加权益两边对不上，差了三千多，找了一下午
    - Assets don't equal liabilities plus equity and the report shows E3004.
  expect: {category: [technical], articles: [KB-error-008], facts: ["期初|opening balance|opening balances"]}
