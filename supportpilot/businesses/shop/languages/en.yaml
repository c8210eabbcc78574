format: 1

sentences:
  order: I can't do that. If you have a question about {product} or your orders, I'm glad to help.
  vague: So that I can help, please tell me a little more about what you need.
  stranger: We have no account under this address. For anything about an order, please write from the registered email.

  orders.pending: Order {order} ({called}) is pending and has not shipped yet.
  orders.shipped: Order {order} ({called}) has shipped with {carrier}. Its tracking number is {tracking}.
  orders.delivered: Order {order} ({called}) was delivered on {delivered_on}.
  orders.cancelled: Order {order} ({called}) is cancelled.
  orders.none: There are no orders on your account.

  action.not_theirs: I cannot find that order on your account, and we can only act on the sender's own. Please check the order number.
  action.no_items: There are no orders on your account.
  action.several: "More than one order could fit: {items}. Which one do you mean?"
  action.cancelled: Order {order} ({called}) is already cancelled.

  cancel_order.do: cancel order {order}
  cancel_order.cancellable: Order {order} ({called}) has not shipped, so it can be cancelled, as a whole. The full {amount:money} would go back to your original payment method.
  cancel_order.too_late_to_cancel: Order {order} ({called}) has already {reached}, so it can no longer be cancelled. You can return it within {return_days} days of delivery instead.
  cancel_order.offer: Shall I cancel it? Just reply "yes, go ahead".
  cancel_order.done: Order {order} is cancelled, and {amount:money} goes back to your original payment method. The reference is {request}.
  cancel_order.declined: Understood. Your order stays as it is.

  change_address.do: change the address of order {order}
  change_address.ask_address: Order {order} ({called}) has not shipped, so its address can still be changed. Please send me the whole new address, with the street and the 5-digit ZIP code.
  change_address.changeable: "Order {order} ({called}) has not shipped, so it can go to this address instead: {address}."
  change_address.too_late_to_change: Order {order} ({called}) has already {reached}, so its address can no longer be changed.
  change_address.offer: Shall I change it? Just reply "yes, go ahead", or send me the corrected address.
  change_address.done: "Order {order} will now go to this address: {address}. The reference is {request}."
  change_address.declined: Understood. The address stays as it is.

  return_items.do: open another return for order {order}
  return_items.ask_products: "Order {order} was delivered within the last {return_days} days. Which items would you like to return? It has: {prices}."
  return_items.returnable: "You can return this from order {order}, for a refund of {amount:money}: {products}."
  return_items.not_shipped: Order {order} ({called}) has not been delivered yet, so it cannot be returned. You have {return_days} days from delivery. As it has not shipped, you can ask me to cancel it for a full refund.
  return_items.not_delivered: Order {order} ({called}) has not been delivered yet, so it cannot be returned. You have {return_days} days from delivery.
  return_items.window_passed: Order {order} ({called}) was delivered on {delivered_on}, more than {return_days} days ago, so it can no longer be returned.
  return_items.final_sale: "Final-sale items cannot be returned, and this in order {order} was a final sale: {final}."
  return_items.already_returned: Order {order} already has a return, and each order can have only one.
  return_items.offer: Shall I submit the return request? Just reply "yes, go ahead".
  return_items.filed: I have submitted return request {request}. A person will review it, and we will tell you the decision here.
  return_items.two_approvals: As it is above ${second_approval_above}, two people must approve it.
  return_items.pending: Return request {request} for order {order} ({products}, {amount:money}) was already submitted and is pending review.
  return_items.approved: Return request {request} for order {order} ({products}) has been approved, for {amount:money}.
  return_items.rejected: "We are sorry: return request {request} for order {order} was not approved. Reason: {note}"
  return_items.withdrawn: Return request {request} for order {order} has been withdrawn.
  return_items.no_request: There is no return request on your account at the moment.
  return_items.nothing_to_withdraw: You have no pending return, so there is nothing to withdraw.
  return_items.declined: Understood. I won't submit a return.

  reached.shipped: shipped
  reached.delivered: been delivered

# What customers call each action and its parts, so that "yes, cancel it" and "forget the return" are understood.
words:
  okay: >-
    that one, that's the one, that's it, that's the right one, that's the address, that address, the new address,
    looks good, looks right, looks correct, that looks good, that looks right, that looks correct, all correct,
    exactly, spot on, i'm sure, i am sure, positive,
    those two, these two, both of them, all three, all of them, all of it
  "yes": yes please, ya, yah
  go: yes please, confirmed, i confirm
  pronoun: that one, those two, these two, both of them, all three, all of them, all of it
  filler: hurry, hurry up, quick, before it ships, before it goes out, the whole thing
  cancel_order.act: cancel, cancelled, canceled, cancelling, canceling, cancellation
  cancel_order.item: order, orders, purchase, item, items, thing, refund, money, money back
  cancel_order.keep: keep it, keep the order, keep my order, keeping it, still want it
  change_address.act: change, changed, update, updated, redirect, reroute, address change
  change_address.verb: ship, deliver, switch, use, fix, save
  change_address.object: address, new address, shipping address, delivery address, there, zip
  change_address.item: order, orders, package, parcel
  change_address.keep: keep the address, keep the old address, keep the original address
  return_items.act: >-
    return, returned, returning, send back, send it back, send them back, sending back, sending it back,
    sending them back, ship it back, refund
  return_items.verb: send, sending
  return_items.object: back, money
  return_items.item: order, orders, item, items, purchase, thing, money back
  return_items.keep: keep, keeping, keep it, keep them, keeping it, keeping them, hang on to, hold on to
