- scenario: fapiao_overseas_company
  tags: [invoice]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - 我们主体在新加坡，没有国内税号，报销能给什么单据
    - 我哋係香港公司，冇內地稅號，可以出咩單據俾我哋入數？
    - 付款方是德国母公司，那边看不懂中文发票，有别的凭据吗
    - We're a UK company with no Chinese tax number. What document can you give our accountant in place of a fapiao?
  expect: {category: [invoice], articles: [KB-invoice-005], facts: ["Commercial Invoice|商业发票"]}
