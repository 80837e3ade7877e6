"""A go at a challenge: one seat, seen only by its player and, for homework, the group's owners."""

from datetime import datetime

from games.challenges.selectors import challenge_in, ghosts_of
from games.errors import NotAllowed
from games.models import ChallengeAttempt, Presence, Room, Round, Seat, Standing
from games.progress.services import record_words
from games.rooms.changes import Change
from games.rooms.kinds import Forfeits, RoomKind
from games.rooms.rounds import finish_round, pause_round, resume_round
from solvers.messages import Message


class ChallengeKind(RoomKind):
    podium_places = 0  # Its rivals are in other rooms.
    withheld_message = Message("The answers stay secret until this is due. Come back then.")
    play_template = "challenges/play_panel.html"
    finish_template = "challenges/finish_panel.html"

    def check_watch(self, room: Room) -> None:
        raise NotAllowed(
            Message("This is played alone and cannot be watched. Open the link that you were sent.")
        )

    def keeps_results_private(self, room: Room) -> bool:
        return True

    def may_be_shared(self, room: Room) -> bool:
        return False

    def withholds_answers(self, room: Room, now: datetime) -> bool:
        challenge = challenge_in(room)
        return challenge is not None and challenge.withholds_answers(now)

    def results_url(self, round_: Round, now: datetime) -> str:
        challenge = challenge_in(round_.room)
        return challenge.get_absolute_url() if challenge else super().results_url(round_, now)

    def page_context(self, room: Room) -> dict[str, object]:
        if (challenge := challenge_in(room)) is None:
            return {}
        ghosts = ghosts_of(challenge, but_for=room.challenge_attempt.player_id)
        return {"challenge": challenge, "untimed": not challenge.timed, "ghosts": ghosts}

    def seat_arrived(self, change: Change, seat: Seat) -> None:
        if (round_ := change.live_round) and round_.paused_at:
            challenge = challenge_in(change.room)
            if challenge and not challenge.is_closed(change.now):
                resume_round(change, round_)

    def act_on_deadlines(self, change: Change) -> datetime | None:
        """It ends when the challenge closes. Without a clock, it is paused while its player is away."""
        if (round_ := change.live_round) is None:
            return None
        challenge = challenge_in(change.room)
        if challenge is None or challenge.is_closed(change.now):
            finish_round(change, round_)
            return None
        may_pause = not challenge.timed and round_.started_at and not round_.paused_at
        if may_pause and not Presence.objects.filter(seat__room=change.room).exists():
            pause_round(change, round_)
        return challenge.closes_at

    def round_finished(self, round_: Round, standings: list[Standing], forfeits: Forfeits) -> None:
        if not round_.started_at:  # Called off in its countdown, so they have not had their go.
            ChallengeAttempt.objects.filter(room=round_.room_id).update(superseded=True)
        for standing in standings:
            ChallengeAttempt.objects.filter(room=round_.room_id).update(standing=standing)
        record_words(round_, standings)
