from cqs.files.jsonl import Appender, read_records
from cqs.runs.records import Chunk


def test_proving_room_does_not_read_the_file_again(tmp_path, monkeypatch):
    opened, read_whole = [], Appender._open
    monkeypatch.setattr(Appender, "_open", lambda log: opened.append(log) or read_whole(log))
    record = Chunk(chunk_id="1", source="s", text="x" * 100)
    with Appender(tmp_path / "log.jsonl") as log:
        for _ in range(5):
            log.require_room(10)
            log.append(record)
    assert len(opened) == 1 and list(read_records(log.path, Chunk)) == [record] * 5
