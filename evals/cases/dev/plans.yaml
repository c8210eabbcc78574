- scenario: plans_pro_price
  tags: [plan_change]
  date: 2026-10-01
  customer: null
  wordings:
    - 你们专业版咋收费的，按月和按年分别多少钱
    - {subject: 询价, body: "老板让我问下Pro那档的报价，月付年付都报一下，我要做预算。\n\n行政部 小唐"}
    - 請問專業版一個月多少錢？一次繳一年又是多少？
    - How much would Pro set me back, per month and per year?
  expect: {category: [plan_change], articles: [KB-plans-001, KB-plans-002], facts: ["99", "950"]}

- scenario: plans_yearly_discount
  tags: [plan_change]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 一次交一年有没有便宜点，打几折
    - 月月扣钱有点烦，标准版包年的话比现在划算多少？
    - {body: 我现在按月交的，这个月才用了十天，今天改成包年，剩下那些天的钱是不是白交了, expect: {facts: ["抵|折算|扣除"]}}
    - Is there a discount if I pay for twelve months up front instead of month to month?
  expect: {category: [plan_change, billing], articles: [KB-plans-002], facts: ["8折|8 折|八折|80%|20%|374"]}

- scenario: plans_yearly_to_monthly
  tags: [plan_change]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 包年的能不能现在改成一个月一个月交
    - 公司现金流紧，以后不想一次掏一整年了，啥时候可以换成月付？
    - {subject: 付费周期, body: 年付转月付是马上生效吗}
    - I'm on annual billing and would rather pay month by month. When can that start?
  expect: {category: [plan_change, billing], articles: [KB-plans-002], facts: ["到期|结束|期满|2027-05-20|end|ends|expires"]}

- scenario: plans_upgrade_mid_period
  tags: [plan_change]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 用到一半想换专业版，是要重新交一份全款吗
    - 标准版不够用了 今天升上去的话钱咋算
    - 想upgrade到Pro，这个月已经付过39了，还要怎么补？
    - If I move up to Pro halfway through the month, do I pay the whole price again?
  expect: {category: [plan_change], articles: [KB-plans-003], facts: ["差价|差额|difference"]}

- scenario: plans_downgrade_extra_ledgers
  tags: [plan_change]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 我现在有6个账套，换成标准版的话多出来的会被删掉吗
    - 走了几个客户，想换便宜的那档，可是手上还有五家的帐，超出去的那几家会咋样
    - {body: 专业版降到标准版，点了以后哪天开始算？, expect: {facts: ["结束|到期|2027-05-20"]}}
    - Thinking of dropping to Standard but we keep books for 7 companies. What happens to the extra ones?
  expect: {category: [plan_change], articles: [KB-plans-004], facts: ["只读|read-only|read only"]}

- scenario: plans_free_voucher_cap
  tags: [plan_change]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - 不花钱的版本一个月能记多少笔
    - {body: 凭证录不进去了说本月额度用完，不想掏钱的话几号恢复啊, expect: {category: [plan_change, technical], articles: [KB-plans-006], facts: ["1日|1 日|1号|1 号|11-01|第一天"]}}
    - 开了个小奶茶店，想一直白嫖，凭证数量有限制没
    - How many entries can I post each month without paying?
  expect: {category: [plan_change], articles: [KB-plans-006, KB-plans-001], facts: ["200"]}

- scenario: plans_data_after_expiry
  tags: [plan_change]
  date: 2026-10-01
  customer: no-whole-month-left@example.com
  wordings:
    - 到期不续了，之前做的账还给我留多久
    - 店准备关了，会员这个月到期，怕以后税务要查，过期以后多长时间内还能把东西弄出来？
    - 不续费是不是数据立马清空啊
    - If I let the subscription lapse, how long before my books are wiped?
  expect: {category: [plan_change, account], articles: [KB-plans-008], facts: ["90"]}
