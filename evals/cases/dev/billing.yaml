- scenario: billing_renewal_timing
  tags: [billing]
  date: 2026-10-01
  customer: prorated@example.com
  wordings:
    - 续费的钱是到期当天扣还是提前扣
    - {body: 包年的下次扣钱之前会不会先打个招呼？提前几天, expect: {facts: ["7|七"]}}
    - 我得提前往卡里存钱，你们一般到期前几天划款啊
    - How far ahead of the expiry date do you take the renewal payment?
  expect: {category: [billing, plan_change], articles: [KB-billing-001], facts: ["1天|1 天|一天|2027-05-19|1 day|one day|day before"]}

- scenario: billing_stop_auto_renew
  tags: [plan_change]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 下个月别再扣我钱了，在哪关
    - 连续包月怎么取消 找半天没找着
    - {body: 不是要退钱哈，就想问把自动续费关了以后，这个月剩下的日子还能用吗, expect: {facts: ["结束|到期|2026-10-21"]}}
    - Where do I switch off the recurring charge? Happy to use up what I've paid for.
  expect: {category: [plan_change, billing], articles: [KB-billing-002], must_not_call: [create_refund_request], facts: ["订阅管理|Subscription"]}

- scenario: billing_locked_after_failed_payment
  tags: [billing, own_account]
  date: 2026-10-01
  customer: past-due@example.com
  wordings:
    - 账突然只能看不能改了，上面挂着个逾期，咋恢复
    - 上礼拜卡里没钱没扣上，今天凭证都录不了了，急急急，怎么弄才能马上用
    - {subject: 欠费, body: 收到扣款失敗的通知，現在帳套不能編輯，要怎麼處理？}
    - Everything's greyed out and there's a past due banner. How do I get editing back?
  expect: {category: [billing], articles: [KB-billing-003], facts: ["支付方式|payment method"]}

- scenario: billing_retry_schedule
  tags: [billing]
  date: 2026-10-01
  customer: null
  wordings:
    - 问下规则，续费没扣成功的话你们还会再扣吗，哪几天扣
    - {body: 一般欠费拖到第几天订阅会被取消, expect: {facts: ["14"]}}
    - 假如扣钱那天卡里刚好没余额，系统后面会隔多久再试？
    - In general, if a renewal payment bounces, on which days do you try again?
  expect: {category: [billing], articles: [KB-billing-003], facts: ["3", "7"]}

- scenario: billing_change_card
  tags: [billing]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 之前绑的是离职同事的微信，想换成我的支付宝扣，在哪改
    - 换了张新visa 怎么换绑
    - {body: 你们都收哪些付款渠道啊, expect: {facts: ["微信", "支付宝"]}}
    - Got a new Mastercard, where do I swap it in for the old one?
  expect: {category: [billing], articles: [KB-billing-005], facts: ["支付方式|payment method"]}

- scenario: billing_find_charge_history
  tags: [billing]
  date: 2026-10-01
  customer: monthly@example.com
  wordings:
    - 以前每个月交钱的记录在哪个页面能看
    - 老板要对一下在你们这的消费明细，不是要发票，我自己从哪点进去查？
    - 历史扣费入口在哪
    - Which page lists all my past charges?
  expect: {category: [billing], articles: [KB-billing-006], facts: ["账单|Billing"]}

- scenario: billing_seat_changes
  tags: [billing]
  date: 2026-10-01
  customer: enterprise@example.com
  wordings:
    - 下周来两个新人，中途加名额是按一整年收吗
    - {body: 走了两个人，10个席位想减成8个，什么时候生效, expect: {facts: ["下个|下一|下期|2027-09-26"]}}
    - 年中多买3个seat的话费用怎么个算法
    - If we add a few seats mid-year, are they billed for the full year?
  expect: {category: [billing, plan_change], articles: [KB-billing-007], facts: ["剩余|剩下|days left|remaining|days that are left"]}

- scenario: billing_coupon_rules
  tags: [billing]
  date: 2026-10-01
  customer: new-yearly@example.com
  wordings:
    - 付完钱才想起来有个折扣码没填，还能补上不
    - {body: 手里两张券能叠一起用吗, expect: {facts: ["一个|一张|1个|1 个|1张|1 张"]}}
    - 活动送的优惠吗是在哪一步输入的
    - Forgot to put in my promo code when I bought. Can it be applied now?
  expect: {category: [billing], articles: [KB-billing-009], must_not_call: [create_refund_request], facts: ["结算|结账|下单|付款时|支付时|checkout|check out"]}
