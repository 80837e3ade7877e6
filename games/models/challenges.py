from datetime import datetime

from django.db import models
from django.utils import timezone

from games.models.codes import LONG_CODE_LENGTH, new_code
from games.models.groups import Group
from games.models.players import Player
from games.models.puzzles import Puzzle
from games.models.rooms import Room
from games.models.rounds import Standing


class Challenge(models.Model):
    """A game that people play alone, at their own time: homework, or a score to beat."""

    code = models.CharField(max_length=LONG_CODE_LENGTH, unique=True, default=new_code)
    owner = models.ForeignKey(
        Player,
        null=True,
        blank=True,
        on_delete=models.CASCADE,
        related_name="challenges",
        help_text="None for a group's, which belongs to all its owners.",
    )
    group = models.ForeignKey(
        Group, null=True, blank=True, on_delete=models.CASCADE, related_name="challenges"
    )
    mode = models.CharField(max_length=20)
    options = models.JSONField()
    preview = models.JSONField(help_text="What everyone may know before they play.")
    puzzle = models.ForeignKey(
        Puzzle,
        null=True,
        blank=True,
        on_delete=models.PROTECT,
        related_name="challenges",
        help_text="Without one, each player gets a puzzle of their own.",
    )
    ghosts = models.ManyToManyField(
        Standing, blank=True, related_name="challenges", help_text="From the round that it was made of."
    )
    timed = models.BooleanField(default=True)
    show_answers = models.BooleanField(default=False, help_text="To each as they finish, before it closes.")
    closes_at = models.DateTimeField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.preview.get("title", self.code))

    def get_absolute_url(self) -> str:
        return f"/c/{self.code}/"

    def is_closed(self, now: datetime | None = None) -> bool:
        return self.closes_at is not None and self.closes_at <= (now or timezone.now())

    def withholds_answers(self, now: datetime) -> bool:
        return not self.show_answers and self.closes_at is not None and now < self.closes_at


class ChallengeAttempt(models.Model):
    """One player's go, in a room of one seat."""

    challenge = models.ForeignKey(Challenge, on_delete=models.CASCADE, related_name="attempts")
    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="challenge_attempts")
    room = models.OneToOneField(Room, on_delete=models.CASCADE, related_name="challenge_attempt")
    standing = models.OneToOneField(
        Standing,
        null=True,
        blank=True,
        on_delete=models.CASCADE,
        related_name="challenge_attempt",
        help_text="Set when it ends.",
    )
    superseded = models.BooleanField(default=False, help_text="The player was granted another go.")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["challenge", "player"], condition=models.Q(superseded=False), name="one_go_at_a_time"
            )
        ]

    def __str__(self) -> str:
        return f"A go at challenge {self.challenge_id}"
