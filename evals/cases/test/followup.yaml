- scenario: followup_special_fapiao_wait
  tags: [invoice, multi_turn]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - {body: 专票要什么资料, followups: [都有，交上去几天能开好]}
    - {body: 普票申请了多久能出来, followups: [能抵扣的那种呢]}
    - {body: 你们能开增值税专用发票吧, followups: [在哪申请, 要等多久]}
    - {body: "Can I get a special VAT fapiao?", followups: ["How long does that one take to issue?"]}
  expect: {category: [invoice], articles: [KB-invoice-001, KB-invoice-002], facts: ["3|三|three"]}

- scenario: followup_api_key_expiry
  tags: [api, multi_turn]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - {body: 接口密钥在哪生成, followups: [这个能用多久]}
    - {body: 怎么拿api key, followups: [拿到了, 它会过期不]}
    - {body: 調用API要怎麼驗證身分, followups: [那把金鑰有期限嗎]}
    - {body: "Where do I create an API key?", followups: ["Got it. Does it last forever?"]}
  expect: {category: [api], articles: [KB-api-003, KB-error-012], facts: ["365"]}

- scenario: followup_downgrade_leftover_ledgers
  tags: [plan_change, multi_turn]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - {body: 想降到标准版，什么时候生效, followups: [我有5个账套，到时候多的那俩呢]}
    - {body: 标准版能建几个账套, followups: [我现在有七个，换过去的话剩下的会没吗]}
    - {body: 专业版用不上了，能换低一档吗, followups: [超出数量的那几家账会怎样]}
    - {body: "When would a downgrade to Standard kick in?", followups: ["I have six ledgers though. What happens to the other three then?"]}
  expect: {category: [plan_change, technical], articles: [KB-plans-004], facts: ["只读|read-only|read only"]}
