"""Tokens and invitations: revoking them, guessing them, and where they must not turn up."""

from dataclasses import replace

import pytest

from sideman.store.backups import back_up
from sideman.store.library import Library


def seat_id(client):
    return client.get().json()["you"]["id"]


def try_invitation(gm, invite, address, name="Ana"):
    """The address is only named, as a proxy on this machine would name it."""
    path, body = f"/api/tables/{gm.table}/seats", {"invite": invite, "name": name}
    return gm.server.request("POST", path, headers={"X-Forwarded-For": address}, json=body)


@pytest.mark.parametrize("revoke", ["renew-seat", "remove-seat"])
def test_revoking_a_seat_ends_its_stream_and_no_other(server, listen, revoke):
    gm = server.open_table()
    ana, bo = gm.join("Ana"), gm.join("Bo")
    hers, his = listen(ana), listen(bo)
    gm.move("say", text="before")
    assert next(hers)["headline"] == "before"
    gm.move(revoke, seat=seat_id(ana))
    gm.move("say", text="after")
    assert list(hers) == []
    assert [next(his)["move"] for _ in range(3)] == ["say", revoke, "say"]
    assert ana.get().status_code == 401


@pytest.mark.parametrize("path", ["rolls", "moves/free-roll/odds"])
def test_a_request_that_was_on_its_way_when_its_seat_was_revoked_is_refused(server, slowly, path):
    gm = server.open_table()
    ana = gm.join("Ana")
    with slowly(ana, path, {"expression": "d6"}) as finish:
        assert finish() == 200
    with slowly(ana, path, {"expression": "d6"}) as finish:
        revoked = gm.move("renew-seat", seat=seat_id(ana))
        assert finish() == 401
    assert gm.log()[-1] == revoked


def test_joining_again_with_the_same_key_does_not_get_round_a_revocation(server):
    gm = server.open_table()
    join = lambda: gm.post("seats", key="once", invite=gm.invite, name="Ana").json()  # noqa: E731
    first = join()
    gm.move("renew-seat", seat=first["seat"])
    assert replace(gm, token=join()["token"]).get().status_code == 401


def test_a_renewed_invitation_lets_nobody_in_and_those_seated_stay(server):
    gm = server.open_table()
    ana = gm.join("Ana")
    gm.move("renew-invitation")
    assert gm.post("seats", invite=gm.invite, name="Bo").status_code == 403
    assert ana.get().is_success


def test_guessing_is_stopped_even_if_it_would_have_hit_but_others_still_get_in(own_server):
    gm = own_server.open_table()
    replies = [try_invitation(gm, f"guess {number}", "127.0.0.2") for number in range(25)]
    assert [reply.status_code for reply in replies] == [403] * 20 + [429] * 5
    assert replies[-1].headers["Retry-After"] == "60"
    assert try_invitation(gm, gm.invite, "127.0.0.2").status_code == 429
    assert try_invitation(gm, gm.invite, "127.0.0.3").is_success
    other = own_server.open_table()
    assert try_invitation(other, other.invite, "127.0.0.2").is_success


def test_a_roomful_of_phones_at_one_address_get_in_after_all_trying_an_old_invitation(server):
    gm = server.open_table()
    for number in range(40):
        assert try_invitation(gm, "last week's", "127.0.0.4").status_code == 403
        assert try_invitation(gm, gm.invite, "127.0.0.4", f"Player {number}").is_success


def test_a_stranger_cannot_tell_a_table_that_exists_from_one_that_does_not(server):
    real = replace(server.open_table(), invite="wrong")
    real, absent = (replace(real, table=each, token=f"{each}.seat-0.x") for each in (real.table, "00000000"))
    assert real.get().json() == absent.get().json()
    assert real.post("seats", invite="wrong").json() == absent.post("seats", invite="wrong").json()


def test_only_a_real_token_becomes_a_cookie_and_scripts_cannot_read_it(own_server):
    gm = own_server.open_table()

    def start(token):
        return own_server.request("POST", "/api/session", headers={"X-Sideman": "1"}, json={"token": token})

    assert [start(wrong).status_code for wrong in ("", gm.invite, gm.token[:-1], "é")] == [401] * 4
    cookies = start(gm.token).headers.get_list("Set-Cookie")
    assert len(cookies) == 2
    for cookie in cookies:
        assert "HttpOnly" in cookie and "SameSite=lax" in cookie and f"/{gm.table};" in cookie


def test_no_token_is_in_a_table_file_a_backup_an_export_a_log_or_the_terminal(capfd, request):
    server = request.getfixturevalue("own_server")
    gm = server.open_table()
    ana = gm.join("Ana")
    ana.post("rolls", key="a key", expression="d6").raise_for_status()
    library = Library(server.folder)
    back_up(library, library.open(gm.table))
    written = [gm.get(path).content for path in ("", "export", "log", "recap")]
    written += [path.read_bytes() for path in server.folder.rglob("*.sqlite*")]
    written.append(capfd.readouterr().err.encode())
    secrets = [gm.invite, server.host_token, (server.folder / "seats.key").read_text()]
    secrets += [each.token.rpartition(".")[2] for each in (gm, ana)]
    assert [secret for secret in secrets for each in written if secret.encode() in each] == []
