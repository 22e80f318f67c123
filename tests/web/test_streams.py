def test_a_stream_resumes_after_the_last_event_and_misses_nothing_meanwhile(server, listen):
    gm = server.open_table()
    for number in range(5):
        gm.move("say", text=str(number))
    stream = listen(gm, after=0, **{"Last-Event-ID": "3"})
    gm.move("say", text="5")
    assert [next(stream) for _ in range(4)] == gm.log()[3:]


def test_each_stream_of_a_table_gets_only_its_own_view_of_an_entry(server, listen):
    gm = server.open_table()
    ana, bo = gm.join("Ana"), gm.join("Bo")
    streams = [listen(each) for each in (gm, ana, bo)]
    ana.move("say", text="a secret", hidden=True)
    ana.move("say", text="aloud")
    assert [next(each)["headline"] for each in streams] == ["a secret", "a secret", "aloud"]


def test_a_players_log_goes_on_past_a_whole_page_of_secrets(server):
    gm = server.open_table()
    ana = gm.join("Ana")
    for _ in range(5):
        gm.post("rolls", expression="10000d6", hidden=True).raise_for_status()
    gm.move("say", text="aloud")
    assert [entry["headline"] for entry in ana.get("log", after=2).json()["entries"]] == ["aloud"]
