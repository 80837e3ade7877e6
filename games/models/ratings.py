from django.db import models
from django.utils import timezone

from games.models.players import SEAT_NAME_LENGTH, Player
from games.models.rounds import Round, Standing

FIRST_RATING = 1000.0


class Rating(models.Model):
    """A player's strength in one mode. The all-time leaderboard reads it in index order."""

    player = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="ratings", db_index=False)
    mode = models.CharField(max_length=20)
    name = models.CharField(
        max_length=SEAT_NAME_LENGTH,
        help_text="From the latest rated round: a name used in a private room never reaches the boards.",
    )
    mu = models.FloatField()
    sigma = models.FloatField()
    value = models.FloatField(default=FIRST_RATING, help_text="The rating as shown.")
    rounds = models.PositiveIntegerField(default=0, help_text="Rated rounds that count for the boards.")
    wins = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "mode"], name="one_rating_per_mode")]
        indexes = [models.Index(fields=["mode", "-value", "id"], name="all_time_board")]

    def __str__(self) -> str:
        return f"{self.value:.0f} in {self.mode}"


class RatingChange(models.Model):
    """What one round did to one rating. It outlives its round."""

    rating = models.ForeignKey(Rating, on_delete=models.CASCADE, related_name="changes")
    round = models.ForeignKey(
        Round, null=True, blank=True, on_delete=models.SET_NULL, related_name="rating_changes", db_index=False
    )
    before = models.FloatField()
    after = models.FloatField()
    score = models.IntegerField()
    won = models.BooleanField()
    left_early = models.BooleanField(default=False)
    too_fast = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "rating"], name="one_change_per_round")]

    def __str__(self) -> str:
        return f"{self.after - self.before:+.0f}"


class WeekTally(models.Model):
    """A week's rated rounds, summed as they end, so that the weekly leaderboard sums nothing."""

    rating = models.ForeignKey(Rating, on_delete=models.CASCADE, related_name="weeks", db_index=False)
    mode = models.CharField(max_length=20)
    monday = models.DateField()
    rounds = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    points = models.IntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["rating", "monday"], name="one_tally_per_week")]
        indexes = [models.Index(fields=["mode", "monday", "-wins", "-points", "id"], name="weekly_board")]

    def __str__(self) -> str:
        return f"Week of {self.monday}"


class FastRound(models.Model):
    """A seat played a quick match or a daily faster than a person can."""

    standing = models.OneToOneField(Standing, on_delete=models.CASCADE, related_name="fast_round")
    reason = models.CharField(max_length=200)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name = "too-fast round"

    def __str__(self) -> str:
        return self.reason
