"""A finished round's spreadsheet and replay, as a seat's browser gets them."""

import csv
import io
import json
import re

from tests.support.arena import browser_of


def spreadsheet(seat, query=""):
    reply = browser_of(seat).get(f"/r/{seat.room.code}/results.csv{query}")
    assert reply.status_code == 200
    return list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"))))


def replay_data(seat, number=1):
    page = browser_of(seat).get(f"/r/{seat.room.code}/replay/{number}/").text
    return json.loads(re.search(r'id="replay-data"[^>]*>(.*?)</script>', page)[1])
