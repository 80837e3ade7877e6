"""Vocabulary as teachers write it: the entry is shown as typed, and the grid hides its headword."""

import io
import json
import random

import pytest
from django.core.management import call_command

from games.wordlists import read_words
from games.wordlists.writing import as_options
from solvers.errors import InputError


def hidden(source, **how):
    return ["".join(word.cells) for word in read_words(source, **how).words]


HEADWORDS = {
    "nadar (to swim)": "NADAR",
    "(to) borrow": "BORROW",
    "ami(e)": "AMI",
    "cum (+ abl., with (rarely) acc.)": "CUM",
    "tough [tʌf]": "TOUGH",
    "tough /tʌf/": "TOUGH",
    "学校（がっこう）": "学校",
    "quick (adj.": "QUICK",
    "(brackets)": "BRACKETS",
    "maison f.": "MAISON",
    "colour/color": "COLOUR",
    "COLOUR/COLOR": "COLOUR",
    "alto/a": "ALTO",
    "alto/-a": "ALTO",
    "el/la dentista": "ELDENTISTA",
    "le / la guide": "LEGUIDE",
    "el/la alumno/a": "ELALUMNO",
    "estar harto/a de": "ESTARHARTODE",
    "el rey/la reina": "ELREY",
    "l'acteur/l'actrice": "LACTEUR",
    "der Koch / die Köchin": "DERKOCH",
    "buenos/buenas amigos": "BUENOSAMIGOS",
    "to go/to leave": "TOGO",
    "lift/moving stairs": "LIFT",
    "Lehrer*in": "LEHRER",
    "die Tasse, -n": "DIETASSE",
    "der Baum, ¨-e": "DERBAUM",
    "das Zimmer, -": "DASZIMMER",
    "der Hut, die Hüte": "DERHUT",
    "die rote Ampel, -n": "DIEROTEAMPEL",
    "Löffel, der": "LÖFFEL",
    "der Berg -e": "DERBERG",
    "der Ofen, Öfen": "DEROFEN",
    "sum, esse, fui - to be": "SUM",
    "lex, legis, f.": "LEX",
    "parvus, -a, -um": "PARVUS",
    "amō, amāre, amāvī": "AMŌ",
    "manere; maneo": "MANERE",
    "sofa; couch": "SOFA",
    "otter = swims": "OTTER",
    "warten auf + Akk.": "WARTENAUF",
    "sine + abl": "SINE",
    "att äta, äter, åt": "ATTÄTA",
    "قلب ج. قلوب": "قلب",
    "to look after sb.": "TOLOOKAFTER",
    "to hand sth/sb over": "TOHANDOVER",
    "jdm. etw. schenken": "SCHENKEN",
    "bajo,a": "BAJO",
    "vitamin c": "VITAMINC",
    "Rock + Roll": "ROCKROLL",
    "Marbury v. Madison": "MARBURYVMADISON",
    "BATH, MAINE": "BATHMAINE",
    "Sammy George Davis, Jr.": "SAMMYGEORGEDAVISJR",
    "I/O": "IO",
    "TCP/IP": "TCPIP",
    "60 km/h": "60KMH",
    "24/7": "247",
    "Bath, Maine": "BATHMAINE",
    "go, went, gone": "GO",
    "easy come, easy go": "EASYCOMEEASYGO",
    "lock, stock and barrel": "LOCKSTOCKANDBARREL",
    "going, going, gone!": "GOINGGOINGGONE",
    "well, c'est la vie": "WELLCESTLAVIE",
    "rock 'n' roll": "ROCKNROLL",
    "St. Ives": "STIVES",
    "-ing": "ING",
}


@pytest.mark.parametrize("entry", HEADWORDS)
def test_an_entry_is_shown_as_typed_and_hides_its_headword(entry):
    word = read_words(f"heron\nlynx\nmole\n{entry}\nvole").words[3]
    assert (word.text, "".join(word.cells)) == (entry, HEADWORDS[entry])


LISTS = {
    "notes with commas": ("nadar (to swim, bathe)\nleer (to read, study)\nver (to see)", "NADAR LEER VER"),
    "notes in a running list": ("nadar (to swim, bathe), leer (to read), ver", "NADAR LEER VER"),
    "plurals": ("die Tasse, -n\nder Baum, ¨-e\ndas Kind, -er", "DIETASSE DERBAUM DASKIND"),
    "parts": ("rosa, rosae, f.\nlex, legis, f.\nsum, esse, fui\nmurus, muri, m.", "ROSA LEX SUM MURUS"),
    "parts after semicolons": ("manere; maneo\nvidere; video\nire; eo", "MANERE VIDERE IRE"),
    "irregular verbs": ("go, went, gone - gehen\nbe, was, been - sein\nbuy, bought - kaufen", "GO BE BUY"),
    "forms and meanings": ("rosa, -ae: rose, bloom\nlex, legis: law\nnunc: now", "ROSA LEX NUNC"),
    "marked parts of speech": ("nunc *adverb* - now\nvel *conjunction* - or", "NUNC VEL"),
    "mixed dashes": ("otter - swims\nheron – wades\nlynx- hunts\nmole - digs", "OTTER HERON LYNX MOLE"),
    "sentences": (
        "otter It swims, and dives.\npolar bear A big, white hunter.\nmole Digs all day.",
        "OTTER POLARBEAR MOLE",
    ),
    "capitals and sentences": ("Otter An animal that swims\nHeron A bird that wades", "OTTER HERON"),
    "small definitions": ("otter an animal that swims in rivers\nabate to become less strong", "OTTER ABATE"),
    "tags": ("abate v. lessen\nbrisk (adj.) quick\ncandor (n) honesty", "ABATE BRISK CANDOR"),
    "shouted words": ("OTTER swims in rivers\nHERON wades all day", "OTTER HERON"),
    "counts": ("otter 512\nheron 77\nlynx 9", "OTTER HERON LYNX"),
    "Russian meanings": ("otter выдра\npolar bear белый медведь\nlynx рысь", "OTTER POLARBEAR LYNX"),
    "Chinese meanings": ("otter水獭\nheron n. 鹭，苍鹭\nlynx [lɪŋks] 猞猁", "OTTER HERON LYNX"),
    "Japanese words": ("学校 school\n食べる to eat\nコーヒー coffee", "学校 食べる コーヒー"),
    "arrows": ("otter => swims\nheron => wades, fishes", "OTTER HERON"),
    "double colons": ("otter::swims\nheron::wades", "OTTER HERON"),
    "tight colons": ("otter:swims well\nheron:wades", "OTTER HERON"),
    "hashes": ("otter#swims\nheron#wades", "OTTER HERON"),
    "slashes": ("otter/a good swimmer\nheron/wades in rivers", "OTTER HERON"),
    "idioms": ("spill the beans\nhit the sack\nbreak a leg", "SPILLTHEBEANS HITTHESACK BREAKALEG"),
    "German idioms": ("ins Gras beißen\nauf Wolke sieben sein", "INSGRASBEISSEN AUFWOLKESIEBENSEIN"),
    "phrases": ("yes, please\nthank you\nsee you\nno, thanks", "YESPLEASE THANKYOU SEEYOU NOTHANKS"),
    "verbs alone": ("go, went, gone\nsing, sang, sung\nsee, saw, seen", "GO SING SEE"),
    "long forms": ("rego, regere, rexi, rectum - rule\nfero, ferre, tuli, latum - bear", "REGO FERO"),
    "a running list": (
        "cat, cattle, camel, dog\nduck, duckling, eel",
        "CAT CATTLE CAMEL DOG DUCK DUCKLING EEL",
    ),
    "sections": ("[Wet]\notter:swims\nheron:wades\n[Dry]\nlynx:hunts", "OTTER HERON LYNX"),
    "two-word terms": ("Polar Bear A white hunter.\nOtter Swims in rivers.", "POLARBEAR OTTER"),
    "German sentences": (
        "Ich habe Hunger auf Brot.\nWir sehen Anna oft.",
        "ICHHABEHUNGERAUFBROT WIRSEHENANNAOFT",
    ),
    "German possessives": (
        "Meine Tante singt gern.\nUnser Hund bellt laut.",
        "MEINETANTESINGTGERN UNSERHUNDBELLTLAUT",
    ),
    "lawsuits": ("Roe v. Wade\nMapp v. Ohio\nGibbons v. Ogden", "ROEVWADE MAPPVOHIO GIBBONSVOGDEN"),
    "word families": ("bat, bag, ban, bad\nhot, hop, hog, hob", "BAT BAG BAN BAD HOT HOP HOG HOB"),
    "any sign between spaces": ("wet ≠ dry\nup ≠ down\nold ≠ new", "WET UP OLD"),
    "two-way arrows": ("otter <-> nutria\nheron <-> garza", "OTTER HERON"),
    "dotted leaders": ("la garza ..... heron\nel lince.........lynx\ntopo …… mole", "LAGARZA ELLINCE TOPO"),
    "code marks": ("`la loutre` the otter\n`taupe` mole\n`le lynx`", "LALOUTRE TAUPE LELYNX"),
    "bare tags": ("loutre nf otter\nhéron nm heron\nvif adj quick", "LOUTRE HÉRON VIF"),
    "a column of articles": ("los;topos;moles\nuna;garza;heron\nel;lince;lynx", "TOPOS GARZA LINCE"),
    "headed blocks": (
        "En el río\nnutria - otter\ngarza - heron\n\nEn el bosque\nlince - lynx\ntopo - mole\n\nzorro",
        "NUTRIA GARZA LINCE TOPO ZORRO",
    ),
    "meanings on the next line": (
        "otter\nswims in rivers\npolar bear\nhunts on the ice\nmole\ndigs all day",
        "OTTER POLARBEAR MOLE",
    ),
    "underscores": ("otter_nutria\nheron_garza\npolar bear_oso polar", "OTTER HERON POLARBEAR"),
    "doubled underscores": ("otter__nutria\nheron__garza", "OTTER HERON"),
    "underscores for spaces": ("polar_bear\nsun_bear\nsea_lion", "POLARBEAR SUNBEAR SEALION"),
    "tags without a stop": ("loutre f\nhéron m\nvif adj", "LOUTRE HÉRON VIF"),
    "two articles": ("la garza the heron\nel topo the mole\nl'ours the bear", "LAGARZA ELTOPO LOURS"),
    "strong verbs": (
        "laufen, läuft, lief, ist gelaufen\ntun, tut, tat, hat getan\nziehen, zog, gezogen",
        "LAUFEN TUN ZIEHEN",
    ),
    "labelled lines": ("Term: otter\nMeaning: swims\nTerm: mole\nMeaning: digs", "OTTER MOLE"),
    "questions and answers": ("Q: Who swims?\nA: otter\n\nQ: Who digs?\nA: mole", "OTTER MOLE"),
    "a header of several words": ("Spelling word,Sentence\notter,It swims.\nmole,It digs.", "OTTER MOLE"),
    "a header in two rows": ("English,Spanish\n(noun),(nombre)\notter,nutria\nmole,topo", "OTTER MOLE"),
    "a second header row with a plain cell": (
        "Word,Clue,Level\n(required),(optional),any\notter,swims,1\nmole,digs,2",
        "OTTER MOLE",
    ),
    "a first row that ends like a header": (
        "root word,its plainest form\nprefix,goes in front\nsuffix,goes behind",
        "ROOTWORD PREFIX SUFFIX",
    ),
    "numbered names": ("Apollo 11\nRoute 66", "APOLLO11 ROUTE66"),
    "names": ("Ada Lovelace\nJoan of Arc\nNew York City", "ADALOVELACE JOANOFARC NEWYORKCITY"),
    "mixed scripts": ("Tシャツ\nねこ\n卡拉OK", "Tシャツ ねこ 卡拉OK"),
    "one phrase with commas": (
        "at once\nhop, skip, jump\nso far\nin time\nno way",
        "ATONCE HOPSKIPJUMP SOFAR INTIME NOWAY",
    ),
    "examples": ("Item,Phrase\notter,The otter swims.\nheron,I saw a heron.", "OTTER HERON"),
    "a name in two scripts": ("Rom;Рим\nessen;есть\ngehen;идти\nsehen;видеть", "ROM ESSEN GEHEN SEHEN"),
    "a name in two languages": ("Juli;July\nessen;eat\ngehen;go\nsehen;see", "JULI ESSEN GEHEN SEHEN"),
    "a sum": ("word,score\notter,5\nheron,5\nTOTAL,10", "OTTER HERON"),
    "a sum before its label": ("5,otter\n6,heron\n11,Total", "OTTER HERON"),
    "a count": ("otter\nheron\nTotal: 2 words", "OTTER HERON"),
    "the word total": ("word,score\nsum,3\notter,5\ntotal,6", "SUM OTTER TOTAL"),
}
SAVED = {
    "as typed": lambda text: text,
    "by Windows": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "from a web page": lambda text: text.replace(" ", "\xa0"),
    "with a title": lambda text: f"Week 3 words\n\n{text}\n".encode("utf-8-sig"),
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("kind", LISTS)
def test_a_list_hides_its_headwords(kind, saved):
    text, expected = LISTS[kind]
    assert hidden(SAVED[saved](text)) == expected.split()


@pytest.mark.parametrize("kind", ["notes with commas", "plurals", "parts", "parts after semicolons"])
def test_the_commas_of_an_entry_make_no_table(kind):
    text = LISTS[kind][0]
    assert [word.text for word in read_words(text).words] == text.splitlines()


@pytest.mark.parametrize(
    ("kind", "clue"),
    [
        ("sentences", "It swims, and dives."),
        ("Russian meanings", "выдра"),
        ("arrows", "swims"),
        ("underscores", "nutria"),
        ("labelled lines", "swims"),
        ("meanings on the next line", "swims in rivers"),
    ],
)
def test_a_meaning_is_a_second_column(kind, clue):
    word = read_words(LISTS[kind][0], clue_column=2).words[0]
    assert (word.text, word.clue) == ("otter", clue)


def test_where_a_meaning_cannot_be_told_from_a_phrase_it_says_so():
    text = "otter nutria\nla garza heron\nlynx lince común"
    assert "choose the delimiter “gap”" in read_words(text).notes[0]
    assert hidden(text, delimiter="gap") == ["OTTER", "LAGARZA", "LYNX"]
    assert read_words("el gato\nla garza\nel lince").notes == ()


@pytest.mark.parametrize("mark", "-.+")
def test_where_a_meaning_cannot_be_told_from_a_compound_it_offers_the_sign(mark):
    text = "otter_nutria\nheron_garza\nlynx_lince".replace("_", mark)
    assert f"choose the delimiter “{mark}”" in read_words(text).notes[0]
    assert hidden(text, delimiter=read_words(text).offered_delimiter) == ["OTTER", "HERON", "LYNX"]
    assert read_words("T-shirt\nX-ray\nmother-in-law").notes == ()


def test_a_lone_entry_in_two_scripts_is_pointed_out():
    assert "“otter выдра” on line 2 will be hidden whole" in read_words("lynx\notter выдра\nmole").notes[0]


def test_whole_hides_notes_and_alternatives_too():
    assert hidden("nadar (to swim)\nalto/a", whole=True) == ["NADARTOSWIM", "ALTOA"]


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("el gato\nl’eau\ndie Tasse, -n\nthe sea\nel/la guía", "", "GATO EAU TASSE SEA GUÍA"),
        ("o cão\na casa\nos pais", "", "CÃO CASA PAIS"),
        ("as well\nde facto\ndie hard\notter\nI think", "", "ASWELL DEFACTO DIEHARD OTTER ITHINK"),
        ("Los Angeles\nBoston\nDenver", "", "LOSANGELES BOSTON DENVER"),
        ("El Gato\nLa Mesa", "", "GATO MESA"),
        ("la mesa\nthe end", "Spanish", "MESA THEEND"),
        ("der See\ndie See\ndas Boot", "", "DERSEE DIESEE BOOT"),
    ],
)
def test_articles_can_be_left_out(text, language, expected):
    assert hidden(text, articles="drop", language=language) == expected.split()


def test_a_language_is_a_code_or_a_name_and_one_that_matters_is_suggested():
    assert hidden("kedi\nkız", language="Turkish") == ["KEDİ", "KIZ"]
    assert "Turkish" in read_words("kedi\nkız").notes[0]
    with pytest.raises(InputError, match="“Elvish” is not a language"):
        read_words("kedi", language="Elvish")


def test_any_choice_of_entries_that_is_written_out_hides_the_same_letters():
    chance = random.Random(1)
    pool = [*HEADWORDS, "be, was, been"]
    for _ in range(200):
        words = read_words(chance.sample(pool, 6), whole=chance.random() < 0.3).words
        kept = chance.sample(words, 3)
        again = read_words(as_options(word.entry for word in kept)["words"])
        assert [(it.text, it.cells) for it in again.words] == [(it.text, it.cells) for it in kept]
        assert again.skipped == ()


def test_a_list_with_clues_that_the_first_release_stored_reads_back():
    text = "#columns:Word\tClue\nWords\tthey are said\nheron\t"
    reading = read_words(text, delimiter="tab", column=1, clue_column=2)
    assert [(word.text, word.clue) for word in reading.words] == [("Words", "they are said"), ("heron", "")]
    assert reading.skipped == ()


@pytest.mark.parametrize("saved", SAVED)
def test_every_list_of_the_corpus_hides_what_it_should(corpus, tmp_path, saved):
    folder = corpus / "as-typed"
    cases = [it for it in json.loads((folder / "expected.json").read_text()) if it["command"] == "words"]
    assert cases
    for case in cases:
        content = SAVED[saved]((folder / case["file"]).read_text())
        (file := tmp_path / case["file"]).write_bytes(
            content.encode() if isinstance(content, str) else content
        )
        for command in ("words", "generate"):
            out = io.StringIO()
            call_command(command, str(file), *case["options"], "--json", stdout=out, stderr=io.StringIO())
            cells = [word["cells"] for word in json.loads(out.getvalue())["words"]]
            assert (
                cells == case["cells"] if "cells" in case else list(map("".join, cells)) == case["hidden"]
            ), case
