"""Seeded awkward input. GRIDRACE_TEST_SEED picks another run; GRIDRACE_TEST_FUZZ multiplies its length."""

import os
import random

SEED = os.environ.get("GRIDRACE_TEST_SEED", "1")
LENGTH = int(os.environ.get("GRIDRACE_TEST_FUZZ", "1"))

FRAGMENTS = [
    *"\0\n\r\t \"',;|\\#*<>&%.-_{}[]=?/\x1b\x85\u2028\u202e\u200d\ufeff\u0301\ud800\udfff",
    *"ß ﬃ İ ǆ ² ٣ ½ 漢 மி 👩‍👩‍👧 \U0010ffff QU 0 -1 1e999 NaN %s {0} <b> &#0; &#xD800; ../ sep=".split(),
    "9" * 30,
    "9" * 5000,
    "\r\n\r\n",
    "A" * 300,
]
NUMBERS = [
    0,
    -1,
    1,
    2,
    7,
    2**31,
    2**63,
    -(2**63) - 1,
    10**30,
    10**400,
    0.5,
    1e-320,
    1e308,
    float("nan"),
    float("inf"),
]


class Fuzzer(random.Random):
    def __init__(self, name):
        super().__init__(f"{SEED} {name}")

    def text(self):
        return "".join(self.choices(FRAGMENTS, k=self.choice([0, 1, 1, 2, 5])))

    def mangle(self, sample):
        """Text or bytes with a few stretches dropped, repeated or replaced."""
        for _ in range(self.choice([1, 1, 2, 6])):
            start = self.randint(0, len(sample))
            end = min(len(sample), start + self.choice([0, 1, 3, 30]))
            other = self.text()
            if isinstance(sample, bytes):
                other = self.choice([other.encode(errors="surrogatepass"), self.randbytes(end - start)])
            middle = self.choice([other, other, sample[:0], sample[start:end] * self.choice([2, 40])])
            sample = sample[:start] + middle + sample[end:]
        return sample

    def anything(self, depth=2):
        """A JSON value of any type."""
        kinds = [self.text, lambda: self.choice(NUMBERS), lambda: self.choice([None, True, False])]
        if depth:
            kinds.append(lambda: [self.anything(depth - 1) for _ in range(self.randint(0, 3))])
            kinds.append(lambda: {self.text(): self.anything(depth - 1) for _ in range(self.randint(0, 2))})
        return self.choice(kinds)()

    def spoil(self, value):
        """A JSON value with one part of it changed."""
        if isinstance(value, str) and self.random() < 0.8:
            return self.mangle(value)
        if isinstance(value, list | dict) and value and self.random() < 0.9:
            value = value.copy()
            at = self.choice(list(value) if isinstance(value, dict) else range(len(value)))
            value[at] = self.spoil(value[at])
            return value
        return self.anything()

    def fitting(self, schema, root):
        """An awkward value of the type that a JSON Schema asks for, often at or just past a bound."""
        if reference := schema.get("$ref"):
            return self.fitting(resolve(reference, root), root)
        if choices := schema.get("anyOf") or schema.get("oneOf"):
            return self.fitting(self.choice(choices), root)
        if (
            known := schema.get("enum")
            or schema.get("examples")
            or ([schema["const"]] if "const" in schema else [])
        ):
            return self.choice([self.choice(known), self.choice(known), self.spoil(self.choice(known))])
        kind = schema.get("type")
        kind = self.choice(kind) if isinstance(kind, list) else kind
        if kind in ("integer", "number"):
            bounds = [
                bound for name, bound in schema.items() if name.lower().endswith(("minimum", "maximum"))
            ]
            return self.choice([*NUMBERS, *[int(bound) + step for bound in bounds for step in (-1, 0, 0, 1)]])
        if kind == "array":
            count = schema.get("minItems", 0) + self.choice([0, 0, 1, 3])
            return [self.fitting(schema.get("items", {}), root) for _ in range(count)]
        return {"string": self.text, "boolean": lambda: self.random() < 0.5}.get(kind, self.anything)()

    def vary(self, sample, schema, root):
        """An object with one or two of its schema's properties made awkward."""
        [schema] = schema.get("allOf", [schema])  # A body that has a default is wrapped in one.
        properties = (resolve(schema["$ref"], root) if "$ref" in schema else schema)["properties"]
        varied = dict(sample)
        for name in self.choices(sorted(properties), k=self.choice([1, 1, 2])):
            spoilt = self.random() < (0.5 if name in sample else 0.15)
            varied[name] = self.spoil(sample.get(name)) if spoilt else self.fitting(properties[name], root)
        return varied


def resolve(reference, root):
    for step in reference.split("/")[1:]:
        root = root[step]
    return root
