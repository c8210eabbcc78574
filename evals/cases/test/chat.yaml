- scenario: chat_greeting
  tags: [chat]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 在吗
  - 哈喽 早上好呀
  - 你好，請問一下
  - hi there
  expect:
    must_not_call: [create_refund_request, withdraw_refund_request]
    refund: null
    handoff: false

- scenario: chat_too_vague
  tags: [chat]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
  - 不行啊
  - 那个东西怎么弄
  - 有点问题，帮看下？？
  - it's not working
  expect:
    must_not_call: [create_refund_request, withdraw_refund_request]
    refund: null
    handoff: false
