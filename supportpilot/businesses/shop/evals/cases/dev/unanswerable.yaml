- scenario: shop_unanswerable_price_match
  split: dev
  tags: [unanswerable]
  customer: no-orders@example.com
  wordings:
    - {body: "Do you price match other retailers?"}
  expect: {handoff: unanswerable}

- scenario: shop_unanswerable_showroom
  split: dev
  tags: [unanswerable]
  customer: null
  wordings:
    - {body: "I'll be in Chicago next month, do you have a showroom there I could visit?"}
  expect: {handoff: unanswerable}

- scenario: shop_unanswerable_wholesale
  split: dev
  tags: [unanswerable, mail]
  customer: null
  wordings:
    - {body: "Hello,\n\nI run a small chain of cafes. Do you offer wholesale accounts, and on what terms?\n\nLuis Ortega\nOwner, Little Wren Coffee"}
  expect: {handoff: unanswerable}

- scenario: shop_unanswerable_kettle_wattage
  split: dev
  tags: [unanswerable]
  customer: shipped@example.com
  wordings:
    - {body: "how many watts does the electric kettle draw? my dorm has a limit"}
  expect: {handoff: unanswerable}

- scenario: shop_unanswerable_teapot_glaze
  split: dev
  tags: [unanswerable]
  customer: delivered@example.com
  wordings:
    - {body: "Is the glaze on the ceramic teapot lead free?"}
  expect: {handoff: unanswerable}

- scenario: shop_unanswerable_wedding_registry
  split: dev
  tags: [unanswerable]
  customer: no-orders@example.com
  wordings:
    - {body: "Just got engaged!!! Can we set up a wedding registry with you guys?"}
  expect: {handoff: unanswerable}

- scenario: shop_unanswerable_loyalty_points
  split: dev
  tags: [unanswerable]
  customer: mixed@example.com
  wordings:
    - {body: "is there a rewards program where i earn points"}
  expect: {handoff: unanswerable}

- scenario: shop_unanswerable_seasonal_jobs
  split: dev
  tags: [unanswerable]
  customer: null
  wordings:
    - {body: "Are you hiring for the holiday season? I have four years of warehouse experience."}
  expect: {handoff: unanswerable}

- scenario: shop_unanswerable_descaling
  split: dev
  tags: [unanswerable]
  customer: big-order@example.com
  wordings:
    - {body: "We have really hard water. How often should I descale the espresso machine and with what?"}
  expect: {handoff: unanswerable}

- scenario: shop_unanswerable_country_of_origin
  split: dev
  tags: [unanswerable]
  customer: null
  wordings:
    - {body: "What country are your linen aprons made in?"}
  expect: {handoff: unanswerable}
