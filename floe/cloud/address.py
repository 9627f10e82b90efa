"""Which addresses may be trusted with a token."""

import ipaddress
import re
from urllib.parse import urlsplit

from floe.cloud.protocol import CloudError, Reason


def is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost"
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def check_url(url: str) -> str:
    """HTTPS, or plain HTTP to this machine."""
    try:
        parts = urlsplit(url)
        host, _ = parts.hostname or "", parts.port
        host.encode("idna")
    except ValueError as error:
        raise CloudError(Reason.BAD_ADDRESS, f"{url!r} is not a web address") from error
    is_plain = url.isprintable() and not re.search(r"[\s\\]", url) and "@" not in parts.netloc
    if not (is_plain and re.fullmatch(r"[\w.:-]+", host) and parts.scheme in ("http", "https")):
        raise CloudError(Reason.BAD_ADDRESS, f"{url!r} is not a web address")
    if parts.scheme == "http" and not is_loopback(host):
        raise CloudError(Reason.PLAIN_HTTP, f"{url!r} is on another machine, so it must begin with https://")
    return url


def server_address(typed: str) -> str:
    """What a player typed, as a checked address. The scheme may be left out, and nothing gives nothing."""
    if not (typed := typed.strip()):
        return ""
    if "://" not in typed:
        host = re.sub(r"(:\d*)?(/.*)?$", "", typed, count=1).strip("[]").lower()
        typed = f"{'http' if is_loopback(host) else 'https'}://{typed}"
    parts = urlsplit(check_url(typed))
    if parts.query or parts.fragment:
        raise CloudError(Reason.BAD_ADDRESS, f"{typed!r} has a query or a fragment")
    return f"{parts.scheme}://{parts.netloc.lower()}{parts.path.rstrip('/')}"
