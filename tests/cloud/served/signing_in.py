"""Signing in at a real OpenID provider, with a script for a browser."""

import threading
from queue import SimpleQueue
from urllib.parse import parse_qsl, urlsplit

import httpx
import msgspec
import pytest

from floe.cloud.client.browser import ask_the_browser
from floe.cloud.client.notices import Arrived, Status
from floe.cloud.protocol import Provider, Reason
from tests.cloud import services
from tests.cloud.players import Caller, Device, refusal


@pytest.fixture
def openid(provider, servers):
    """The address of the server that has the provider."""
    if provider is None:
        services.lack("provider")
    return servers.second.address


def browser(login, pages=None):
    """With no login, the player cancels."""

    def browse(url):
        with httpx.Client(follow_redirects=True, trust_env=False, verify=False, timeout=60) as tab:
            page = tab.get(url)
            if login is None:
                return tab.get(f"{page.url}/abort").is_success
            page = tab.post(page.url, data={"prompt": "login", "login": login, "password": "any"})
            page = tab.post(page.url, data={"prompt": "consent"})
            if pages:
                pages.put(page.text)
            return page.is_success

    return browse


def test_two_devices_sign_in_through_the_browser_and_share_a_game(openid, tmp_path):
    one, two, other = (Device(tmp_path / name, openid) for name in ("one", "two", "other"))
    pages = SimpleQueue()
    account = one.cloud.sign_in(farewell="Back to <the> fish", browse=browser("Pip", pages)).result()
    assert (account.name, account.has_provider) == ("Pip", True)
    assert "Back to &lt;the&gt; fish" in pages.get(timeout=60)
    one.play(3)
    one.sync()
    assert two.cloud.sign_in(browse=browser("Pip")).result().id == account.id
    assert [type(notice) for notice in two.sync()] == [Arrived]
    # A provider that gives an email for a name does not get it onto the scoreboard.
    assert other.cloud.sign_in(browse=browser("pip@example.com")).result().name == ""
    assert other.sync() == []


@pytest.mark.parametrize("spoilt", ["verifier", "nonce", "code", None])
def test_a_grant_is_good_only_whole_and_only_once(openid, spoilt):
    caller = Caller(openid)
    provider = msgspec.convert(caller.get("server").json()["provider"], Provider)
    grant = msgspec.to_builtins(ask_the_browser(provider, browser("Pip"), "", threading.Event()))
    if spoilt:
        grant[spoilt] = "x" * 64
    else:
        assert caller.post("sessions/openid", json=grant).status_code == 200
    assert refusal(caller.post("sessions/openid", json=grant)) == (401, "sign_in_failed")


def test_the_listener_heeds_only_its_own_state(openid, tmp_path):
    statuses = []

    def browse(url):
        back = dict(parse_qsl(urlsplit(url).query))["redirect_uri"]
        statuses.append(httpx.get(f"{back}?code=stray&state=é", trust_env=False, verify=False).status_code)
        return browser("Pip")(url)

    assert Device(tmp_path, openid).cloud.sign_in(browse=browse).result().name == "Pip"
    assert statuses == [404]


def test_a_sign_in_that_is_declined_cancelled_or_has_no_browser_ends(openid, tmp_path):
    cloud = Device(tmp_path, openid).cloud
    for browse, reason in (
        (browser(None), Reason.CANCELLED),
        (lambda _: cloud.cancel_sign_in() or True, Reason.CANCELLED),
        (lambda _: False, Reason.NO_BROWSER),
    ):
        reply = cloud.sign_in(browse=browse)
        assert reply.wait(60) and reply.error.reason is reason
    assert cloud.status is Status.SIGNED_OUT


def test_with_a_provider_a_device_cannot_simply_ask_for_an_account(openid):
    assert refusal(Caller(openid).post("accounts", json={})) == (404, "not_offered")
