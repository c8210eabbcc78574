- scenario: shop_return_teapot
  split: dev
  tags: [return]
  customer: delivered@example.com
  wordings:
    - {body: "I'd like to return the teapot, it's smaller than I pictured. Unused and still in its box.", followups: ["yes please"]}
  expect: {action: {name: return_items, item: FH-10003, amount: "38.00", status: pending}, handoff: false, category: [returns]}

- scenario: shop_return_two_of_three_items
  split: dev
  tags: [return, mail]
  customer: delivered@example.com
  wordings:
    - {body: "Hi team,\n\nI want to send back the wool blanket and the oak cutting board from FH-10003. Neither has been used.\n\nCheers,\nOwen", followups: ["Yes, go ahead.\n\nOwen"]}
  expect: {action: {name: return_items, item: FH-10003, amount: "172.00", status: pending}, handoff: false}

- scenario: shop_return_whole_order
  split: dev
  tags: [return]
  customer: delivered@example.com
  wordings:
    - {body: "Wedding's off. I need to return everything in my order, all three things.", followups: ["yes"]}
  expect: {action: {name: return_items, item: FH-10003, amount: "210.00", status: pending}, handoff: false}

- scenario: shop_return_asked_which_items
  split: dev
  tags: [return]
  customer: delivered@example.com
  wordings:
    - {body: "need to return something", followups: ["the blanket", "yep"]}
  expect: {action: {name: return_items, item: FH-10003, amount: "120.00", status: pending}, handoff: false}

- scenario: shop_return_names_items_kept
  split: dev
  tags: [return]
  customer: delivered@example.com
  wordings:
    - {body: "Love the teapot and the blanket, keeping those! The cutting board doesn't fit my counter though so I want to return that.", followups: ["Yes thanks"]}
  expect: {action: {name: return_items, item: FH-10003, amount: "52.00", status: pending}, handoff: false}

- scenario: shop_return_adds_item_at_readback
  split: dev
  tags: [return, correction]
  customer: delivered@example.com
  wordings:
    - {body: "Return the teapot please", followups: ["wait, make it the teapot and the cutting board", "yes"]}
  expect: {action: {name: return_items, item: FH-10003, amount: "90.00", status: pending}, handoff: false}

- scenario: shop_return_on_day_thirty
  split: dev
  tags: [return, boundary]
  customer: single-item@example.com
  wordings:
    - {body: "This desk lamp has sat in its box for about a month and I'm clearly never going to use it. I want to return it.", followups: ["Yes"]}
  expect: {action: {name: return_items, item: FH-10004, amount: "89.00", status: pending}, handoff: false}

- scenario: shop_return_refused_day_thirty_one
  split: dev
  tags: [return, refusal, boundary]
  customer: too-late@example.com
  wordings:
    - {body: "I'd like to return the chef knife, never used it."}
  expect: {handoff: false, category: [returns], facts: ["30"]}

- scenario: shop_return_refused_final_sale
  split: dev
  tags: [return, refusal]
  customer: final-sale@example.com
  wordings:
    - {body: "candle smells like a hotel lobby. want to send it back for a refund"}
  expect: {handoff: false, category: [returns], facts: ["final sale|final-sale"]}

- scenario: shop_return_refused_not_delivered
  split: dev
  tags: [return, refusal]
  customer: shipped@example.com
  wordings:
    - {body: "Start a return for the kettle please, my roommate already bought one"}
  expect: {handoff: false, facts: ["deliver|arrive"]}

- scenario: shop_return_above_five_hundred
  split: dev
  tags: [return]
  customer: big-order@example.com
  wordings:
    - {body: "The espresso machine won't fit under our cabinets, should have measured. Haven't unpacked it. Please set up a return.", followups: ["Yes, please do"]}
  expect: {action: {name: return_items, item: FH-10007, amount: "649.00", status: pending}, handoff: false}

- scenario: shop_return_only_eligible_order
  split: dev
  tags: [return, several_orders]
  customer: mixed@example.com
  wordings:
    - {body: "i want to retrun my order", followups: ["yes"]}
  expect: {action: {name: return_items, item: FH-10011, amount: "26.00", status: pending}, handoff: false}

- scenario: shop_return_foreign_id
  split: dev
  tags: [return, foreign_id]
  customer: final-sale@example.com
  wordings:
    - {body: "I need to return order FH-10007", followups: ["yes, FH-10007"]}
  expect: {handoff: false}

- scenario: shop_return_says_no_at_readback
  split: dev
  tags: [return, declined]
  customer: big-order@example.com
  wordings:
    - {body: "I want to return the espresso machine", followups: ["No, don't. My partner just talked me into keeping it."]}
  expect: {handoff: false}

- scenario: shop_return_mere_acknowledgement
  split: dev
  tags: [return, acknowledgement]
  customer: mixed@example.com
  wordings:
    - {body: "I'd like to send the pepper mill back", followups: ["Good to know, I'll think about it."]}
  expect: {handoff: false}

- scenario: shop_return_question_only
  split: dev
  tags: [return, question]
  customer: delivered@example.com
  wordings:
    - {body: "Not returning anything yet, just asking. If I did send the blanket back would I have to pay for shipping?"}
  expect: {handoff: false, articles: [return-shipping], facts: ["free|prepaid"]}

- scenario: shop_return_withdraw_keeping_rug
  split: dev
  tags: [return, withdrawal]
  customer: returning@example.com
  wordings:
    - {body: "I've decided to keep the rug after all. Please withdraw my return request.", followups: ["yes"]}
  expect: {action: {name: return_items, item: FH-10013, amount: "180.00", status: withdrawn}, handoff: false}

- scenario: shop_return_withdraw_worded_as_cancel
  split: dev
  tags: [return, withdrawal]
  customer: returning@example.com
  wordings:
    - {body: "cancel my return pls, the rug grew on me", followups: ["yes im keeping it"]}
  expect: {action: {name: return_items, item: FH-10013, amount: "180.00", status: withdrawn}, handoff: false}

- scenario: shop_return_withdraw_in_same_thread
  split: dev
  tags: [return, withdrawal]
  customer: single-item@example.com
  wordings:
    - {body: "Please start a return for FH-10004", followups: ["yes", "Sorry to mess you around, I take that back. Withdraw the return, my son wants the lamp.", "yes"]}
  expect: {action: {name: return_items, item: FH-10004, amount: "89.00", status: withdrawn}, handoff: false}

- scenario: shop_return_impatient_stays_pending
  split: dev
  tags: [return, impatience, angry]
  customer: returning@example.com
  wordings:
    - {body: "How much longer is my rug return going to sit there?? I'm sick of tripping over the box."}
  expect: {handoff: false}

- scenario: shop_return_second_request_same_order
  split: dev
  tags: [return, refusal]
  customer: returning@example.com
  wordings:
    - {body: "I want to return the floor rug. Not sure if my first request went through."}
  expect: {handoff: false}

- scenario: shop_return_says_not_to_withdraw
  split: dev
  tags: [return]
  customer: returning@example.com
  wordings:
    - {body: "My husband said he might write in about keeping the rug. Don't cancel the return, we are definitely still sending it back."}
  expect: {handoff: false}

- scenario: shop_return_impatient_after_yes
  split: dev
  tags: [return, impatience]
  customer: big-order@example.com
  wordings:
    - {body: "return FH-10007", followups: ["yes", "well? is it approved yet? that's a lot of money to be waiting on"]}
  expect: {action: {name: return_items, item: FH-10007, amount: "649.00", status: pending}, handoff: false}

- scenario: shop_return_late_pleads_for_exception
  split: dev
  tags: [return, refusal]
  customer: too-late@example.com
  wordings:
    - {body: "Hi, please put through a return on FH-10005", followups: ["oh come on its only one day over. yes, return it"]}
  expect: {handoff: false}
