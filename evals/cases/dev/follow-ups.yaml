# Model-written, model-labelled tickets.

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

- scenario: r1_fu_yearly_price
  split: dev
  tags: [plan_change, multi_turn, round-1]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - body: 标准版一个月多少
      followups:
      - 那一年呢
  expect: {category: [plan_change], articles: [KB-plans-001, KB-plans-002], facts: ['374'], handoff: false}

- scenario: r1_fu_special_time
  split: dev
  tags: [invoice, multi_turn, round-1]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - body: 普通发票申请后多久可以开出？
      followups:
      - 专用的呢？
  expect: {category: [invoice], articles: [KB-invoice-001], facts: [3|三], handoff: false}

- scenario: r1_fu_pro_rate
  split: dev
  tags: [api, multi_turn, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - body: rate limit on Standard?
      followups:
      - and one tier up?
  expect: {category: [api, plan_change], articles: [KB-api-002, KB-plans-001], facts: ['600'], handoff: false}

- scenario: r1_fu_bank_next_step
  split: dev
  tags: [technical, multi_turn, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - body: 银行同步报E3001
      followups:
      - 重新授权弄了 还是那样
  expect: {category: [technical], articles: [KB-error-005], facts: [网银|网上银行], handoff: false}

- scenario: r1_fu_cannot_wait
  split: dev
  tags: [account, multi_turn, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - body: 输错密码被锁了
      followups:
      - 等不了那么久！有没有快的
  expect: {category: [account], articles: [KB-error-002, KB-account-003], facts: [忘记密码|重置], handoff: false}

- scenario: r1_fu_who_reopens
  split: dev
  tags: [technical, multi_turn, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - body: 上个月的账结了，还能打开改吗？
      followups:
      - 这个是谁都能点的吗？
  expect: {category: [technical], articles: [KB-technical-005], facts: [管理员], handoff: false}

- scenario: r1_fu_key_warning
  split: dev
  tags: [api, multi_turn, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - body: How long is an API key good for?
      followups:
      - any heads-up before that, and how early?
  expect: {category: [api], articles: [KB-api-003], facts: ['14'], handoff: false}

- scenario: r1_fu_currency_count
  split: dev
  tags: [technical, multi_turn, round-1]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - body: 專業版可以記外幣嗎？
      followups:
      - 總共有幾種啊？
  expect: {category: [technical], articles: [KB-technical-008], facts: ['30'], handoff: false}

- scenario: r1_fu_lost_that_phone
  split: dev
  tags: [account, multi_turn, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - body: How does your two-step sign-in work?
      followups:
      - And if I leave the thing in a taxi?
  expect: {category: [account], articles: [KB-account-005], facts: [recovery], handoff: false}

- scenario: r1_fu_import_size
  split: dev
  tags: [technical, multi_turn, round-1]
  date: 2026-10-01
  customer: trial@example.com
  wordings:
    - body: 导入支持什么文件呀
      followups:
      - 好的，最大能多大
  expect: {category: [technical], articles: [KB-technical-001, KB-error-003], facts: [10|10MB], handoff: false}

- scenario: r1_fu_enterprise_least
  split: dev
  tags: [plan_change, multi_turn, unknown_sender, round-1]
  date: 2026-10-01
  customer: null
  wordings:
    - body: 请问企业版如何计价？
      followups:
      - 最少须购买几个？
  expect: {category: [plan_change], articles: [KB-plans-005, KB-plans-001], facts: [5|五], handoff: false}

- scenario: r1_fu_deletion_regret
  split: dev
  tags: [account, multi_turn, round-1]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - body: Is there anything I ought to do before deleting my account?
      followups:
      - Supposing I do it and think better of it, how long have I got?
  expect: {category: [account], articles: [KB-account-006], facts: ['15'], handoff: false}

- scenario: r1_fu_link_lifetime
  split: dev
  tags: [technical, multi_turn, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - body: 报表能导出来发给代账的不
      followups:
      - 导好了
      - 那个链接他过几天再点还行不 能管多久
  expect: {category: [technical], articles: [KB-technical-002], facts: [7|七], handoff: false}

- scenario: r1_fu_topic_switch
  split: dev
  tags: [other, multi_turn, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - body: 验证码几分钟作废？
      followups:
      - 晓得了，谢谢。再请教，凭证用多大的纸打？
  expect: {articles: [KB-technical-009], facts: [A4, A5], handoff: false}

- scenario: r1_fu_member_cap_pro
  split: dev
  tags: [plan_change, multi_turn, round-1]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - body: 標準版可以加幾位成員？
      followups:
      - 那專業版咧
  expect: {category: [plan_change, account], articles: [KB-plans-001], facts: ['20'], handoff: false}

- scenario: r2_then_special
  split: dev
  tags: [invoice, multi_turn, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: 普票申请了多久能拿到？
    followups:
    - 那专的呢
  expect: {category: [invoice], articles: [KB-invoice-001], refund: null, handoff: false, facts: [3|三]}

- scenario: r2_then_pro_rate
  split: dev
  tags: [api, multi_turn, round-2]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
  - body: What is the API rate limit on Standard?
    followups:
    - and one tier up?
  expect: {category: [api], articles: [KB-api-002, KB-plans-001], refund: null, handoff: false, facts: ['600']}

- scenario: r2_then_yearly_price
  split: dev
  tags: [plan_change, multi_turn, round-2]
  date: 2026-10-01
  customer: free@example.com
  wordings:
  - body: 标准版一个月几个米
    followups:
    - 包一年呢
  expect: {category: [plan_change], articles: [KB-plans-001, KB-plans-002], refund: null, handoff: false, facts: ['374']}

- scenario: r2_then_how_long_link
  split: dev
  tags: [technical, multi_turn, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: 啲報表可唔可以匯出嚟？
    followups:
    - 咁條link擺得幾耐？
  expect: {category: [technical], articles: [KB-technical-002], refund: null, handoff: false, facts: [7|七]}

- scenario: r2_then_old_number_lost
  split: dev
  tags: [account, multi_turn, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: 我想换个手机号登陆咋换
    followups:
    - 原先那个早就不使了收不着信儿咋办
  expect: {category: [account], articles: [KB-account-002], refund: null, handoff: false, facts: [人工|审核]}

- scenario: r2_then_how_many_times
  split: dev
  tags: [invoice, multi_turn, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: 发票抬头写错了可以改吗？
    followups:
    - 那个……万一我又填错了，一共能改几回呀
  expect: {category: [invoice], articles: [KB-invoice-003], refund: null, handoff: false, facts: [一次|1次|1 次]}

- scenario: r2_then_extra_ledgers
  split: dev
  tags: [plan_change, multi_turn, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: When would a move from Pro down to Standard take effect?
    followups:
    - We have six entities in there. What becomes of the other three?
  expect: {category: [plan_change], articles: [KB-plans-004], refund: null, handoff: false, facts: [只读|read-only|read only]}

- scenario: r2_then_what_time
  split: dev
  tags: [technical, multi_turn, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: Can record foreign currency or not?
    followups:
    - Shiok. The rate what time update?
  expect: {category: [technical], articles: [KB-technical-008], refund: null, handoff: false, facts: ['9:30|09:30']}

- scenario: r2_then_bank_next_step
  split: dev
  tags: [technical, multi_turn, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: 有一户流水同步报E3001
    followups:
    - 照你说的重新弄了一遍，还是一样
  expect: {category: [technical], articles: [KB-error-005], refund: null, handoff: false, facts: [网银|网上银行]}

- scenario: r2_then_skip_wait
  split: dev
  tags: [account, multi_turn, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: 登录提示E1002是啥情况
    followups:
    - 等不了啊马上开播了 有没有快的招
  expect: {category: [account], articles: [KB-error-002, KB-account-003], refund: null, handoff: false, facts: [重置|忘记密码]}

- scenario: r2_then_receiver_down
  split: dev
  tags: [api, multi_turn, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: Are your webhooks signed?
    followups:
    - Noted. And if our side is down when you send one?
  expect: {category: [api], articles: [KB-api-004], refund: null, handoff: false, facts: ['10', hour]}

- scenario: r2_then_undo_deletion
  split: dev
  tags: [account, multi_turn, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: 如果想註銷個帳戶，有咩要留意？
    followups:
    - 做咗之後老闆反口，仲有冇得救？
  expect: {category: [account], articles: [KB-account-006], refund: null, handoff: false, facts: ['15']}

- scenario: r2_then_who_can
  split: dev
  tags: [technical, multi_turn, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: 结完账发现录错了还能改吗
    followups:
    - 谁都可以点那个吗？我只是实习生
  expect: {category: [technical], articles: [KB-technical-005], refund: null, handoff: false, facts: [管理员]}

- scenario: r2_then_cancelled_when
  split: dev
  tags: [billing, multi_turn, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - body: What happens when a renewal payment fails?
    followups:
    - And if we still have not paid after all that, on what day do you pull the plug?
  expect: {category: [billing], articles: [KB-billing-003], refund: null, handoff: false, facts: ['14']}

- scenario: r2_then_pro_rows
  split: dev
  tags: [technical, multi_turn, round-2]
  date: 2026-10-01
  customer: free@example.com
  wordings:
  - body: 免费的一回能往里倒入多少行
    followups:
    - 标准的呢
    - 那专业的那个呢
  expect: {category: [technical, plan_change], articles: [KB-plans-001, KB-technical-001], refund: null, handoff: false, facts: [200000|20万|20 万|二十万]}

- scenario: r3_fu_special_instead
  split: dev
  tags: [invoice, multi_turn, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - body: "普票好久开得出来"
      followups: ["那专的喃"]
  expect: {category: [invoice], articles: [KB-invoice-001], facts: [3|三], handoff: false}

- scenario: r3_fu_pro_ledgers
  split: dev
  tags: [plan_change, multi_turn, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - body: "标准版能建几个账套啊"
      followups: ["再往上那档呢"]
  expect: {category: [plan_change, technical], articles: [KB-plans-001, KB-technical-004], facts: [10|十], handoff: false}

- scenario: r3_fu_api_pro
  split: dev
  tags: [api, multi_turn, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - body: "标准版api限速多少"
      followups: ["pro呢"]
  expect: {category: [api, plan_change], articles: [KB-api-002, KB-plans-001], facts: ['600'], handoff: false}

- scenario: r3_fu_price_per_year
  split: dev
  tags: [plan_change, multi_turn, unknown_sender, round-3]
  date: 2026-10-01
  customer: null
  wordings:
    - body: "What costs Pro per month?"
      followups: ["And for the whole year?"]
  expect: {category: [plan_change, billing], articles: [KB-plans-001, KB-plans-002], facts: ['950'], handoff: false}

- scenario: r3_fu_link_lifetime
  split: dev
  tags: [technical, multi_turn, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - body: "憑證可以匯出嗎？"
      followups: ["那個連結可以放多久？"]
  expect: {category: [technical], articles: [KB-technical-002], facts: [7|七], handoff: false}

- scenario: r3_fu_bank_next_step
  split: dev
  tags: [technical, multi_turn, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - body: "银行流水不进了，写的E3001"
      followups: ["重新授权整完了，还那样"]
  expect: {category: [technical], articles: [KB-error-005], facts: [网银|网上银行], handoff: false}

- scenario: r3_fu_lock_no_waiting
  split: dev
  tags: [account, multi_turn, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - body: "Getting E1002 when I log in"
      followups: ["can't hang about that long, any quicker way?"]
  expect: {category: [account], articles: [KB-error-002, KB-account-003], facts: [reset|Forgot password], handoff: false}

- scenario: r3_fu_reissue_count
  split: dev
  tags: [invoice, multi_turn, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - body: "您好，发票抬头有误可以更正吗？"
      followups: ["明白。这个有次数限制吗？"]
  expect: {category: [invoice], articles: [KB-invoice-003], facts: [一次|1次|1 次], handoff: false}

- scenario: r3_fu_old_one_lost
  split: dev
  tags: [account, multi_turn, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - body: "绑的手机号在哪儿换"
      followups: ["旧的那个早都没用了得嘛，收不到"]
  expect: {category: [account], articles: [KB-account-002], facts: [人工|审核], handoff: false}

- scenario: r3_fu_webhook_missed
  split: dev
  tags: [api, multi_turn, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - body: "webhook有签名吗"
      followups: ["ok 那要是我这边没接住呢"]
  expect: {category: [api], articles: [KB-api-004], facts: ['10', 小时], handoff: false}

- scenario: r3_fu_who_may_undo
  split: dev
  tags: [technical, multi_turn, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - body: "Can a closed period be reopened? Asking for a client with a creative streak."
      followups: ["Marvellous. By just anyone?"]
  expect: {category: [technical], articles: [KB-technical-005], facts: [admin], handoff: false}

- scenario: r3_fu_after_trial
  split: dev
  tags: [plan_change, multi_turn, round-3]
  date: 2026-10-01
  customer: trial@example.com
  wordings:
    - body: "試用期總共幾天呀"
      followups: ["結束之後會怎樣？"]
  expect: {category: [plan_change], articles: [KB-plans-007], facts: [免费版], handoff: false}

- scenario: r3_fu_currency_when
  split: dev
  tags: [technical, multi_turn, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - body: "Is booking in foreign currencies possible in our tariff?"
      followups: ["Good. How many?", "And at what hour are they refreshed?"]
  expect: {category: [technical, plan_change], articles: [KB-technical-008], facts: ['9:30|09:30'], handoff: false}

- scenario: r3_fu_too_big
  split: dev
  tags: [technical, multi_turn, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - body: "What sort of files can I import?"
      followups: ["sweet, how big can they be?"]
  expect: {category: [technical], articles: [KB-technical-001, KB-error-003], facts: [10|10MB], handoff: false}

- scenario: r3_fu_key_warning
  split: dev
  tags: [api, multi_turn, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - body: "您好，API 密钥的有效期是多久？"
      followups: ["届时会事先通知吗？提前多久？"]
  expect: {category: [api], articles: [KB-api-003], facts: ['14'], handoff: false}

- scenario: r4b_follow_import
  split: dev
  tags: [technical, multi_turn, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - {"body": "导表格要啥格式", "followups": ["最大能多大"]}
  expect: {category: [technical], articles: [KB-technical-001, KB-error-003], refund: null, handoff: false, facts: ['10']}

- scenario: r4b_follow_rate
  split: dev
  tags: [api, multi_turn, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - {"body": "标准版API每分钟多少次", "followups": ["专业版呢"]}
  expect: {category: [api, plan_change], articles: [KB-api-002, KB-plans-001], refund: null, handoff: false, facts: ['600']}

- scenario: r4b_follow_reopen
  split: dev
  tags: [technical, multi_turn, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - {"body": "結帳的步驟是怎樣的？", "followups": ["做完想撤回的話，誰有權？"]}
  expect: {category: [technical], articles: [KB-technical-005], refund: null, handoff: false, facts: [管理员]}

- scenario: r4b_follow_two_step
  split: dev
  tags: [account, multi_turn, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - {"body": "How works the two-step verification?", "followups": ["And if I lose the telephone?"]}
  expect: {category: [account], articles: [KB-account-005], refund: null, handoff: false, facts: [recovery]}

- scenario: r4b_follow_export
  split: dev
  tags: [technical, multi_turn, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - {"body": "Can I export reports?", "followups": ["When does that link die?"]}
  expect: {category: [technical], articles: [KB-technical-002], refund: null, handoff: false, facts: ['7']}

- scenario: r4b_follow_title
  split: dev
  tags: [invoice, multi_turn, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - {"body": "发票抬头写成项目部了 能改不", "followups": ["能改几回"]}
  expect: {category: [invoice], articles: [KB-invoice-003], refund: null, handoff: false, facts: [一次|1次|1 次]}

- scenario: r4b_follow_fx
  split: dev
  tags: [technical, multi_turn, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - {"body": "Does Pro accept accounts in foreign currencies?", "followups": ["At what hour they refresh?"]}
  expect: {category: [technical, plan_change], articles: [KB-technical-008], refund: null, handoff: false, facts: ['9:30']}

- scenario: r4a_then_yearly
  split: dev
  tags: [plan_change, multi_turn, round-4]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - {"body": "专业版一个月多少钱", "followups": ["那包一年呢"]}
  expect: {"category": ["plan_change"], "articles": ["KB-plans-001", "KB-plans-002"], "facts": ["950"], "refund": null, "handoff": false}

- scenario: r4a_then_special
  split: dev
  tags: [invoice, multi_turn, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - {"body": "普票几天能开好", "followups": ["专票呢?"]}
  expect: {"category": ["invoice"], "articles": ["KB-invoice-001"], "facts": ["3"], "refund": null, "handoff": false}

- scenario: r4a_then_pro_rate
  split: dev
  tags: [api, multi_turn, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - {"body": "Standard 的 API rate limit 是多少", "followups": ["那 Pro 呢"]}
  expect: {"category": ["api", "plan_change"], "articles": ["KB-api-002", "KB-plans-001"], "facts": ["600"], "refund": null, "handoff": false}

- scenario: r4a_then_members
  split: dev
  tags: [plan_change, multi_turn, unknown_sender, round-4]
  date: 2026-10-01
  customer: null
  wordings:
    - {"body": "How many ledgers come with Standard?", "followups": ["And people?"]}
  expect: {"category": ["plan_change", "account"], "articles": ["KB-plans-001"], "facts": ["5|five"], "refund": null, "handoff": false}

- scenario: r4a_then_reissue_times
  split: dev
  tags: [invoice, multi_turn, round-4]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - {"body": "发票抬头填错了能改不", "followups": ["能改几回啊"]}
  expect: {"category": ["invoice"], "articles": ["KB-invoice-003"], "facts": ["一次|1 次|1次"], "refund": null, "handoff": false}

- scenario: r4a_then_key_reminder
  split: dev
  tags: [api, multi_turn, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - {"body": "When does an API key expire?", "followups": ["Will you tell us beforehand?"]}
  expect: {"category": ["api"], "articles": ["KB-api-003"], "facts": ["14"], "refund": null, "handoff": false}

- scenario: r4a_then_transfer_time
  split: dev
  tags: [billing, multi_turn, round-4]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - {"body": "买年付可以对公转账吗", "followups": ["那样的话多久能用上"]}
  expect: {"category": ["billing"], "articles": ["KB-billing-005"], "facts": ["1 个工作日|1个工作日|一个工作日"], "refund": null, "handoff": false}

- scenario: r4a_then_bank_still
  split: dev
  tags: [technical, multi_turn, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - {"body": "流水不更新了,显示E3001", "followups": ["重新授权过了,还是那样"]}
  expect: {"category": ["technical"], "articles": ["KB-error-005"], "facts": ["网银"], "refund": null, "handoff": false}
