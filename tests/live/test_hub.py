"""The hub's ordering, with events handed to it in every awkward order."""

import asyncio
import json
import random
from types import SimpleNamespace

import pytest
from websockets.frames import Frame, Opcode

from games.live import hub as hub_module
from games.live.hub import Hub, Member
from games.live.wire import Parcel
from games.rooms.selectors import Online
from tests.support.loops import run_apart


class Recorder:
    def __init__(self):
        self.seqs = []

    def send(self, parcel):
        self.seqs += [json.loads(payload)["seq"] for payload in parcel.payloads]


def event(seq):
    return {"type": "found", "seq": seq}, None


@pytest.mark.parametrize("seed", range(30))
def test_every_member_gets_each_event_after_its_state_once_and_in_order(seed):
    async def scenario():
        rng = random.Random(seed)
        hub = Hub(1, on_gap=lambda hub: None)
        committed, in_flight, reading, members = 0, [], [], []
        for _ in range(300):
            step = rng.random()
            if step < 0.4:
                committed += 1
                in_flight += [committed] * rng.choice([0, 1, 1, 1, 2])  # Lost, or delivered twice.
            elif step < 0.7 and in_flight:
                hub.receive([event(in_flight.pop(rng.randrange(len(in_flight))))])
            elif step < 0.8:
                members.append(member := Member(Recorder()))
                hub.expect(member)
                reading.append((member, committed))
            elif step < 0.9 and reading:
                member, seq = reading.pop(0)
                hub.admit(member, {"seq": seq, "you": None, "seats": [], "online": []})
            else:
                hub.receive(map(event, range(1, committed + 1) if rng.random() < 0.3 else []))
                await asyncio.sleep(0)
        for member, seq in reading:
            hub.admit(member, {"seq": seq, "you": None, "seats": [], "online": []})
        hub.receive(map(event, range(1, committed + 1)))
        await asyncio.sleep(0)
        return [member.wire.seqs for member in members], committed

    received, committed = run_apart(scenario())
    assert received
    assert all(seqs == list(range(seqs[0], committed + 1)) for seqs in received)


@pytest.mark.parametrize("length", [0, 125, 126, 65535, 65536])
def test_frames_are_as_a_websocket_library_would_make_them(length):
    payload = b"x" * length
    assert Parcel([payload]).framed == Frame(Opcode.TEXT, payload).serialize(mask=False)


def test_a_crowd_hears_of_newcomers_together_but_of_anything_else_at_once(monkeypatch):
    monkeypatch.setattr(hub_module, "JOIN_BATCH_SECONDS", 0.01)

    def enter(hub, seq):
        hub.expect(member := Member(Recorder()))
        hub.admit(member, {"seq": seq, "you": None, "seats": [], "online": []})
        return member.wire

    async def scenario():
        gaps = []
        hub = Hub(1, on_gap=gaps.append)
        first, *_ = [enter(hub, 0) for _ in range(hub_module.CROWD)]
        hub.receive([({"type": "joined", "seq": 1}, None)])
        newcomer = enter(hub, 1)
        hub.receive([({"type": "joined", "seq": 2}, None)])
        assert first.seqs == [0]
        await asyncio.sleep(0.05)
        assert (first.seqs, newcomer.seqs) == ([0, 1, 2], [1, 2])
        monkeypatch.setattr(hub_module, "JOIN_BATCH_SECONDS", 3600)
        hub.receive([({"type": "joined", "seq": 3}, None)])
        await asyncio.sleep(0)
        assert first.seqs == [0, 1, 2]
        hub.receive([event(4)])
        await asyncio.sleep(0)
        assert (first.seqs, newcomer.seqs, gaps) == ([0, 1, 2, 3, 4], [1, 2, 3, 4], [])

    run_apart(scenario())


def test_a_crowd_hears_that_a_seat_joined_before_it_hears_that_it_is_online():
    async def scenario():
        hub, heard = Hub(1, on_gap=print), []
        wire = SimpleNamespace(send=lambda parcel: heard.extend(map(json.loads, parcel.payloads)))
        for member in [Member(wire) for _ in range(hub_module.CROWD)]:
            hub.expect(member)
            hub.admit(member, {"type": "state", "seq": 0, "you": None, "seats": [], "online": []})
        hub.receive([({"type": "joined", "seq": 1}, None)])
        hub.show_online(Online([51], []))
        return list(dict.fromkeys(message["type"] for message in heard))

    assert run_apart(scenario()) == ["state", "joined", "online"]
