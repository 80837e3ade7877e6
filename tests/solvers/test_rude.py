import pytest

from solvers.data import DataError, packaged_bytes
from solvers.rude import filler_block_list, is_rude_name, offensive_words

RUDE_NAMES = (
    "fuck,F U C K,f.u.c.k,fuuuuck,fu ck you,f*ck,xXfuckerXx,sh1t,$h!t,pi55,Big Ass,BigAss,n1gg3r,nazi88,"
    "B1TCH,ｆｕｃｋ,fück,fu\u200bck,s h i t,c0ck,Adolf Hitler,dickhead,сука,аss,p e n i s,Shit Head,"
    "b00bs,shit123"
)
REAL_NAMES = (
    "Cassandra,Dickens,Nazim,Nazia,Dick Van Dyke,Hancock,Scunthorpe,Yamashita,Kshitij,Shital,Ana L.,Anu S,"
    "Analisa,Titus,Sexton,Gay,Gaylord,Nigel,Fukuda,Phuc,Pornthip,Cummings,Anita,Fan,Hassan,Assad,Cockburn,"
    "Slutsky,Chris Lutz,Marc Unter,Shi Ting,Rappe,Annal,Kiki,Pakize,Spicer,Player 455,Room 717,李明,Ольга,"
    "Peni Smith,Arsene,Japhet,McAssey,Titi,Pedro,Cumhur"
)


@pytest.mark.parametrize("name", RUDE_NAMES.split(","))
def test_a_rude_name_is_caught_in_disguise(name):
    assert is_rude_name(name)


@pytest.mark.parametrize("name", REAL_NAMES.split(","))
def test_a_real_name_is_never_refused(name):
    assert not is_rude_name(name)


def test_a_numbered_name_is_never_refused():
    forms = ("P{}", "A{}", "T{}", "N {}", "C-{}", "Row A{}")
    assert not [name for form in forms for n in range(600) if is_rude_name(name := form.format(n))]


def test_offensive_words_have_slurs_and_plurals_but_no_harmless_words():
    assert {"FUCK", "WOP", "WOPS", "GYPPED", "SQUAWS", "BITCHES"} <= offensive_words()
    assert not {"GAY", "LESBIAN", "ESCORT", "ASSESS", "SPICES", "BUTTER", "SUCK"} & offensive_words()


def test_the_filler_block_list_covers_other_languages_and_scripts():
    assert {
        tuple(word) for word in ("ASS", "SCHEISSE", "CABRON", "ХУЙ", "ЕБЛ", "ちんこ")
    } <= filler_block_list()


@pytest.mark.parametrize(
    ("package", "path", "message"),
    [
        ("expletives", "data/all.txt", "not the tested version"),
        ("expletives", "data/absent.txt", "Cannot read"),
        ("absent_package", "words.txt", "not installed"),
    ],
)
def test_packaged_data_that_is_absent_or_changed_is_refused(package, path, message):
    with pytest.raises(DataError, match=message):
        packaged_bytes(package, path, sha256="0" * 64)


def test_each_language_has_its_own_offensive_words():
    assert "ARSCH" in offensive_words("de-AT")
    assert "ARSCH" not in offensive_words("pt_BR")
    assert offensive_words("eu") == frozenset()
