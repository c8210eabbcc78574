words:
  refund.aside: auto renew, auto renewal, autorenew, automatic renewal, fapiao, trial, cancel my subscription, cancel the subscription, cancel my account, close my account, delete my account, cancel my plan
  refund.act: refunding, refund, refunded, reimburse, reimbursed, reimbursement, repayment, money back, cash back
  refund.verb: restitution, pay back, paid back, return, returned, back, reverse, reversed, reversing, reversal, repay, repaid
  refund.object: >-
    whatever is left, whatever remains, remaining months, unused months, deducted, debited, took, taken, what we haven't used, what i haven't used, what you took, what you charged, money, payment, payments, fee, fees, charge, charges, amount, funds, cash, balance, debit, transaction,
    sum, renewal, purchase, duplicate, paid, charged, billed, prepayment, price, cost, months, portion, owed,
    overpayment, double charge, what i paid, what we paid, what's left, what is left, unused part, unused time
  refund.item: cancel my subscription, cancel the subscription, cancel my plan, app, software, product, tool, buy, subscription, subscriptions, plan, invoice, bill, membership, year, year's, month, month's, licence, license, contract, order, period, term, upgrade, bought, purchased, renewed, subscribed, signed up, package, service
  refund.numbered: invoice, invoice no, invoice number, invoice id, bill
  refund.destination: >-
    card, account, visa, mastercard, paypal, alipay, wechat, wechat pay, bank, method, wallet, source, iban
  refund.keep: >-
    keep the service, hang on to, keeping the service, keep paying, keep the yearly, keep the annual, keep our yearly, keep my pro, keep our pro, keeping pro, keeping my plan, keeping our plan, keeping my subscription, keeping our subscription, stay subscribed, keep my account, use the year, using it again, we'll continue, decided to continue, keep it, keep the plan, keep my plan, keep our plan, keep the subscription, keep my subscription,
    keep our subscription, keep using, keeping it, keeping the plan, keeping the subscription, stay, staying,
    carry on using, continue using, stick with, sticking with, keep pro, keep standard
names:
  cycle.monthly: monthly
  cycle.yearly: yearly, annual, annually
  plan.standard: standard
  plan.pro: pro, professional plan, professional subscription, professional one
  plan.enterprise: enterprise
