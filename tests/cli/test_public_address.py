import pytest

from escoba.cli.main import main
from escoba.cli.site.builder import build_site
from escoba.cli.site.public_address import public_address
from escoba.cli.site.toolchain import SiteError


@pytest.mark.parametrize(
    ("url", "address"),
    [
        ("https://example.org", "https://example.org/"),
        ("https://example.org/escoba", "https://example.org/escoba/"),
        ("https://example.org/escoba/", "https://example.org/escoba/"),
        ("HTTPS://Example.org/Escoba/index.html", "https://example.org/Escoba/"),
        ("http://127.0.0.1:8015/a%20b", "http://127.0.0.1:8015/a%20b/"),
        ("https://peña.example/baraja/española", "https://xn--pea-8ma.example/baraja/espa%C3%B1ola/"),
        ('https://example.org/"<&$', "https://example.org/%22%3C%26%24/"),
    ],
)
def test_an_address_is_plain_ascii_and_ends_in_one_slash(url, address):
    assert public_address(url) == public_address(address) == address


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("", "does not begin with https://"),
        ("example.org/escoba", "does not begin with https://"),
        ("ftp://example.org/", "does not begin with https://"),
        ("https://", "no valid host"),
        ("https://example..org/", "no valid host"),
        ("https://example.org:port/", "no valid host"),
        ("https://[::1/", "no valid host"),
        ('https://example.org"/', "no valid host"),
        ("https://example.org/my game", "has a space"),
        ("https://example.org/?lang=es", "has a ? or a #"),
        ("https://example.org/#play", "has a ? or a #"),
        ("https://ana@example.org/", "has a user name"),
    ],
)
def test_a_bad_address_is_refused_before_anything_is_built(url, cause, tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["build", "--out", str(tmp_path / "site"), "--url", url])
    assert cause in capsys.readouterr().err
    with pytest.raises(SiteError, match=r"such as https://example\.org/escoba/"):
        build_site(tmp_path / "site", url)
    assert not (tmp_path / "site").exists()
