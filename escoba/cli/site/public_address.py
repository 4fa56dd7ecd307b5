"""The address at which the site will be published."""

import re
from urllib.parse import quote, urlsplit

from escoba.cli.site.toolchain import SiteError

_HOST = re.compile(r"([\w-]+(\.[\w-]+)*\.?|\[[0-9a-f:.]+\])(:\d+)?", re.ASCII)


def public_address(url: str) -> str:
    """In ASCII and ending in a slash, so that a path in the site can be added to it."""

    def refusal(cause: str) -> SiteError:
        return SiteError(f"{url!r} {cause}; give the site's address, such as https://example.org/escoba/")

    if not url.lower().startswith(("https://", "http://")):
        raise refusal("does not begin with https:// or http://")
    if re.search(r"[\s\\]", url) or not url.isprintable():
        raise refusal("has a space, a backslash or a character that cannot be shown")
    if "?" in url or "#" in url:
        raise refusal("has a ? or a #")
    try:
        parts = urlsplit(url)
        host, _port = parts.netloc.encode("idna").decode().lower(), parts.port
    except ValueError:
        raise refusal("has no valid host and port") from None
    if "@" in host:
        raise refusal("has a user name, which would be published")
    if not _HOST.fullmatch(host):
        raise refusal("has no valid host and port")
    path = parts.path.removesuffix("/index.html").rstrip("/")
    return f"{parts.scheme}://{host}{quote(path, safe='/%:@+,=')}/"
