import json

import pytest

from pgref.site.output import MANIFEST, InTheWay, deliver


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.fixture
def out(tmp_path):
    """Holds an earlier build."""
    first = {"index.html": "1", "en/old.html": "1", "gone/old.html": "1"}
    deliver(write(tmp_path / "first", first), tmp_path / "out")
    return tmp_path / "out"


@pytest.fixture
def second(tmp_path):
    return write(tmp_path / "second", {"index.html": "2", "en/new.html": "2"})


def test_a_build_replaces_the_last_and_keeps_other_files(out, second):
    theirs = {"CNAME": "club", "en/notes.html": "ours", ".git/HEAD": "main"}
    write(out, theirs)
    assert deliver(second, out) == 2
    assert contents(out) == theirs | contents(second)
    assert not (out / "gone").exists()


@pytest.mark.parametrize("name", ["en/new.html", "index.html", "en/new.html/inside", MANIFEST])
def test_a_file_in_the_way_stops_the_build_before_any_change(out, second, name):
    before = contents(write(out, {name: "theirs"}))
    with pytest.raises(InTheWay):
        deliver(second, out)
    assert contents(out) == before


def test_a_stale_file_that_someone_edited_stays(out, second):
    deliver(second, write(out, {"en/old.html": "edited"}))
    assert contents(out)["en/old.html"] == "edited"


def test_nothing_is_written_through_a_link(out, second, tmp_path):
    elsewhere = (out / "en").rename(tmp_path / "elsewhere")
    (out / "en").symlink_to(elsewhere)
    with pytest.raises(InTheWay):
        deliver(second, out)
    assert contents(elsewhere) == {"old.html": "1"}


def test_a_manifest_has_no_say_outside_its_folder(out, second, tmp_path):
    outside = write(tmp_path, {"outside": "1"}) / "outside"
    files = json.loads((out / MANIFEST).read_text())["files"]
    files["../outside"] = files[str(outside)] = files["index.html"]
    (out / MANIFEST).write_text(json.dumps({"files": files}))
    deliver(second, out)
    assert outside.exists()


@pytest.mark.parametrize("room", [20, 2000], ids=["for the manifest", "for a page"])
def test_a_build_that_ran_out_of_room_can_be_run_again(out, second, room):
    resource = pytest.importorskip("resource")
    write(second, {"index.html": "long " * 1000})
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, usual[1]))
    try:
        with pytest.raises(OSError):
            deliver(second, out)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert "index.html" in json.loads((out / MANIFEST).read_text())["files"]
    deliver(second, out)
    assert contents(out) == contents(second)
