import json

import pytest
from django.core.management import call_command

from solvers.errors import InputError
from solvers.flames import play_flames, strike_order


def test_the_worked_example():
    game = play_flames("David Sally", "Keneth Morrison")
    assert game.as_json() == {"count": 20, "result": "Enemy", "eliminated": list("LFSMA")}


def test_counts_one_to_ten_leave_the_known_letters():
    assert "".join(strike_order(count)[-1] for count in range(1, 11)) == "SEFEFMEAEL"


def test_the_linked_list_agrees_with_counting_one_by_one():
    for count in range(1, 130):
        ring, order = list("FLAMES"), []
        while ring:
            for _ in range(count - 1):
                ring.append(ring.pop(0))
            order.append(ring.pop(0))
        assert strike_order(count) == order


def test_letters_cancel_one_for_one():
    game = play_flames("Anna", "Nat")
    assert (game.cancelled, game.count) == ([(0, 1), (1, 0)], 3)


@pytest.mark.parametrize(
    ("first", "second", "count"),
    [
        ("Mary-Jo O'Neil", "m a r y j o", 5),
        ("Ann 2 💘", "Bo!", 5),
        ("Zoë", "ZOE\u0308L", 1),
        ("Zoë", "Zoe", 2),
        ("Анна", "ИВАН", 4),
        ("Νίκος", "ΣΟΦΊΑ", 4),
        ("सीता", "गीता", 2),
        ("İpek", "ipek a", 1),
        ("さくら", "さとし", 4),
    ],
)
def test_only_letters_count_in_any_script_and_case(first, second, count):
    assert play_flames(first, second).count == play_flames(second, first).count == count


def test_names_that_cancel_completely_have_no_result(capsys):
    call_command("flames", "Amy", "May", "--json")
    call_command("flames", "Amy", "May")
    as_json, plain = capsys.readouterr().out.splitlines()
    assert json.loads(as_json) == {"count": 0, "result": None, "eliminated": []}
    assert "cancel completely" in plain


@pytest.mark.parametrize(
    ("names", "message"),
    [(["Amy", " ?! "], "second name has no letters"), (["A" * 201, "Bo"], "first name is longer")],
)
def test_what_is_not_a_name_is_refused(names, message):
    with pytest.raises(InputError, match=message):
        play_flames(*names)
