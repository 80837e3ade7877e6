from django.db import models

from games.errors import NotFound


class Switch(models.Model):
    """A part of the site that the owner can turn off. One that has no row is on."""

    class Name(models.TextChoices):
        FLAMES = "flames", "The FLAMES page and its API route"

    name = models.CharField("part of the site", max_length=40, primary_key=True, choices=Name.choices)
    on = models.BooleanField(default=True)

    class Meta:
        ordering = ["name"]
        verbose_name_plural = "switches"

    def __str__(self) -> str:
        return self.get_name_display()

    @classmethod
    def is_on(cls, name: Name) -> bool:
        return not cls.objects.filter(name=name, on=False).exists()

    @classmethod
    def require(cls, name: Name) -> None:
        if not cls.is_on(name):
            raise NotFound("The owner of this site has switched that off.")
