"""Says and reports what happens in WordScout Wiz."""

from collections.abc import Callable, Iterable, Mapping, Set
from functools import partial
from typing import assert_never

from voice._host import wording as common
from voice._host.phrase import Hand, Tiles, counted, listed
from voice._host.stage import Stage
from voice._host.wiz import wording
from voice._language.text import printable
from voice._rules.wiz import events
from voice._rules.wiz.events import Reason
from voice._rules.wiz.judging import after
from voice._rules.wiz.state import Game

_LONGEST_ECHO = 40
_ABOUT_THE_HAND = (Reason.MISSING_CARD, Reason.CARD_IN_BOTH, Reason.NOT_HELD)


class Commentary:
    def __init__(self, stage: Stage, rude: Set[str]) -> None:
        self._stage = stage
        self._rude = rude

    def echo(self, words: Iterable[str]) -> str:
        """Voices spell out a word that is all in capitals."""
        polite = (
            wording.A_RUDE_WORD if word in self._rude else printable(word)[:_LONGEST_ECHO]
            for word in map(str.lower, words)
        )
        return listed(polite)

    def letters(self, letters: str) -> Tiles:
        """Everything hangs on these, and B, D and E sound alike."""
        return Tiles(letters, phonetic=not self._stage.settings.brief)

    def hand(self, cards: str, phonetic: bool = False) -> Hand:
        return Hand(cards, phonetic or self._stage.settings.phonetic)

    def read_turn(self, game: Game, player: str, phonetic: bool = False) -> None:
        view = game.view(player)
        cards = after(view, view.held).hand
        if view.held:
            phrase = wording.SECOND_WORD if cards else wording.NO_SECOND_WORD
        else:
            phrase = wording.TURN if cards else wording.TURN_WITH_NO_CARDS
        if cards and player in self._stage.on_phones:
            phrase = wording.TURN_ON_A_PHONE
        hand = self.hand(cards, phonetic)
        self._stage.say(phrase, player=player, letters=self.letters(view.letters), hand=hand)

    def read_hand(self, game: Game, player: str, phonetic: bool = False) -> None:
        cards = game.view(player).hand
        phrase = wording.HAND if cards else wording.NO_HAND
        self._stage.confide(player, phrase, player=player, hand=self.hand(cards, phonetic))

    def standings(self, game: Game) -> None:
        if game.round:
            cards = {player: len(won) for player, won in game.round.scored.items()}
            self._stage.say(wording.CARDS_WON, standings=_ranked(cards))
        if game.wins:
            self._stage.say(wording.ROUNDS_WON, standings=_ranked(game.standings))

    def tell(self, event: events.Event, game: Game) -> None:
        """`game` is the state after the move. Turns are read later, once the host is free."""
        stage = self._stage
        match event:
            case events.Refused(player, fault):
                self._refused(player, fault, game)
            case events.Dealt(number):
                stage.report("deal", round=number)
                stage.say(wording.ROUND, number=number)
            case events.NameLetter(player):
                stage.report("pick", player=player)
            case events.Turn(player, hand, letters):
                stage.report("turn", player=player, hand=hand, stock=letters)
            case events.TimerStarted(seconds):
                stage.timer_started(seconds)
            case events.PileEmptied() | events.AllDrew():
                emptied = isinstance(event, events.PileEmptied)
                stage.say(wording.PILE_EMPTIED if emptied else wording.ALL_DREW)
            case events.SetAside(letters):
                stage.report("set_aside", stock=letters)
                stage.say(wording.SET_ASIDE, letters=Tiles(letters))
            case events.RoundOver():
                self._round_over(event, game)
            case events.GameOver(winner):
                stage.report("game_over", winner=winner)
                phrase = wording.COMPUTER_WINS if winner in game.computers else common.WINS
                stage.say(phrase, player=winner)
            case _:
                self._moved(event, game)

    def _moved(self, move: events.Move, game: Game) -> None:
        stage, player = self._stage, move.player
        computer = player in game.computers
        match move:
            case events.Named(letter=letter):
                stage.report("letter", player=player, letter=letter)
                stage.say(wording.NAMED, player=player, letters=Tiles(letter))
            case events.Held(word=word):
                stage.report("held", player=player, text=word.lower())
                stage.say(wording.HELD, word=self.echo([word]).capitalize())
            case events.Scored():
                self._scored(move, game)
            case events.Passed():
                stage.report("pass", player=player)
                if not (computer and game.rules.race):
                    named = computer or game.rules.race
                    stage.say(wording.PLAYER_PASSED if named else wording.PASSED, player=player)
            case events.Exchanged(cards=letters):
                stage.report("exchange", player=player, cards=letters)
                unseen = computer or player in stage.on_phones
                phrase = wording.COMPUTER_EXCHANGED if unseen else wording.EXCHANGED
                stage.say(phrase, player=player, letters=Tiles(letters))
            case events.Drew(cards=letters):
                stage.report("draw", player=player, cards=letters)
            case _:
                assert_never(move)

    def _scored(self, scored: events.Scored, game: Game) -> None:
        stage, player, said = self._stage, scored.player, self.echo(scored.words)
        for word in scored.words:
            stage.report("word", player=player, text=word.lower())
        if player in game.computers:
            stage.say(wording.COMPUTER_SCORED, player=player, words=said, cards=scored.cards)
        elif game.rules.race:
            stage.say(wording.RACE_WON, player=player, words=said, cards=scored.cards)
        else:
            stage.say(wording.SCORED, words=said.capitalize(), cards=scored.cards)
        if scored.total > scored.cards and game.round:
            stage.say(wording.TOTAL, total=scored.total)

    def _refused(self, player: str, fault: events.Fault, game: Game) -> None:
        stage, rules = self._stage, game.rules
        stage.report("refused", player=player, text=fault.word.lower(), reason=fault.reason)
        phrase = wording.REFUSALS[fault.reason]
        if fault.reason is Reason.MISSING_CARD and not fault.number:
            phrase = wording.NO_SUCH_CARD
        elif fault.reason is Reason.NOT_IN_CATEGORY and not rules.category:
            phrase = wording.NOT_A_PART_OF_SPEECH
        elif fault.reason is Reason.NOT_HELD and fault.number:
            phrase = wording.TOO_FEW_TO_SWAP
        say: Callable[..., None] = stage.say
        if fault.reason in _ABOUT_THE_HAND and player in stage.on_phones:
            stage.say(wording.SEE_YOUR_PHONE, player=player)
            say = partial(stage.confide, player)
        say(
            phrase,
            player=player,
            word=self.echo([fault.word]).capitalize(),
            letters=Tiles(fault.letters),
            cards=Hand(fault.letters * fault.number),
            one="one " if fault.number == 1 else "",
            number=fault.number,
            category=rules.category or rules.part_of_speech or "",
        )
        if fault.reason in (Reason.UNKNOWN_WORD, Reason.NOT_IN_CATEGORY):
            stage.say(wording.HOW_TO_VOTE)

    def _round_over(self, over: events.RoundOver, game: Game) -> None:
        stage, winners = self._stage, over.winners
        winner = winners[0] if winners else None
        stage.report(
            "round_over",
            winner=winner,
            standings=game.standings,
            winners=list(winners),
            cards=over.cards,
        )
        if winner is None:
            stage.say(wording.ROUND_BLANK)
            return
        phrase = wording.TIE_BROKEN if over.tie_break else wording.ROUND_WON
        stage.say(
            wording.ROUND_SHARED if len(winners) > 1 else phrase,
            player=winner,
            players=listed(winners),
            cards=counted(over.cards[winner], "card"),
            letters=Tiles(over.tie_break),
        )
        if not game.winner:
            self.standings(game)


def _ranked(scores: Mapping[str, int]) -> str:
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    return ", ".join(f"{player} {scores[player]}" for player in ranked)
