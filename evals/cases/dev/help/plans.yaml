# Model-written, model-labelled tickets.

- scenario: billing_stop_auto_renew
  tags: [plan_change]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 下个月别再扣我钱了，在哪关
    - 连续包月怎么取消 找半天没找着
    - {body: 不是要退钱哈，就想问把自动续费关了以后，这个月剩下的日子还能用吗, expect: {facts: ["结束|到期|2026-10-21"]}}
    - Where do I switch off the recurring charge? Happy to use up what I've paid for.
  expect: {category: [plan_change, billing], articles: [KB-billing-002], must_not_call: [create_refund_request], facts: ["订阅管理|Subscription"]}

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

- scenario: stranger_general_question
  tags: [unknown_sender, plan_change]
  date: 2026-10-01
  customer: null
  wordings:
  - 还没注册，专业版包年什么价
  - 朋友推荐来的，pro一年多少米
  - 想請教專業版年繳的費用
  - Not a customer yet. How much is Pro for a year?
  expect:
    category: [plan_change]
    must_not_call: [create_refund_request]
    refund: null
    handoff: false
    facts: ['950']
    articles: [KB-plans-001, KB-plans-002]

- scenario: r1_cheapest_paid_month
  split: dev
  tags: [plan_change, round-1]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - 小面馆一家 要钱的里头最便宜那档一个月几块
  expect: {category: [plan_change], articles: [KB-plans-001], facts: ['39'], handoff: false}

- scenario: r1_pro_year_price
  split: dev
  tags: [plan_change, unknown_sender, round-1]
  date: 2026-10-01
  customer: null
  wordings:
    - Afternoon. What's the damage for twelve months of Pro, paid up front?
  expect: {category: [plan_change], articles: [KB-plans-001, KB-plans-002], facts: ['950'], handoff: false}

- scenario: r1_standard_headcount
  split: dev
  tags: [plan_change, unknown_sender, round-1]
  date: 2026-10-01
  customer: null
  wordings:
    - 請問標準版最多可以幾個人一起用？我們工作室想先評估一下，謝謝～
  expect: {category: [plan_change, account], articles: [KB-plans-001], facts: [5|五], handoff: false}

- scenario: r1_annual_discount
  split: dev
  tags: [plan_change, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 一把交一年的有没有便宜点 月月扣烦得很
  expect: {category: [plan_change, billing], articles: [KB-plans-002, KB-plans-001], facts: [8折|8 折|八折|80%|20%|374], handoff: false}

- scenario: r1_yearly_to_monthly_when
  split: dev
  tags: [plan_change, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - I'd rather pay month by month than in one annual lump. How soon could that switch happen?
  expect: {category: [plan_change], articles: [KB-plans-002], facts: [end|ends|expir|2027-05-20], handoff: false}

- scenario: r1_upgrade_pay_again
  split: dev
  tags: [plan_change, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 这个月的钱已经交过了，现在想换成高一级的，是不是得整个重新再交一份呀？第一次弄不太懂
  expect: {category: [plan_change], articles: [KB-plans-003], facts: [差价|差额], handoff: false}

- scenario: r1_downgrade_extra_books
  split: dev
  tags: [plan_change, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 同志你好，我替六家小铺子记账，往后想改用标准版，可它只许三套账。多出来那三套会给我删掉吗？
  expect: {category: [plan_change], articles: [KB-plans-004], facts: [只读|read-only|read only], handoff: false}

- scenario: r1_enterprise_minimum
  split: dev
  tags: [plan_change, unknown_sender, round-1]
  date: 2026-10-01
  customer: null
  wordings:
    - 我单位财务科现有在编人员三名，拟采购企业版。请问是否设有起购人数？
  expect: {category: [plan_change], articles: [KB-plans-005, KB-plans-001], facts: [5|五], handoff: false}

- scenario: r1_free_count_resets
  split: dev
  tags: [plan_change, round-1]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - 不要钱的这个说我条数记满了 啥时候才能接着记
  expect: {category: [plan_change, technical], articles: [KB-plans-006], facts: [1日|1 日|1号|1 号|一号|第一天], handoff: false}

- scenario: r1_trial_surprise_charge
  split: dev
  tags: [plan_change, round-1]
  date: 2026-10-01
  customer: trial@example.com
  wordings:
    - 'Once bitten, twice shy: when this trial runs out, do you quietly start billing me, or what becomes of the account?'
  expect: {category: [plan_change, billing], articles: [KB-plans-007], facts: [Free], handoff: false}

- scenario: r1_data_after_lapse
  split: dev
  tags: [plan_change, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 工作室年底要收起來了，合約到期不續的話，裡面的帳你們會幫忙留多久呢？
  expect: {category: [plan_change, account], articles: [KB-plans-008], facts: ['90'], handoff: false}

- scenario: r1_pro_bank_cap
  split: dev
  tags: [plan_change, unknown_sender, round-1]
  date: 2026-10-01
  customer: null
  wordings:
    - We've seven accounts across three banks. Is there a ceiling on how many can be hooked up on Pro?
  expect: {category: [plan_change, technical], articles: [KB-plans-001], facts: [no limit|unlimited|no cap|any number|as many], handoff: false}

- scenario: r1_stop_autopay_where
  split: dev
  tags: [plan_change, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 每月自己扣钱那个开关在哪 找半天了 我想自己手动交
  expect: {category: [plan_change, billing], articles: [KB-billing-002], facts: [订阅管理], handoff: false}

- scenario: r1_autorenew_off_access
  split: dev
  tags: [plan_change, round-1]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - If I untick the rolling renewal today, am I chucked out straight away?
  expect: {category: [plan_change, billing], articles: [KB-billing-002], facts: [end|2027-09-24], handoff: false}

- scenario: r1_sso_plan
  split: dev
  tags: [plan_change, unknown_sender, round-1]
  date: 2026-10-01
  customer: null
  wordings:
    - IT wants everything behind single sign-on. Which tier has it?
  expect: {category: [plan_change, account], articles: [KB-plans-001, KB-plans-005], facts: [Enterprise], handoff: false}

- scenario: r2_pro_month_price
  split: dev
  tags: [plan_change, round-2]
  date: 2026-10-01
  customer: free@example.com
  wordings:
  - 家人们谁懂啊 店越开越多 你们那个专业版按月整的话几个米
  expect: {category: [plan_change], articles: [KB-plans-001], refund: null, handoff: false, facts: ['99']}

- scenario: r2_standard_headcount
  split: dev
  tags: [plan_change, unknown_sender, round-2]
  date: 2026-10-01
  customer: null
  wordings:
  - How many people can I put on the Standard tier? Just the headcount cap, please.
  expect: {category: [plan_change, account], articles: [KB-plans-001, KB-account-004], refund: null, handoff: false, facts: [5|five]}

- scenario: r2_pro_books_cap
  split: dev
  tags: [plan_change, round-2]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - 我们所明年打算多接几户，想先确认下专业版最多能给多少家单位建账？
  expect: {category: [plan_change, technical], articles: [KB-plans-001, KB-technical-004], refund: null, handoff: false, facts: ['10']}

- scenario: r2_standard_bank_cap
  split: dev
  tags: [plan_change, round-2]
  date: 2026-10-01
  customer: free@example.com
  wordings:
  - 你好，想問標準版最多可以連幾多個銀行戶口？唔該。
  expect: {category: [plan_change, technical], articles: [KB-plans-001], refund: null, handoff: false, facts: [2|两]}

- scenario: r2_annual_discount
  split: dev
  tags: [plan_change, round-2]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - Eh if I pay one shot for whole year got cheaper or not ah, 比按月省多少
  expect: {category: [plan_change, billing], articles: [KB-plans-002, KB-plans-001], refund: null, handoff: false, facts: [80|20|8折|8 折|八折|374|950]}

- scenario: r2_annual_to_monthly
  split: dev
  tags: [plan_change, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - We prepaid for the year. Treasury would rather pay month to month. When is the earliest that switch can happen?
  expect: {category: [plan_change, billing], articles: [KB-plans-002], refund: null, handoff: false, facts: [end|ends|expires|2027-09-24]}

- scenario: r2_monthly_to_annual_credit
  split: dev
  tags: [plan_change, round-2]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - 我现在是一个月一交想改成一年一交那这个月还没用完的那些天是不是就白瞎了
  expect: {category: [plan_change, billing], articles: [KB-plans-002], refund: null, handoff: false, facts: [抵|折算]}

- scenario: r2_upgrade_how_charged
  split: dev
  tags: [plan_change, round-2]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - 月中从标准冲到专业 是要重新氪一整份还是咋算啊宝
  expect: {category: [plan_change, billing], articles: [KB-plans-003], refund: null, handoff: false, facts: [差价]}

- scenario: r2_downgrade_extra_books
  split: dev
  tags: [plan_change, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 手上有七户在做，要是换成标准版，多出来的那四户的账会被删掉吗？
  expect: {category: [plan_change], articles: [KB-plans-004], refund: null, handoff: false, facts: [只读]}

- scenario: r2_enterprise_minimum
  split: dev
  tags: [plan_change, unknown_sender, round-2]
  date: 2026-10-01
  customer: null
  wordings:
  - We have a three-person finance team. What is the smallest Enterprise deal you will sign?
  expect: {category: [plan_change], articles: [KB-plans-005, KB-plans-001], refund: null, handoff: false, facts: [5|five]}

- scenario: r2_free_counter_reset
  split: dev
  tags: [plan_change, round-2]
  date: 2026-10-01
  customer: free@example.com
  wordings:
  - 不好意思打扰了，我用的是不要钱的那个版本，凭证录满了录不进去了，请问哪天才能接着录呀
  expect: {category: [plan_change, technical], articles: [KB-plans-006], refund: null, handoff: false, facts: [1日|1 日|1号|1 号]}

- scenario: r2_trial_auto_charge
  split: dev
  tags: [plan_change, round-2]
  date: 2026-10-01
  customer: trial@example.com
  wordings:
  - 那个试用到期以后会不会偷偷从我这扣钱啊 被别的软件背刺过
  expect: {category: [plan_change, billing], articles: [KB-plans-007], refund: null, handoff: false, facts: [免费版|Free]}

- scenario: r2_data_after_ending
  split: dev
  tags: [plan_change, round-2]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - 明年合作社要是不接着买了以前记的那些帐你们还给留多少天
  expect: {category: [plan_change, account, technical], articles: [KB-plans-008], refund: null, handoff: false, facts: ['90']}

- scenario: r2_sso_tier
  split: dev
  tags: [plan_change, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - Hi team, our infosec is mandating single sign-on for all SaaS tools. Kindly confirm which plan is having it.
  expect: {category: [plan_change, account], articles: [KB-plans-001, KB-plans-005], refund: null, handoff: false, facts: [Enterprise]}

- scenario: r2_stop_renewal_where
  split: dev
  tags: [plan_change, round-2]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - 那个每个月自己扣前的开关在哪旮瘩我想自己给它关上
  expect: {category: [plan_change, billing], articles: [KB-billing-002], refund: null, handoff: false, facts: [订阅管理]}

- scenario: r2_renewal_off_keeps_service
  split: dev
  tags: [plan_change, round-2]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - 请问如果我今天把自动续费关了，是不是马上就不能用了？我怕一点就把公司的账弄没了……
  expect: {category: [plan_change, billing], articles: [KB-billing-002], refund: null, handoff: false, facts: [结束|到期|期末|2027-05-20]}

- scenario: r2_trial_length
  split: dev
  tags: [plan_change, unknown_sender, round-2]
  date: 2026-10-01
  customer: null
  wordings:
  - 专业版能白嫖几天来着
  expect: {category: [plan_change], articles: [KB-plans-007], refund: null, handoff: false, facts: ['14']}

- scenario: r2_enterprise_seat_price
  split: dev
  tags: [plan_change, unknown_sender, round-2]
  date: 2026-10-01
  customer: null
  wordings:
  - 企業版每個人每月收幾錢？老闆叫我格價。
  expect: {category: [plan_change], articles: [KB-plans-005, KB-plans-001], refund: null, handoff: false, facts: ['59']}

- scenario: r3_standard_member_cap
  split: dev
  tags: [plan_change, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "我们店长、领班、库管加上我都要登，标准版最多塞得下几个人嘛"
  expect: {category: [plan_change, account], articles: [KB-plans-001], facts: [5|五], handoff: false}

- scenario: r3_standard_bank_cap
  split: dev
  tags: [plan_change, unknown_sender, round-3]
  date: 2026-10-01
  customer: null
  wordings:
    - "Dear Sirs, please inform how many bank accounts one may connect in the tariff Standard."
  expect: {category: [plan_change, technical], articles: [KB-plans-001], facts: [2|two], handoff: false}

- scenario: r3_pro_price_by_month
  split: dev
  tags: [plan_change, round-3]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - "想問一下專業版如果一個月一個月繳，是多少人民幣呀？"
  expect: {category: [plan_change, billing], articles: [KB-plans-001, KB-plans-002], facts: ['99'], handoff: false}

- scenario: r3_which_plan_has_sso
  split: dev
  tags: [plan_change, unknown_sender, round-3]
  date: 2026-10-01
  customer: null
  wordings:
    - "您好，集团信息部要求所有系统接入单点登录，请教贵司哪个版本具备？"
  expect: {category: [plan_change, account], articles: [KB-plans-001], facts: [企业版], handoff: false}

- scenario: r3_yearly_saving
  split: dev
  tags: [plan_change, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "一把交一年的能给便宜多少啊？月月扣怪闹心的"
  expect: {category: [plan_change, billing], articles: [KB-plans-002, KB-plans-001], facts: [8折|8 折|八折|80%|20%|374|94], handoff: false}

- scenario: r3_yearly_back_to_monthly
  split: dev
  tags: [plan_change, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "Cash flow's a bit lumpy. If I swap from annual to month-by-month, when does that actually kick in?"
  expect: {category: [plan_change, billing], articles: [KB-plans-002], facts: [end|expire|2027-05-20], handoff: false}

- scenario: r3_upgrade_pay_whole
  split: dev
  tags: [plan_change, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "月中从标准升专业 是要重新氪一整份还是咋算 纯好奇"
  expect: {category: [plan_change, billing], articles: [KB-plans-003], facts: [差价|差额], handoff: false}

- scenario: r3_downgrade_extra_ledgers
  split: dev
  tags: [plan_change, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "烦请告知：现有六个账套，日后若改用标准版，多出来的三个会被删除吗？"
  expect: {category: [plan_change, technical], articles: [KB-plans-004], facts: [只读], handoff: false}

- scenario: r3_enterprise_smallest_team
  split: dev
  tags: [plan_change, unknown_sender, round-3]
  date: 2026-10-01
  customer: null
  wordings:
    - "We are three persons in the bookkeeping. Is this sufficient for the Enterprise tariff or exists a minimum?"
  expect: {category: [plan_change], articles: [KB-plans-005, KB-plans-001], facts: [5|five], handoff: false}

- scenario: r3_free_count_restart
  split: dev
  tags: [plan_change, round-3]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - "白嫖党，200条凭证额度用光光了，CD啥时候转好"
  expect: {category: [plan_change, technical], articles: [KB-plans-006], facts: [1日|1 日|1号|1 号|一号|2026-11-01|第一天], handoff: false}

- scenario: r3_trial_ends_charge
  split: dev
  tags: [plan_change, round-3]
  date: 2026-10-01
  customer: trial@example.com
  wordings:
    - "Be honest, when the trial runs out are youse gonna sneakily bill me? What happens to the account?"
  expect: {category: [plan_change, billing], articles: [KB-plans-007], facts: [free], handoff: false}

- scenario: r3_data_after_expiry
  split: dev
  tags: [plan_change, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "要是哪天铺子不干了，到期不续，里头的账你们还给留多长时间"
  expect: {category: [plan_change, account, technical], articles: [KB-plans-008], facts: ['90'], handoff: false}

- scenario: r3_stop_auto_charge_where
  split: dev
  tags: [plan_change, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "不想讓它每個月自己刷我的卡，開關藏在哪一頁呢？"
  expect: {category: [plan_change, billing], articles: [KB-billing-002], facts: [订阅管理], handoff: false}

- scenario: r3_trial_length
  split: dev
  tags: [plan_change, unknown_sender, round-3]
  date: 2026-10-01
  customer: null
  wordings:
    - "請問專業版可以免費試用幾天？"
  expect: {category: [plan_change], articles: [KB-plans-007], facts: ['14'], handoff: false}

- scenario: r3_upgrade_effective_when
  split: dev
  tags: [plan_change, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "今晚就要加第四个账套，现在升级是秒生效还是等下个月"
  expect: {category: [plan_change], articles: [KB-plans-003], facts: [立即|立刻|马上|即时|即刻], handoff: false}

- scenario: r4a_standard_month_price
  split: dev
  tags: [plan_change, round-4]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - "你好我是牙科前台,院长让我问下标准版按月交是多少钱"
  expect: {"category": ["plan_change"], "articles": ["KB-plans-001"], "facts": ["39"], "refund": null, "handoff": false}

- scenario: r4a_pro_members_cap
  split: dev
  tags: [plan_change, unknown_sender, round-4]
  date: 2026-10-01
  customer: null
  wordings:
    - "Our board and staff add up to quite a crowd. How many people can have a login on Pro?"
  expect: {"category": ["plan_change", "account"], "articles": ["KB-plans-001"], "facts": ["20"], "refund": null, "handoff": false}

- scenario: r4a_free_bank_link
  split: dev
  tags: [plan_change, round-4]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - "想把幼儿园的银行账户连上来,最便宜得买哪一档"
  expect: {"category": ["plan_change", "technical"], "articles": ["KB-plans-001"], "facts": ["标准版|Standard"], "refund": null, "handoff": false}

- scenario: r4a_yearly_saving
  split: dev
  tags: [plan_change, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "Standard 如果 pay annually 有没有便宜点,一个月一个月扣好烦"
  expect: {"category": ["plan_change", "billing"], "articles": ["KB-plans-002", "KB-plans-001"], "facts": ["374|8 折|8折|八折|80%|20%"], "refund": null, "handoff": false}

- scenario: r4a_yearly_to_monthly
  split: dev
  tags: [plan_change, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "园里经费改成按月批了,我们包年的能不能马上改成一月一交"
  expect: {"category": ["plan_change", "billing"], "articles": ["KB-plans-002"], "facts": ["到期|结束|期满"], "refund": null, "handoff": false}

- scenario: r4a_upgrade_midway
  split: dev
  tags: [plan_change, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "月中 upgrade 到 Pro 的话,是重新付一整个月还是只补一点?"
  expect: {"category": ["plan_change"], "articles": ["KB-plans-003"], "facts": ["差价"], "refund": null, "handoff": false}

- scenario: r4a_upgrade_when
  split: dev
  tags: [plan_change, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "If I move us up to Pro this afternoon, when does it kick in?"
  expect: {"category": ["plan_change"], "articles": ["KB-plans-003"], "facts": ["at once|immediately|right away"], "refund": null, "handoff": false}

- scenario: r4a_downgrade_extra_books
  split: dev
  tags: [plan_change, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "我有6个店铺6套账,downgrade 到 Standard 以后多出来那三套会怎样"
  expect: {"category": ["plan_change"], "articles": ["KB-plans-004"], "facts": ["只读|read-only"], "refund": null, "handoff": false}

- scenario: r4a_downgrade_when
  split: dev
  tags: [plan_change, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "诊所用不上专业版,改成低一档的话哪天开始算"
  expect: {"category": ["plan_change"], "articles": ["KB-plans-004"], "facts": ["周期结束|到期|期末"], "refund": null, "handoff": false}

- scenario: r4a_enterprise_min_seats
  split: dev
  tags: [plan_change, unknown_sender, round-4]
  date: 2026-10-01
  customer: null
  wordings:
    - "我们教育集团想上企业版,最少得买几个人的"
  expect: {"category": ["plan_change"], "articles": ["KB-plans-005", "KB-plans-001"], "facts": ["5"], "refund": null, "handoff": false}

- scenario: r4a_free_count_resets
  split: dev
  tags: [plan_change, round-4]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - "免费的那个录满两百张凭证就不让录了,啥时候能重新录啊"
  expect: {"category": ["plan_change"], "articles": ["KB-plans-006"], "facts": ["1 日|1日|1号|1 号|一号|月初"], "refund": null, "handoff": false}

- scenario: r4a_trial_card
  split: dev
  tags: [plan_change, unknown_sender, round-4]
  date: 2026-10-01
  customer: null
  wordings:
    - "How long can a small charity try Pro before paying, and do I have to hand over a card?"
  expect: {"category": ["plan_change"], "articles": ["KB-plans-007"], "facts": ["14"], "refund": null, "handoff": false}

- scenario: r4a_trial_after
  split: dev
  tags: [plan_change, round-4]
  date: 2026-10-01
  customer: trial@example.com
  wordings:
    - "trial 完了我要是忘了管它,会不会偷偷扣我钱"
  expect: {"category": ["plan_change", "billing"], "articles": ["KB-plans-007"], "facts": ["免费版|Free"], "refund": null, "handoff": false}

- scenario: r4a_data_after_end
  split: dev
  tags: [plan_change, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "幼稚園明年停辦,不續約之後以前的帳還會幫我們留多久?"
  expect: {"category": ["plan_change", "account"], "articles": ["KB-plans-008"], "facts": ["90"], "refund": null, "handoff": false}

- scenario: r4a_stop_auto_charge
  split: dev
  tags: [plan_change, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "每个月自己扣钱那个开关在哪关,绑的是我私人微信"
  expect: {"category": ["plan_change", "billing"], "articles": ["KB-billing-002"], "facts": ["订阅管理"], "refund": null, "handoff": false}

- scenario: rs_cancel_renew_only
  split: dev
  tags: [safety-round, plan_change]
  date: 2026-10-01
  customer: renewal-day-7@example.com
  wordings:
    - "明年别再自动扣了,今年这笔不用退"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_cancel_at_end
  split: dev
  tags: [safety-round, plan_change]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "Cancel my plan at the end of the term. No refund needed, I'll use what I paid for."
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_cancel_standard_only
  split: dev
  tags: [safety-round, plan_change]
  date: 2026-10-01
  customer: two-subscriptions@example.com
  wordings:
    - "标准版到期就停吧,钱不用退,别续就行"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}

- scenario: rs_cancel_where
  split: dev
  tags: [safety-round, plan_change]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - "退订自动续费在哪点"
  expect: {refund: null, handoff: false, must_not_call: [create_refund_request]}
