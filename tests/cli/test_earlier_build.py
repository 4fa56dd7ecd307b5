import pytest

from escoba.cli.site import builder
from escoba.cli.site.head import sitemap
from escoba.cli.site.toolchain import SiteError, fingerprint, integrity

PAGE = b'<meta name="generator" content="escoba">'
NEW_SITE = {
    "index.html": PAGE,
    "sw.js": b"",
    "assets/game-bbbbbbbbbbbb.zip.bin": b"new",
    "rules/index.html": PAGE + b"new",
}
# As the first release named and listed them.
OLD_FILES = {"assets/game-aaaaaaaaaaaa.zip": b"old", "runtime-aaaaaaaaaaaa/python_stdlib.zip": b"library"}


def listing(files):
    entries = (f'{{url:"{name}",revision:null,integrity:"{integrity(files[name])}"}}' for name in files)
    return f"var a=[{','.join(entries)}];".encode()


@pytest.fixture
def rebuilt(tmp_path, monkeypatch):
    """Builds over a folder that holds the given files, and gives what is left of those that are not new."""
    monkeypatch.setattr(builder, "Toolchain", object)
    monkeypatch.setattr(builder, "site_files", lambda *_: NEW_SITE)
    out = tmp_path / "out"

    def rebuild(files):
        for name, content in ({"index.html": PAGE} | files).items():
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            (out / name).write_bytes(content)
        builder.build_site(out)
        assert {name: (out / name).read_bytes() for name in NEW_SITE} == NEW_SITE
        return {name for name in files.keys() - NEW_SITE.keys() if (out / name).exists()}

    return rebuild


def test_an_earlier_releases_files_go_and_their_empty_folder_too(rebuilt, tmp_path):
    assert rebuilt(OLD_FILES | {"sw.js": listing(OLD_FILES)}) == set()
    assert not (tmp_path / "out/runtime-aaaaaaaaaaaa").exists()


def test_files_whose_names_only_look_like_a_builds_stay(rebuilt):
    own = {
        "assets/scan-202612251830.pdf": b"mine",
        "assets/game-202612251830.zip": b"mine",
        "runtime-202612251830/notes.txt": b"mine",
        "runtime-aaaaaaaaaaaa/notes.txt": b"mine",
    }
    assert rebuilt(OLD_FILES | own | {"sw.js": listing(OLD_FILES)}) == own.keys()


def test_a_listed_file_that_somebody_has_changed_stays(rebuilt):
    changed = {"assets/game-aaaaaaaaaaaa.zip": b"mine now"}
    assert rebuilt(OLD_FILES | changed | {"sw.js": listing(OLD_FILES)}) == changed.keys()


@pytest.mark.parametrize("worker", [{}, {"sw.js": b"\xff not a list"}])
def test_with_no_list_nothing_is_deleted(rebuilt, worker):
    assert rebuilt(OLD_FILES | worker) == OLD_FILES.keys()


def test_a_list_cannot_reach_outside_the_builds_folders(rebuilt):
    outside = {"../beside.txt": b"mine", "assets/../notes.txt": b"mine"}
    assert rebuilt(OLD_FILES | outside | {"sw.js": listing(OLD_FILES | outside)}) == outside.keys()


def test_outdated_pictures_and_a_sitemap_go_though_no_list_has_them(rebuilt):
    old = {f"assets/{name}-{fingerprint([b'old'])}.png": b"old" for name in ("preview", "screenshot-menu")}
    own = {"assets/preview-202612251830.png": b"mine", "reglas/index.html": b"mine"}
    marked = {"sitemap.xml": sitemap([""], "https://example.org/").encode(), "rules/index.html": PAGE}
    assert rebuilt(old | own | marked) == own.keys()


def test_an_owners_sitemap_stays(rebuilt):
    assert rebuilt({"sitemap.xml": b"<urlset/>"}) == {"sitemap.xml"}


@pytest.mark.parametrize("name", ["rules/index.html", "rules"])
def test_an_owners_rules_beside_an_earlier_build_stop_the_new_one(rebuilt, tmp_path, name):
    with pytest.raises(SiteError, match=f"{name} is not from an Escoba build"):
        rebuilt({name: b"mine"})
    assert (tmp_path / "out" / name).read_bytes() == b"mine"
    assert not (tmp_path / "out/sw.js").exists()
