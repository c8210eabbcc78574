# Marks a project folder: articles, versions, examples, sentences and cases are looked for beside this file.
format: 1
product: {zh: 云簿, en: CloudLedger}
default_version: v8
refunds:
  first_purchase_days: 14      # in full up to and including this day; the day of payment is day 0
  renewal_days: 7
  prorated_share: "0.9"        # of the whole months left
  second_approval_above: "1000"
  quote_days: 7                # how long a quoted amount holds
  timezone: Asia/Shanghai
