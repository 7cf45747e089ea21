"""What a chord symbol's suffix means: its tones, which of them may go, and its one canonical spelling.

Sources: Mark Gotham et al., Open Music Theory; Wikipedia, "Chord notation" and "Jazz chord";
Mark Levine, The Jazz Theory Book.
"""

from dataclasses import dataclass, replace
from typing import Literal

from reference.errors import TheoryError
from reference.intervals import Interval, degrees

Triad = Literal["major", "minor", "diminished", "augmented", "suspended", "power", "other"]

ROOT, SECOND, MINOR_THIRD, MAJOR_THIRD, FOURTH = degrees("1 2 b3 3 4")
FLAT_FIFTH, FIFTH, SHARP_FIFTH, SIXTH = degrees("b5 5 #5 6")
DIMINISHED_SEVENTH, MINOR_SEVENTH, MAJOR_SEVENTH = degrees("bb7 b7 7")
FLAT_NINTH, NINTH, SHARP_NINTH, ELEVENTH, THIRTEENTH = degrees("b9 9 #9 11 13")

_TRIADS: dict[tuple[Interval, ...], Triad] = {
    (MAJOR_THIRD, FIFTH): "major",
    (MAJOR_THIRD,): "major",
    (MINOR_THIRD, FIFTH): "minor",
    (MINOR_THIRD,): "minor",
    (MINOR_THIRD, FLAT_FIFTH): "diminished",
    (MAJOR_THIRD, SHARP_FIFTH): "augmented",
}


@dataclass(frozen=True)
class Quality:
    """A kind of chord, apart from its root.

    `tones` are the usual ones, in chord order. `optional` are those of them that a right answer may leave
    out, `extra` the ones that it may add. Where `one_of` is not empty, it holds at least one of those.
    """

    suffix: str
    tones: tuple[Interval, ...]
    optional: frozenset[Interval] = frozenset()
    extra: frozenset[Interval] = frozenset()
    one_of: frozenset[Interval] = frozenset()

    @property
    def required(self) -> tuple[Interval, ...]:
        return tuple(tone for tone in self.tones if tone not in self.optional)

    @property
    def allowed(self) -> tuple[Interval, ...]:
        return tuple(sorted({*self.tones, *self.extra}))

    @property
    def formula(self) -> str:
        """`1 b3 5 b7`."""
        return " ".join(tone.degree for tone in self.tones)

    @property
    def triad(self) -> Triad:
        """The triad at its base; `other` for 7b5, m#5 and the like, which stand on none of the four."""
        frame = tuple(tone for tone in self.tones if tone.number in (3, 5))
        if "sus" in self.suffix:
            return "suspended"
        if frame == (FIFTH,):
            return "power"
        return _TRIADS.get(frame, "other")

    @property
    def is_dominant(self) -> bool:
        """Only the third (major) and the seventh (minor) decide; the fifth and extensions are free."""
        return MAJOR_THIRD in self.tones and MINOR_SEVENTH in self.tones

    def __str__(self) -> str:
        return self.suffix


@dataclass(frozen=True)
class Recipe:
    """What a suffix says, part by part. `quality_of` works out what follows from it."""

    minor: bool = False
    seventh: Interval | None = None
    #: The highest natural degree of the stack of thirds: 5, 7, 9, 11 or 13.
    top: int = 5
    suspended: frozenset[Interval] = frozenset()
    #: Altered fifths, and every degree written as added or altered.
    colours: frozenset[Interval] = frozenset()
    omitted: frozenset[int] = frozenset()


#: "alt" leaves the alterations to the player: any altered fifths and ninths, and no natural ones.
ALTERED_DOMINANT = Quality(
    "7alt",
    degrees("1 3 b7 b9 #9 #11 b13"),
    optional=frozenset(degrees("b9 #9 #11 b13")),
    extra=frozenset(degrees("b5 #5")),
    one_of=frozenset(degrees("b9 #9 #11 b13")),
)

#: Charts write "2" both for add2 and for sus2, so its third may go.
TWO_CHORD = Quality("2", degrees("1 2 3 5"), optional=frozenset({MAJOR_THIRD}))


def quality_of(recipe: Recipe) -> Quality:
    """The quality that a recipe describes. Recipes that say the same thing give equal qualities."""
    recipe = _fold_extensions(recipe)
    _check(recipe)
    tones, extra = _usual_tones(recipe), _extra_tones(recipe)
    missing = recipe.omitted - {tone.number for tone in tones | extra}
    if missing:
        raise TheoryError(f"it has no {min(missing)} to omit")
    tones = {tone for tone in tones if tone.number not in recipe.omitted}
    if len(tones) < 2:
        raise TheoryError("fewer than two notes are left")
    extra = {tone for tone in extra - tones if tone.number not in recipe.omitted}
    return Quality(_suffix(recipe), tuple(sorted(tones)), _optional_tones(recipe, tones), frozenset(extra))


def _fold_extensions(recipe: Recipe) -> Recipe:
    """Write added degrees that continue the stack as its top: 7(9) is 9, and 7(b9,13) is 13b9."""
    for extension in (NINTH, ELEVENTH, THIRTEENTH):
        has_ninth = recipe.top >= 9 or any(colour.number == 9 for colour in recipe.colours)
        if recipe.seventh and has_ninth and extension in recipe.colours and extension.number > recipe.top:
            recipe = replace(recipe, top=extension.number, colours=recipe.colours - {extension})
    return recipe


def _check(recipe: Recipe) -> None:
    if recipe.minor and recipe.suspended:
        raise TheoryError("a suspended chord has no third, so it cannot be minor")
    if MAJOR_THIRD in recipe.colours and not recipe.suspended:
        raise TheoryError("only a suspended chord can add a third")
    if recipe.top >= 9 and any(colour.number == recipe.top for colour in recipe.colours):
        raise TheoryError(f"it names its {recipe.top} twice")


def _usual_tones(recipe: Recipe) -> set[Interval]:
    stack = {Interval(number) for number in (5, 9, 11, 13) if number <= recipe.top}
    if recipe.top == 13 and not recipe.minor:
        stack.discard(ELEVENTH)  # It lies a minor ninth above the major third, so players leave it out.
    replaced = {colour.number for colour in recipe.colours} | {sus.number + 7 for sus in recipe.suspended}
    tones = {ROOT, *recipe.colours, *(tone for tone in stack if tone.number not in replaced)}
    tones |= recipe.suspended or {MINOR_THIRD if recipe.minor else MAJOR_THIRD}
    return tones | {recipe.seventh} if recipe.seventh else tones


def _extra_tones(recipe: Recipe) -> set[Interval]:
    """A seventh chord may fill in the natural extensions below its highest: 7#11 may have a ninth."""
    if not recipe.seventh:
        # Jazz charts write susb9 for a chord that has a minor seventh.
        return {MINOR_SEVENTH} if recipe.suspended and FLAT_NINTH in recipe.colours else set()
    written = {colour.number for colour in recipe.colours}
    highest = max({recipe.top, *written})
    return {Interval(number) for number in (9, 11) if number < highest and number not in written}


def _optional_tones(recipe: Recipe, tones: set[Interval]) -> frozenset[Interval]:
    """The tones that the symbol implies without being named for them."""
    optional = {Interval(number) for number in (9, 11) if number < recipe.top}
    if len(tones) > 3:
        optional.add(FIFTH)
    if recipe.top == 11:
        optional.add(MAJOR_THIRD)  # The eleventh clashes with it, and usually displaces it.
    return frozenset(optional & tones - recipe.colours)


def _suffix(recipe: Recipe) -> str:
    if recipe == Recipe(omitted=frozenset({3})):
        return "5"
    head, implied = _head(recipe)
    text = head + "".join(f"sus{tone.number}" for tone in sorted(recipe.suspended))
    colours = sorted(recipe.colours - implied)
    altered = [tone for tone in colours if tone.number == 5 or (tone.alteration and recipe.seventh)]
    alterations = "".join(tone.degree for tone in altered)
    # Straight after the root, a sign would be read as the root's own.
    text += f"({alterations})" if alterations and not text else alterations
    text += "".join(f"add{tone.degree}" for tone in colours if tone not in altered)
    return text + "".join(f"(no{number})" for number in sorted(recipe.omitted))


def _head(recipe: Recipe) -> tuple[str, set[Interval]]:
    """The start of the canonical suffix, and the colours that it already says."""
    third = "m" if recipe.minor else ""
    diminished = recipe.minor and FLAT_FIFTH in recipe.colours
    if recipe.seventh == DIMINISHED_SEVENTH:
        return f"dim{recipe.top}", {FLAT_FIFTH}
    if recipe.seventh == MAJOR_SEVENTH:
        if diminished:
            return f"dimMaj{recipe.top}", {FLAT_FIFTH}
        return f"{'mMaj' if recipe.minor else 'maj'}{recipe.top}", set()
    if recipe.seventh:
        return f"{third}{recipe.top}", set()
    if SIXTH in recipe.colours:
        return third + ("6/9" if NINTH in recipe.colours else "6"), {SIXTH, NINTH}
    if diminished:
        return "dim", {FLAT_FIFTH}
    if SHARP_FIFTH in recipe.colours and not (recipe.minor or recipe.suspended):
        return "aug", {SHARP_FIFTH}
    return third, set()
