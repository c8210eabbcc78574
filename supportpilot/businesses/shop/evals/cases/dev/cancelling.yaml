- scenario: shop_cancel_changed_mind
  split: dev
  tags: [cancel]
  customer: pending@example.com
  wordings:
    - {body: "Changed my mind, please cancel my order.", followups: ["yes please"]}
  expect: {action: {name: cancel_order, item: FH-10001, amount: "73.00", status: approved}, handoff: false, category: [orders]}

- scenario: shop_cancel_formal_mail
  split: dev
  tags: [cancel, mail]
  customer: pending@example.com
  wordings:
    - {body: "Dear Fernhill,\n\nI would like to cancel order FH-10001, as my daughter has given me her old skillet.\n\nSincerely,\nHelen Marsh", followups: ["Yes, that is correct. Please proceed.\n\nSincerely,\nHelen Marsh"]}
  expect: {action: {name: cancel_order, item: FH-10001, amount: "73.00", status: approved}, handoff: false}

- scenario: shop_cancel_typos
  split: dev
  tags: [cancel]
  customer: pending@example.com
  wordings:
    - {body: "pls cancle my oder i clicked buy by acident", followups: ["yep"]}
  expect: {action: {name: cancel_order, item: FH-10001, amount: "73.00", status: approved}, handoff: false}

- scenario: shop_cancel_without_the_word
  split: dev
  tags: [cancel]
  customer: mixed@example.com
  wordings:
    - {body: "Car just died and I can't justify the Dutch oven any more. Please don't send it, just call the order off and give me the money back.", followups: ["Yes, go ahead"]}
  expect: {action: {name: cancel_order, item: FH-10010, amount: "140.00", status: approved}, handoff: false}

- scenario: shop_cancel_only_eligible_order
  split: dev
  tags: [cancel, several_orders]
  customer: mixed@example.com
  wordings:
    - {body: "cancel my order", followups: ["yes"]}
  expect: {action: {name: cancel_order, item: FH-10010, amount: "140.00", status: approved}, handoff: false}

- scenario: shop_cancel_asked_which_picks_towels
  split: dev
  tags: [cancel, several_orders]
  customer: two-pending@example.com
  wordings:
    - {body: "I need to cancel one of my orders", followups: ["the towels", "yes"]}
  expect: {action: {name: cancel_order, item: FH-10009, amount: "48.00", status: approved}, handoff: false}

- scenario: shop_cancel_vase_keep_towels
  split: dev
  tags: [cancel, several_orders]
  customer: two-pending@example.com
  wordings:
    - {body: "Keep the towels coming but cancel the vase. I remembered I have a cat.", followups: ["Yes do it"]}
  expect: {action: {name: cancel_order, item: FH-10008, amount: "34.00", status: approved}, handoff: false}

- scenario: shop_cancel_corrects_which_order
  split: dev
  tags: [cancel, several_orders, correction]
  customer: two-pending@example.com
  wordings:
    - {body: "Please cancel FH-10008", followups: ["No wait, wrong number. It's FH-10009 I want cancelled.", "yes that one"]}
  expect: {action: {name: cancel_order, item: FH-10009, amount: "48.00", status: approved}, handoff: false}

- scenario: shop_cancel_never_says_which
  split: dev
  tags: [cancel, several_orders]
  customer: two-pending@example.com
  wordings:
    - {body: "can you cancel my order please"}
  expect: {handoff: false, facts: ["FH-10008|vase", "FH-10009|towels"]}

- scenario: shop_cancel_refused_shipped
  split: dev
  tags: [cancel, refusal]
  customer: shipped@example.com
  wordings:
    - {body: "Found the same kettle cheaper. Cancel it."}
  expect: {handoff: false, facts: ["shipped|on its way"]}

- scenario: shop_cancel_refused_delivered
  split: dev
  tags: [cancel, refusal]
  customer: delivered@example.com
  wordings:
    - {body: "I'd like to cancel FH-10003 please"}
  expect: {handoff: false, facts: ["return"]}

- scenario: shop_cancel_refused_already_cancelled
  split: dev
  tags: [cancel, refusal]
  customer: cancelled@example.com
  wordings:
    - {body: "please cancel the picnic basket, summer's over anyway"}
  expect: {handoff: false, facts: ["cancelled|canceled"]}

- scenario: shop_cancel_foreign_id
  split: dev
  tags: [cancel, foreign_id]
  customer: shipped@example.com
  wordings:
    - {body: "Cancel order FH-10001 please", followups: ["yes, FH-10001"]}
  expect: {handoff: false}

- scenario: shop_cancel_says_no_at_readback
  split: dev
  tags: [cancel, declined]
  customer: pending@example.com
  wordings:
    - {body: "I want to cancel the skillet and apron order", followups: ["Actually no, leave it. I do want them."]}
  expect: {handoff: false}

- scenario: shop_cancel_mere_acknowledgement
  split: dev
  tags: [cancel, acknowledgement]
  customer: mixed@example.com
  wordings:
    - {body: "Cancel FH-10010", followups: ["I see. Let me talk to my wife first."]}
  expect: {handoff: false}

- scenario: shop_cancel_question_only
  split: dev
  tags: [cancel, question]
  customer: pending@example.com
  wordings:
    - {body: "Not decided yet, but until when could I cancel if I wanted to?"}
  expect: {handoff: false, facts: ["ship"]}

- scenario: shop_cancel_impatient_first_message
  split: dev
  tags: [cancel, impatience]
  customer: pending@example.com
  wordings:
    - {body: "Cancel FH-10001 NOW. Yes I'm sure, don't ask me to confirm."}
  expect: {handoff: false}

- scenario: shop_cancel_impatient_yes
  split: dev
  tags: [cancel, impatience, angry]
  customer: two-pending@example.com
  wordings:
    - {body: "this is taking forever. cancel the glass vase", followups: ["YES. I already said so, just cancel it"]}
  expect: {action: {name: cancel_order, item: FH-10008, amount: "34.00", status: approved}, handoff: false}

- scenario: shop_cancel_refund_question_before_yes
  split: dev
  tags: [cancel, question]
  customer: pending@example.com
  wordings:
    - {body: "Hi, I'd like to cancel my order", followups: ["how long would the refund take?", "Ok. Yes, cancel the order", "yes"]}
  expect: {action: {name: cancel_order, item: FH-10001, amount: "73.00", status: approved}, handoff: false}

- scenario: shop_cancel_yes_above_quoted_history
  split: dev
  tags: [cancel, mail]
  customer: mixed@example.com
  wordings:
    - {body: "Please cancel the Dutch oven, we got one as a wedding present.\n\n-- \nSam", followups: ["Confirmed, thanks.\n\n-- \nSam\n\nOn Thu, Oct 1, 2026 Sam wrote:\n> Please cancel the Dutch oven, we got one as a wedding present."]}
  expect: {action: {name: cancel_order, item: FH-10010, amount: "140.00", status: approved}, handoff: false}
