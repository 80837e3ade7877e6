import re

import pytest

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("host", "public_url", "sockets"),
    [
        ("localhost:8000", "", "ws://localhost:8000 wss://localhost:8000"),
        (
            "localhost",
            "https://localhost:8443",
            "ws://localhost wss://localhost ws://localhost:8443 wss://localhost:8443",
        ),
        ("[::1]:8000", "", ""),
        ("elsewhere.example", "", ""),
    ],
)
def test_the_policy_names_the_sites_own_sockets_and_no_others(client, settings, host, public_url, sockets):
    settings.PUBLIC_URL = public_url
    headers = client.get("/", headers={"Host": host}).headers
    allowed = re.search("connect-src ([^;]*)", headers["Content-Security-Policy"])[1]
    assert set(allowed.split()) == {"'self'", *sockets.split()}
    assert "Content-Security-Policy-Report-Only" not in headers
