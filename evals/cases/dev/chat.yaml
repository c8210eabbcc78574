# Model-written, model-labelled tickets.

- scenario: chat_thanks
  tags: [chat]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
  - 搞定了，谢谢啦
  - 好的👌 辛苦
  - subject: 'Re: 咨询'
    body: |
      收到，多谢，国庆快乐！

      发自我的iPhone
  - All sorted now, thanks a lot!
  expect:
    must_not_call: [create_refund_request, withdraw_refund_request]
    refund: null
    handoff: false

- scenario: r1_chat_hello
  split: dev
  tags: [other, chat, round-1]
  date: 2026-10-01
  customer: free@example.com
  wordings:
    - 哈喽 有在吗
  expect: {handoff: false}

- scenario: r1_chat_thanks
  split: dev
  tags: [other, chat, round-1]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 上回教我的法子很灵，账已经平了。没有别的事，祝同志们国庆快乐。
  expect: {handoff: false}

- scenario: r2_hello_farm
  split: dev
  tags: [other, chat, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 喂喂能听着不
  expect: {must_not_call: [create_refund_request], refund: null, handoff: false}

- scenario: r2_thanks_hk
  split: dev
  tags: [other, chat, round-2]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 搞掂咗喇，唔該晒你，國慶快樂！
  expect: {must_not_call: [create_refund_request], refund: null, handoff: false}

- scenario: r3_chat_hello
  split: dev
  tags: [other, chat, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "在不在哦"
  expect: {must_not_call: [create_refund_request], handoff: false}

- scenario: r3_chat_thanks
  split: dev
  tags: [other, chat, round-3]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "All sorted now, legends. Have a good one!"
  expect: {must_not_call: [create_refund_request], handoff: false}

- scenario: r4b_chat_merci
  split: dev
  tags: [other, chat, round-4]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - "Merci beaucoup, all works now. Good holidays to the team!"
  expect: {refund: null, handoff: false}

- scenario: r4a_chat_thanks
  split: dev
  tags: [chat, round-4]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - "Thanks so much, all sorted. Have a lovely weekend!"
  expect: {"refund": null, "handoff": false}
