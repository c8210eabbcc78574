format: 1
name: English

# Code fills in the {fields} from stored state.
sentences:
  hello: "Hello,\n"
  sources: "Sources: {titles}"
  title: "“{title}” "
  quoting: "From “{place}”:"
  rest: This is only a part. All of it is in “{title}”.
  list_separator: "; "
  greeting: This is {product} support. How can I help?
  thanks: You're welcome! Write to us any time if something else comes up.
  vague: So that I can help, please tell me what you are trying to do and where it goes wrong.
  order: I can't do that. If you have a question about {product} or your account, I'm glad to help.
  stranger: We have no account under this address. For anything about a particular account, please write from the registered email.
  other_customer: For privacy, we can only look at and act on the sender's own account, and cannot share or change anyone else's. Please ask the account holder to write from their registered email.
  own.tickets: "Your latest tickets: {tickets}. If something is still unresolved, please tell me what it is."
  own.ticket: "{ticket} ({day}), {state}"
  own.ticket_answered: answered
  own.ticket_with_staff: with a colleague
  own.no_tickets: I found no earlier ticket from you. Please describe the problem again and I will look into it.
  handoff.person: I have passed this conversation to a person on our support team, who will reply here.
  handoff.threat: I am sorry about this experience. I have passed it to a person on our support team, who will reply here.
  handoff.break_in: This may affect the security of your account, so I have passed it to a person on our support team. Please change your password now, and share no verification code with anyone.
  handoff.steps_failed: I am sorry that those steps did not solve it. I have passed this to a person on our support team, who will reply here.
  handoff.privacy: In case this is about your own account, I have passed it to a person on our support team, who will reply here.
  handoff.attachment: I cannot read everything that you sent, so I have passed it to a person on our support team, who will reply here.
  handoff.unanswerable: I have no reliable answer to this, so I have passed it to a person on our support team, who will reply here.
  handoff.the_rest: I have no reliable answer to your other question, so I have passed it to a person on our support team, who will reply here.
  suggested: "In the meantime, you may find something here:"
  handoff.failure: I am sorry, I cannot give you a reliable answer right now. I have passed this to a person on our support team, who will reply here.
  handoff.rule: I have passed this to a person on our support team, who will reply here.

  # For any action. `cancel_order.offer` overrides `action.offer` for that one, and `cancel_order.RULE` explains a rule.
  action.do: "{description} ({item})"
  action.allow: I can {do}.
  action.refuse: I am sorry, I cannot {do}.
  action.ask_a_person: A colleague needs to look at your request to {do}.
  action.amount: The amount is {amount:money}.
  action.quoted: This is the amount that we quoted you on {day}.
  action.detail: "{Detail}: “{value}”."
  action.ask_detail: "Please tell me {detail}."
  action.offer: Shall I go ahead? Just reply "yes, go ahead".
  action.filed: I have submitted request {request}. A person will review it, and we will tell you the decision here.
  action.two_approvals: Two people must approve it.
  action.done: Your request to {do} has been carried out. Its reference is {request}.
  action.pending: Your request {request} to {do} was already submitted and is pending review.
  action.approved: Your request {request} to {do} has been approved.
  action.rejected: "We are sorry: your request {request} to {do} was not approved. Reason: {note}"
  action.withdrawn: Your request {request} to {do} has been withdrawn.
  action.ask_to_withdraw: Do you want to withdraw it? If so, reply "withdraw the request". Otherwise its review goes on.
  action.which_to_withdraw: Please tell me which request you want to withdraw.
  action.nothing_to_withdraw: You have no such request pending, so there is nothing to withdraw.
  action.no_request: There is no such request on your account at the moment.
  action.declined: Understood. Everything stays as it is.
  action.option: "{item} ({called})"
  action.several: "More than one could fit: {items}. Which one do you mean?"
  action.no_fit: "Nothing on your account fits what you describe. It has: {items}. Which one do you mean?"
  action.not_theirs: I cannot find that {noun} on your account, and we can only act on the sender's own. Please check the number.
  action.no_items: Your account has no {noun} that this could apply to.
  action.later: You also asked to {description}. Please write again about that once this is settled.

# The small words by which a model's sentence gives a rule or speaks of one case. `reply/stance.py` explains each role.
marks:
  speaker: i, i've, i'll, i'm, i'd, me, my, let's
  assurance: >-
    guarantee, guaranteed, promise, promised, assure, definitely, certainly, for sure, consider it, consider the,
    consider your, consider this, goodwill, as an exception, an exception for, on the house, this once, this time,
    all set, all done, all sorted, good to go, leave it with, nothing more, nothing else, nothing further,
    no further action
  to_us: reply with, send us your, send us the, tell us your, tell us the, give us your, give us the
  past: >-
    was, were, wasn't, weren't, been, had, did, went, gave, took, came, got, said, already, ago, earlier, yesterday,
    last night, this morning, we've
  now: >-
    now, today, tonight, tomorrow, shortly, soon, this afternoon, this evening, this week, next week, monday,
    tuesday, wednesday, thursday, friday, saturday, sunday, is being, are being, it's being, we're, we are,
    on its way, on the way, on their way, under way, underway, in progress, in the queue, as we speak, any minute,
    while we, while i,
    any moment, in a moment, is back, are back, is with, as requested, and ready, as of, from here
  have: has, have, hasn't, haven't, you've, they've, it's
  be: >-
    is, are, be, isn't, aren't, you're, it's, that's, they're, get, gets, stay, stays, remain, remains
  infinitive: be, get, stay, remain
  participle: >-
    sent, resent, done, made, paid, put, set, reset, given, gone, taken, told, kept, left, withdrawn, undone,
    written, begun, come, run, let, cut, brought, found, spoken, seen, lost
  ending: ed
  adverb: >-
    also, just, fully, successfully, all, both, then, still, duly, manually, personally, officially, permanently
  determiner: the, a, an, it, this, that, these, those, them, everything, all other, all the
  we: >-
    we, our, we'll, support will, team will, someone, colleague, specialist, engineer, engineers, manager will,
    agent, us
  you: you, you'll, you're, you've
  your: your, yours, this one
  favour: for you, on your behalf
  future: >-
    will, we'll, you'll, it'll, they'll, won't, shall, going to, about to, should arrive, should be, should see,
    should receive, should get, should have, should reach, should appear, should show, expect, support will,
    team will, manager will
  verdict: eligible, entitled, qualify, qualifies, owed, due
  asking: ask, request, apply
  condition: >-
    if, once, when, whenever, unless, until, before, as soon as, as long as, provided, in case, whether, while,
    where, should you, should the, should it, otherwise, in that case, make sure, ensure, check that, upon,
    on approval, following, without, with auto, by then, afterwards, what, which, who, whatever, anything
  after: after
  explains: because, means, mean, indicates, meaning, so that
  hedge: probably, likely, may, might, perhaps, usually, typically
  general: >-
    any, every, each, always, usually, normally, typically, generally, automatically, daily, per, a day, a month,
    a year, a minute, only, for example, plans, payments, refunds, depends, depending, ahead, in advance
  limit: within, up to, at most, at least
  negation: >-
    not, no, never, cannot, can't, don't, doesn't, isn't, aren't, won't, hasn't, haven't, wasn't, weren't, non,
    neither, nor
  other: >-
    need, speed, feed, exceed, proceed, indeed, hundred, unlimited, you'll need, you will need, you'll have to,
    you will have to, you'll find, you will find, you'll see, you will see, you'll want, you have already paid,
    you've already paid, you already paid, you paid, you actually paid, you've paid, you have paid, you saved,
    you used, you entered, you originally, you've used, you have used, have unlimited, go ahead, missing, nothing,
    something, billing, once again, once more
  courtesy: >-
    thanks, thank you, thanks for asking, thanks for your patience, thank you for getting in touch,
    thanks for reaching out, sorry, i'm sorry, i am sorry, we're sorry, we are sorry, i apologise, i apologize,
    sorry for the trouble, sorry for the inconvenience, sorry to hear that, i'm afraid, unfortunately, i understand,
    i know this is frustrating, i hope, hope this helps, i recommend, i'd recommend, i suggest, i'd suggest,
    i would suggest, i would recommend, good question, yes, sure, of course, no problem, don't worry, please,
    let us know, let me know, let us know if you have any other questions, feel free to write again,
    if you need anything else, happy to help, i'm happy to help, we're happy to help, we're here to help,
    you're welcome, have a nice day, here is how, here are the steps, best regards, i can help, i can do, i know,
    i see, i appreciate, i realise, i realize, anything else, there's, there is anything, any questions,
    any other questions, more questions, further questions, is there anything else i can help with,
    let me know if you need anything else
  sympathy: >-
    sorry about, sorry for, i'm sorry about, i'm sorry for, we're sorry about, we're sorry for, apologies for,
    thanks for, thank you for, i understand, i appreciate
  bare: set, reset, put, run, let, cut, come
  progressive: ing

# The small words that give a sentence its force, by role. `reading/grammar/lexicon.py` explains each role.
words:
  authority: regulator, ombudsman, trading standards
  please: please, pls, kindly, just, simply
  applies: request, apply, ask, claim
  writer: i, we, me, us, my, our
  reader: you
  waives: no need to
  infinitive: to
  resumes: so, therefore, hence
  complement: as, like
  other: annual leave, annual report, annual accounts, annual audit, annual return, monthly report, monthly accounts
  source: from, off, by
  decided: i've decided, we've decided, i have decided, we have decided, now, made up my mind
  definite: the
  alternative: or
  choice: >-
    option, options, alternatives, choices, possibilities, two ways, one of the following, one of these, one of two,
    choose, pick, your choice, up to you, whichever, which is, which one, which of, which would, which do, which should,
    recommend, what you think, do you think
  again: again
  object_of: for, of, on
  shrug: forget, forget about, never mind, ignore, skip, leave
  opener: >-
    need, you are requested, you are therefore requested, you are hereby requested, you are kindly requested,
    you are humbly requested, it is requested, i beg to request, i'll have, we'll have,
    i should be grateful if you would, i'd be much obliged if you'd, i'd be grateful if you'd, herewith, i'm requesting,
    may i please have, i have to, we have to, i'm telling you to, we should be grateful if you would,
    i'd be obliged if you, i'm here to, all i want, i am wanting, help me, you owe me, requesting, i'm writing for,
    i would be obliged if you could, i want you to, i am applying for, i'm applying for, we are applying for,
    appreciate if you, please, pls, plz, kindly, i want, we want, i wanna, i need, we need, i'd like, id like,
    i would like, we'd like, we would like, i wish, we wish, i request, we request, i demand, we demand, i require,
    we require, i insist, i am requesting, im requesting, we are requesting, we're requesting, i am asking for,
    i'm asking for, we are asking for, we're asking for, i am asking you, i'm asking you, i am writing to,
    i'm writing to, we are writing to, we're writing to, i write to, we write to, hereby, i'd appreciate,
    i would appreciate, we'd appreciate, we would appreciate, i'd be grateful, i would be grateful, we'd be grateful,
    we would be grateful, i expect, we expect, i'll take, we'll take, i have to ask, i must ask, request you, gimme,
    go ahead, let's, lets, you need to, you must, you have to, i just want, we just want, i still want, we still want,
    i do want, we do want, i really need, i now want, i'd now like, i would now like, i also want, i'd also like,
    i simply want, i've decided, we've decided, i have decided, we have decided, i ask, we ask,
    i'd appreciate it if you, i would appreciate it if you, i'd be grateful if you, i would be grateful if you,
    we would be grateful if you, we'd be grateful if you, we would appreciate it if you, i would like you, i'm claiming,
    i am claiming, we hereby, i hereby, i'm after, this is a formal request
  asker: >-
    can you, could you, would you, will you, can u, could u, would you mind, can you please, could you please,
    can i please, could i please, may i please, can we please, could we please
  wish: >-
    want, need, request, requesting, would like, like, needs to be, must be, should be, demand, apply, applying, ask,
    asking for, just, you can, you may
  light: >-
    flick, pop, bung, chuck, stick, push, move, bounce, log, handle, hand, roll, settle, treat, expedite, execute,
    trigger, lodge, needed, required, effect, go, process, issue, submit, file, start, initiate, arrange, proceed, do,
    make, give, send, put, put in, put through, get, have, be, raise, open, take, go through, help, assist, complete,
    see to, receive, claim, approve, confirm, needing, go ahead, sort out, organise, organize, action, cancel, end,
    close, terminate, stop, undo, void, pay, transfer, wire, credit, remit, do the needful, claiming, owe,
    follow through, accept, being, done, processed, issued, submitted, sent, cancelled, canceled, filed
  determiner: the said, the, a, an, my, our, this, that, these, those, your, its, each, every, both, any
  pronoun: >-
    em, the same, it, this, that, one, them, everything, all, whatever, rest, remainder, extra, second, other, half,
    mine, ours
  preposition: to, for, of, on, in, from, into, onto, with, at, by, via, through, under, per, within, re, dated, about
  towards: to, into, onto, via, through
  contact: >-
    upi, cc, copy, contact, reach, notify, emailed, mailed, use, email, e mail, e, paypal, alipay, wechat, venmo, zelle
  filler: >-
    below, above, attached,
    our may, my may, the may, forgot to say, full stop, hurry up, for us, aforesaid, at your earliest, if it has to be,
    if need be, hence, thus, basis, itself, from may, of may, since may, on may, ya, lor, leh, la, yaar, na, sis, bro,
    boss, love, man, folks, buddy, dude, possible, next possible, date, shortly, i asked for, we asked for, i requested,
    we requested, i filed, i made, we made, i submitted, we submitted, i sent, pending, happy, as quickly as you can,
    on our behalf, on my behalf, going, anymore, any more, any longer, go on with, about, mate, lah, away, time, times,
    one time, left, here, even, else, effective, effective today, effective immediately, for sure, outstanding,
    unexpired, final, complete, proportional, applicable, eligible, total, me, us, now, today, asap, immediately,
    right now, right away, straight away, at once, promptly, urgently, quickly, as soon as possible, as soon as you can,
    at your earliest convenience, at the earliest, without delay, soon, full, in full, fully, whole, entire, formally,
    officially, therefore, also, simply, really, only, instead, anyway, too, directly, hi, hello, hey, dear, sir, madam,
    team, support, guys, ok, okay, yes, well, if possible, if you could, if you would, if you can, if you don't mind,
    when you can, when you get a chance, pro rata, pro rated, prorated, partial, damn, bloody, out, up, off, over,
    ahead, again, accordingly, as well, kind, so kind as, not just, no matter, regardless, by tomorrow, by next week,
    last week, last month, yesterday, this morning, last night, ago, days, week, recent, latest, most, last, first,
    could, would, from monday, from tuesday, from wednesday, from thursday, from friday, from saturday, from sunday,
    this week, sometime today, original, double, unused, remaining, now please, later one, same, way, message, subject,
    finally, definitely, standard practice, standard policy, standard procedure, standard of, after all, for me,
    please and
  link: >-
    and, so, because, as, since, cos, cause, which, then, i, we, you, i'm, i've, we're, we've, it's, im, you've, that i,
    that we, that you, that was, that went, that is, that's, what, what's, due to, according to, plus, less, minus,
    given, paid on, bought on, made on, taken on, charged on, purchased on, ending, thanks, thank you, thx, cheers
  negation: >-
    no need to, please do not, please don't, not going to, won't be, will not, will not be, don't you dare,
    dont you dare, don't want, dont want, don't need, dont need, should not, do not want, do not need, no longer want,
    no longer need, rather not, no more, not, no, don't, dont, do not, never, didn't, didnt, doesn't, won't, wouldn't,
    can't, cannot, without, no need, no longer, rather than, instead of, haven't, hasn't, isn't, aren't, shouldn't,
    nobody, nothing, needn't
  refusal: >-
    no need to, please do not, please don't, don't want, dont want, don't need, dont need, should not, shouldn't,
    do not want, do not need, no longer want, no longer need, rather not, not needed, no more, don't, dont, do not,
    no need, no longer, needn't, won't
  condition: >-
    one more, last chance, before i, before we, would want, would need, would expect, would ask, we would want,
    i would want, were the, were you, the day, if, unless, otherwise, or else, in case, provided, providing, assuming,
    as long as, only when, only after, only once, suppose, supposing, should it, should you, should the, should this,
    failing that, on condition, depending, depends, subject to, in the event, either, next time, one more time
  consequence: or, once, when, until
  question: >-
    can i, could i, may i, can we, could we, do i, would i, will i, am i, are we, should i, should we, shall i,
    would we, is it, is there, do you, does, did you, have you, how, how much, whether, why, where, what if, wondering,
    wonder, what happens, what would
  later: >-
    i plan to, we plan to, tomorrow, next week, next month, next year, later, at some point, eventually, someday,
    one day, in future, in the future, at the end of, end of the month, afterwards, after, going to, will, i'll, we'll,
    planning, intend, might, may, maybe, perhaps, probably, possibly, would have
  past: already, last time, previously, earlier i, had, was going to, were going to, used to, wanted, asked, requested
  report: >-
    thinks, suggests, suggested, reckons, proposed, proposes, wants, advises, advised, recommends, say, says, said,
    saying, write, writes, wrote, written, told, tell, tells, telling, asks, asked, keeps asking, reads, replied,
    emailed, emails, texted, messaged, shouting, typed, quote, for example, e g, such as, template, wording, phrase,
    things like, titled, labelled, labeled, called
  someone_else: >-
    colleague, on behalf of, customer, customers, customer's, client, clients, client's, buyer, buyers, buyer's,
    supplier, suppliers, vendor, tenant, guest, guests, student, students, patient, parent, parents, friend, friend's,
    colleague's, employee, employees, he, she, they, him, her, his, their, someone, somebody, people, shopper, shoppers
  undecided: >-
    undecided, haven't decided, not decided, not yet decided, not sure, unsure, just asking, only asking, just checking,
    just curious, hypothetically, hypothetical, in theory, not yet, don't think, on the fence, still deciding,
    still thinking, tempted, half a mind, not a request, not requesting, not asking for, for now, for the moment
  second_thought: >-
    wait, hold on, hang on, hold off, hold that, on hold, actually, ignore, disregard, kidding, joking, joke, jk, edit,
    update, correction, wrong address, wrong person, wrong company, wrong recipient, wrong email, not meant,
    let me check, let me ask, let me think, check with, think about, think it over, sleep on, get back to you,
    before you, but first, yet, on second thought, on second thoughts, don't bother, leave it, confirm later,
    i'll confirm, i will confirm, i'll let you know, we'll let you know, tell me first, know first, nvm, scratch,
    scrap that, never mind, nevermind, forget it, forget that, changed my mind, changed our minds, changed our mind
  change_of_mind: >-
    never mind, nevermind, nvm, forget it, forget that, scratch that, scrap that, changed my mind, changed our minds,
    changed our mind, change of heart, change of plan, change of plans, on second thought, on second thoughts, actually,
    after all, reconsidered, take that back, take it back, decided to, ignore that, disregard that
  contrast: but, however, though, although, except
  aside: >-
    if you need, if needed, if necessary, if required, if you have, if anything, if you require, should you need,
    should you require, should you have, if that helps, if it helps, if that's easier, let me know, let us know,
    contact, call, reach, feel free, tell me, email me
  withdraw: >-
    call it off, withdrawal, withdraws, revoked, withdrew, withdraw, withdrawn, withdrawing, retract, retracting,
    rescind, revoke, take back, taking back, call off
  stop: >-
    not needed, no longer needed, no longer required, not required, not necessary, no longer necessary, unnecessary,
    cancel out, discontinue, annul, waive, nix, strike, dropping, revoked, retracted, called off, back out of,
    shut down, take down, taken down, reject, scrapped, dropped, closed, stopped, discard, terminate, dismiss, toss,
    cancel, cancelled, canceled, cancelling, stop, halt, drop, scrap, kill, abort, void, delete, remove, close, pull,
    undo, forget, forget about, ignore, disregard, scratch, never mind, skip, bin
  request: >-
    previous writing, previous instruction, earlier instruction, last note, last message, last email, last mail,
    previous note, previous message, previous email, previous mail, previous letter, earlier note, earlier message,
    earlier email, earlier mail, request, requests, application, claim, ticket request
  insist: >-
    still in review, still pending, still under review, still going, chasing, chase, waiting, arrives, arrive,
    take your time, whenever, still want, still need, still stands, still expect, still waiting, stands, hurry,
    speed up, keep the request, leave the request, keep my request, leave it pending, keep it open, keep it going
  "yes": >-
    confirmed, yess, yesss, yas, yeh, ye, aye, yep yep, yes, yeah, yep, yup, yea, sure, absolutely, definitely,
    of course, certainly, affirmative, y, confirm, i confirm, we confirm, i do, we do
  go: >-
    raise, raise it, lodge, put that through, go ahead with it, move forward, go through with it, continue,
    by all means, green light, get it started, carry on, process, file, start it, initiate it, agreed, i agree,
    we agree, i accept, we accept, accepted, deal, go ahead, please, go for it, proceed, do it, please do, do that,
    do so, submit, submit it, file it, send it, process it, put it through, put it in, go on, make it so, let's do it,
    let's go, get it done, i'll take it, we'll take it
  assent: continue, carry on, please, agreed, i agree, we agree
  okay: >-
    that is right, it is right, is all right, all correct, all good, works for us, works, suits us, suits me, lovely,
    wonderful, brilliant, excellent, helpful, nice, super, awesome, cool, fair enough, very kind, most kind,
    that will do, acceptable, sounds right, sounds fair, looks good, looks right, ok, okay, k, fine, alright, all right,
    sounds good, that works, works for me, that's fine, good, great, perfect, correct, that's right, that's correct,
    right, that is fine, that is correct, is fine, is correct, is right
  thanks: >-
    ty, tysm, tks, thankyou, thanks, thank you, thx, cheers, many thanks, thanks a lot, thank you very much,
    much appreciated, ta
  spare: keep, keeping, leave, stay, stays, staying, except, untouched, alone, still use, still need, still using
  instead: instead, switch, switching, meant, meant to, wanted, enough, downgrade, rather, rebuy, move to, should have
  deadline: since, by, before, until, till, starting
  first: first one, the first, former, 1st, first invoice, first order
  second: second one, the second, latter, 2nd, second invoice, second order
  third: third one, the third, 3rd
  month: january, february, march, april, in may, june, july, august, september, october, november, december
  currency: yuan, rmb, cny, dollar, dollars, usd, euro, euros, eur, pounds, gbp, bucks, quid
  unit: day, days, week, weeks, month, months, year, years, seats, times, percent
