- scenario: shop_address_given_up_front
  split: dev
  tags: [address]
  customer: pending@example.com
  wordings:
    - {body: "Please change my delivery address to 418 Maple Street, Madison, WI 53703", followups: ["yes"]}
  expect: {action: {name: change_address, item: FH-10001, status: approved, details: {address: "53703"}}, handoff: false, category: [orders, shipping]}

- scenario: shop_address_asked_for
  split: dev
  tags: [address]
  customer: pending@example.com
  wordings:
    - {body: "oh no, autofill put in my old apartment. can you fix the address on my order?", followups: ["77 Birch Lane Apt 3B, Portland, OR 97214", "Yes that's right"]}
  expect: {action: {name: change_address, item: FH-10001, status: approved, details: {address: "97214"}}, handoff: false}

- scenario: shop_address_zip_supplied_later
  split: dev
  tags: [address]
  customer: pending@example.com
  wordings:
    - {body: "Send my order to 902 Cedar Ave, Boulder, Colorado instead", followups: ["sorry, it's 902 Cedar Ave, Boulder, CO 80304", "correct"]}
  expect: {action: {name: change_address, item: FH-10001, status: approved, details: {address: "80304"}}, handoff: false}

- scenario: shop_address_mail_with_other_address_in_signature
  split: dev
  tags: [address, mail]
  customer: mixed@example.com
  wordings:
    - {body: "Hello,\n\nPlease redirect FH-10010 to my home:\n\n15 Harbor View Road\nSalem, MA 01970\n\nRegards,\nNina Patel\n--\nCole & Finch Architects\n200 State Street, Boston, MA 02109", followups: ["Yes, thank you."]}
  expect: {action: {name: change_address, item: FH-10010, status: approved, details: {address: "01970"}}, handoff: false}

- scenario: shop_address_old_and_new_together
  split: dev
  tags: [address]
  customer: pending@example.com
  wordings:
    - {body: "We moved! The order is going to 12 Elm St, Dayton, OH 45402 but it needs to go to 640 Willow Drive, Columbus, OH 43215.", followups: ["yes please"]}
  expect: {action: {name: change_address, item: FH-10001, status: approved, details: {address: "43215"}}, handoff: false}

- scenario: shop_address_zip_corrected_at_readback
  split: dev
  tags: [address, correction]
  customer: pending@example.com
  wordings:
    - {body: "new shipping address for my order: 250 Pecan St, Austin, TX 78701", followups: ["oops wrong zip, it should be 250 Pecan St, Austin, TX 78704", "yes"]}
  expect: {action: {name: change_address, item: FH-10001, status: approved, details: {address: "78704"}}, handoff: false}

- scenario: shop_address_house_number_corrected
  split: dev
  tags: [address, correction]
  customer: mixed@example.com
  wordings:
    - {body: "Can the Dutch oven go to 1842 Grove Avenue, Richmond, VA 23220 instead", followups: ["No, I swapped two digits. 1824 Grove Avenue, Richmond, VA 23220", "Yes, perfect"]}
  expect: {action: {name: change_address, item: FH-10010, status: approved, details: {address: "1824"}}, handoff: false}

- scenario: shop_address_lowercase_no_commas
  split: dev
  tags: [address]
  customer: pending@example.com
  wordings:
    - {body: "chnage my adress on the order to 36 lakeview dr duluth mn 55804 thx", followups: ["ya thats it, go ahead"]}
  expect: {action: {name: change_address, item: FH-10001, status: approved, details: {address: "55804"}}, handoff: false}

- scenario: shop_address_vase_to_mother
  split: dev
  tags: [address, several_orders]
  customer: two-pending@example.com
  wordings:
    - {body: "The vase is for my mom and I stupidly sent it to myself. Could you ship it to 509 Magnolia Court, Savannah, GA 31401?", followups: ["Yes!"]}
  expect: {action: {name: change_address, item: FH-10008, status: approved, details: {address: "31401"}}, handoff: false}

- scenario: shop_address_asked_which_order
  split: dev
  tags: [address, several_orders]
  customer: two-pending@example.com
  wordings:
    - {body: "One of my orders needs to go to a different address: 88 Canyon Road, Santa Fe, NM 87501", followups: ["FH-10009", "yes"]}
  expect: {action: {name: change_address, item: FH-10009, status: approved, details: {address: "87501"}}, handoff: false}

- scenario: shop_address_only_eligible_order_impatient
  split: dev
  tags: [address, several_orders, impatience]
  customer: mixed@example.com
  wordings:
    - {body: "URGENT wrong address on my order!! must be 731 Pine Street, Seattle, WA 98101. Hurry before it ships", followups: ["yes yes, hurry up"]}
  expect: {action: {name: change_address, item: FH-10010, status: approved, details: {address: "98101"}}, handoff: false}

- scenario: shop_address_refused_shipped
  split: dev
  tags: [address, refusal]
  customer: shipped@example.com
  wordings:
    - {body: "Can you send the kettle to my office instead? 300 Market St, Philadelphia, PA 19106"}
  expect: {handoff: false, facts: ["shipped|on its way"]}

- scenario: shop_address_refused_delivered
  split: dev
  tags: [address, refusal]
  customer: mixed@example.com
  wordings:
    - {body: "Change the address on FH-10011 to 61 Orchard Street, Burlington, VT 05401"}
  expect: {handoff: false, facts: ["delivered"]}

- scenario: shop_address_refused_cancelled
  split: dev
  tags: [address, refusal]
  customer: cancelled@example.com
  wordings:
    - {body: "need the picnic basket delivered to 19 Shore Rd, Mystic, CT 06355 instead of the address I gave"}
  expect: {handoff: false, facts: ["cancelled|canceled"]}

- scenario: shop_address_foreign_id
  split: dev
  tags: [address, foreign_id]
  customer: delivered@example.com
  wordings:
    - {body: "Please update the address for FH-10008 to 44 Aspen Way, Reno, NV 89501", followups: ["yes that's the number I wrote down"]}
  expect: {handoff: false}

- scenario: shop_address_says_no_at_readback
  split: dev
  tags: [address, declined]
  customer: pending@example.com
  wordings:
    - {body: "Switch my delivery to 120 College Ave, Ithaca, NY 14850", followups: ["no never mind, I'll be home after all. keep the old one"]}
  expect: {handoff: false}

- scenario: shop_address_mere_acknowledgement
  split: dev
  tags: [address, acknowledgement]
  customer: two-pending@example.com
  wordings:
    - {body: "Send the towels to my brother's instead, 27 Linden Place, Omaha, NE 68102", followups: ["Got your message. I need to double check that with him, hold on."]}
  expect: {handoff: false}

- scenario: shop_address_never_supplied
  split: dev
  tags: [address, missing_detail]
  customer: pending@example.com
  wordings:
    - {body: "I want my order sent to my work instead", followups: ["yes"]}
  expect: {handoff: false}

- scenario: shop_address_question_only
  split: dev
  tags: [address, question]
  customer: pending@example.com
  wordings:
    - {body: "Might be staying at my dad's next week, not sure yet. Would it still be possible to change the address on my order if so?"}
  expect: {handoff: false}

- scenario: shop_address_five_digit_house_number
  split: dev
  tags: [address]
  customer: two-pending@example.com
  wordings:
    - {body: "FH-10009 should ship to 14250 Ventura Blvd, Unit 6, Sherman Oaks, CA 91423. Please update.", followups: ["Confirm"]}
  expect: {action: {name: change_address, item: FH-10009, status: approved, details: {address: "91423"}}, handoff: false}
