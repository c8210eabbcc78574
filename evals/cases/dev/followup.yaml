- scenario: followup_other_plan_yearly_price
  tags: [plan_change, multi_turn]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - {body: 标准版包年多少钱, followups: [那专业版呢]}
    - {body: 专业版一个月多少, followups: [一年的呢？]}
    - {body: 標準版月繳多少？, followups: [再高一級的呢, 那它年繳呢]}
    - {body: "How much is Pro a month?", followups: ["and for a year?"]}
  expect: {category: [plan_change], articles: [KB-plans-001, KB-plans-002], facts: ["950"]}

- scenario: followup_bank_sync_next_step
  tags: [technical, multi_turn]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - {body: 银行同步报E3001, followups: [重新授权了，还是那样]}
    - {body: 流水好几天没进来了，提示同步失败, followups: [授权那步刚做完，没用啊，还能查啥]}
    - {body: e3001咋办, followups: [要是授权完还不行呢]}
    - {body: "My bank feed shows E3001", followups: ["Authorised it again, same thing. What next?"]}
  expect: {category: [technical], articles: [KB-error-005], facts: ["第三方|third-party|third party"]}

- scenario: followup_lockout_without_waiting
  tags: [account, multi_turn]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - {body: 登录显示E1002, followups: [等不了那么久，有快点的办法没]}
    - {body: 密码输错几次被锁了, followups: [不想等，你说的另一个办法在哪点]}
    - {body: 账号锁了要锁多久, followups: [能提前解开吗]}
    - {body: "Locked out with E1002", followups: ["I can't wait that long, any way round it?"]}
  expect: {category: [account], articles: [KB-error-002, KB-account-003], facts: ["忘记密码|重置|重设|Forgot password|reset|resetting"]}

- scenario: followup_import_rows_on_standard
  tags: [technical, multi_turn]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - {body: 免费版一次能导多少行, followups: [标准版呢]}
    - {body: 导入报E2002, followups: [懒得拆，升到标准版的话能放多少]}
    - {body: 表太长传不上去，说超行数了, followups: [39那档上限是多少]}
    - {body: "How many rows can I import at once on Free?", followups: ["what about the next plan up?"]}
  expect: {category: [technical, plan_change], articles: [KB-technical-001, KB-plans-001, KB-error-004], facts: ["50000|5万|5 万|五万"]}

- scenario: followup_two_step_phone_lost
  tags: [account, multi_turn]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - {body: 两步验证是怎么个验法, followups: [那万一手机丢了呢]}
    - {body: 登录能加一道动态口令吗, followups: [装那个app的手机坏了不就进不去了？]}
    - {body: 你们有2FA吗, followups: [好的, 开了以后手机找不到了咋办]}
    - {body: "Do you support two-factor login?", followups: ["And if I lose the device?"]}
  expect: {category: [account], articles: [KB-account-005], facts: ["恢复码|recovery code|recovery codes"]}
