"""The regulars' records: what goes into them, and what is said of them.

They are stored by name, since that is all that anyone brings back tomorrow. This run's entries are
kept by id as well, so that they follow a player who is named late, or was named wrongly.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from voice._host import people
from voice._host.actions import Actions, Who, the_host
from voice._host.settings import LEVELS, REGULARS
from voice._host.table import Player, Presence, are_names
from voice._language.text import name_key
from voice._messages.listening import Cost, Request, Slot
from voice._rules import record_changes as changes
from voice._rules.record_changes import Change, Entry
from voice._rules.records import Record, WordRecord

if TYPE_CHECKING:
    from voice._host.host import Host

StoredRecords = Callable[[], Mapping[str, Record]]
ACTIONS = Actions(the_host)
_MOST_IN_A_HOUSEHOLD = 12


@dataclass(frozen=True)
class _Entered:
    id: str
    entry: Entry
    undoing: Entry


class RecordBook:
    def __init__(self, host: Host, stored: StoredRecords) -> None:
        self._host = host
        self._stored = stored  # is called at every look, since another running copy may write
        self._changes: list[Change] = []
        self._entered: list[_Entered] = []
        self._last_result = 0  # the place of the first entry that an undo would take back

    def of(self, name: str) -> Record:
        return changes.changed(self._stored(), self._changes).get(name_key(name), Record())

    def take_changes(self) -> tuple[Change, ...]:
        taken, self._changes = tuple(self._changes), []
        return taken

    def introduce_household(self) -> None:
        """Lets the regulars, and those who last played the puzzle, be named without a seat."""
        host, stored = self._host, self._stored()
        keys = sorted(stored, key=lambda key: max(stored[key].dailies, default=date.min))
        names = {key: key.capitalize() for key in keys[-_MOST_IN_A_HOUSEHOLD:]}
        names |= {name_key(name): name for name in host.settings[REGULARS]}
        usable = (name for name in names.values() if are_names([name]))
        host.table.all = tuple(Player(name, name, presence=Presence.GONE) for name in usable)

    def next_result(self) -> None:
        """Marks the start of what one round, or the last move of a game, enters."""
        self._last_result = len(self._entered)

    def take_back(self) -> None:
        while len(self._entered) > self._last_result:
            entered = self._entered.pop()
            self._write(self._host.table[entered.id], entered.undoing)

    def win(self, side: str, game: str) -> None:
        table = self._host.table
        for winner in (each for each in table.seated if side in (each.id, each.team)):
            self._enter(winner.id, changes.Won("", game), changes.WinTakenBack("", game))

    def wins_this_run(self, id: str) -> int:
        return sum(each.id == id and isinstance(each.entry, changes.Won) for each in self._entered)

    def form(self, id: str) -> int:
        """A player with no record keeps their form for this run."""
        entries = (each.entry for each in self._entered[::-1] if each.id == id)
        latest = (each.form for each in entries if isinstance(each, changes.FormChanged))
        return next(latest, self.of(self._host.table.name(id)).form)

    def set_form(self, id: str, form: int, before: int) -> None:
        self._enter(id, changes.FormChanged("", form), changes.FormChanged("", before))

    def spelled(self, id: str, word: str, result: WordRecord) -> None:
        name = self._host.table.name(id)
        undoing = changes.SpellingTakenBack("", word, self.of(name).words.get(word))
        self._enter(id, changes.Spelled("", name, word, result), undoing)

    def words_to_learn(self, id: str) -> list[str]:
        """A team, or a pupil with no name, has no record but this run's entries."""
        stored = (
            self.of(self._host.table.name(id)).words if self._host.table[id].is_remembered else {}
        )
        entries = (each.entry for each in self._entered if each.id == id)
        now = (
            each.word for each in entries if isinstance(each, changes.Spelled) and each.result.wrong
        )
        return [*dict.fromkeys((*now, *(word for word in stored if not stored[word].is_known)))]

    def solve(self, id: str, seconds: int) -> None:
        before = self.of(self._host.table.name(id)).fastest
        self._enter(id, changes.Solved("", seconds), changes.SolveTakenBack("", seconds, before))

    def begin_daily(self, id: str, day: date) -> bool:
        """Returns whether this is the player's first try, which is the one that counts."""
        player = self._host.table[id]
        if counts := player.nameless or self.of(player.name).is_first_try(day):
            self._enter(id, changes.DailyBegun("", day), changes.DailyDropped("", day))
            self.next_result()
        return counts

    def score_daily(self, id: str, day: date, score: int, points: tuple[int, ...]) -> bool:
        """Returns whether it went into a record. It does not if another game finished first."""
        player = self._host.table[id]
        if not player.nameless and self.of(player.name).dailies.get(day) is not None:
            return False
        self._enter(
            id, changes.DailyScored("", day, score, points), changes.DailyTakenBack("", day, score)
        )
        return player.is_remembered

    def renamed(self, before: Player, misheard: bool) -> None:
        """Moves a whole record only to a name that has none: two people's are never merged."""
        host, after = self._host, self._host.table[before.id]
        if before.key == after.key:
            return
        is_known = self.of(after.name) != Record()
        if before.is_remembered and not (misheard or is_known):
            self._changes.append(changes.Renamed(before.key, after.name))
            self._in_settings(before.key, after.name)
            return
        own = [each for each in self._entered if each.id == before.id]
        for entered in reversed(own):
            self._write(before, entered.undoing)
        tried = self.of(after.name).dailies
        for entered in own:
            if getattr(entered.entry, "day", None) in tried:
                entered_at = self._entered.index(entered)
                self._last_result -= entered_at < self._last_result
                del self._entered[entered_at]
            else:
                self._write(after, entered.entry)
        if before.nameless and host.game and host.game.over:
            host.say("records.now-kept", player=after.id)

    def forget(self, id: str) -> None:
        """Drops the player's record, and keeps no new one for the rest of this run."""
        player = self._host.table[id]
        self._host.table.update(id, forgotten=True)
        self._changes.append(changes.Forgotten(player.key))
        self._in_settings(player.key, None)
        self._host.say("forget-me.reply", player=id)

    def greet(self, names: Sequence[str], invite: bool) -> None:
        """Says the best thing known of anyone. With `invite`, a streak to extend comes first."""
        today, say = self._host.today(), self._host.say

        def merit(name: str) -> tuple[int, int, int, bool]:
            record = self.of(name)
            wins = sum(record.wins.values())
            return record.streak(today), wins, record.best_daily or 0, bool(record.fastest)

        if not names:
            return
        name = max(names, key=merit)
        record, (streak, wins, best, _) = self.of(name), merit(name)
        if streak and invite and record.is_first_try(today):
            say("records.puzzle-due", name=name, day=streak + 1)
        elif streak > 1:
            say("records.running", name=name, days=streak)
        elif wins:
            say("records.wins-so-far", name=name, wins=wins)
        elif best:
            say("records.puzzle-best", name=name, score=best)
        elif record.fastest:
            say("records.quickest", name=name, seconds=record.fastest)

    def _enter(self, id: str, entry: Entry, undoing: Entry) -> None:
        self._entered.append(_Entered(id, entry, undoing))
        self._write(self._host.table[id], entry)

    def _write(self, player: Player, entry: Entry) -> None:
        if isinstance(entry, changes.Spelled):
            entry = replace(entry, name=player.name)
        if player.is_remembered:
            self._changes.append(replace(entry, player=player.key))

    def _in_settings(self, key: str, name: str | None) -> None:
        """The store changes its own settings, which may differ from those in force."""
        settings = self._host.settings
        names = (name if name_key(each) == key else each for each in settings[REGULARS])
        levels = {k: level for k, level in settings[LEVELS].items() if k != key}
        if name and key in settings[LEVELS]:
            levels[name_key(name)] = settings[LEVELS][key]
        settings.use(REGULARS, tuple(dict.fromkeys(filter(None, names))))
        settings.use(LEVELS, levels)


def for_whom(host: Host, request: Request, then: Callable[[str], None]) -> None:
    """Calls `then` with someone at the table or, before anyone has a seat, of the household."""
    known = host.table.people or [each for each in host.table.all if each.is_remembered]
    if known:
        people.ask_who(host, request, known, then)
    else:
        host.say("records.nobody-known")


@ACTIONS.add("my-best", Cost.MOMENT, who=Who.ANYONE, menu="ask", topic="games", holds=True)
def my_best(host: Host, request: Request) -> None:
    for_whom(host, request, partial(_tell_best, host))


def _tell_best(host: Host, id: str) -> None:
    record, text, facts = host.records.of(host.table.name(id)), host.text, []
    if streak := record.streak(host.today()):
        facts.append(text("records.streak", days=streak))
    if record.best_daily is not None:
        facts.append(text("records.best-daily", score=record.best_daily))
    for game in host.games:
        if wins := record.wins.get(game.name):
            facts.append(text("records.wins", wins=wins, title=text(f"{game.name}.title")))
    if record.fastest:
        facts.append(text("records.fastest", seconds=record.fastest))
    host.say("my-best.reply" if facts else "my-best.none", player=id, facts=facts)
    if record.dailies and facts and not streak:
        host.say("my-best.no-streak")


@ACTIONS.add("forget-me", Cost.SETTING, Slot.PLAYER, topic="games", holds=True)
def forget_me(host: Host, request: Request) -> None:
    def confirm(id: str) -> None:
        prompt = host.line("forget-me.confirm", player=id)
        host.confirm(prompt, partial(host.records.forget, id), otherwise="forget-me.declined")

    for_whom(host, request, confirm)
