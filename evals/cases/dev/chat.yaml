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
