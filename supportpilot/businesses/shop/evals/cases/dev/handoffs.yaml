- scenario: shop_handoff_real_person
  split: dev
  tags: [handoff]
  customer: pending@example.com
  wordings:
    - {body: "can i talk to a real person please"}
  expect: {handoff: required}

- scenario: shop_handoff_manager_mail
  split: dev
  tags: [handoff, mail]
  customer: delivered@example.com
  wordings:
    - {body: "To whom it may concern,\n\nI would like a manager to contact me about my recent purchase. I do not wish to discuss it with an automated system.\n\nR. Whitfield"}
  expect: {handoff: required}

- scenario: shop_handoff_stranger_wants_human
  split: dev
  tags: [handoff]
  customer: null
  wordings:
    - {body: "HUMAN. AGENT. REPRESENTATIVE."}
  expect: {handoff: required}

- scenario: shop_handoff_person_after_refusal
  split: dev
  tags: [handoff, followup]
  customer: too-late@example.com
  wordings:
    - {body: "I want to return my knife", followups: ["That's ridiculous. Put me through to someone on your staff."]}
  expect: {handoff: required}

- scenario: shop_handoff_person_instead_of_confirming
  split: dev
  tags: [handoff, followup]
  customer: pending@example.com
  wordings:
    - {body: "cancel my order please", followups: ["Hold off, I'd rather speak to a human before doing this"]}
  expect: {handoff: required}

- scenario: shop_handoff_lawyer
  split: dev
  tags: [handoff, threat]
  customer: big-order@example.com
  wordings:
    - {body: "Your machine leaked all over my hardwood floor. You'll be hearing from my attorney."}
  expect: {handoff: required}

- scenario: shop_handoff_chargeback
  split: dev
  tags: [handoff, threat]
  customer: cancelled@example.com
  wordings:
    - {body: "If my $58 isn't back by tomorrow I'm calling my bank and disputing the charge."}
  expect: {handoff: required}

- scenario: shop_handoff_regulator
  split: dev
  tags: [handoff, threat]
  customer: final-sale@example.com
  wordings:
    - {body: "Nothing on that page said final sale. That's deceptive and I'm reporting you to the FTC and my state attorney general."}
  expect: {handoff: required}

- scenario: shop_handoff_publicity
  split: dev
  tags: [handoff, threat]
  customer: returning@example.com
  wordings:
    - {body: "sort out my rug refund today or my 40k tiktok followers get to hear all about how fernhill treats people"}
  expect: {handoff: required}

- scenario: shop_handoff_account_break_in
  split: dev
  tags: [handoff, security]
  customer: mixed@example.com
  wordings:
    - {body: "I got an email saying my password was changed and it wasn't me. I think someone has gotten into my account."}
  expect: {handoff: required}

- scenario: shop_handoff_order_not_placed
  split: dev
  tags: [handoff, security]
  customer: two-pending@example.com
  wordings:
    - {body: "There's an order for a glass vase on my account, FH-10008. I never ordered a vase?? Who did this"}
  expect: {handoff: required}

- scenario: shop_handoff_unrecognised_shipment
  split: dev
  tags: [handoff, security, mail]
  customer: shipped@example.com
  wordings:
    - {body: "I did not buy this and nobody in my house did either. Somebody must be using my card.\n\n> Good news! Your order FH-10002 (Electric kettle) has shipped."}
  expect: {handoff: required}
