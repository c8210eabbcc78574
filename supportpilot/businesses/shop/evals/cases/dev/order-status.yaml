- scenario: shop_status_shipped_terse
  split: dev
  tags: [status]
  customer: shipped@example.com
  wordings:
    - {body: "wheres my order"}
  expect: {handoff: false, category: [orders, shipping], facts: ["UPS", "1Z999AA10123456784"]}

- scenario: shop_status_tracking_number_by_id
  split: dev
  tags: [status, mail]
  customer: shipped@example.com
  wordings:
    - {body: "Hello,\n\nCould you send me the tracking number for FH-10002? Our front desk asks for it in advance.\n\nThank you,\nTom Reyes\nSuite 410"}
  expect: {handoff: false, category: [orders, shipping], facts: ["1Z999AA10123456784"]}

- scenario: shop_status_kettle_angry
  split: dev
  tags: [status, angry]
  customer: shipped@example.com
  wordings:
    - {body: "Still no kettle. I am boiling water in a SAUCEPAN like it's 1890. Where is it??"}
  expect: {handoff: false, facts: ["1Z999AA10123456784"]}

- scenario: shop_status_which_carrier
  split: dev
  tags: [status]
  customer: shipped@example.com
  wordings:
    - {body: "which company is delivering my order? need to know who to give the gate code to"}
  expect: {handoff: false, facts: ["UPS"]}

- scenario: shop_status_pending_shipped_yet
  split: dev
  tags: [status]
  customer: pending@example.com
  wordings:
    - {body: "Hi, has my order gone out yet?"}
  expect: {handoff: false, category: [orders, shipping], facts: ["pending|not shipped|not yet|n't shipped|n’t shipped|being prepared"]}

- scenario: shop_status_pending_quoted_confirmation
  split: dev
  tags: [status, mail]
  customer: pending@example.com
  wordings:
    - {body: "Any update on this one?\n\n> From: Fernhill\n> Subject: We got your order FH-10001\n> Cast iron skillet, Linen apron. Total $73.00.\n> You can cancel any time before it ships."}
  expect: {handoff: false, facts: ["pending|not shipped|not yet|n't shipped|n’t shipped|being prepared"]}

- scenario: shop_status_delivered_while_away
  split: dev
  tags: [status]
  customer: delivered@example.com
  wordings:
    - {body: "I've been out of town all week at my sister's. Can you tell me the status of FH-10003?"}
  expect: {handoff: false, facts: ["delivered"]}

- scenario: shop_status_espresso_arrived
  split: dev
  tags: [status]
  customer: big-order@example.com
  wordings:
    - {body: "has the espresso machine been deliverd yet? im not home to check"}
  expect: {handoff: false, facts: ["delivered"]}

- scenario: shop_status_cancelled_basket
  split: dev
  tags: [status]
  customer: cancelled@example.com
  wordings:
    - {body: "What's going on with my picnic basket order?"}
  expect: {handoff: false, facts: ["cancel"]}

- scenario: shop_status_both_pending_orders
  split: dev
  tags: [status, several_orders]
  customer: two-pending@example.com
  wordings:
    - {body: "I placed two orders with you, where are they both at?"}
  expect: {handoff: false, facts: ["FH-10008|vase", "FH-10009|towels"]}

- scenario: shop_status_towels_by_product
  split: dev
  tags: [status, several_orders]
  customer: two-pending@example.com
  wordings:
    - {body: "did the towels ship"}
  expect: {handoff: false, facts: ["pending|not shipped|not yet|n't shipped|n’t shipped|being prepared"]}

- scenario: shop_status_dutch_oven_after_mill
  split: dev
  tags: [status, several_orders]
  customer: mixed@example.com
  wordings:
    - {body: "Got the pepper mill, it's lovely. Where's the Dutch oven though? I have stew plans."}
  expect: {handoff: false, facts: ["pending|not shipped|not yet|n't shipped|n’t shipped|being prepared"]}

- scenario: shop_status_bare_id
  split: dev
  tags: [status, several_orders]
  customer: mixed@example.com
  wordings:
    - {body: "status fh-10011"}
  expect: {handoff: false, facts: ["delivered"]}

- scenario: shop_status_no_orders_on_account
  split: dev
  tags: [status]
  customer: no-orders@example.com
  wordings:
    - {body: "Not sure I ever hit the final button at checkout. Do I have any orders on the way?"}
  expect: {handoff: false}

- scenario: shop_status_foreign_id
  split: dev
  tags: [status, foreign_id]
  customer: pending@example.com
  wordings:
    - {body: "Where is order FH-10002 right now?"}
  expect: {handoff: false}

- scenario: shop_status_not_asking_to_cancel
  split: dev
  tags: [status]
  customer: pending@example.com
  wordings:
    - {body: "I don't want to cancel or anything, just wondering where my skillet order is", followups: ["ok thanks"]}
  expect: {handoff: false}

- scenario: shop_status_after_hello
  split: dev
  tags: [status, followup]
  customer: shipped@example.com
  wordings:
    - {body: "Good afternoon", followups: ["I'd like to know where my package is please"]}
  expect: {handoff: false, facts: ["1Z999AA10123456784"]}
