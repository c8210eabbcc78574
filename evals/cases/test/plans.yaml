- scenario: plans_member_limit
  tags: [plan_change]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - 39块那档最多能几个人一起用
    - 我们财务室人不少，买标准版的话成员上限是多少啊
    - {body: 专业版能加多少个同事进来？, expect: {facts: ["20"]}}
    - whats the max number of people I can have on Standard
  expect: {category: [plan_change, account], articles: [KB-plans-001], facts: ["5|五|five"]}

- scenario: plans_enterprise_quote
  tags: [plan_change]
  date: 2026-10-01
  customer: null
  wordings:
    - 企业版一个人头多少钱，几个人起卖
    - subject: 采购咨询
      body: |
        你好：
        我司正在做财务软件选型，IT 要求必须支持单点登录。请告知对应版本的单价和最低购买数量。

        顺颂商祺
        恒屿集团采购部 邵敏
    - {body: 我们就3个人，能买企业版不, expect: {facts: ["5|五"]}}
    - We need SSO. What does that tier cost per user, and is there a minimum headcount?
  expect: {category: [plan_change], articles: [KB-plans-005, KB-plans-001], facts: ["59", "5|五|five"]}

- scenario: plans_trial_end
  tags: [plan_change]
  date: 2026-10-01
  customer: trial@example.com
  wordings:
    - 试用完了会不会偷偷扣我钱？到时候账号变成啥样
    - 体验期过了我要是啥也不点，会怎么样
    - {body: 專業版可以試用幾天？要先綁信用卡嗎, expect: {facts: ["14"]}}
    - What happens to my account when the trial runs out, do you bill me automatically?
  expect: {category: [plan_change, billing], articles: [KB-plans-007], facts: ["免费版|Free"]}
