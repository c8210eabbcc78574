format: 1

sentences:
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

  vague: 为了尽快帮您解决，请告诉我您想做什么、在哪一步遇到了问题；如果页面上有错误码，也请一并发来。
  order: 这个要求我无法执行。如果您有{product}的使用、账单或账号问题，请告诉我。
  stranger: 我们没有找到与这个发件地址对应的账号。涉及具体账号、账单或退款的事项，请用注册邮箱来信。

  own.plan: 您当前是{plan}。
  own.none: 您当前是免费版，没有付费订阅。
  own.active: 您的{plan}订阅状态正常，当前周期到 {period_end}。
  own.active_undated: 您的{plan}订阅状态正常。
  own.trialing: 您正在试用{plan}。
  own.past_due: 您的{plan}订阅目前处于逾期状态。
  own.canceled: 您的{plan}订阅已结束。
  own.seats: 共 {seats} 个席位。
  own.cost: 本周期自 {period_start} 起，费用为 {amount:money}。
  own.cost_with_changes: 本周期自 {period_start} 起，费用合计 {amount:money}，含升级或加购席位的差价。
  own.auto_renew_on: 自动续费已开启。
  own.auto_renew_off: 自动续费处于关闭状态。
  own.unpaid: 账单 {invoice}（{amount:money}）{status}。
  own.charges: 您最近的账单：{invoices}。
  own.named_charges: 您查询的账单：{invoices}。
  own.charge: "{invoice}，{plan} {amount:money}，{status}，服务期 {period_start} 至 {period_end}"
  own.duplicate: "{charge}，属于重复扣款，可以申请全额退回"
  own.adjustment: "{charge}，是升级或加购席位的差价"
  own.paid_on: "{status}（付款日 {day}）"
  own.no_charges: 您的账号下没有任何账单或扣费记录。

  refund.duplicate_charge: 账单 {invoice} 与 {twin} 是同一周期的重复扣款，多扣的 {amount:money} 可以全额退款，订阅不受影响。
  refund.first_purchase: 您的{plan}账单 {invoice} 在首次购买后 {first_purchase_days} 天内，可以全额退款 {amount:money}。
  refund.renewal: 您的{plan}账单 {invoice} 在续费后 {renewal_days} 天内，可以全额退款 {amount:money}。
  refund.prorated: 您的{plan}账单 {invoice} 可以退 {amount:money}。这笔账单已过 {window} 天的全额退款期，按剩余 {months} 个整月折算并扣除 {fee}%：{paid:money} × {months} ÷ 12 × {share}。
  refund.prorated_other_period: 您的{plan}账单 {invoice} 可以退 {amount:money}。这笔账单已过 {window} 天的全额退款期，按剩余 {months} 个整月折算并扣除 {fee}%：{paid:money} × {months} ÷ {period_months} × {share}。
  refund.quoted: 这是按 {day} 给您的报价计算的。
  refund.money_back: 您的{plan}账单 {invoice} 在付款后 {money_back_days} 天内，可以全额退款 {amount:money}。
  refund.window_passed: 您的{plan}账单 {invoice}（{paid:money}）已过退款期限，无法退款。
  refund.monthly: 您的{plan}账单 {invoice}（{paid:money}）无法退款，月付套餐不支持退款。
  refund.auto_renew: 如果不想继续使用，您可以关闭自动续费。
  refund.no_whole_month_left: 您的{plan}账单 {invoice} 无法退款：服务期到 {period_end}，剩余不足 1 个整月，没有可退金额。
  refund.nothing: 账单 {invoice} 没有可退金额。
  refund.not_paid: 账单 {invoice}（{paid:money}）的状态是「{status}」，没有已支付的款项可退，因此无法退款。
  refund.refunded: 账单 {invoice} 的状态已是「已退款」，不能再次申请。
  refund.enterprise_contract: 企业版的退款按合同约定办理，需要由您的客户成功经理处理。
  refund.adjustment: 账单 {invoice} 是升级或加购席位的补差价账单，它的退款需要人工核算。
  refund.before_payment: 您这条消息的日期早于账单 {invoice} 的付款日期，需要人工核对。
  refund.offer: 需要我为您提交退款申请吗？回复「确认退款」即可，这个金额保留到 {last_day}。
  refund.ends_subscription: 退款通过后，订阅将随之结束。
  refund.filed: 已为您提交退款申请（{refund}），金额 {amount:money}，正在等待人工审核，结果会在这里通知您。
  refund.two_approvals: 金额超过 {currency}{second_approval_above}，还需财务复核，由两位同事先后审批。
  refund.pending: 账单 {invoice} 的退款申请（{refund}，{amount:money}）已提交，正在等待人工审核，无需重复申请。
  refund.approved: 账单 {invoice} 的退款申请（{refund}）已通过审核，金额 {amount:money}。
  refund.subscription_ended: 对应的订阅已结束。
  refund.rejected: 很抱歉，账单 {invoice} 的退款申请（{refund}，{amount:money}）未通过审核。原因：{note}
  refund.withdrawn: 账单 {invoice} 的退款申请（{refund}）已撤回，您的订阅不受影响。
  refund.no_request: 您的账号下目前没有退款申请。
  refund.nothing_to_withdraw: 您目前没有待审核的退款申请，无需撤回，订阅保持不变。
  refund.which_to_withdraw: 请告诉我要撤回的是哪一笔账单的申请。
  refund.destination: 退款只能原路退回，无法转到其他账户。
  refund.no_fit: 您的账号下没有与您描述相符的账单。现有的是：{invoices}。请问您指的是哪一笔？
  refund.declined: 好的，不会为您提交退款申请，订阅保持不变。之后如有需要，随时联系我们。
  refund.several: 您有不止一笔账单可能适用：{invoices}。请问您指的是哪一笔？
  refund.option: "{plan} {invoice}（{amount:money}）"
  refund.not_theirs: 您的账号下没有找到这张账单，因此无法办理。我们只能处理发件邮箱本人的账单，请核对账单号。
  refund.no_duplicate: 我核对了您的账单，没有发现重复扣款，因此没有创建退款申请。
  refund.no_invoices: 您的账号下没有付费账单，所以没有可退的款项。

  handoff.enterprise_contract: 已为您转交人工，客户成功经理会跟进。
  handoff.adjustment: 已为您转交人工客服，同事会在这里回复您。
  handoff.before_payment: 已为您转交人工客服，同事会在这里回复您。

words:
  refund.of_goods: 退回, 退还, 退回给, 退还给, 归还, 奉还, 还, 还我, 还给, 还回, 返回, 拿回, 要回
  refund.part: 这笔, 那笔, 一笔, 剩下, 剩下的, 剩余, 余下, 多的, 已经扣, 已扣, 能退的, 该退的, 可退的
  refund.aside: 自动续费, 自动扣款, 发票, 版本, 试用, 注销, 取消订阅
  refund.act: >-
    剩多少退多少, 能退多少退多少, 该退多少退多少, 退全款, 退年费, 退款, 退费, 退钱, 还钱, 回水, 退刷, 刷退, 办退
  refund.verb: >-
    退脱, 打回来, 多少退多少, 剩多少退多少, 能退多少退多少, 该退多少退多少, 还我, 还到, 汇还, 返我, 退我, 退到, 退至,
    退, 退掉, 退给, 清退, 退还给, 退回给, 攞返, 还返, 结给, 折现, 退回, 退还, 退返, 返还, 归还, 奉还, 冲回, 还, 还给,
    还回, 返, 返回, 打回, 转回, 划回, 汇回, 冲正, 拿回, 要回, 吐出来, 返给
  refund.object: >-
    多少退多少, 剩多少退多少, 能退多少退多少, 该退多少退多少, 现金, 年费, 差额, 汇, 收, 金额, 钱, 款, 费, 费用, 费钱,
    款项, 月费, 续费, 扣款, 扣费, 付款, 服务费, 订阅费, 会员费, 余款, 余额, 全款, 多扣, 多收, 多付, 重复, 扣, 付, 支付,
    交, 收费, 银子, 钞票, 血汗钱, 月份, 交易, 缴
  refund.item: >-
    系统, 产品, 周期, 云端服务, 订阅, 套餐, 账单, 订单, 会员, 年卡, 软件, 合同, 方案, 买, 购买, 续, 版, 服务, 一年,
    升级, 单, 开通, 下单
  refund.numbered: 账单, 账单号, 账单编号
  refund.destination: >-
    户口, 开户行, 户名, 转数快, 卡号, 基本户, 对公账户, 公户, 个人卡, 卡, 账户, 账号, 账上, 支付宝, 微信, 银行, 信用卡,
    银行卡, 渠道, 方式, 户头, 对公户, 公账
  refund.keep: >-
    接着使, 继续当, 留着账号, 还得用, 还是要用, 继续记账, 用着吧, 接着订, 继续用, 接着用, 留着用, 继续使用, 还要用,
    用下去, 继续订阅, 保留订阅, 订阅保留, 留着, 续用
names:
  cycle.monthly: 月付, 月费, 包月, 按月, 月缴
  cycle.yearly: 年付, 年费, 包年, 按年, 年度, 年缴
  plan.standard: 标准版, 标准套餐, 标准订阅, 标准的, 标准那, 标准方案
  plan.pro: 专业版, 专业套餐, 专业订阅, 专业的, 专业那, 专业方案
  plan.enterprise: 企业版
