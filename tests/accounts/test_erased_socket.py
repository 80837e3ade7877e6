"""Deleting a player's data ends what their open sockets can do."""

import contextlib

from websockets.exceptions import ConnectionClosed

from tests.support.grids import solve


def test_a_deleted_host_can_neither_move_nor_remove_anyone(server, connect):
    room = server.create_room(words=["otter", "heron"], seconds=600)
    host, second_tab = connect(server, room), connect(server, room)
    guest = connect(server, server.join(room["code"], "Guest"))
    paths = solve(host.start()["puzzle"])
    server.http.delete("/api/v1/player", headers={"Authorization": f"Bearer {room['player']}"})
    assert second_tab.close_code() == 4401
    with contextlib.suppress(ConnectionClosed):
        host.send("move", id="late", path=paths["otter"])
        host.send("kick", seat=2)
    assert host.close_code() == 4401
    assert guest.move(path=paths["heron"])["ok"]
    scored = [(seat["name"], seat["score"] > 0) for seat in server.state(room["code"])["seats"]]
    assert scored == [("Former player 1", False), ("Guest", True)]
