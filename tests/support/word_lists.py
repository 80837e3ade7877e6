"""Short lists in many scripts, and long made-up ones."""

import random

BY_SCRIPT = {
    "Latin": ["Mädchen", "straße", "año", "kočka", "ice cream", "Việt Nam"],
    "Russian": ["кошка", "собака", "ёжик", "медведь", "лисица", "белка"],
    "Greek": ["σκύλος", "γάτα", "άλογο", "πρόβατο", "λιοντάρι", "ψάρι"],
    "Hebrew": ["שלום", "כלב", "חתול", "משפחה", "תפוח", "ספרים"],
    "Arabic": ["كتاب", "مدرسة", "قلم", "شجرة", "سيارة", "برتقال"],
    "Hindi": ["किताब", "विद्यालय", "हिन्दी", "क्षत्रिय", "पानी", "कुर्सी"],
    "Tamil": ["பூனை", "நாய்க்குட்டி", "பள்ளிக்கூடம்", "கொக்கு", "யானை", "தண்ணீர்"],
    "Thai": ["แมว", "สุนัข", "น้ำแข็ง", "โรงเรียน", "ช้าง", "หนังสือ"],
    "Japanese": ["がっこう", "せんせい", "ケーキ", "図書館", "電車", "ともだち"],
    "Cherokee": ["ᏥᏍᏆ", "ᎩᏟ", "ᏪᏌ", "ᏐᏈᎵ", "ᎠᏣᏗ", "ᏲᎾ"],
}


def made_up(count, shortest=4, longest=11, seed=0):
    """Words with roughly English letter frequencies."""
    rng, words = random.Random(seed), {}
    while len(words) < count:
        letters = rng.choices("eeeeettaaaooiiinnnsssrrrhlldcumfpgwybvk", k=rng.randint(shortest, longest))
        words["".join(letters)] = None
    return list(words)
