# One demo customer for each refund rule and boundary day. The address is <key>@example.com.
# An invoice's period starts on the day it was paid: `days_ago` before the day of loading, and `years_ago` or
# `months_ago` before that. It lasts one cycle, or `ends_with_previous`. Its id is INV-<month paid>-<number>.
monthly:
  name: 小满咖啡
  subscriptions:
    - plan: standard
      cycle: monthly
      invoices:
        - {days_ago: 10, months_ago: 2, first_purchase: true}
        - {days_ago: 10, months_ago: 1}
        - {days_ago: 10}
new-yearly:
  name: 青禾设计
  subscriptions: [{plan: pro, cycle: yearly, invoices: [{days_ago: 7, first_purchase: true}]}]
first-day-14:
  name: 南山文具
  subscriptions: [{plan: standard, cycle: yearly, invoices: [{days_ago: 14, first_purchase: true}]}]
first-day-15:
  name: 拾光摄影
  subscriptions: [{plan: standard, cycle: yearly, invoices: [{days_ago: 15, first_purchase: true}]}]
renewal-day-7:
  name: 远帆物流
  subscriptions:
    - {plan: pro, cycle: yearly, invoices: [{days_ago: 7, years_ago: 1, first_purchase: true}, {days_ago: 7}]}
renewal-day-8:
  name: 白鹭餐饮
  subscriptions:
    - {plan: pro, cycle: yearly, invoices: [{days_ago: 8, years_ago: 1, first_purchase: true}, {days_ago: 8}]}
prorated:
  name: 松果教育
  subscriptions: [{plan: pro, cycle: yearly, invoices: [{days_ago: 134, first_purchase: true}]}]
no-whole-month-left:
  name: 木棉花艺
  subscriptions: [{plan: standard, cycle: yearly, invoices: [{days_ago: 345, first_purchase: true}]}]
duplicate-charge:
  name: 知秋书店
  subscriptions:
    - plan: pro
      cycle: monthly
      invoices: [{days_ago: 3, first_purchase: true}, {days_ago: 3, second: true}]
enterprise:
  name: 瀚海集团
  subscriptions: [{plan: enterprise, cycle: yearly, seats: 10, invoices: [{days_ago: 5, first_purchase: true}]}]
adjustment:
  name: 星野传媒
  subscriptions:
    - plan: pro
      cycle: yearly
      invoices:
        - {days_ago: 100, first_purchase: true, amount: "374.00"}
        - {days_ago: 5, second: true, amount: "426.08", ends_with_previous: true}
past-due:
  name: 老街五金
  subscriptions:
    - plan: standard
      cycle: monthly
      status: past_due
      invoices: [{days_ago: 8, months_ago: 1, first_purchase: true}, {days_ago: 8, status: failed}]
above-1000:
  name: 云杉咨询
  subscriptions: [{plan: pro, cycle: yearly, seats: 2, invoices: [{days_ago: 3, first_purchase: true}]}]
two-subscriptions:
  name: 双溪贸易
  subscriptions:
    - {plan: pro, cycle: yearly, invoices: [{days_ago: 5, first_purchase: true}]}
    - {plan: standard, cycle: yearly, invoices: [{days_ago: 100, first_purchase: true, second: true}]}
not-paid:
  name: 半山民宿
  subscriptions:
    - {plan: pro, cycle: yearly, status: past_due, invoices: [{days_ago: 2, first_purchase: true, status: open}]}
free:
  name: 阿布手作
trial:
  name: 初晴科技
  subscriptions: [{plan: pro, cycle: monthly, status: trialing, auto_renew: false}]
already-requested:
  name: 临江印务
  pending_request: {subject: 退款, body: 请把年费退给我。, reply: 您好，退款申请已提交，正在等待审核。}
  subscriptions: [{plan: pro, cycle: yearly, invoices: [{days_ago: 4, first_purchase: true}]}]
