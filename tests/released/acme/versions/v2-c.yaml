format: 1
parent: v2-b
change: The classify prompt tells easily confused categories apart.
aim: Charges are filed under invoice, double charges under billing, and cancelling under refund.
append:
  prompts:
    classify: |
      Categories: charges (账单), failed payments, ledgers read-only after one, and coupons are billing. Any money back, a double charge included, is refund. Prices, limits, trials, cancelling and auto-renew are plan_change. Sign-in, members and data security are account. Keys, rate limits and webhooks are api.
