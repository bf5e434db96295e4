"""What all browser tests share: the program in `$SPIELHEFT`, a folder for it, its server, and Chromium."""

import os
import shlex
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

# A loaded machine may take long over a whole booklet. No test waits for a time, so this costs nothing.
PATIENCE_MILLISECONDS = 90_000
expect.set_options(timeout=PATIENCE_MILLISECONDS)

CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


class Program:
    """The program, as it is run in one folder."""

    def __init__(self, folder):
        self.folder = folder
        self.path = str(Path(os.environ["SPIELHEFT"]).absolute())
        self.environment = {**os.environ, "LANGUAGE": "en"}

    def run(self, *arguments):
        """Runs a command that must succeed, and returns its stdout."""
        done = subprocess.run(
            [self.path, *arguments], cwd=self.folder, env=self.environment, capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def write(self, name, text):
        """Writes a file of the project, and makes its folder."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def files_of(self, line):
        """Runs a line that a page shows, and returns the files that it writes, by their names."""
        shutil.rmtree(self.folder / "out", ignore_errors=True)
        name, *arguments = shlex.split(line)
        assert name == "spielheft"
        self.run(*arguments)
        return {path.name: path.read_bytes() for path in (self.folder / "out").rglob("*") if path.is_file()}


class Site:
    """A running server, and the browser's tab that visits it."""

    def __init__(self, address, page, program):
        self.address = address
        self.page = page
        self.program = program

    def open(self, path):
        """Goes to a path of the site, and waits until the page is complete."""
        self.page.goto(self.address + path.removeprefix("/"))
        self.settle()

    def settle(self):
        """Waits until the page shows all that has been typed."""
        expect(self.page.locator("main[aria-busy=true]")).to_have_count(0)

    def download(self, offer, format="pdf"):
        """Clicks a download, asserts that its command writes the same bytes, and returns the files by their names."""
        self.settle()
        link = self.page.locator(f"#download-{offer}-{format}")
        command = self.page.locator(".download", has=link).locator("code").text_content()
        with self.page.expect_download() as started:
            link.click()

        saved = started.value
        if saved.suggested_filename.endswith(".zip"):
            with zipfile.ZipFile(saved.path()) as archive:
                files = {name: archive.read(name) for name in archive.namelist()}
        else:
            files = {saved.suggested_filename: saved.path().read_bytes()}
        assert files
        assert files == self.program.files_of(command)
        return files


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS)


@pytest.fixture
def page(browser):
    """A new tab in an English browser. The test fails if a script does."""
    context = browser.new_context(locale="en-GB", viewport={"width": 1280, "height": 900})
    context.set_default_timeout(PATIENCE_MILLISECONDS)
    errors = []
    context.on("weberror", lambda error: errors.append(str(error.error)))
    yield context.new_page()
    context.close()
    assert errors == []


@pytest.fixture
def spielheft(tmp_path):
    """The program in a new, empty project."""
    program = Program(tmp_path / "project")
    program.write("spielheft.toml", "format = 1\n")
    return program


@pytest.fixture
def address(spielheft):
    """The address of a server for that project."""
    command = [spielheft.path, "serve", "--port", "0"]
    with subprocess.Popen(
        command, cwd=spielheft.folder, env=spielheft.environment, stdout=subprocess.PIPE, text=True
    ) as server:
        yield server.stdout.readline().strip()
        server.terminate()


@pytest.fixture
def site(address, page, spielheft):
    return Site(address, page, spielheft)
