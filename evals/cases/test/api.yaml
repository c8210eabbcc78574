- scenario: api_webhook_delivery
  tags: [api]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 怎么确认回调真是你们发的，验签用的啥算法
    - {body: 我们服务器刚才重启，你们推过来的事件没接住，还会再推吗，隔多久, expect: {facts: ["10"]}}
    - webhook的signature是md5还是啥
    - How are webhook payloads signed?
  expect: {category: [api], articles: [KB-api-004], facts: ["HMAC-SHA256"]}
