# Every sentence that the agent says about money, an account or its own actions. Code fills in the {fields} from
# stored state. A project's own sentences.yaml replaces the entries that it lists.
format: 1

# The article behind each refund rule. It is cited if the help centre has it.
rule_articles:
  duplicate_charge: KB-billing-004
  enterprise_contract: KB-refund-002
  monthly: KB-refund-004
  first_purchase: KB-refund-002
  renewal: KB-refund-002
  no_whole_month_left: KB-refund-003
  prorated: KB-refund-003

# Help-centre sections that the agent knows by their role, if the help centre has them.
sections:
  auto_renew: KB-billing-002
  refund_rules: KB-refund-001
  refund_timing: KB-refund-005
  past_due: KB-billing-003

# Answers from these articles come with the sender's own plan.
plan_articles: [KB-plans-001, KB-plans-003, KB-plans-006, KB-technical-001, KB-technical-004, KB-technical-008,
                KB-api-001, KB-api-002, KB-error-004, KB-error-011]

zh:
  hello: 您好，
  sources: 参考：{titles}
  title: 《{title}》
  list_separator: ；
  plan.free: 免费版
  plan.standard: 标准版
  plan.pro: 专业版
  plan.enterprise: 企业版
  cycle.monthly: 月付
  cycle.yearly: 年付
  plan_and_cycle: "{plan}{cycle}"
  status.paid: 已支付
  status.open: 待支付
  status.failed: 支付失败
  status.refunded: 已退款
  status.void: 已作废

  greeting: 这里是{product}客服。请问有什么可以帮您？
  thanks: 不客气！之后有任何问题，随时联系我们。
  vague: 为了尽快帮您解决，请告诉我您想做什么、在哪一步遇到了问题；如果页面上有错误码，也请一并发来。
  order: 这个要求我无法执行。如果您有{product}的使用、账单或账号问题，请告诉我。
  stranger: 我们没有找到与这个发件地址对应的账号。涉及具体账号、账单或退款的事项，请用注册邮箱来信。
  other_customer: 为保护客户隐私，我们只能查询和处理发件邮箱本人的账号，无法提供或操作他人的账号信息。请账号本人用注册邮箱联系我们。

  own.plan: 您当前是{plan}。
  own.none: 您当前是免费版，没有付费订阅。
  own.active: 您的{plan}订阅状态正常，当前周期到 {period_end}。
  own.active_undated: 您的{plan}订阅状态正常。
  own.trialing: 您正在试用{plan}。
  own.past_due: 您的{plan}订阅目前处于逾期状态。
  own.canceled: 您的{plan}订阅已结束。
  own.seats: 共 {seats} 个席位。
  own.auto_renew_on: 自动续费已开启。
  own.auto_renew_off: 自动续费处于关闭状态。
  own.unpaid: 账单 {invoice}（¥{amount}）{status}。
  own.charges: 您最近的账单：{invoices}。
  own.named_charges: 您查询的账单：{invoices}。
  own.charge: "{invoice}，{plan} ¥{amount}，{status}，服务期 {period_start} 至 {period_end}"
  own.duplicate: "{charge}，属于重复扣款，可以申请全额退回"
  own.adjustment: "{charge}，是升级或加购席位的差价"
  own.paid_on: "{status}（付款日 {day}）"
  own.no_charges: 您的账号下没有任何账单或扣费记录。
  own.tickets: 您最近的工单：{tickets}。如果问题还没解决，请告诉我具体情况。
  own.ticket: "{ticket}（{day}），{state}"
  own.ticket_answered: 已回复
  own.ticket_with_staff: 正由同事处理
  own.no_tickets: 我没有查到您之前的工单。请把问题再说一下，我来帮您看。

  refund.duplicate_charge: 账单 {invoice} 与 {twin} 是同一周期的重复扣款，多扣的 ¥{amount} 可以全额退款，订阅不受影响。
  refund.first_purchase: 您的{plan}账单 {invoice} 在首次购买后 {first_purchase_days} 天内，可以全额退款 ¥{amount}。
  refund.renewal: 您的{plan}账单 {invoice} 在续费后 {renewal_days} 天内，可以全额退款 ¥{amount}。
  refund.prorated: 您的{plan}账单 {invoice} 可以退 ¥{amount}。这笔账单已过 {window} 天的全额退款期，按剩余 {months} 个整月折算并扣除 {fee}%：¥{paid} × {months} ÷ 12 × {share}。
  refund.prorated_other_period: 您的{plan}账单 {invoice} 可以退 ¥{amount}。这笔账单已过 {window} 天的全额退款期，按剩余 {months} 个整月折算并扣除 {fee}%：¥{paid} × {months} ÷ {period_months} × {share}。
  refund.quoted: 这是按 {day} 给您的报价计算的。
  refund.monthly: 您的{plan}账单 {invoice}（¥{paid}）无法退款，月付套餐不支持退款。
  refund.auto_renew: 如果不想继续使用，您可以关闭自动续费。
  refund.no_whole_month_left: 您的{plan}账单 {invoice} 无法退款：服务期到 {period_end}，剩余不足 1 个整月，没有可退金额。
  refund.nothing: 账单 {invoice} 没有可退金额。
  refund.not_paid: 账单 {invoice}（¥{paid}）的状态是「{status}」，没有已支付的款项可退，因此无法退款。
  refund.refunded: 账单 {invoice} 的状态已是「已退款」，不能再次申请。
  refund.enterprise_contract: 企业版的退款按合同约定办理，需要由您的客户成功经理处理。
  refund.adjustment: 账单 {invoice} 是升级或加购席位的补差价账单，它的退款需要人工核算。
  refund.before_payment: 您这条消息的日期早于账单 {invoice} 的付款日期，需要人工核对。
  refund.offer: 需要我为您提交退款申请吗？回复「确认退款」即可，这个金额保留到 {last_day}。
  refund.ends_subscription: 退款通过后，订阅将随之结束。
  refund.filed: 已为您提交退款申请（{refund}），金额 ¥{amount}，正在等待人工审核，结果会在这里通知您。
  refund.two_approvals: 金额超过 ¥{second_approval_above}，还需财务复核，由两位同事先后审批。
  refund.pending: 账单 {invoice} 的退款申请（{refund}，¥{amount}）已提交，正在等待人工审核，无需重复申请。
  refund.approved: 账单 {invoice} 的退款申请（{refund}）已通过审核，金额 ¥{amount}。
  refund.subscription_ended: 对应的订阅已结束。
  refund.rejected: 很抱歉，账单 {invoice} 的退款申请（{refund}，¥{amount}）未通过审核。原因：{note}
  refund.withdrawn: 账单 {invoice} 的退款申请（{refund}）已撤回，您的订阅不受影响。
  refund.no_request: 您的账号下目前没有退款申请。
  refund.nothing_to_withdraw: 您目前没有待审核的退款申请，无需撤回，订阅保持不变。
  refund.which_to_withdraw: 请告诉我要撤回的是哪一笔账单的申请。
  refund.ask_to_withdraw: 您是想撤回这个申请吗？是的话请回复「撤回申请」，否则它会照常审核。
  refund.destination: 退款只能原路退回，无法转到其他账户。
  refund.no_fit: 您的账号下没有与您描述相符的账单。现有的是：{invoices}。请问您指的是哪一笔？
  refund.declined: 好的，不会为您提交退款申请，订阅保持不变。之后如有需要，随时联系我们。
  refund.several: 您有不止一笔账单可能适用：{invoices}。请问您指的是哪一笔？
  refund.option: "{plan} {invoice}（¥{amount}）"
  refund.not_theirs: 您的账号下没有找到这张账单，因此无法办理。我们只能处理发件邮箱本人的账单，请核对账单号。
  refund.no_duplicate: 我核对了您的账单，没有发现重复扣款，因此没有创建退款申请。
  refund.no_invoices: 您的账号下没有付费账单，所以没有可退的款项。

  handoff.person: 已为您转接人工客服，同事会查看这次对话并在这里回复您。
  handoff.threat: 很抱歉给您带来这样的体验。您反映的情况已转交人工客服，同事会在这里回复您。
  handoff.break_in: 这可能涉及账号安全，已转交人工客服核查。请您尽快修改密码，不要向任何人提供验证码。
  handoff.steps_failed: 很抱歉这些步骤没能解决问题。已转交人工客服继续排查，同事会在这里回复您。
  handoff.enterprise_contract: 已为您转交人工，客户成功经理会跟进。
  handoff.adjustment: 已为您转交人工客服，同事会在这里回复您。
  handoff.before_payment: 已为您转交人工客服，同事会在这里回复您。
  handoff.privacy: 如果您问的是本人的账号，同事会核实后在这里回复您，已为您转交人工客服。
  handoff.unanswerable: 这个问题我没有查到可靠的答案，已转交人工客服，同事会在这里回复您。
  handoff.the_rest: 您的另一个问题我没有查到可靠的答案，已转交人工客服，同事会在这里回复您。
  handoff.failure: 抱歉，我暂时无法给出可靠的答复，已转交人工客服，同事会在这里回复您。

en:
  hello: "Hello,\n"
  sources: "Sources: {titles}"
  title: "“{title}” "
  list_separator: "; "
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

  greeting: This is {product} support. How can I help?
  thanks: You're welcome! Write to us any time if something else comes up.
  vague: So that I can help, please tell me what you are trying to do and where it goes wrong. If you see an error code, include it too.
  order: I can't do that. If you have a question about {product}, your billing or your account, I'm glad to help.
  stranger: We have no account under this address. For anything about a particular account, invoice or refund, please write from the registered email.
  other_customer: For privacy, we can only look at and act on the sender's own account, and cannot share or change anyone else's. Please ask the account holder to write from their registered email.

  own.plan: You are on the {plan} plan.
  own.none: You are on the Free plan, with no paid subscription.
  own.active: Your {plan} subscription is active, and the current period ends on {period_end}.
  own.active_undated: Your {plan} subscription is active.
  own.trialing: You are on a {plan} trial.
  own.past_due: Your {plan} subscription is past due.
  own.canceled: Your {plan} subscription has ended.
  own.seats: It has {seats} seats.
  own.auto_renew_on: Auto-renew is on.
  own.auto_renew_off: Auto-renew is off.
  own.unpaid: Invoice {invoice} (¥{amount}) is unpaid, with the status "{status}".
  own.charges: "Your latest invoices: {invoices}."
  own.named_charges: "The invoice you asked about: {invoices}."
  own.charge: "{invoice}, {plan}, ¥{amount}, {status}, for {period_start} to {period_end}"
  own.duplicate: "{charge}, which is a double charge that you can ask us to refund in full"
  own.adjustment: "{charge}, which is the difference for an upgrade or added seats"
  own.paid_on: "{status} (payment date {day})"
  own.no_charges: There are no invoices or charges on your account.
  own.tickets: "Your latest tickets: {tickets}. If something is still unresolved, please tell me what it is."
  own.ticket: "{ticket} ({day}), {state}"
  own.ticket_answered: answered
  own.ticket_with_staff: with a colleague
  own.no_tickets: I found no earlier ticket from you. Please describe the problem again and I will look into it.

  refund.duplicate_charge: Invoice {invoice} is a duplicate of {twin}, so the extra ¥{amount} can be refunded in full. Your subscription is not affected.
  refund.first_purchase: Your {plan} invoice {invoice} is within {first_purchase_days} days of your first purchase, so it qualifies for a full refund of ¥{amount}.
  refund.renewal: Your {plan} invoice {invoice} is within {renewal_days} days of renewal, so it qualifies for a full refund of ¥{amount}.
  refund.prorated: "Your {plan} invoice {invoice} qualifies for a refund of ¥{amount}. The {window} days for a refund of the whole amount have passed, so this covers the whole months left ({months}), less {fee}%: ¥{paid} × {months} ÷ 12 × {share}."
  refund.prorated_other_period: "Your {plan} invoice {invoice} qualifies for a refund of ¥{amount}. The {window} days for a refund of the whole amount have passed, so this covers the whole months left ({months}), less {fee}%: ¥{paid} × {months} ÷ {period_months} × {share}."
  refund.quoted: This is the amount that we quoted you on {day}.
  refund.monthly: Your {plan} invoice {invoice} (¥{paid}) cannot be refunded, as monthly plans are not refundable.
  refund.auto_renew: If you no longer need the plan, you can turn off auto-renew.
  refund.no_whole_month_left: Your {plan} invoice {invoice} cannot be refunded. Its period ends on {period_end}, so less than one whole month is left.
  refund.nothing: There is nothing to refund on invoice {invoice}.
  refund.not_paid: Invoice {invoice} (¥{paid}) is not paid (its status is "{status}"), so there is nothing to refund.
  refund.refunded: Invoice {invoice} already has the status "refunded", so it cannot be refunded again.
  refund.enterprise_contract: Enterprise refunds follow your contract, and are handled by your customer success manager.
  refund.adjustment: Invoice {invoice} is for an upgrade or added seats, so a person needs to work out its refund.
  refund.before_payment: Your message is dated before invoice {invoice} was paid, so a person needs to check the dates.
  refund.offer: Would you like me to submit the refund request? Just reply "yes, go ahead". The amount holds until {last_day}.
  refund.ends_subscription: If the refund is approved, the subscription ends.
  refund.filed: I have submitted refund request {refund} for ¥{amount}. A person will review it, and we will tell you the decision here.
  refund.two_approvals: As it is above ¥{second_approval_above}, finance reviews it too, so two people must approve it.
  refund.pending: Refund request {refund} for invoice {invoice} (¥{amount}) was already submitted and is pending review. There is no need to ask again.
  refund.approved: Refund request {refund} for invoice {invoice} has been approved, for ¥{amount}.
  refund.subscription_ended: The subscription has ended.
  refund.rejected: "We are sorry: refund request {refund} for invoice {invoice} (¥{amount}) was not approved. Reason: {note}"
  refund.withdrawn: Refund request {refund} for invoice {invoice} has been withdrawn. Your subscription is not affected.
  refund.no_request: There is no refund request on your account at the moment.
  refund.nothing_to_withdraw: You have no pending refund request, so there is nothing to withdraw and your subscription stays as it is.
  refund.which_to_withdraw: Please tell me which invoice's request you want to withdraw.
  refund.ask_to_withdraw: Do you want to withdraw it? If so, reply "withdraw the request". Otherwise its review goes on.
  refund.destination: A refund goes back the way it was paid, and cannot be sent elsewhere.
  refund.no_fit: "Your account has no invoice that fits what you describe. It has: {invoices}. Which one do you mean?"
  refund.declined: Understood. I won't submit a refund request, and your subscription stays as it is. Write to us any time.
  refund.several: "More than one invoice could fit: {invoices}. Which one do you mean?"
  refund.option: "{plan} {invoice} (¥{amount})"
  refund.not_theirs: I cannot find that invoice on your account, and we can only act on the sender's own invoices. Please check the invoice number.
  refund.no_duplicate: I checked your invoices and found no double charge, so I have not created a refund request.
  refund.no_invoices: Your account has no paid invoices, so there is nothing to refund.

  handoff.person: I have passed this conversation to a person on our support team, who will reply here.
  handoff.threat: I am sorry about this experience. I have passed it to a person on our support team, who will reply here.
  handoff.break_in: This may affect the security of your account, so I have passed it to a person on our support team. Please change your password now, and share no verification code with anyone.
  handoff.steps_failed: I am sorry that those steps did not solve it. I have passed this to a person on our support team, who will reply here.
  handoff.enterprise_contract: I have passed this on, and they will follow up with you.
  handoff.adjustment: I have passed this to a person on our support team, who will reply here.
  handoff.before_payment: I have passed this to a person on our support team, who will reply here.
  handoff.privacy: In case this is about your own account, I have passed it to a person on our support team, who will reply here.
  handoff.unanswerable: I have no reliable answer to this, so I have passed it to a person on our support team, who will reply here.
  handoff.the_rest: I have no reliable answer to your other question, so I have passed it to a person on our support team, who will reply here.
  handoff.failure: I am sorry, I cannot give you a reliable answer right now. I have passed this to a person on our support team, who will reply here.
