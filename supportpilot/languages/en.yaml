# The small words that give a sentence its force, by role. `reading/grammar/lexicon.py` explains each role.
words:
  alternative: or
  object_of: for, of, on
  shrug: forget, forget about, never mind, ignore, skip, leave
  opener: >-
    i'll have, we'll have, i should be grateful if you would, i'd be much obliged if you'd, i'd be grateful if you'd, herewith, i'm requesting, may i please have, i have to, we have to, i'm telling you to, we should be grateful if you would, i'd be obliged if you, i'm here to, all i want, i am wanting, help me, you owe me, requesting, i'm writing for, i would be obliged if you could, i want you to, i am applying for, i'm applying for, we are applying for, appreciate if you, please, pls, plz, kindly, i want, we want, i wanna, i need, we need, i'd like, id like, i would like, we'd like,
    we would like, i wish, we wish, i request, we request, i demand, we demand, i require, we require, i insist,
    i am requesting, i'm requesting, im requesting, we are requesting, we're requesting, i am asking for, i'm asking for,
    we are asking for, we're asking for, i am asking you, i'm asking you, i am writing to, i'm writing to,
    we are writing to, we're writing to, i write to, we write to, hereby, i'd appreciate, i would appreciate,
    we'd appreciate, we would appreciate, i'd be grateful, i would be grateful, we'd be grateful, we would be grateful,
    i expect, we expect, i'll take, we'll take, i have to ask, i must ask, request you, gimme, go ahead, let's, lets,
    you need to, you must, you have to, i just want, we just want, i still want, we still want, i do want, we do want,
    i really need, i now want, i'd now like, i would now like, i also want, i'd also like, i simply want,
    i've decided, we've decided, i have decided, we have decided, i ask, we ask, i'd appreciate it if you, i would appreciate it if you,
    i'd be grateful if you, i would be grateful if you, we would be grateful if you, we'd be grateful if you,
    we would appreciate it if you, i would like you, i'm claiming, i am claiming, we hereby, i hereby, i'm after, this is a formal request
  asker: >-
    can you, could you, would you, will you, can u, could u, would you mind, can you please, could you please,
    can i please, could i please, may i please, can we please, could we please
  wish: >-
    want, need, request, requesting, would like, like, needs to be, must be, should be, demand, apply, applying,
    ask, asking for, just, you can, you may
  light: >-
    log, handle, hand, roll, settle, treat, expedite, execute, trigger, lodge, needed, required, effect, go, process, issue, submit, file, start, initiate, arrange, proceed, do, make, give, send, put, put in, put through,
    get, have, be, raise, open, take, go through, help, assist, complete, see to, receive, claim, approve, confirm,
    needing, go ahead, sort out, organise, organize, action, handle, cancel, end, close, terminate, stop, undo, void, pay, transfer, wire,
    credit, remit, do the needful, claiming, owe, follow through, accept, being, done, processed, issued, submitted, sent, cancelled, canceled, filed, lodge
  determiner: the, a, an, my, our, this, that, these, those, your, its, each, every, both, any
  pronoun: it, this, that, one, them, everything, all, whatever, rest, remainder, extra, second, other, half, mine, ours
  preposition: to, for, of, on, in, from, into, onto, with, at, by, via, through, under, per, within, re, dated, about
  towards: to, into, onto, via, through
  contact: cc, copy, contact, reach, notify, emailed, mailed, use, email, e mail, e, paypal, alipay, wechat, venmo, zelle
  filler: >-
    i asked for, we asked for, i requested, we requested, i filed, i made, we made, i submitted, we submitted, i sent, pending, happy, as quickly as you can, on our behalf, on my behalf, going, anymore, any more, any longer, go on with, about, mate, lah, away, time, times, one time, left, here, even, else, effective, effective today, effective immediately, for sure, outstanding, unexpired, final, complete, proportional, applicable, eligible, total, me, us, now, today, asap, immediately, right now, right away, straight away, at once, promptly, urgently, quickly,
    as soon as possible, as soon as you can, at your earliest convenience, at the earliest, without delay, soon, full,
    in full, fully, whole, entire, formally, officially, therefore, also, simply, really, only, instead, anyway, too,
    directly, hi, hello, hey, dear, sir, madam, team, support, guys, ok, okay, yes, well, if possible, if you could,
    if you would, if you can, if you don't mind, when you can, when you get a chance, pro rata, pro rated, prorated,
    partial, damn, bloody, out, up, off, over, ahead, again, accordingly, as well, kind, so kind as, not just,
    no matter, regardless, by tomorrow, by next week, last week, last month, yesterday, this morning, last night, ago,
    days, week, recent, latest, most, last, first, could, would, from monday, from tuesday, from wednesday, from thursday,
    from friday, from saturday, from sunday, this week, sometime today, original, double, unused, remaining, now please, later one, same, way, message, subject, finally, definitely,
    standard practice, standard policy, standard procedure, standard of, after all, for me, for us, please and
  link: >-
    and, so, because, as, since, cos, cause, which, then, i, we, you, i'm, i've, we're, we've, it's, im, you've, that i,
    that we, that you, that was, that went, that is, that's, what, what's, due to, according to, plus, less, minus,
    given, paid on, bought on, made on, taken on, charged on, purchased on, ending, thanks, thank you, thx, cheers
  negation: >-
    don't you dare, dont you dare, don't want, dont want, don't need, dont need, should not, do not want, do not need, no longer want, no longer need, rather not, no more, not, no, don't, dont, do not, never, didn't, didnt, doesn't, won't, wouldn't, can't, cannot, without, no need,
    no longer, rather than, instead of, haven't, hasn't, isn't, aren't, shouldn't, nobody, nothing, needn't
  refusal: don't want, dont want, don't need, dont need, should not, shouldn't, do not want, do not need, no longer want, no longer need, rather not, not needed, no more, don't, dont, do not, no need, no longer, needn't, won't
  condition: >-
    one more, last chance, before i, before we, would want, would need, would expect, would ask, we would want, i would want, were the, were you, the day, if, unless, otherwise, or else, in case, provided, providing, assuming, as long as, only when, only after, only once,
    suppose, supposing, should it, should you, should the, should this, failing that, on condition, depending,
    depends, subject to, in the event, either, next time, one more time
  consequence: or, once, when, until
  question: >-
    can i, could i, may i, can we, could we, do i, would i, will i, am i, are we, should i, should we, shall i,
    would we, is it, is there, do you, does, did you, have you, how, how much, whether, why, where, what if, wondering,
    wonder, what happens, what would
  later: >-
    tomorrow, next week, next month, next year, later, at some point, eventually, someday, one day, in future,
    in the future, at the end of, end of the month, afterwards, after, going to, will, i'll, we'll, planning, plan to,
    intend, might, may, maybe, perhaps, probably, possibly, would have
  past: already, last time, previously, earlier i, had, was going to, were going to, used to, wanted, asked, requested
  report: >-
    say, says, said, saying, write, writes, wrote, written, told, tell, tells, telling, asks, asked, keeps asking,
    reads, replied, emailed, emails, texted, messaged, shouting, typed, quote, for example, e g, such as, template,
    wording, phrase, things like, titled, labelled, labeled, called
  someone_else: >-
    colleague, on behalf of, customer, customers, customer's, client, clients, client's, buyer, buyers, buyer's, supplier, suppliers, vendor,
    tenant, guest, guests, student, students, patient, parent, parents, friend, friend's, colleague's, employee,
    employees, he, she, they, him, her, his, their, someone, somebody, people, shopper, shoppers
  undecided: >-
    undecided, haven't decided, not decided, not yet decided, not sure, unsure, just asking, only asking, just checking,
    just curious, hypothetically, hypothetical, in theory, not yet, don't think, on the fence, still deciding,
    still thinking, tempted, half a mind, not a request, not requesting, not asking for, for now, for the moment
  second_thought: >-
    wait, hold on, hang on, hold off, hold that, on hold, actually, ignore, disregard, kidding, joking, joke, jk, edit,
    update, correction, wrong address, wrong person, wrong company, wrong recipient, wrong email, not meant, let me check,
    let me ask, let me think, check with, think about, think it over, sleep on, get back to you, before you, but first,
    yet, on second thought, on second thoughts, don't bother, leave it, confirm later, i'll confirm, i will confirm,
    i'll let you know, we'll let you know, tell me first, know first, nvm, scratch, scrap that, never mind, nevermind,
    forget it, forget that, changed my mind, changed our minds, changed our mind
  change_of_mind: >-
    never mind, nevermind, nvm, forget it, forget that, scratch that, scrap that, changed my mind, changed our minds,
    changed our mind, change of heart, change of plan, change of plans, on second thought, on second thoughts, actually,
    after all, reconsidered, take that back, take it back, decided to, ignore that, disregard that
  contrast: but, however, though, although, except
  aside: if you need, if needed, if necessary, if required, if you have, if anything, if you require, should you need, should you require, should you have, if that helps, if it helps, if that's easier, let me know, let us know, contact, call, reach, feel free, tell me, email me
  withdraw: call it off, withdrawal, withdraws, revoked, withdrew, withdraw, withdrawn, withdrawing, retract, retracting, rescind, revoke, take back, taking back, call off
  stop: >-
    not needed, no longer needed, no longer required, not required, not necessary, no longer necessary, unnecessary, cancel out, discontinue, annul, waive, nix, strike, dropping, revoked, retracted, called off, back out of, shut down, take down, taken down, reject, scrapped, dropped, closed, stopped, discard, terminate, dismiss, toss, cancel, cancelled, canceled, cancelling, stop, halt, drop, scrap, kill, abort, void, delete, remove, close, pull,
    undo, forget, forget about, ignore, disregard, scratch, never mind, skip, bin
  request: request, requests, application, claim, ticket request
  insist: >-
    chasing, chase, waiting, arrives, arrive, take your time, whenever, still want, still need, still stands, still expect, still waiting, stands, hurry, speed up, keep the request,
    leave the request, keep my request, leave it pending, keep it open, keep it going
  "yes": >-
    yes, yeah, yep, yup, yea, sure, absolutely, definitely, of course, certainly, affirmative, y, confirm, confirmed,
    i confirm, we confirm, i do, we do
  go: >-
    move forward, go through with it, continue, by all means, green light, get it started, carry on, process, file, start it, initiate it, agreed, i agree, we agree, i accept, we accept, accepted, deal, go ahead, please, go for it, proceed,
    do it, please do, do that, do so, submit, submit it, file it, send it, process it, put it through, put it in, go on,
    make it so, let's do it, let's go, get it done, i'll take it, we'll take it
  assent: continue, carry on, please, agreed, i agree, we agree
  okay: >-
    ok, okay, k, fine, alright, all right, sounds good, that works, works for me, that's fine, good, great, perfect,
    correct, that's right, that's correct, right, that is fine, that is correct, is fine, is correct, is right
  thanks: thanks, thank you, thx, cheers, many thanks, thanks a lot, thank you very much, much appreciated, ta
  spare: keep, keeping, leave, stay, stays, staying, except, untouched, alone, still use, still need, still using
  instead: instead, switch, switching, meant, meant to, wanted, enough, downgrade, rather, rebuy, move to, should have
  deadline: by, before, until, till, starting
  first: first one, the first, former, 1st, first invoice, first order
  second: second one, the second, latter, 2nd, second invoice, second order
  third: third one, the third, 3rd
  month: >-
    january, february, march, april, in may, june, july, august, september, october, november, december
  currency: yuan, rmb, cny, dollar, dollars, usd, euro, euros, eur, pounds, gbp, bucks, quid
  unit: day, days, week, weeks, month, months, year, years, seats, times, percent
