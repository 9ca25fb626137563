from rugby.hosting import background


async def test_a_task_that_fails_is_logged_and_started_again(monkeypatch, caplog):
    monkeypatch.setattr(background, "RESTART_SECONDS", 0)
    faults = [OSError("second"), ValueError("first")]

    async def unlucky():
        if faults:
            raise faults.pop()

    await background.keep_running(unlucky)
    assert [str(record.exc_info[1]) for record in caplog.records] == ["first", "second"]
