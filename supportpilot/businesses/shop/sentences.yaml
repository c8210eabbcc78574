# The articles that the agent knows by their role. The shop's own sentences are in languages/en.yaml.
format: 1

# The article that is cited with each rule.
rule_articles:
  cancellable: cancelling
  too_late_to_cancel: cancelling
  changeable: changing-an-order
  too_late_to_change: changing-an-order
  returnable: return-policy
  not_shipped: return-policy
  not_delivered: return-policy
  window_passed: return-policy
  final_sale: return-policy

# ACTION_rules answers a stranger who asks about that action. business.py quotes the others.
sections:
  cancel_order_rules: cancelling
  change_address_rules: changing-an-order
  return_items_rules: return-policy
  refund_timing: refund-timing
  return_label: return-shipping
