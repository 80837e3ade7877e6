import random
import re
from collections import Counter

import pytest

from solvers.errors import InputError
from solvers.grid import DIRECTIONS
from solvers.letters import cells_of
from solvers.wordsearch import MAX_WORDS, generate
from solvers.wordsearch.sets import different_puzzles
from solvers.wordsearch.spotter import Spotter
from tests.support.searches import STEPS, check, copies, filler_cells, step_of
from tests.support.word_lists import BY_SCRIPT, made_up

BIRDS = "heron swift plover curlew osprey kestrel puffin gannet linnet siskin dunlin avocet".split()


def checked(words, *, steps=STEPS, **options):
    puzzle = generate(words, **{"seed": 1} | options).as_json()
    check(puzzle, words, steps=steps, **{k: v for k, v in options.items() if k in ("language", "fold")})
    return puzzle


def test_the_size_grows_to_fit_a_long_list():
    assert checked(BIRDS)["size"] < 15 < checked(made_up(118))["size"] < 40


def test_the_longest_list_allowed_fits():
    words = made_up(MAX_WORDS, 3, 9)
    assert [word.text for word in generate(words, seed=1).words] == words


@pytest.mark.parametrize("seed", range(60))
def test_lists_from_a_tiny_alphabet_hold_each_word_once_in_any_directions(seed):
    rng = random.Random(seed)
    alphabet = "abcdef"[: rng.randint(2, 6)]
    words = list(dict.fromkeys("".join(rng.choices(alphabet, k=rng.randint(2, 6))) for _ in range(8)))
    names = rng.sample(list(DIRECTIONS), rng.randint(1, 8))
    checked(words, seed=seed, directions=names, steps=[DIRECTIONS[name] for name in names])


@pytest.mark.parametrize(
    "words",
    [
        "rain rainbow",
        "stop pots",
        "level noon",
        "war drawer reward",
        "aa aaa ab ba",
        "ab",
        "aa",
        "12 21 11",
        "ая яа",
    ],
)
@pytest.mark.parametrize("seed", range(5))
def test_words_that_hold_or_mirror_each_other_are_all_kept_and_never_repeated(words, seed):
    checked(words.split(), seed=seed)


def test_a_list_whose_only_letter_spells_its_words_everywhere_is_still_filled():
    checked(["a" * length for length in range(2, 16)])


def test_every_pair_of_a_few_letters_can_be_hidden():
    checked([first + second for first in "abcdefg" for second in "abcdefg"])


@pytest.mark.parametrize("name", DIRECTIONS)
def test_words_run_only_in_the_direction_asked_for(name):
    checked([*BIRDS, "stop", "pots"], directions=name.upper(), steps=[DIRECTIONS[name]])


@pytest.mark.parametrize(
    ("words", "difficulty", "steps"),
    [
        (BIRDS, "easy", {(0, 1), (1, 0)}),
        (BIRDS, "medium", {(0, 1), (1, 0), (1, 1), (-1, 1)}),
        (BY_SCRIPT["Hebrew"], "easy", {(0, -1), (1, 0)}),
        (BY_SCRIPT["Arabic"], "medium", {(0, -1), (1, 0), (1, -1), (-1, -1)}),
    ],
)
def test_forwards_follows_the_script(words, difficulty, steps):
    puzzle = checked(words, difficulty=difficulty, size=14)
    assert {step_of(word["path"]) for word in puzzle["words"]} == steps
    assert puzzle["rtl"] == ((0, -1) in steps)


@pytest.mark.parametrize("script", BY_SCRIPT)
def test_filler_is_in_the_lists_own_letters(script):
    words = BY_SCRIPT[script]
    grid = checked(words, size=12)["grid"]
    assert {cell for row in grid for cell in row} == {cell for word in words for cell in cells_of(word)}


@pytest.mark.parametrize("words", ["cat", "one two", "電車 ねこ", "ox be"])
def test_even_a_tiny_list_is_filled_from_its_own_letters(words):
    for seed in range(5):
        grid = checked(words.split(), seed=seed)["grid"]
        assert {cell for row in grid for cell in row} == set(cells_of(words))


def test_a_list_of_many_two_letter_words_among_longer_ones_fits():
    checked(made_up(25, 2, 2) + made_up(150, 3, 7))


def test_filler_follows_the_lists_letter_frequencies():
    puzzle = checked(BIRDS, size=60)
    filler = Counter(puzzle["grid"][row][column] for row, column in filler_cells(puzzle))
    listed = Counter("".join(BIRDS).upper())
    assert all(
        abs(filler[letter] / filler.total() - count / listed.total()) < 0.03
        for letter, count in listed.items()
    )


def test_words_are_shown_as_typed_and_spelt_by_language_and_folding():
    puzzle = checked(["New York", "t-shirt", "don't", "H2O", "İzmir", "çiçek"], language="tr", fold=True)
    assert [len(word["path"]) for word in puzzle["words"]] == [7, 6, 4, 3, 5, 5]
    assert "".join(cell for row in puzzle["grid"] for cell in row).isascii()


@pytest.mark.parametrize(
    ("words", "rude"),
    [
        ("this stash cuts fuss tick", "SHIT FUCK ASS TIT"),
        ("уход йод хор сук касса", "ХУЙ СУКА"),
        ("ås sås tås", "ÅSS"),
    ],
)
def test_filler_never_spells_anything_rude(words, rude):
    for seed in range(10):
        grid = checked(words.split(), size=20, seed=seed)["grid"]
        assert not any(copies(grid, word) for word in rude.split())


def test_filler_spells_nothing_rude_through_a_digraph():
    for seed in range(10):
        grid = generate(
            ["sich", "tib", "bich", "chit"], size=30, seed=seed, language="cy", digraphs=True
        ).grid
        lines = [*grid, *zip(*grid, strict=True)]
        assert not any("BITCH" in "".join(line[::way]) for line in lines for way in (1, -1))


def test_a_hosts_own_words_are_not_censored():
    assert len(copies(checked(["Scunthorpe", "bass", "shit"], size=12)["grid"], "SHIT")) == 1


def test_words_are_spread_over_the_grid_and_the_directions():
    for seed in range(10):
        words = checked([*BIRDS, "wren", "rook", "teal", "crane"], size=20, seed=seed)["words"]
        quarters = Counter((row // 10, column // 10) for word in words for row, column in word["path"])
        assert len(quarters) == 4
        assert max(quarters.values()) < quarters.total() / 2
        assert set(Counter(step_of(word["path"]) for word in words).values()) == {2}


def test_a_seed_gives_the_same_puzzle_again_at_the_size_it_chose():
    first = generate(BIRDS)
    assert generate(BIRDS, seed=first.seed) == generate(BIRDS, seed=first.seed, size=first.size) == first
    assert generate(BIRDS, seed=first.seed + 1).grid != first.grid


def test_a_sample_is_drawn_by_the_seed_from_a_list_of_any_length():
    words = made_up(2 * MAX_WORDS)
    first, second = ({word.text for word in generate(words, sample=9, seed=seed).words} for seed in (1, 2))
    assert len(first) == len(second) == 9
    assert first != second
    assert first | second < set(words)


def test_the_smallest_grid_is_as_wide_as_the_longest_word_if_that_can_be_done():
    assert (
        checked(["kestrel", "heron", "swift", "plover", "osprey", "teal"], smallest=True, seconds=100)["size"]
        == 7
    )


def test_a_grid_can_hold_more_letters_than_it_has_cells():
    words = made_up(40, 5, 8, seed=3)
    assert sum(map(len, words)) > checked(words, size=16, seconds=150)["size"] ** 2


@pytest.mark.parametrize(("name", "size"), [("animals", 12), ("states", 20), ("elements", 29)])
def test_real_lists_pack_tightly(corpus, name, size):
    checked((corpus / "lists" / f"{name}.txt").read_text().splitlines(), size=size, seconds=150)


@pytest.mark.parametrize(
    ("words", "options", "problem"),
    [
        (["kingfisher", "wren"], {"size": 9}, "“kingfisher” has 10 letters"),
        (
            ["kingfisher", "wren"],
            {"size": 11, "shape": "star", "directions": "se"},
            "“kingfisher” has 10 letters",
        ),
        (BIRDS, {"size": 7}, "No room was found for “"),
        (made_up(300), {"size": 12}, "No room was found for “"),
        (["wren", "rook"], {"size": 4, "message": "far too long a message"}, "hidden message"),
    ],
)
def test_words_that_do_not_fit_are_refused_with_a_size_that_works(words, options, problem):
    with pytest.raises(InputError, match=problem) as refusal:
        generate(words, seed=1, **options)
    size = int(re.search(r"Size (\d+) works", str(refusal.value))[1])
    assert len(generate(words, seed=1, **options | {"size": size}).words) == len(words)


@pytest.mark.parametrize(
    ("words", "options", "message"),
    [
        ([], {}, "no words"),
        ("cat", {}, "as a list"),
        (["cat", "a!"], {}, "“a!” is too short"),
        (["ice cream", "Icecream"], {}, "“ice cream” and “Icecream” have the same letters"),
        (["x" * 101], {}, "limit is 100 letters"),
        (["ab" + "\u0301" * 50], {}, "more marks"),
        (["ca\ud800t"], {}, "broken character"),
        (made_up(MAX_WORDS + 1), {}, "at most 1,000"),
        (made_up(400, 90, 100), {}, "No grid of up to 100×100"),
        (["cat"], {"size": 10**30}, "from 2 to 100"),
        (["cat"], {"size": 9, "smallest": True}, "not both"),
        (["cat"], {"seconds": float("nan")}, "seconds"),
        (["cat"], {"seed": 2**64}, "seed"),
        (["cat"], {"sample": 0}, "at least one word"),
        (["cat"], {"directions": "e,up"}, "“up” is not a direction"),
        (["cat"], {"directions": []}, "at least one direction"),
        (["cat"], {"difficulty": "brutal"}, "not a difficulty"),
        (["cat"], {"shape": "blob"}, "no shape called “blob”"),
        (["cat"], {"shape": "..\n.."}, "shape is empty"),
        (["cat"], {"shape": "#\n" * 101}, "at most 100 cells"),
        (["cat"], {"shape": "#\n#\n#", "directions": "e", "size": 3}, "“cat” has 3 letters"),
        (["cat"], {"message": "?!"}, "no letters"),
        (["cat"], {"message": "x" * 501}, "limit is 500"),
    ],
)
def test_bad_input_is_refused_with_its_cause(words, options, message):
    with pytest.raises(InputError, match=message):
        generate(words, **options)


@pytest.mark.parametrize("shape", ["circle", "heart", "star"])
def test_a_shaped_grid_is_symmetrical_and_has_no_corners(shape):
    outline = [[bool(cell) for cell in row] for row in checked(BIRDS, shape=shape)["grid"]]
    assert all(row == row[::-1] for row in outline)
    assert [outline[0][0], outline[-1][0]] == [False, False]
    assert outline[len(outline) // 2][len(outline) // 2]


def test_a_drawn_shape_is_used_as_drawn_and_enlarged_only_if_it_must_be():
    drawing = ["######", "##..##", "##..##", "######", "######", "..##.."]
    grid = checked(["heron", "swift"], shape="\r\n".join("   " + row for row in drawing))["grid"]
    assert ["".join("#" if cell else "." for cell in row) for row in grid] == drawing
    assert checked(BIRDS, shape="\n".join(drawing))["size"] > 6


@pytest.mark.parametrize(
    ("words", "message", "order"), [(BIRDS, "The heron flew!", 1), (BY_SCRIPT["Hebrew"], "כל הכבוד", -1)]
)
@pytest.mark.parametrize("seed", range(5))
def test_the_first_leftover_cells_spell_the_message_in_reading_order(words, message, order, seed):
    puzzle = checked(words, message=message, shape="circle", seed=seed)
    leftover = sorted(filler_cells(puzzle), key=lambda cell: (cell[0], order * cell[1]))[
        : len(cells_of(message))
    ]
    assert tuple(puzzle["grid"][row][column] for row, column in leftover) == cells_of(message)
    assert puzzle["message"] == {"text": message, "path": list(map(list, leftover))}


def test_a_class_set_has_no_two_grids_alike_or_says_that_there_are_too_few():
    def make(seed):
        return generate(["ab", "cd"], size=2, directions="e", seed=seed)

    assert len({puzzle.grid for puzzle in different_puzzles(make, 0, 2)}) == 2
    with pytest.raises(InputError, match="Only 2 different grids"):
        list(different_puzzles(make, 0, 3))


@pytest.mark.parametrize("seed", range(20))
def test_the_spotter_sees_what_a_plain_search_sees(seed):
    rng = random.Random(seed)
    size = rng.randint(2, 6)
    grid = [rng.choices(["A", "B", "C", ""], [4, 4, 4, 1], k=size) for _ in range(size)]
    words = {tuple(rng.choices("ABC", k=rng.randint(2, 5))) for _ in range(4)}
    letters = [cell for row in grid for cell in [*row, ""]] + [""] * (size + 2)
    spotter, expected = Spotter(words), set().union(*(copies(grid, word) for word in words))
    assert {
        frozenset(divmod(p, size + 1) for p in run) for run in spotter.sightings(letters, size + 1)
    } == expected
    sighted = {
        divmod(p, size + 1)
        for p in range(size * (size + 1))
        if any(spotter.sightings_through(letters, size + 1, p))
    }
    assert sighted == set().union(*expected)
