- scenario: shop_help_standard_delivery_days
  split: dev
  tags: [help]
  customer: null
  wordings:
    - {body: "how many days does regular shipping take"}
  expect: {handoff: false, articles: [shipping-times], category: [shipping], facts: ["3–5|3-5|3 to 5|three to five"]}

- scenario: shop_help_express_speed_housewarming
  split: dev
  tags: [help]
  customer: no-orders@example.com
  wordings:
    - {body: "Hi! My best friend's housewarming snuck up on me (as everything does lol). If I spring for Express, how quickly does it get here?"}
  expect: {handoff: false, articles: [shipping-times], category: [shipping], facts: ["1–2|1-2|1 to 2|one to two|1 or 2|one or two"]}

- scenario: shop_help_same_day_cutoff
  split: dev
  tags: [help]
  customer: null
  wordings:
    - {body: "Whats the latest I can order on a weekday and still have it leave your warehouse that day?"}
  expect: {handoff: false, articles: [shipping-times], facts: ["2 pm|2pm|2 p.m|2:00"]}

- scenario: shop_help_free_shipping_minimum
  split: dev
  tags: [help]
  customer: no-orders@example.com
  wordings:
    - {body: "how much do i gotta spend for free shiping"}
  expect: {handoff: false, articles: [shipping-costs], category: [shipping], facts: ["60"]}

- scenario: shop_help_postage_on_small_basket
  split: dev
  tags: [help, mail]
  customer: null
  wordings:
    - {body: "Good morning,\n\nI have about $35 worth of things in my basket. What would you charge me for standard postage?\n\nKind regards,\nMarjorie Ellis"}
  expect: {handoff: false, articles: [shipping-costs], category: [shipping], facts: ["5.95"]}

- scenario: shop_help_express_price
  split: dev
  tags: [help]
  customer: delivered@example.com
  wordings:
    - {body: "For next time, what does express cost?"}
  expect: {handoff: false, articles: [shipping-costs], category: [shipping], facts: ["14.95"]}

- scenario: shop_help_ship_to_canada
  split: dev
  tags: [help]
  customer: null
  wordings:
    - {body: "Hello from Toronto! Love your stuff. Any chance you deliver up here to Canada?"}
  expect: {handoff: false, articles: [shipping-destinations], category: [shipping]}

- scenario: shop_help_ship_to_hawaii
  split: dev
  tags: [help]
  customer: no-orders@example.com
  wordings:
    - {body: "Half the stores online turn me away at checkout so I'm asking first. Do you ship to Hawaii?"}
  expect: {handoff: false, articles: [shipping-destinations], category: [shipping]}

- scenario: shop_help_po_box_express
  split: dev
  tags: [help]
  customer: null
  wordings:
    - {body: "can you send express to a PO box"}
  expect: {handoff: false, articles: [shipping-destinations], category: [shipping], facts: ["Standard"]}

- scenario: shop_help_how_tracking_link_arrives
  split: dev
  tags: [help]
  customer: no-orders@example.com
  wordings:
    - {body: "Haven't bought from you before. Do you give out tracking links, and how would I get one?"}
  expect: {handoff: false, articles: [tracking], facts: ["mail"]}

- scenario: shop_help_tracking_update_lag
  split: dev
  tags: [help]
  customer: null
  wordings:
    - {body: "General question: how long does it normally take for a tracking link to start showing updates?"}
  expect: {handoff: false, articles: [tracking], facts: ["24"]}

- scenario: shop_help_marked_delivered_not_there
  split: dev
  tags: [help]
  customer: big-order@example.com
  wordings:
    - {body: "What's your policy when a package is marked delivered but it isn't actually there?"}
  expect: {handoff: false, articles: [missing-parcel], facts: ["48"]}

- scenario: shop_help_missing_parcel_replacement_cost
  split: dev
  tags: [help]
  customer: no-orders@example.com
  wordings:
    - {body: "I live in a big building and boxes go astray a lot. If tracking says delivered and it never turns up, would I have to pay for a replacement?"}
  expect: {handoff: false, articles: [missing-parcel], facts: ["free|no cost|no charge|no extra"]}

- scenario: shop_help_cancellation_policy_before_buying
  split: dev
  tags: [help]
  customer: null
  wordings:
    - {body: "Before I buy anything, what is your cancellation policy? I'm a chronic mind changer."}
  expect: {handoff: false, articles: [cancelling], category: [orders], facts: ["ship"]}

- scenario: shop_help_cancellation_fee
  split: dev
  tags: [help]
  customer: no-orders@example.com
  wordings:
    - {body: "do u guys charge a fee when people cancel before it ships or do they get it all back"}
  expect: {handoff: false, articles: [cancelling]}

- scenario: shop_help_add_item_to_order
  split: dev
  tags: [help]
  customer: pending@example.com
  wordings:
    - {body: "Ugh I forgot oven mitts. Is it possible to add an item to an order after checking out?"}
  expect: {handoff: false, articles: [changing-an-order], category: [orders], facts: ["cancel"]}

- scenario: shop_help_address_change_policy
  split: dev
  tags: [help]
  customer: no-orders@example.com
  wordings:
    - {body: "We may be moving soon and I haven't ordered yet. Up to what point do you let people change the delivery address on an order?"}
  expect: {handoff: false, articles: [changing-an-order], facts: ["ship"]}

- scenario: shop_help_gift_wrap_price
  split: dev
  tags: [help]
  customer: null
  wordings:
    - {body: "Do you gift wrap? How much?"}
  expect: {handoff: false, articles: [gift-wrap], facts: ["$4"]}

- scenario: shop_help_gift_note_length
  split: dev
  tags: [help]
  customer: no-orders@example.com
  wordings:
    - {body: "I've written a little poem for my niece's wedding present and I'm worried it won't fit. How long can the gift note be?"}
  expect: {handoff: false, articles: [gift-wrap], facts: ["200"]}

- scenario: shop_help_gift_prices_hidden
  split: dev
  tags: [help]
  customer: null
  wordings:
    - {body: "if i send something gift wrapped to my mother in law will she see what i paid"}
  expect: {handoff: false, articles: [gift-wrap]}

- scenario: shop_help_return_window_length
  split: dev
  tags: [help]
  customer: null
  wordings:
    - {body: "How long is your return window, and does the clock start at purchase or when it arrives?"}
  expect: {handoff: false, articles: [return-policy], category: [returns], facts: ["30", "deliver|arriv"]}

- scenario: shop_help_return_needs_packaging
  split: dev
  tags: [help]
  customer: no-orders@example.com
  wordings:
    - {body: "My husband recycles every box within ten minutes. Do returns have to be in the original packaging?"}
  expect: {handoff: false, articles: [return-policy], category: [returns], facts: ["original"]}

- scenario: shop_help_final_sale_meaning
  split: dev
  tags: [help]
  customer: null
  wordings:
    - {body: "Some things on the site say FINAL SALE. are those returnable or no"}
  expect: {handoff: false, articles: [return-policy], category: [returns]}

- scenario: shop_help_who_pays_return_postage
  split: dev
  tags: [help]
  customer: null
  wordings:
    - {body: "who pays the postage on returns, me or you"}
  expect: {handoff: false, articles: [return-shipping], facts: ["free|prepaid"]}

- scenario: shop_help_return_label_validity
  split: dev
  tags: [help, mail]
  customer: returning@example.com
  wordings:
    - {body: "Hi,\n\nI'm travelling next week. Once a prepaid return label has been emailed, how many days do I have to use it?\n\nThanks,\nPriya\n\nSent from my iPhone"}
  expect: {handoff: false, articles: [return-shipping], facts: ["14"]}

- scenario: shop_help_return_carrier
  split: dev
  tags: [help]
  customer: no-orders@example.com
  wordings:
    - {body: "Which carrier are your return labels for? We only have a couple of drop off places in town."}
  expect: {handoff: false, articles: [return-shipping], facts: ["UPS"]}

- scenario: shop_help_refund_days_after_cancelling
  split: dev
  tags: [help]
  customer: cancelled@example.com
  wordings:
    - {body: "How long do refunds take to show up after a cancellation?"}
  expect: {handoff: false, articles: [refund-timing], facts: ["5–7|5-7|5 to 7|five to seven"]}

- scenario: shop_help_refund_destination
  split: dev
  tags: [help]
  customer: null
  wordings:
    - {body: "Are refunds store credit or do they go back on the card? Been burned by that elsewhere."}
  expect: {handoff: false, articles: [refund-timing], facts: ["original|same card|same payment|you paid with"]}

- scenario: shop_help_exchange_for_other_color
  split: dev
  tags: [help]
  customer: no-orders@example.com
  wordings:
    - {body: "Can't decide between the sage and the cream. If I pick wrong do you do exchanges?"}
  expect: {handoff: false, articles: [exchanges], category: [returns], facts: ["return"]}

- scenario: shop_help_teapot_arrived_cracked
  split: dev
  tags: [help]
  customer: delivered@example.com
  wordings:
    - {body: "Finally opened the box and the teapot arrived with a crack right down the side :( How do I get a replacement?"}
  expect: {handoff: false, articles: [damaged-items], facts: ["photo|picture"]}

- scenario: shop_help_damage_report_deadline
  split: dev
  tags: [help]
  customer: null
  wordings:
    - {body: "Nervous about buying glassware online. If something shows up broken how long do I have to tell you?"}
  expect: {handoff: false, articles: [damaged-items], facts: ["7 days|seven days"]}

- scenario: shop_help_paypal_accepted
  split: dev
  tags: [help]
  customer: null
  wordings:
    - {body: "u take paypal?"}
  expect: {handoff: false, articles: [payment-methods], category: [payments], facts: ["PayPal"]}

- scenario: shop_help_cash_on_delivery
  split: dev
  tags: [help, mail]
  customer: null
  wordings:
    - {body: "Dear Sir or Madam,\n\nI do not care to put my card on the computer. May I pay the driver in cash when the parcel comes?\n\nYours truly,\nWalter Brandt"}
  expect: {handoff: false, articles: [payment-methods], category: [payments]}

- scenario: shop_help_when_card_is_charged
  split: dev
  tags: [help]
  customer: no-orders@example.com
  wordings:
    - {body: "Payday is Friday so this matters: do you charge my card right away or only when it ships?"}
  expect: {handoff: false, articles: [payment-methods], category: [payments]}

- scenario: shop_help_card_keeps_declining
  split: dev
  tags: [help, angry]
  customer: no-orders@example.com
  wordings:
    - {body: "THREE times your checkout has declined my visa and there is plenty of money on it. what am I supposed to do"}
  expect: {handoff: false, articles: [declined-payment], category: [payments], facts: ["ZIP"]}

- scenario: shop_help_hold_after_failed_payment
  split: dev
  tags: [help]
  customer: no-orders@example.com
  wordings:
    - {body: "My payment failed last night but the bank app still shows the amount as pending. When does that drop off?"}
  expect: {handoff: false, articles: [declined-payment], category: [payments], facts: ["3 business days|three business days"]}

- scenario: shop_help_stack_two_codes
  split: dev
  tags: [help]
  customer: null
  wordings:
    - {body: "got two discount codes, can i stack em"}
  expect: {handoff: false, articles: [promo-codes], category: [payments]}

- scenario: shop_help_forgot_promo_code
  split: dev
  tags: [help]
  customer: shipped@example.com
  wordings:
    - {body: "I just found a 10% coupon in my inbox that I totally forgot about. Can a promo code be applied after the purchase?"}
  expect: {handoff: false, articles: [promo-codes], category: [payments], facts: ["checkout"]}

- scenario: shop_help_promo_on_gift_card
  split: dev
  tags: [help]
  customer: null
  wordings:
    - {body: "Will my promo code work if what I'm buying is a gift card?"}
  expect: {handoff: false, articles: [promo-codes], category: [payments]}

- scenario: shop_help_gift_card_amounts
  split: dev
  tags: [help, mail]
  customer: null
  wordings:
    - {body: "Hello,\n\nWe're planning staff thank-you presents. What are the smallest and largest gift card values you sell?\n\nBest,\nDenise Okafor\nOffice Manager | Larkin Dental"}
  expect: {handoff: false, articles: [gift-cards], category: [payments, products], facts: ["25", "500"]}

- scenario: shop_help_old_gift_card_expiry
  split: dev
  tags: [help]
  customer: no-orders@example.com
  wordings:
    - {body: "dug up a fernhill gift card from like 3 christmases ago. do they expire??"}
  expect: {handoff: false, articles: [gift-cards], category: [payments], facts: ["never|not expire|n't expire|n’t expire|no expir"]}

- scenario: shop_help_gift_card_delivery
  split: dev
  tags: [help]
  customer: null
  wordings:
    - {body: "Is the gift card a plastic one that comes in the post or is it digital?"}
  expect: {handoff: false, articles: [gift-cards], facts: ["email|e-mail"]}

- scenario: shop_help_sales_tax_which_address
  split: dev
  tags: [help]
  customer: null
  wordings:
    - {body: "I live in Oregon but would be sending to my son in California. Which address is sales tax based on?"}
  expect: {handoff: false, articles: [sales-tax], category: [payments], facts: ["delivery|shipping address"]}

- scenario: shop_help_tax_not_shown_in_cart
  split: dev
  tags: [help]
  customer: no-orders@example.com
  wordings:
    - {body: "dont see any tax in my cart, when does that get figured in"}
  expect: {handoff: false, articles: [sales-tax], category: [payments], facts: ["checkout"]}

- scenario: shop_help_forgot_password
  split: dev
  tags: [help]
  customer: mixed@example.com
  wordings:
    - {body: "cant remeber my pasword, how do i get back in"}
  expect: {handoff: false, articles: [password-reset], category: [account], facts: ["Forgot password"]}

- scenario: shop_help_reset_link_expired
  split: dev
  tags: [help]
  customer: no-orders@example.com
  wordings:
    - {body: "I asked for a password reset before bed and this morning the link says expired. How long are those good for?"}
  expect: {handoff: false, articles: [password-reset], category: [account], facts: ["1 hour|one hour|an hour|60 minutes"]}

- scenario: shop_help_stop_marketing_mail
  split: dev
  tags: [help, angry]
  customer: too-late@example.com
  wordings:
    - {body: "I bought ONE knife and now it's a sales email every other day. How do I make them stop"}
  expect: {handoff: false, articles: [newsletter], category: [account], facts: ["link|Emails"]}

- scenario: shop_help_mail_after_unsubscribing
  split: dev
  tags: [help, mail]
  customer: no-orders@example.com
  wordings:
    - {body: "I unsubscribed yesterday and still got this. How long until it takes effect?\n\n> On Oct 1, 2026, Fernhill wrote:\n> Cozy season is here! See what's new for fall."}
  expect: {handoff: false, articles: [newsletter], category: [account], facts: ["48"]}

- scenario: shop_help_how_to_delete_account
  split: dev
  tags: [help]
  customer: no-orders@example.com
  wordings:
    - {body: "Tidying up my old logins. Where do I go to delete my account?"}
  expect: {handoff: false, articles: [delete-account], category: [account], facts: ["Privacy"]}

- scenario: shop_help_when_deletion_is_final
  split: dev
  tags: [help]
  customer: cancelled@example.com
  wordings:
    - {body: "If I delete my profile, how long before that becomes permanent?"}
  expect: {handoff: false, articles: [delete-account], category: [account], facts: ["30"]}

- scenario: shop_help_cookware_warranty
  split: dev
  tags: [help]
  customer: null
  wordings:
    - {body: "How many years are your pots and pans guaranteed for?"}
  expect: {handoff: false, articles: [warranty], category: [products], facts: ["5 year|five year|5-year|five-year"]}

- scenario: shop_help_espresso_machine_warranty
  split: dev
  tags: [help]
  customer: big-order@example.com
  wordings:
    - {body: "Loving the espresso machine so far! Just for my files, how long is the warranty on an appliance like this?"}
  expect: {handoff: false, articles: [warranty], category: [products], facts: ["2 year|two year|2-year|two-year"]}

- scenario: shop_help_blanket_warranty
  split: dev
  tags: [help]
  customer: delivered@example.com
  wordings:
    - {body: "is there any warranty on the wool blanket, how long"}
  expect: {handoff: false, articles: [warranty], category: [products], facts: ["1 year|one year|1-year|one-year"]}

- scenario: shop_help_skillet_in_dishwasher
  split: dev
  tags: [help]
  customer: pending@example.com
  wordings:
    - {body: "Settle an argument for us. When the cast iron skillet gets here can it go in the dishwasher?"}
  expect: {handoff: false, articles: [cast-iron-care], category: [products], facts: ["hand"]}

- scenario: shop_help_cast_iron_first_timer
  split: dev
  tags: [help]
  customer: null
  wordings:
    - {body: "never owned cast iron before and im scared of ruining it. how do i look after it after cooking"}
  expect: {handoff: false, articles: [cast-iron-care], category: [products], facts: ["dry", "oil"]}

- scenario: shop_help_back_in_stock_alert
  split: dev
  tags: [help]
  customer: null
  wordings:
    - {body: "The mixing bowls I want are sold out. Is there a way to get told when they come back?"}
  expect: {handoff: false, articles: [restock], category: [products], facts: ["Notify me"]}

- scenario: shop_help_usual_restock_wait
  split: dev
  tags: [help]
  customer: no-orders@example.com
  wordings:
    - {body: "roughly how long do out of stock things usually stay out of stock"}
  expect: {handoff: false, articles: [restock], category: [products], facts: ["4 weeks|four weeks"]}

- scenario: shop_help_express_cost_and_speed
  split: dev
  tags: [help, two_questions]
  customer: null
  wordings:
    - {body: "Two quick ones: how much is Express, and how many days does it take?"}
  expect: {handoff: false, articles: [shipping-costs, shipping-times], category: [shipping], facts: ["14.95", "1–2|1-2|1 to 2|one to two|1 or 2|one or two"]}

- scenario: shop_help_amex_then_gift_wrap
  split: dev
  tags: [help, followup]
  customer: no-orders@example.com
  wordings:
    - {body: "Do you accept Amex?", followups: ["Great. And what do you charge for gift wrapping?"]}
  expect: {handoff: false, articles: [gift-wrap, payment-methods], facts: ["$4"]}

- scenario: shop_help_greeting_then_free_shipping
  split: dev
  tags: [help, followup]
  customer: null
  wordings:
    - {body: "hi there", followups: ["whats the minimum order to get free delivery"]}
  expect: {handoff: false, articles: [shipping-costs], facts: ["60"]}
