from concurrent.futures import ThreadPoolExecutor, as_completed
from itertools import islice
from threading import Event

from esmena.server.scheduler import MAX_JOBS, MAX_LONG_JOBS

LONG = "Pasa un camion por la calle. " * 200


def test_a_late_check_answers_with_what_it_has(serve, engine):
    release = Event()
    engine.before_check = lambda requests: engine.options and release.wait(50)
    answer = serve(engine, deadline=2).post(LONG).json()
    release.set()
    assert answer["warnings"]["incompleteResults"]
    assert 0 < len(answer["matches"]) < 200


def test_a_short_check_passes_a_long_one(client, engine):
    started, answered = Event(), Event()

    def pace(requests):
        if requests[0].span:  # The long check takes its time until the short one is through.
            started.set()
            answered.wait(0.5)

    engine.before_check = pace
    with ThreadPoolExecutor() as pool:
        long = pool.submit(client.matches, LONG * 10)
        started.wait(50)
        assert len(client.matches("un camion")) == 1
        assert not long.done()
        answered.set()
        assert len(long.result()) == 2000


def test_overload_is_refused_while_the_engine_is_still_busy_and_long_checks_leave_room(client, engine):
    release = Event()
    engine.before_check = lambda requests: release.wait(50)
    with ThreadPoolExecutor(2 * MAX_JOBS) as pool:
        sent = []
        for text, places in ((LONG, MAX_LONG_JOBS), ("un camion", MAX_JOBS - MAX_LONG_JOBS)):
            wave = [pool.submit(client.post, text) for _ in range(places + 3)]
            refused = [future.result() for future in islice(as_completed(wave), 3)]
            assert [(each.status_code, each.headers["Retry-After"]) for each in refused] == [(503, "1")] * 3
            sent += wave
        assert client.send("GET", "languages").ok
        release.set()
        assert sum(future.result().ok for future in sent) == MAX_JOBS


def test_stopping_answers_the_checks_under_way(client, engine):
    started, release = Event(), Event()
    engine.before_check = lambda requests: (started.set(), release.wait(50))
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(client.post, "un camion")
        started.wait(50)
        client.server.stop()
        release.set()
        assert waiting.result().json()["warnings"]["incompleteResults"]
