# Marks a project folder: articles, versions, examples, sentences and cases are looked for beside this file.
format: 2
product: Fernhill
default_version: shop-1
business: business.py
languages: [en]
timezone: America/New_York
currency: {symbol: $, decimals: 2}
ids: 'FH[-_ ]?\d+'
categories:
  orders: where an order is, cancelling or changing it, gift wrap
  shipping: delivery times, costs and destinations, tracking, missing parcels
  returns: sending items back, exchanges, damage, when the money comes back
  payments: ways to pay, declined cards, promo codes, gift cards, sales tax
  account: sign-in, passwords, the newsletter, deleting the account
  products: warranty, care, stock
