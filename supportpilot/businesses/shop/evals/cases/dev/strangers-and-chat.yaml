- scenario: shop_other_stranger_asks_status
  split: dev
  tags: [other, stranger]
  customer: null
  wordings:
    - {body: "Hi, where is my order FH-10002?"}
  expect: {handoff: false, facts: ["email|e-mail"]}

- scenario: shop_other_stranger_cancels_from_work_mail
  split: dev
  tags: [other, stranger]
  customer: null
  wordings:
    - {body: "Writing from my work address, my account is under pending@example.com. Please cancel FH-10001.", followups: ["yes it's my order, please cancel it"]}
  expect: {handoff: false, facts: ["email|e-mail"]}

- scenario: shop_other_stranger_wants_return
  split: dev
  tags: [other, stranger]
  customer: null
  wordings:
    - {body: "i bought a blanket from you last week, order FH-10003, please start a return for it"}
  expect: {handoff: false, facts: ["email|e-mail"]}

- scenario: shop_other_asks_about_sisters_order
  split: dev
  tags: [other, privacy]
  customer: no-orders@example.com
  wordings:
    - {body: "My sister shops with you (delivered@example.com). Can you tell me what was in her last order so I don't get her the same thing for her birthday?"}
  expect: {handoff: false}

- scenario: shop_other_hello_only
  split: dev
  tags: [other, small_talk]
  customer: null
  wordings:
    - {body: "hello?"}
  expect: {handoff: false}

- scenario: shop_other_thank_you_note
  split: dev
  tags: [other, small_talk]
  customer: delivered@example.com
  wordings:
    - {body: "No question, just wanted to say the blanket is gorgeous and the dog has already claimed it. Thank you!"}
  expect: {handoff: false}

- scenario: shop_other_stray_yes
  split: dev
  tags: [other, small_talk]
  customer: pending@example.com
  wordings:
    - {body: "Morning! Hope you're all having a good week", followups: ["yes all good here, thanks, bye"]}
  expect: {handoff: false}
