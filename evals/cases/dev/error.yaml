- scenario: error_e1001_code_expired
  tags: [account]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 登录提示e1001是啥意思
    - Ｅ１００１
    - 接了个电话回来再输短信里的数字，就说过期了，这玩意儿几分钟有效啊
    - Typed in the code from the text and got E1001
  expect: {category: [account], articles: [KB-error-001, KB-account-001], facts: ["5|五|five"]}

- scenario: error_e1002_locked
  tags: [account]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 一直报E1002进不去要等多久
    - 登入時出現ｅ１００２，請問是什麼狀況
    - 密码试错了好几回现在不让我试了，得锁到啥时候
    - "login says error: e1002. how long am I stuck"
  expect: {category: [account], articles: [KB-error-002], facts: ["30"]}

- scenario: error_e3001_bank_sync
  tags: [technical]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 招行流水拉不下来了显示e3001
    - 银行那栏有个红叹号，写着Ｅ３００１，咋弄
    - {body: 绑了三个来月一直好好的，这礼拜银行明细一条都不进来了, expect: {articles: [KB-error-005, KB-technical-003]}}
    - Bank feed died overnight (E3001).
  expect: {category: [technical], articles: [KB-error-005], facts: ["授权|authorise|authorize|reauthorise|reauthorize|authorisation|authorization"]}

- scenario: error_e3001_after_reauthorising
  tags: [technical]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 已经重新授权过了还是E3001，还要查哪里
    - 银行授权今早刚重做了一遍，流水照样同步失败，下一步呢
    - 重新授權之後依然跳e3001耶
    - I already re-authorised the bank and still see E3001. Anything else to check?
  expect: {category: [technical], articles: [KB-error-005], facts: ["第三方|third-party|third party"]}

- scenario: error_e4001_card_declined
  tags: [billing]
  date: 2026-10-01
  customer: not-paid@example.com
  wordings:
    - 付钱的时候e4001付不了
    - 刷卡出現Ｅ４００１是怎麼了
    - 信用卡付款说被拒绝，这卡我昨天买东西还好好的
    - Visa got rejected at checkout w/ E4001
  expect: {category: [billing], articles: [KB-error-009], facts: ["发卡|issuing bank|issuer|your bank"]}

- scenario: error_e4002_tax_id
  tags: [invoice]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - 开票提交不了报e4002
    - 填完公司信息就Ｅ４００２，啥情况
    - 税号是从微信里直接复制过来的，老说校验不通过
    - Fapiao form keeps rejecting our number with E4002.
  expect: {category: [invoice], articles: [KB-error-010, KB-invoice-006], facts: ["18", "空格|space|spaces"]}

- scenario: error_e5001_rate_limited
  tags: [api]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 接口返回e5001咋处理
    - 日志里刷了一屏Ｅ５００１
    - 脚本跑一会儿就全是429，要歇多久再请求
    - |
      Nightly job is failing with this, what should the client do?

      HTTP/1.1 429 Too Many Requests
      {"code":"E5001"}
  expect: {category: [api], articles: [KB-error-011, KB-api-002], facts: ["Retry-After"]}

- scenario: error_e5002_key_expired
  tags: [api]
  date: 2026-10-01
  customer: renewal-day-8@example.com
  wordings:
    - 代码没动过今天突然全是E5002了
    - 调用报ｅ５００２，麻烦看下
    - 去年这时候接的接口，跑了整一年，今早开始说密钥无效
    - every call returns e5002 since this morning
  expect: {category: [api], articles: [KB-error-012, KB-api-003], facts: ["创建|新建|生成|create|generate"]}
