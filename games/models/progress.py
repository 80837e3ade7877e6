from django.db import models

from games.models.groups import Member
from games.models.rounds import Round


class WordRecord(models.Model):
    """The words that a member met in one round. Written once, when it ends."""

    member = models.ForeignKey(Member, on_delete=models.CASCADE, related_name="records", db_index=False)
    round = models.ForeignKey(Round, on_delete=models.CASCADE, related_name="records")
    played_at = models.DateTimeField()
    practice = models.BooleanField(
        default=False, help_text="Their own practice, which the class's table omits."
    )
    words = models.JSONField(
        help_text="By word, the play time in ms at which they found it; null for a miss."
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["member", "round"], name="one_record_per_round")]

    def __str__(self) -> str:
        return f"The words of member {self.member_id}"
