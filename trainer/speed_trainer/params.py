"""Reads link parameters as people type them: in any letter case, with stray spaces or the wrong
separator, and with the punctuation that follows a pasted link."""

import re
from collections.abc import Collection, Mapping

from speed_trainer.errors import InputError
from speed_trainer.wording import listed, quoted

LONGEST_VALUE = 200
_YES = {"", "ja", "1", "på", "true"}
_NO = {"nei", "0", "av", "false"}
_PUNCTUATION = " .,;:!?…()[]<>«»“”\"'*"
"""The characters that a link picks up from the sentence that it is copied from."""
_ENTITY_REST = re.compile(r"^(amp;)+")
"""Matches what is left of an `&amp;` that was copied from a page's source."""
_EMBEDDED_PARAM = re.compile(r"[?&;](?:amp;){0,3}([^\W\d]\w*+)=")
"""Matches another parameter inside a value, as in `niva=4;rolig=ja`, and captures its name."""
_WORD = re.compile(r"[^\s,;.+/|-]+")
_DASH = re.compile("[\u2212\u2013]")
"""A word processor turns a minus into a dash."""
_INTEGER = re.compile("[-+]?[0-9]+")


class Params:
    """A link's parameters. Unknown ones are ignored, since other sites add their own to a link.

    A method raises an `InputError` that names the parameter if its value cannot be read.
    """

    def __init__(self, values: Mapping[str, str]) -> None:
        self._values: dict[str, str] = {}
        for name, value in values.items():
            # The parts alternate between a name and its value.
            parts = [_ENTITY_REST.sub("", normalised(name)), *_EMBEDDED_PARAM.split(value)]
            for key, text in zip(parts[::2], parts[1::2], strict=True):
                self._values[normalised(key).strip(_PUNCTUATION)] = text

    def __contains__(self, name: str) -> bool:
        return name in self._values

    def text(self, name: str) -> str:
        value = self._values.get(name, "")
        if len(value) > LONGEST_VALUE:
            raise InputError(f"Lenken er for lang: «{name}» har mer enn {LONGEST_VALUE} tegn.")
        # A value that is all punctuation is left as it is, so that it is refused and not ignored.
        return value.strip().strip(_PUNCTUATION) or value.strip()

    def name(self, name: str) -> str:
        """A person's name, with its punctuation kept except for marks that may end a sentence."""
        return " ".join(self._values.get(name, "").split()).rstrip(" .,;:!?…)»”")

    def words(self, name: str) -> list[str]:
        return _WORD.findall(self.text(name))

    def flag(self, name: str, default: bool = False) -> bool:
        if name not in self:
            return default
        if self.text(name).lower() not in _YES | _NO:
            raise self._refusal(name, "ja eller nei")
        return self.text(name).lower() in _YES

    def number(self, name: str, lowest: int, highest: int, default: int) -> int:
        digits = _DASH.sub("-", "".join(self.text(name).split()))
        if not digits:
            return default
        if not (_INTEGER.fullmatch(digits) and lowest <= int(digits) <= highest):
            raise self._refusal(name, f"et helt tall fra {lowest} til {highest}")
        return int(digits)

    def choice(self, name: str, options: Collection[str], default: str) -> str:
        value = normalised(self.text(name)) or default
        if value not in options:
            raise self._refusal(name, listed(list(options), "eller"))
        return value

    def _refusal(self, name: str, wanted: str) -> InputError:
        return InputError(f"«{name}» må være {wanted}, ikke {quoted(self.text(name))}.")


def spellings(name: str) -> str:
    """A regular expression for the page that matches the lower-case spellings of a parameter."""
    return name.replace("a", "[aå]").replace("o", "[oø]")


def normalised(word: str) -> str:
    """The word in the lower-case ASCII of a link, since a Norwegian types "nivå" and "hjørne"."""
    return word.strip().lower().replace("å", "a").replace("ø", "o")
