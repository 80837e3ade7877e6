"""Reading back what rooms were told."""

from typing import Any

from games.models import Event, Room


def latest_seqs(room_ids: list[int]) -> dict[int, int]:
    return dict(Room.objects.filter(pk__in=room_ids).values_list("pk", "seq"))


def events_after(room_id: int, seq: int) -> list[tuple[Any, Any]]:
    """Each one's `message` and `aside`, in order."""
    return list(
        Event.objects.filter(room_id=room_id, seq__gt=seq).order_by("seq").values_list("message", "aside")
    )
