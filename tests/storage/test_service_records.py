from supportpilot.storage import audit, overview, requests, tokens, webhooks, workers


def test_the_lists_show_who_spoke_last_and_who_is_with_staff(say, agent, database):
    say("转人工", "monthly", "T1")
    say("我要退款", "new-yearly", "T2")
    agent.reply_as_staff("T1", "li", "您好")
    with database.read() as connection:
        [line] = overview.ticket_lines(connection, 10, 0, with_staff=True)
        assert (line.id, line.name, line.opening, line.last_author) == ("T1", "小满咖啡", "转人工", "staff")
        assert [line.id for line in overview.ticket_lines(connection, 10, 0, find=" t2 ")] == ["T2"]
        assert (overview.count_with_staff(connection), overview.count_pending(connection)) == (1, 1)
        assert [len(requests.listed(connection, status)) for status in ("pending", "approved")] == [1, 0]


def test_a_delivery_is_stored_with_its_change_and_goes_with_its_webhook(say, database):
    say("E5001", "monthly", "before")
    with database.write() as connection:
        webhook_id, _ = webhooks.add(connection, "http://localhost/hook", ["reply.sent"], audit.events([]))
    reply = say("转人工", "monthly", "after").reply
    with database.write() as connection:
        assert webhooks.next_delivery(connection, webhook_id, "before") is None
        delivery = webhooks.next_delivery(connection, webhook_id, "after")
        assert delivery.detail["reply"] == reply
        webhooks.record_attempt(connection, delivery, "HTTP 500")
        assert [(hook.undelivered, hook.last_error) for hook in webhooks.listed(connection)] == [(1, "HTTP 500")]
        assert webhooks.waiting_for(connection, [delivery.id]) == [(webhook_id, "after")]
        webhooks.remove(connection, webhook_id)
        assert webhooks.waiting_for(connection, [delivery.id]) == []


def test_a_sign_in_stands_until_signing_out(database):
    with database.write() as connection:
        token = tokens.by_secret(connection, tokens.create(connection, "li", ["staff"]))
        cookie = tokens.sign_in(connection, token)
        assert tokens.by_sign_in(connection, cookie) == token
        assert tokens.by_secret(connection, cookie) is None
        tokens.sign_out(connection, cookie)
        assert tokens.by_sign_in(connection, cookie) is None


def test_only_silent_workers_are_removed(database):
    with database.write() as connection:
        workers.beat(connection, "w", {"turns": 2})
        workers.remove_silent(connection, 60)
        assert workers.alive(connection, 60) == {"w": {"turns": 2}}
        workers.remove_silent(connection, -1)
        assert workers.known(connection) == set()
