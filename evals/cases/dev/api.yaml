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
