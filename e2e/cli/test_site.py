"""What the build writes, and the commands of an installed copy."""

import gzip
import json
import re
import shutil
import subprocess
import sys
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest

from e2e.support.first_visit import first_visit
from e2e.support.hosting import launch_chromium
from e2e.support.player import Player
from escoba.cli.site import builder
from escoba.cli.site.manifest import png_size
from escoba.cli.site.toolchain import SOURCES, SiteError, Toolchain
from tests.support.documents import Document

pytestmark = pytest.mark.downloads

FIRST_VISIT_BUDGET = 4_800_000
BEFORE_PLAY_BUDGET = 4_300_000
RULES_PAGE_BUDGET = 30_000
PROGRESS_LOG = """{
  window.progressLog = [];
  new MutationObserver(() => progressLog.push(document.querySelector("progress")?.value))
    .observe(document, {subtree: true, attributeFilter: ["value"]});
}"""
# Chromium turns this profiler on at random. Here it is always on, and samples far more often.
HEAP_PROFILER = (
    "--enable-features=HeapProfilerReporting:stable-probability/1/nonstable-probability/1"
    "/renderer-prob-pct/100/renderer-sampling-rate-bytes/2000"
)


def files_of(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def stored_files(site):
    """All but the pictures for chats and install dialogs."""
    return {name for name in files_of(site) if not name.startswith(("assets/preview-", "assets/screenshot-"))}


def run(*command, cwd):
    subprocess.run([str(part) for part in command], cwd=cwd, check=True)


def test_the_site_holds_nothing_that_it_does_not_use(visitor, host, site):
    page = visitor(script=PROGRESS_LOG).open().page
    page.wait_for_load_state("networkidle")
    fetched = [path.rpartition("/")[2] for path in host.requests]
    linked = (site / "index.html").read_text() + (site / "manifest.webmanifest").read_text()
    unfetched = {name for name in files_of(site) if name.rpartition("/")[2] not in fetched}
    assert {name for name in unfetched if f'"{name}"' not in linked} == {
        "index.html",
        "licences.txt",
        "reglas/index.html",
        "rules/index.html",
    }
    assert not [name for name in unfetched if name.startswith("runtime-")]
    assert fetched.count("pyodide.asm.wasm.bin") == 1
    progress = page.evaluate("progressLog")
    assert progress == sorted(progress)
    assert progress[0] < progress[-1] == 100


def test_a_first_visit_is_within_budget_and_fetches_each_file_once_and_in_order(browser, site):
    sent, before_play = first_visit(browser, site)
    assert sorted(name for name, _ in sent) == sorted(stored_files(site))
    assert sum(size for _, size in sent) <= FIRST_VISIT_BUDGET
    assert sum(size for name, size in sent if name in before_play) <= BEFORE_PLAY_BUDGET
    assert [
        name for name in before_play if re.search(r"pool-|puzzles-|nostr-|licences|sw\.js|\.png", name)
    ] == []
    assert any(name.endswith(".wasm.bin") for name in before_play)


def test_the_large_files_are_fetched_once_even_with_no_http_cache(visitor, host):
    visitor(worker=True).open().wait_until_installed()
    large = [path for path in host.requests if path.endswith(".bin")]
    assert len(large) == len(set(large)) == 3


def test_the_game_starts_under_chromiums_heap_profiler(playwright, host):
    with launch_chromium(playwright, HEAP_PROFILER) as browser:
        for _ in range(3):
            assert Player(browser.new_page(service_workers="block"), host.url).open("").state == "menu"


def test_the_manifest_is_installable_and_all_that_the_game_shows_is_precached(visitor, site):
    player = visitor(worker=True).open()
    player.wait_until_installed()
    devtools = player.page.context.new_cdp_session(player.page)
    problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [problem for problem in problems if problem["errorId"] != "in-incognito"] == []
    assert json.loads((site / "manifest.webmanifest").read_text())["start_url"] == "./"
    (name,) = player.page.evaluate("caches.keys()")
    cached = player.page.evaluate(
        "async name => (await (await caches.open(name)).keys()).map(r => r.url)", name
    )
    assert name.startswith("escoba-")
    assert {url.removeprefix(player.url).partition("?")[0] for url in cached} == stored_files(site) - {
        "sw.js"
    }


def test_every_page_has_a_light_preview_and_names_only_files_of_the_site(site):
    for path in ("", "rules", "reglas"):
        source = (site / path / "index.html").read_text("utf-8")
        page = Document(source)
        picture = (site / path / page.meta["og:image"]).read_bytes()
        assert png_size(picture) == (1200, 630)
        assert len(picture) < 300_000
        named = [tag["href"] for tag in page.all("a") + page.all("link")]
        named += re.findall(r'url\("(?!data:)([^"]+)"\)', "".join(page.styles))
        assert [name for name in named if not (site / path / urlsplit(name).path).exists()] == []
        assert not path or len(gzip.compress(source.encode())) < RULES_PAGE_BUDGET
    assert not (site / "sitemap.xml").exists()


def test_the_licence_notices_are_there(site):
    notices = (site / "licences.txt").read_text("utf-8")
    for part in (
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "@pyscript/core",
        "Open Font License",
        "nostr-tools",
        "@noble/curves",
        "xz-decompress",
    ):
        assert part in notices


def test_a_build_replaces_an_earlier_one_but_nobody_elses_files(site, tmp_path, monkeypatch):
    built = files_of(site)
    monkeypatch.setattr(builder, "site_files", lambda *_: built)
    (tmp_path / "index.html").write_text("My homepage")
    with pytest.raises(SiteError, match="would be overwritten"):
        builder.build_site(tmp_path)
    assert files_of(tmp_path) == {"index.html": b"My homepage"}
    shutil.copytree(site, tmp_path, dirs_exist_ok=True)
    own = {"assets/photo.png": b"", "assets/scan-202612251830.pdf": b"Mine"}
    for name, content in own.items():
        (tmp_path / name).write_bytes(content)
    builder.build_site(tmp_path)
    assert files_of(tmp_path) == built | own
    monkeypatch.setattr(builder, "site_files", lambda *_: {"index.html": b"", "sw.js": b""})
    builder.build_site(tmp_path)
    assert files_of(tmp_path).keys() == {"index.html", "sw.js", "manifest.webmanifest", "licences.txt", *own}


def test_a_copy_installed_from_a_wheel_or_git_builds_and_serves_the_same_site(site, tmp_path, monkeypatch):
    # A cache of its own, but for npm's packages, which are slow to fetch and to pack again.
    packages = Toolchain().packages.parent
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache" / packages.name).symlink_to(packages)
    monkeypatch.setenv("ESCOBA_CACHE", str(tmp_path / "cache"))
    source, programs = tmp_path / "source", tmp_path / "venv/bin"
    shutil.copytree(SOURCES, source, ignore=shutil.ignore_patterns(".*", "__pycache__", "node_modules"))
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, cwd=source)
    for step in ("init -q", "add .", "-c user.name=Test -c user.email=test@example.org commit -qm Copy"):
        run("git", *step.split(), cwd=source)
    run(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=tmp_path)
    pip, install = (sys.executable, "-m", "pip"), ("install", "--quiet", "--no-compile")
    run(*pip, "--python", programs / "python", *install, *tmp_path.glob("*.whl"), cwd=tmp_path)
    from_git = ("--no-deps", "--no-build-isolation", "--target", "from-git", f"git+{source.as_uri()}")
    run(*pip, *install, *from_git, cwd=tmp_path)
    shutil.rmtree(source)
    # The two are the same files, so one slow build speaks for both.
    (from_wheel,) = tmp_path.glob("venv/lib/*/site-packages/escoba")
    assert files_of(tmp_path / "from-git/escoba") == files_of(from_wheel)

    run(programs / "escoba", "build", "--out", "out", cwd=tmp_path)
    assert files_of(tmp_path / "out") == files_of(site)
    reply = subprocess.check_output([programs / "escoba", "engine"], input=b'{"op": "puzzles"}', cwd=tmp_path)
    assert len(json.loads(reply)["puzzles"]) >= 1000
    command = [programs / "escoba", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline()).group()
            for path in ("", "rules/", "reglas"):
                with build_opener(ProxyHandler({})).open(address + path) as page:
                    assert page.read() == (site / path / "index.html").read_bytes()
        finally:
            server.terminate()
