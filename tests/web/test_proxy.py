"""The manual's nginx configuration, in a real nginx on loopback."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

from tests.processes import eventually
from tests.serving import Server

MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"

pytestmark = pytest.mark.skipif(not all(map(shutil.which, ["nginx", "openssl"])), reason="It needs nginx.")


@pytest.fixture
def public(tmp_path):
    """A server that is reached only through the proxy."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    certify = (
        "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=table"
    )
    subprocess.run([*certify.split(), "-addext", "subjectAltName=IP:127.0.0.1"], cwd=tmp_path, check=True)
    server = Server(tmp_path / "data", "--public-url", f"https://{address}")
    site = re.search(r"```nginx\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
    site = site.replace("listen 443", f"listen {address}").replace(":5299", f":{server.port}")
    site = site.replace("/etc/letsencrypt/live/table.example.org", str(tmp_path))
    scratch = "".join(
        f"{each}_temp_path {each};" for each in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}"
        f"http {{ access_log access.log; {scratch} {site} }}"
    )
    nginx = subprocess.Popen(["nginx", "-p", tmp_path, "-c", "nginx.conf"])
    server.http.close()
    trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    server.http = httpx.Client(base_url=f"https://{address}", verify=trust, trust_env=False, timeout=60)

    def answers():
        with suppress(httpx.ConnectError):
            return server.http.get("/enter").is_success

    try:
        assert eventually(answers)
        yield server
    finally:
        nginx.kill()
        nginx.wait()
        server.kill()


def test_a_remote_player_joins_and_hears_a_roll_through_the_manuals_proxy(public, listen, tmp_path):
    gm = public.open_table()
    assert f"{public.http.base_url}/t/{gm.table}/join#{gm.invite}" in gm.page("/people").text
    ana = gm.join("Ana")
    stream = listen(ana)
    assert gm.post("rolls", expression="2d6").json() == next(stream)

    session = public.request("POST", "/api/session", headers={"X-Sideman": "1"}, json={"token": ana.token})
    assert "Secure" in session.headers["Set-Cookie"]
    assert public.request("GET", f"/t/{gm.table}").is_success
    large = public.request("POST", "/api/imports", public.host_token, json={"file": "ICAg" * 500_000})
    assert "not valid JSON" in large.json()["error"]  # it is sideman that answers, not nginx

    def guess(number):
        claim = {"X-Forwarded-For": f"127.0.1.{number}"}  # which the proxy must not pass on
        return public.request(
            "POST", f"/api/tables/{gm.table}/seats", None, claim, json={"invite": str(number)}
        )

    assert [guess(number).status_code for number in range(21)][-2:] == [403, 429]
    log = (tmp_path / "access.log").read_text()
    assert "/api/session" in log
    assert not any(secret in log for secret in (gm.token, ana.token, gm.invite, public.host_token))
