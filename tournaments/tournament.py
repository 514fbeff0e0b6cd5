"""A tournament at one moment, and what each change does to it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from i18n import tr, trn
from tournaments.changes import (
    Annulled,
    Arrived,
    Called,
    Change,
    FinalAgreed,
    FinalDeclined,
    Finished,
    Forfeited,
    GamePlayed,
    Withdrew,
)
from tournaments.draw import Draw, Format, Terms, TournamentError, most_swiss_rounds, usual_rounds
from tournaments.fixtures import Fixture, Side
from tournaments.formats import knockout
from tournaments.redrawing import after_arrival, redrawn, reinstated, still_apart, with_a_final
from tournaments.standings import Standings, level_at_the_top, standings_of


@dataclass(frozen=True)
class Tournament(Draw):
    """It never changes: `after` gives the next one. To see what a change would do, keep the old one."""

    crowned: tuple[Side, ...] = ()
    """The winners that were stored when it ended. They stand, under any later rules, until it is changed."""

    @classmethod
    def drawn(cls, terms: Terms, sides: Sequence[Side], lot: int | None = None) -> Tournament:
        """A new tournament. With a lot the seeds are drawn by it, and without one they are as given."""
        if len(set(sides)) < len(sides) or (len(sides) < 2 and terms.format is not Format.SEASON):
            raise TournamentError(
                tr("That is not possible: a tournament needs at least two players or teams, each with its own name.")
            )
        if terms.format is Format.SWISS and (terms.rounds or 0) > (most := most_swiss_rounds(len(sides))):
            raise TournamentError(
                trn(
                    "With {sides} taking part, a Swiss takes at most {count} round. For more, play a round robin.",
                    "With {sides} taking part, a Swiss takes at most {count} rounds. For more, play a round robin.",
                    most,
                    sides=len(sides),
                )
            )
        usual = usual_rounds(terms.format, len(sides))
        seeds = sides if lot is None else Random(lot).sample(sides, len(sides))
        return redrawn(cls(replace(terms, rounds=usual and (terms.rounds or usual)), tuple(seeds), lot or 0), True)

    def after(self, change: Change) -> Tournament:
        changed = self._after(change)
        if self.final_declined and set(level_at_the_top(changed)) != set(level_at_the_top(self)):
            changed = replace(changed, final_declined=False)  # It was declined for another tie.
        return self if changed == self else replace(changed, crowned=())

    def fixture(self, fixture_id: int) -> Fixture:
        for fixture in self.fixtures:
            if fixture.id == fixture_id:
                return fixture
        raise TournamentError(tr("That is not possible: that game is no longer in the schedule."))

    def fixture_of(self, game_id: str) -> Fixture | None:
        return next((each for each in self.fixtures if any(game.id == game_id for game in each.games)), None)

    def pairing(self, fixture_id: int) -> Fixture:
        """A fixture, even if it has been dropped from the draw."""
        return next((each for each in self.redrawn_pairings if each.id == fixture_id), None) or self.fixture(fixture_id)

    @property
    def redrawn_pairings(self) -> list[Fixture]:
        """The dropped pairings that can still be given a result."""
        return [fixture for fixture in self.dropped if set(fixture.sides) <= set(self.sides)]

    @property
    def is_over(self) -> bool:
        is_played_out = bool(self.scheduled) and all(fixture.is_settled for fixture in self.scheduled)
        return (self.stopped or is_played_out) and self.open_final is None

    @property
    def due(self) -> list[Fixture]:
        """The fixtures that have their sides and still need a game."""
        if final := self.open_final:
            return [final]
        return [fixture for fixture in self.scheduled if not (self.stopped or fixture.is_settled or fixture.awaited)]

    @property
    def playable(self) -> list[Fixture]:
        """The fixtures that could begin now, since none of their sides is at a table."""
        busy = {side for fixture in self.fixtures if fixture.table for side in fixture.playing}
        return [fixture for fixture in self.due if busy.isdisjoint(fixture.playing) and not fixture.table]

    @property
    def ready(self) -> list[Fixture]:
        """Who plays next: as many fixtures as can be played at once, the most due first."""
        ready: list[Fixture] = []
        called: set[Side] = set()
        # A series goes on while its players are seated, and the final comes last.
        for fixture in sorted(
            self.playable, key=lambda each: (not each.games, each.round, not self.is_for_third(each))
        ):
            if called.isdisjoint(fixture.playing):
                ready.append(fixture)
                called.update(fixture.playing)
        return ready

    def is_for_third(self, fixture: Fixture) -> bool:
        return self.terms.format is Format.KNOCKOUT and knockout.is_for_third_place(fixture, len(self.sides))

    @cached_property
    def standings(self) -> Standings:
        return standings_of(self, self.crowned) if self.is_crowned_by_earlier_rules else self._by_the_rules

    @property
    def is_crowned_by_earlier_rules(self) -> bool:
        return bool(self.crowned) and set(self.crowned) != set(self._by_the_rules.leaders)

    @cached_property
    def _by_the_rules(self) -> Standings:
        return standings_of(self)

    @property
    def winners(self) -> tuple[Side, ...]:
        return (self.crowned or self.standings.leaders) if self.is_over else ()

    @property
    def finalists(self) -> tuple[Side, ...]:
        return self.finalists_among(level_at_the_top(self))

    def finalists_among(self, level: tuple[Side, ...]) -> tuple[Side, ...]:
        """Those who could agree to a final: they have ended level on points, and are all still there."""
        if final := self.final:
            return final.playing if self.final_declined and not final.is_settled else ()
        return level if self.left.isdisjoint(level) else ()

    def with_level(self, level: Sequence[Side]) -> Tournament:
        """A season, once its games have told who has ended level: a final between any others is set aside."""
        return replace(self, fixtures=tuple(still_apart(self.fixtures, level, 0)))

    def renamed(self, old: Side, new: Side) -> Tournament:
        def names(sides: Sequence[Side] | frozenset[Side]) -> tuple[Side, ...]:
            return tuple(new if side == old else side for side in sides)

        return replace(
            self,
            sides=names(self.sides),
            left=frozenset(names(self.left)),
            late=frozenset(names(self.late)),
            crowned=names(self.crowned),
            fixtures=tuple(fixture.renamed(old, new) for fixture in self.fixtures),
            dropped=tuple(fixture.renamed(old, new) for fixture in self.dropped),
        )

    def _after(self, change: Change) -> Tournament:
        match change:
            case Arrived(side):
                return self._join(side)
            case Withdrew(side):
                return self._leave(side)
            case Called(fixture, table):
                return self._call(self.fixture(fixture), table)
            case GamePlayed():
                return self._enter(change)
            case Annulled(game_id):
                return self._annul(game_id)
            case Forfeited(fixture, sides):
                return self._forfeit(self.fixture(fixture), sides)
            case FinalAgreed(level):
                return self._agree_to_a_final(level or level_at_the_top(self))
            case FinalDeclined():
                self._check_nobody_is_playing()
                return replace(self, final_declined=True)
            case Finished(finished):
                return self._finish() if finished else self._with_finals_checked(stopped=False, final_declined=False)

    def _finish(self) -> Tournament:
        """To finish while a final is due is to do without it."""
        self._check_nobody_is_playing()
        return self._with_finals_checked(stopped=True, final_declined=self.final_declined or bool(self.open_final))

    def _with_finals_checked(self, stopped: bool, final_declined: bool) -> Tournament:
        changed = replace(self, stopped=stopped, final_declined=final_declined)
        return redrawn(changed) if any(fixture.breaks_tie for fixture in self.fixtures) else changed

    def _check_nobody_is_playing(self) -> None:
        if any(fixture.table for fixture in self.fixtures):
            raise TournamentError(
                tr("That is not possible: a game is still being played, so finish it or end it first.")
            )

    def _join(self, side: Side) -> Tournament:
        if side in self.present:
            raise TournamentError(tr("That is not possible: {side} is playing already.", side=side))
        joined = replace(self, left=self.left - {side})
        if side not in self.sides:
            joined = replace(joined, sides=(*self.sides, side), late=self.late | {side})
        joined = after_arrival(joined, side)
        if {each.id for each in self.scheduled if each.is_played} - {each.id for each in joined.scheduled}:
            raise TournamentError(tr("That is not possible: the knockout has begun, and has no bye left to give up."))
        return joined

    def _leave(self, side: Side) -> Tournament:
        """Until the first game, it is as if they had never entered."""
        if side not in self.present:
            raise TournamentError(tr("That is not possible: {side} is not playing.", side=side))
        if self.terms.format is Format.SEASON or any(fixture.has_begun for fixture in self.fixtures):
            return redrawn(replace(self, left=self.left | {side}))
        if len(self.present) <= 2:
            raise TournamentError(tr("That is not possible: a tournament needs at least two players or teams."))
        others = tuple(other for other in self.sides if other != side)
        return redrawn(replace(self, sides=others, late=self.late - {side}), afresh=True)

    def _call(self, fixture: Fixture, table: str | None) -> Tournament:
        """Whichever game was at that table before has been given up."""
        displaced = [each for each in self.fixtures if table and each.table == table and each.id != fixture.id]
        called = self._with(replace(fixture, table=table))
        return called._call(displaced[0], None) if displaced else called

    def _enter(self, played: GamePlayed) -> Tournament:
        fixture, game = self.pairing(played.fixture), played.game
        games = {each.id: each for each in fixture.games}
        earlier = games.get(game.id)
        if earlier and earlier.sides != game.sides:
            raise _needs_scores(sorted(earlier.sides))
        if not (earlier or played.at_table):
            self.check_takes_a_game(fixture, game.sides)
        games[game.id] = replace(game, began=earlier.began) if earlier else game
        entered = replace(fixture, table=fixture.table if earlier else None).with_games(games.values())
        if fixture in self.dropped:
            return reinstated(self, entered)
        has_changed = fixture.is_settled != entered.is_settled or fixture.result.merits != entered.result.merits
        return self._with(entered, afresh=earlier is not None and has_changed and not played.at_table)

    def check_takes_a_game(self, fixture: Fixture, sides: frozenset[Side]) -> None:
        """A walkover does too, from somebody who played it and then left."""
        might_play = fixture.rejoined_by(*sides)
        is_too_late = self.stopped and not fixture.breaks_tie
        if not fixture.table and (might_play.is_settled or fixture.awaited or is_too_late):
            raise TournamentError(tr("That is not possible: no game is due there."))
        if sides != set(might_play.playing):
            raise _needs_scores(might_play.playing)

    def _annul(self, game_id: str) -> Tournament:
        if fixture := self.fixture_of(game_id):
            return self._with(fixture.with_games(game for game in fixture.games if game.id != game_id))
        return self

    def _forfeit(self, fixture: Fixture, sides: frozenset[Side]) -> Tournament:
        if fixture.table:
            raise TournamentError(
                tr("That is not possible: that game is being played, so end it or give it up at its table first.")
            )
        if fixture.awaited or not sides < set(fixture.sides):
            raise TournamentError(
                tr("That is not possible: only a side in that game can forfeit it, and not every one of them.")
            )
        changed = replace(fixture, forfeited=sides, absent=fixture.absent & sides, cut_short=False)
        return self._with(changed.with_games(changed.games), afresh=fixture.is_settled)

    def _agree_to_a_final(self, level: tuple[Side, ...]) -> Tournament:
        if not self.finalists_among(level):
            raise TournamentError(tr("That is not possible: a final is for those who have ended level on points."))
        return replace(self if self.final else with_a_final(self, level), final_declined=False)

    def _with(self, changed: Fixture, afresh: bool = False) -> Tournament:
        """Even `afresh`, a round is drawn again only if it rests on what has changed."""
        fixtures = tuple(changed if fixture.id == changed.id else fixture for fixture in self.fixtures)
        is_built_on = self.terms.rounds and changed.round < self.latest_round and not changed.set_aside
        afresh = afresh and bool(is_built_on) and (self.terms.format is Format.SWISS or not changed.is_settled)
        return self if fixtures == self.fixtures else redrawn(replace(self, fixtures=fixtures), afresh)


def _needs_scores(sides: Sequence[Side]) -> TournamentError:
    return TournamentError(
        tr("That is not possible: that game needs a score for each of {sides}.", sides=", ".join(sides))
    )
