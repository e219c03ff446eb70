import os

import pytest

from cqs.files.jsonl import Appender, Follower, read_records
from cqs.runs.records import Chunk

RECORD = Chunk(chunk_id="1", source="s", text="x" * 100)


def test_proving_room_does_not_read_the_file_again(tmp_path, monkeypatch):
    opened, read_whole = [], Appender._open
    monkeypatch.setattr(Appender, "_open", lambda log: opened.append(log) or read_whole(log))
    with Appender(tmp_path / "log.jsonl") as log:
        for _ in range(5):
            log.require_room(10)
            log.append(RECORD)
    assert len(opened) == 1 and list(read_records(log.path, Chunk)) == [RECORD] * 5


def test_a_reader_who_begins_while_room_is_proved_gets_whole_records(tmp_path, monkeypatch):
    with Appender(tmp_path / "log.jsonl") as log, monkeypatch.context() as patch:
        log.append(RECORD)
        records, found = read_records(log.path, Chunk), []
        patch.setattr(os, "fsync", lambda _: found or found.append(next(records)))
        log.require_room(100_000)
        log.append(*[RECORD] * 1000)
    assert [*found, *records] == [RECORD] * 1001


def test_a_file_that_its_writer_deletes_as_it_is_opened_has_no_records(tmp_path, monkeypatch):
    with Appender(tmp_path / "turns.jsonl") as log:
        log.append(RECORD)
    read = Follower.new_records
    monkeypatch.setattr(Follower, "new_records", lambda own: log.path.unlink() or read(own))
    assert list(read_records(log.path, Chunk)) == []


@pytest.mark.parametrize("torn", [b'{"chunk_id":"12', b'{"chunk_id":"2'], ids=["invalid", "valid"])
def test_a_reader_never_joins_a_torn_end_to_what_replaces_it(tmp_path, torn):
    path = tmp_path / "log.jsonl"
    path.write_bytes(RECORD.model_dump_json().encode() + b"\n" + torn)
    other = RECORD.model_copy(update={"text": "y" * 100})
    reader = Follower(path, Chunk)
    reading = reader.new_records()
    found = [next(reading)]
    with Appender(path) as restarted:
        restarted.append(other)
    found += [*reading, *reader.new_records()]
    assert [(place.line, record) for place, record in found] == [(1, RECORD), (2, other)]
