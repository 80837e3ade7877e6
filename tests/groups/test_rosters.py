import pytest

from games.groups.rosters import read_roster


@pytest.mark.parametrize(
    ("pasted", "names", "left_out"),
    [
        ("Ann\r\n\r\n Bo \r\n", ["Ann", "Bo"], []),
        ("Ann, Bo, 李明", ["Ann", "Bo", "李明"], []),
        ("Smith, Ann\nJones, Bo", ["Smith, Ann", "Jones, Bo"], []),
        ("1. Ann\n2. Bo\n3. Cy", ["Ann", "Bo", "Cy"], []),
        ("\ufeffName\nAnn\nBo", ["Ann", "Bo"], ["Name"]),
        ("First name\tSurname\nAnn\tSmith\nBo\tJones", ["Ann Smith", "Bo Jones"], ["First name Surname"]),
        ("Ann\tann@example.org\nBo\t2016-03-04", ["Ann", "Bo"], ["ann@example.org", "2016-03-04"]),
        ("101\n102", ["101", "102"], []),
        (
            "Ann,Smith,a@example.org\nBo,Jones,4 Mar 2016",
            ["Ann, Smith", "Bo, Jones"],
            ["a@example.org", "4 Mar 2016"],
        ),
        ("Ann <a@example.org>; Bo <b@example.org>", ["Ann", "Bo"], ["a@example.org", "b@example.org"]),
        ("Ann\nb@example.org", ["Ann"], ["b@example.org"]),
        ('"Name","Sex"\n"Smith, Ann",F\nBo,', ["Smith, Ann", "Bo"], ["Name Sex", "F"]),
        (
            "Year 4\nStudent\tForename\tNotes\n\tAnn\tasthma\nS2\tBo",
            ["Ann", "Bo"],
            ["Year 4", "Student Forename Notes", "asthma", "S2"],
        ),
        ("Name\n1. Smith, Ann\n2. Jones, Bo", ["Smith, Ann", "Jones, Bo"], ["Name"]),
        ("```\nApril\nMay 2\n```", ["April", "May 2"], []),
    ],
)
def test_a_roster_is_read_as_it_is_pasted(pasted, names, left_out):
    roster = read_roster(pasted)
    assert (roster.names, roster.left_out) == (names, left_out)
