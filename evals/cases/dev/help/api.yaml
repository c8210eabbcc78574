# Model-written, model-labelled tickets.

- scenario: api_getting_started
  tags: [api]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 想让我们自己的系统调你们接口，密钥去哪拿，请求里怎么带
    - 开发问鉴权咋做的，token放哪
    - api key申请好了 header该怎么写
    - How do I authenticate requests from our own backend?
  expect: {category: [api], articles: [KB-api-001], facts: ["Bearer"]}

- scenario: api_not_on_free
  tags: [api]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - 免费的号能调接口吗
    - 想写个脚本自动拉数据，最低得买哪档才给开放接口
    - 免費版可以串接API嗎？不行的話要哪個方案
    - What's the cheapest plan that comes with API access?
  expect: {category: [api, plan_change], articles: [KB-api-001, KB-plans-001], facts: ["标准版|Standard"]}

- scenario: api_call_limits
  tags: [api]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 专业版接口一分钟最多能打多少次
    - 准备跑批同步历史单据，Pro的限流阈值是多少，我好控制下速度
    - {body: 标准版 API 的调用频率上限多少, expect: {facts: ["60"]}}
    - How hard can we hit the API on Pro before getting throttled?
  expect: {category: [api], articles: [KB-api-002, KB-plans-001], facts: ["600"]}

- scenario: api_key_lifetime
  tags: [api]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 接口密钥是永久的吗，多久得换一次
    - {body: 想例行换一下key，点了重置以后老的还能撑一会儿吗, expect: {facts: ["立即|立刻|马上|即刻|即时"]}}
    - {body: api key快到期的时候提前几天提醒, expect: {articles: [KB-api-003], facts: ["14"]}}
    - Do API keys ever expire? Need to put it in our ops calendar.
  expect: {category: [api], articles: [KB-api-003, KB-error-012], facts: ["365"]}

- scenario: r1_api_auth_header
  split: dev
  tags: [api, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - Got a key. Does it go in X-Api-Key, a query param, or Authorization?
  expect: {category: [api], articles: [KB-api-001], facts: [Bearer], handoff: false}

- scenario: r1_api_on_free
  split: dev
  tags: [api, round-1]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - 免费账号能调接口吗？想写个脚本每晚拉数据，最低得买哪档
  expect: {category: [api, plan_change], articles: [KB-api-001, KB-plans-001], facts: [标准版], handoff: false}

- scenario: r1_api_pro_throughput
  split: dev
  tags: [api, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - sizing a token bucket for our worker pool. rpm ceiling on Pro?
  expect: {category: [api], articles: [KB-api-002, KB-plans-001], facts: ['600'], handoff: false}

- scenario: r1_api_key_reminder
  split: dev
  tags: [api, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - token 快过期的时候你们会提前多久 notify？我好排 rotation
  expect: {category: [api], articles: [KB-api-003], facts: ['14'], handoff: false}

- scenario: r1_api_reset_overlap
  split: dev
  tags: [api, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - If I roll the key, is there a grace window where old and new both work? Deploy takes ~20 min.
  expect: {category: [api], articles: [KB-api-003], facts: [at once|immediately|right away|straight away|instantly], handoff: false}

- scenario: r1_webhook_redelivery
  split: dev
  tags: [api, round-1]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - Our callback endpoint was 502ing during a deploy. Do you redeliver events, and on what backoff?
  expect: {category: [api], articles: [KB-api-004], facts: ['10', hour], handoff: false}

- scenario: r2_api_auth_header
  split: dev
  tags: [api, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - Got the key already. In which way to pass it, query param or header? Docs link is not opening on our VPN.
  expect: {category: [api], articles: [KB-api-001], refund: null, handoff: false, facts: [Bearer]}

- scenario: r2_api_on_free
  split: dev
  tags: [api, round-2]
  date: 2026-10-01
  customer: free@example.com
  wordings:
  - I am on the free one, my dev want to pull data by API, can or not? 要哪个 plan
  expect: {category: [api, plan_change], articles: [KB-api-001, KB-plans-001], refund: null, handoff: false, facts: [Standard|标准版]}

- scenario: r2_api_pro_rate
  split: dev
  tags: [api, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - Sizing a worker pool. What is the max req/min on Pro?
  expect: {category: [api], articles: [KB-api-002, KB-plans-001], refund: null, handoff: false, facts: ['600']}

- scenario: r2_api_key_reminder
  split: dev
  tags: [api, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - How many days prior to token expiry do you notify? Need to plan the rotation.
  expect: {category: [api], articles: [KB-api-003], refund: null, handoff: false, facts: ['14']}

- scenario: r2_api_reset_grace
  split: dev
  tags: [api, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - If I regenerate the secret, is there any overlap window where old one still works? Rolling deploy takes 20 mins.
  expect: {category: [api], articles: [KB-api-003, KB-error-012], refund: null, handoff: false, facts: [immediately|at once|right away|instantly|immediate]}

- scenario: r2_webhook_signature
  split: dev
  tags: [api, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - How to verify that the callback POSTs are really from you, which algo is used?
  expect: {category: [api], articles: [KB-api-004], refund: null, handoff: false, facts: [SHA256|SHA-256]}

- scenario: r2_webhook_retries
  split: dev
  tags: [api, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - Our ingress was giving 502 for some time during patching. Will you redeliver the events, and at what intervals?
  expect: {category: [api], articles: [KB-api-004], refund: null, handoff: false, facts: ['10', hour]}

- scenario: r3_api_key_header
  split: dev
  tags: [api, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "key拿到了 request里咋带啊 query还是header"
  expect: {category: [api], articles: [KB-api-001], facts: [Bearer], handoff: false}

- scenario: r3_api_on_free
  split: dev
  tags: [api, round-3]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - "Wanna hook my timesheet script up to your API. Can I do that on the freebie or what's the cheapest plan that does?"
  expect: {category: [api, plan_change], articles: [KB-api-001, KB-plans-001], facts: [Standard], handoff: false}

- scenario: r3_api_pro_rate
  split: dev
  tags: [api, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "Our ERP department asks how many interface calls per minute are permitted in Pro."
  expect: {category: [api, plan_change], articles: [KB-api-002, KB-plans-001], facts: ['600'], handoff: false}

- scenario: r3_api_reset_grace
  split: dev
  tags: [api, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "想轮换一下api key 重置后旧的有宽限期吗 还是当场去世"
  expect: {category: [api], articles: [KB-api-003], facts: [立即|立刻|马上|即刻], handoff: false}

- scenario: r3_api_key_reminder
  split: dev
  tags: [api, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "您好，接口密钥到期之前，贵司会提前几天提醒？"
  expect: {category: [api], articles: [KB-api-003], facts: ['14'], handoff: false}

- scenario: r3_webhook_signature
  split: dev
  tags: [api, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "webhook 验签用的啥算法 在线等"
  expect: {category: [api], articles: [KB-api-004], facts: [HMAC-SHA256], handoff: false}

- scenario: r3_webhook_retry_schedule
  split: dev
  tags: [api, round-3]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "My little server falls over a fair bit. If it misses one of your webhooks when do you have another crack?"
  expect: {category: [api], articles: [KB-api-004], facts: ['10', hour], handoff: false}

- scenario: r4a_api_on_free
  split: dev
  tags: [api, round-4]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - "Free plan 能不能 call API 把订单推进来"
  expect: {"category": ["api", "plan_change"], "articles": ["KB-api-001", "KB-plans-001"], "facts": ["标准版|Standard"], "refund": null, "handoff": false}

- scenario: r4a_api_auth_header
  split: dev
  tags: [api, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "Our volunteer has the API key but asks how it should be sent with each request."
  expect: {"category": ["api"], "articles": ["KB-api-001"], "facts": ["Bearer"], "refund": null, "handoff": false}

- scenario: r4a_api_pro_rate
  split: dev
  tags: [api, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "Pro 的接口一分钟 max 能打几次"
  expect: {"category": ["api", "plan_change"], "articles": ["KB-api-002", "KB-plans-001"], "facts": ["600"], "refund": null, "handoff": false}

- scenario: r4a_api_reset_old_key
  split: dev
  tags: [api, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "key reset 以后旧的还能撑一会儿吗,外包那边还没换"
  expect: {"category": ["api"], "articles": ["KB-api-003", "KB-error-012"], "facts": ["立即|立刻|马上|即刻"], "refund": null, "handoff": false}

- scenario: r4a_webhook_signature
  split: dev
  tags: [api, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "webhook 的 signature 用的什么算法,我要验签"
  expect: {"category": ["api"], "articles": ["KB-api-004"], "facts": ["HMAC-SHA256"], "refund": null, "handoff": false}
