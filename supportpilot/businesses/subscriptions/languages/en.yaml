format: 1

sentences:
  plan.free: Free
  plan.standard: Standard
  plan.pro: Pro
  plan.enterprise: Enterprise
  cycle.monthly: monthly
  cycle.yearly: yearly
  plan_and_cycle: "{plan} {cycle}"
  status.paid: paid
  status.open: open
  status.failed: failed
  status.refunded: refunded
  status.void: void

  vague: So that I can help, please tell me what you are trying to do and where it goes wrong. If you see an error code, include it too.
  order: I can't do that. If you have a question about {product}, your billing or your account, I'm glad to help.
  stranger: We have no account under this address. For anything about a particular account, invoice or refund, please write from the registered email.

  own.plan: You are on the {plan} plan.
  own.none: You are on the Free plan, with no paid subscription.
  own.active: Your {plan} subscription is active, and the current period ends on {period_end}.
  own.active_undated: Your {plan} subscription is active.
  own.trialing: You are on a {plan} trial.
  own.past_due: Your {plan} subscription is past due.
  own.canceled: Your {plan} subscription has ended.
  own.seats: It has {seats} seats.
  own.cost: This period, from {period_start}, cost {amount:money}.
  own.cost_with_changes: This period, from {period_start}, cost {amount:money} in all, including an upgrade or added seats.
  own.auto_renew_on: Auto-renew is on.
  own.auto_renew_off: Auto-renew is off.
  own.unpaid: Invoice {invoice} ({amount:money}) is unpaid, with the status "{status}".
  own.charges: "Your latest invoices: {invoices}."
  own.named_charges: "The invoice you asked about: {invoices}."
  own.charge: "{invoice}, {plan}, {amount:money}, {status}, for {period_start} to {period_end}"
  own.duplicate: "{charge}, which is a double charge that you can ask us to refund in full"
  own.adjustment: "{charge}, which is the difference for an upgrade or added seats"
  own.paid_on: "{status} (payment date {day})"
  own.no_charges: There are no invoices or charges on your account.

  refund.duplicate_charge: Invoice {invoice} is a duplicate of {twin}, so the extra {amount:money} can be refunded in full. Your subscription is not affected.
  refund.first_purchase: Your {plan} invoice {invoice} is within {first_purchase_days} days of your first purchase, so it qualifies for a full refund of {amount:money}.
  refund.renewal: Your {plan} invoice {invoice} is within {renewal_days} days of renewal, so it qualifies for a full refund of {amount:money}.
  refund.prorated: "Your {plan} invoice {invoice} qualifies for a refund of {amount:money}. The {window} days for a refund of the whole amount have passed, so this covers the whole months left ({months}), less {fee}%: {paid:money} × {months} ÷ 12 × {share}."
  refund.prorated_other_period: "Your {plan} invoice {invoice} qualifies for a refund of {amount:money}. The {window} days for a refund of the whole amount have passed, so this covers the whole months left ({months}), less {fee}%: {paid:money} × {months} ÷ {period_months} × {share}."
  refund.quoted: This is the amount that we quoted you on {day}.
  refund.money_back: Your {plan} invoice {invoice} is within our {money_back_days}-day money-back period, so it qualifies for a full refund of {amount:money}.
  refund.window_passed: Your {plan} invoice {invoice} ({paid:money}) cannot be refunded, as the time for a refund has passed.
  refund.monthly: Your {plan} invoice {invoice} ({paid:money}) cannot be refunded, as monthly plans are not refundable.
  refund.auto_renew: If you no longer need the plan, you can turn off auto-renew.
  refund.no_whole_month_left: Your {plan} invoice {invoice} cannot be refunded. Its period ends on {period_end}, so less than one whole month is left.
  refund.nothing: There is nothing to refund on invoice {invoice}.
  refund.not_paid: Invoice {invoice} ({paid:money}) is not paid (its status is "{status}"), so there is nothing to refund.
  refund.refunded: Invoice {invoice} already has the status "refunded", so it cannot be refunded again.
  refund.enterprise_contract: Enterprise refunds follow your contract, and are handled by your customer success manager.
  refund.adjustment: Invoice {invoice} is for an upgrade or added seats, so a person needs to work out its refund.
  refund.before_payment: Your message is dated before invoice {invoice} was paid, so a person needs to check the dates.
  refund.offer: Would you like me to submit the refund request? Just reply "yes, go ahead". The amount holds until {last_day}.
  refund.ends_subscription: If the refund is approved, the subscription ends.
  refund.filed: I have submitted refund request {refund} for {amount:money}. A person will review it, and we will tell you the decision here.
  refund.two_approvals: As it is above {currency}{second_approval_above}, finance reviews it too, so two people must approve it.
  refund.pending: Refund request {refund} for invoice {invoice} ({amount:money}) was already submitted and is pending review. There is no need to ask again.
  refund.approved: Refund request {refund} for invoice {invoice} has been approved, for {amount:money}.
  refund.subscription_ended: The subscription has ended.
  refund.rejected: "We are sorry: refund request {refund} for invoice {invoice} ({amount:money}) was not approved. Reason: {note}"
  refund.withdrawn: Refund request {refund} for invoice {invoice} has been withdrawn. Your subscription is not affected.
  refund.no_request: There is no refund request on your account at the moment.
  refund.nothing_to_withdraw: You have no pending refund request, so there is nothing to withdraw and your subscription stays as it is.
  refund.which_to_withdraw: Please tell me which invoice's request you want to withdraw.
  refund.destination: A refund goes back the way it was paid, and cannot be sent elsewhere.
  refund.no_fit: "Your account has no invoice that fits what you describe. It has: {invoices}. Which one do you mean?"
  refund.declined: Understood. I won't submit a refund request, and your subscription stays as it is. Write to us any time.
  refund.several: "More than one invoice could fit: {invoices}. Which one do you mean?"
  refund.option: "{plan} {invoice} ({amount:money})"
  refund.not_theirs: I cannot find that invoice on your account, and we can only act on the sender's own invoices. Please check the invoice number.
  refund.no_duplicate: I checked your invoices and found no double charge, so I have not created a refund request.
  refund.no_invoices: Your account has no paid invoices, so there is nothing to refund.

  handoff.enterprise_contract: I have passed this on, and they will follow up with you.
  handoff.adjustment: I have passed this to a person on our support team, who will reply here.
  handoff.before_payment: I have passed this to a person on our support team, who will reply here.

words:
  refund.of_goods: return, returned, back
  refund.part: extra, remainder
  refund.aside: >-
    auto renew, auto renewal, autorenew, automatic renewal, fapiao, trial, cancel my subscription,
    cancel the subscription, cancel my account, close my account, delete my account, cancel my plan
  refund.act: refunding, refund, refunded, reimburse, reimbursed, reimbursement, repayment, money back, cash back
  refund.verb: >-
    take back the money, take back my money, take back our money, restitution, pay back, paid back, return, returned,
    back, reverse, reversed, reversing, reversal, repay, repaid
  refund.object: >-
    take back the money, take back my money, take back our money, what's left of, whats left, whatever is left,
    whatever remains, remaining months, unused months, deducted, debited, took, taken, what we haven't used,
    what i haven't used, what you took, what you charged, money, payment, payments, fee, fees, charge, charges, amount,
    funds, cash, balance, debit, transaction, sum, renewal, purchase, duplicate, paid, charged, billed, prepayment,
    price, cost, months, portion, owed, overpayment, double charge, what i paid, what we paid, what's left,
    what is left, unused part, unused time
  refund.item: >-
    cancel my subscription, cancel the subscription, cancel my plan, app, software, product, tool, buy, subscription,
    subscriptions, plan, invoice, bill, membership, year, year's, month, month's, licence, license, contract, order,
    period, term, upgrade, bought, purchased, renewed, subscribed, signed up, package, service
  refund.numbered: invoice, invoice no, invoice number, invoice id, bill
  refund.destination: >-
    upi, account number, sort code, card, account, visa, mastercard, paypal, alipay, wechat, wechat pay, bank, method,
    wallet, source, iban
  refund.keep: >-
    soldier on, persevere, stick it out, give it another go, give it another try, give it another chance, keep the year,
    keep the licence, keep the license, keep the service, hang on to, keeping the service, keep paying, keep the yearly,
    keep the annual, keep our yearly, keep my pro, keep our pro, keeping pro, keeping my plan, keeping our plan,
    keeping my subscription, keeping our subscription, stay subscribed, keep my account, use the year, using it again,
    we'll continue, decided to continue, keep it, keep the plan, keep my plan, keep our plan, keep the subscription,
    keep my subscription, keep our subscription, keep using, keeping it, keeping the plan, keeping the subscription,
    stay, staying, carry on using, continue using, stick with, sticking with, keep pro, keep standard
names:
  cycle.monthly: monthly
  cycle.yearly: yearly, annual, annually
  plan.standard: standard
  plan.pro: pro, professional plan, professional subscription, professional one
  plan.enterprise: enterprise
