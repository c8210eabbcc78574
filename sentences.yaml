# The articles that the agent knows by their role, and any sentence that this project words in its own way.
# `supportpilot language en` prints every sentence.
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

# en:
#   greeting: Welcome to {product}. How can I help?
