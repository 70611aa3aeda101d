"""Turns attempts into guesses, asking who spoke or what was said where it must (M18, M22, M24)."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from voice._host.attribution import Attribution
from voice._host.dialogue import Cue, Question
from voice._messages import events
from voice._messages.lines import Tiles
from voice._messages.listening import Attempt, Heard, Match, Naming
from voice._rules.mystify import guessing
from voice._rules.mystify.events import Shouted, Step
from voice._rules.mystify.state import Claim

if TYPE_CHECKING:
    from voice._host.mystify.rounds import ScrambleGame

_MOST_FOR_NAMELESS_SPEECH = 6
_MOST_LAPSES = 2
_MOST_QUESTIONS = 6
_SECOND_TRY_SECONDS = 6.0


class Claims(Attribution):
    """Holds the guesses of one round."""

    def __init__(self, game: ScrambleGame) -> None:
        super().__init__(game.host)
        self._game = game
        self._opened = game.host.now
        self._questions = 0
        self._lapses = 0
        self._claimed_in: Heard | None = None

    @property
    def unowned(self) -> bool:
        return self._game.in_round and self._game.round.wants_owner

    def attempt(self, attempt: Attempt, heard: Heard) -> bool:
        """Returns False if the attempt is ignored."""
        game, current = self._game.state, self._game.round
        if heard.began < self._opened:  # it was meant for the round before
            return False
        if current.solved:
            return self._after_solving(attempt, heard)
        if heard.typed and self._game.refuses_typed(attempt):
            self._refuse(attempt, heard)
            return True
        player = self.speaker(attempt.player, heard.began)
        if attempt.player in (None, self._lone_name):
            self.forget_name()
        sure = attempt.match is Match.YES or (attempt.match is Match.NO and not heard.overlapped)
        claim = Claim(heard.began, attempt.text, player, sure)
        first = next(iter(current.claims), None)
        # An assistant may give two utterances one time, but one utterance is a single try.
        is_later = first and first.began <= heard.began and heard is not self._claimed_in
        if first and is_later and _is_second_try(claim, first, heard):
            if sure:
                self.step(
                    guessing.amend(game, replace(claim, player=player or first.player)), heard
                )
            else:
                self._lapse(heard)
        elif heard.typed or self._worth_taking(claim, attempt.match):
            self._claimed_in = heard
            self.step(guessing.guess(game, claim), heard)
        else:
            return False
        return True

    def take_name(self, naming: Naming, heard: Heard) -> bool:
        first = next(iter(self._game.round.claims), None)
        if self.unowned or first is None or first.player or not naming.names:
            return super().take_name(naming, heard)
        self.step(guessing.amend(self._game.state, replace(first, player=naming.names[0])), heard)
        return True

    def ask(self) -> None:
        """Asks for an owner, or for an unsure guess again in words that give no answer away."""
        host, claims = self._host, self._game.round.claims
        if not claims:
            self.ask_who()
            return
        self._questions += 1
        host.dialogue.ask(
            Question(
                host.line("who.once-more" if claims[0].player else "who.once-more-with-name"),
                default=self._lapse,
                seconds=_SECOND_TRY_SECONDS,
                expects=None,
                event=events.AskAgain("guess", claims[0].player),
            )
        )

    def stop_waiting(self) -> None:
        """Judges what waits behind an unsure guess, before a change that could lose it."""
        if self._game.in_round:
            self.step(guessing.stop_waiting(self._game.state))

    def step(self, step: Step, heard: Heard | None = None) -> None:
        """Plays a step. `heard` is what caused it, or None after silence."""
        game, dialogue = self._game, self._host.dialogue
        before = game.round.awaited
        if heard:
            game.last_typed = heard.typed
            if not heard.typed and step[0] is not game.state:
                dialogue.follow(Cue.GUESS)
        game.play(step)
        current = game.state.round
        if heard and (
            current is None or current.awaited != before or (step[1] and not heard.phone)
        ):
            dialogue.follow(Cue.SETTLED)
            if current and current.awaited:
                game.hold()
        shouts = [event for event in step[1] if isinstance(event, Shouted)]
        self._just_judged = bool(
            shouts and self.unowned and (shouts[-1].correct or len(game.round.nameless) == 1)
        )

    def _refuse(self, attempt: Attempt, heard: Heard) -> None:
        host, letters = self._host, Tiles(self._game.round.scramble)
        host.emit(events.Refused(attempt.player, "not-the-tiles"))
        say = partial(host.whisper, heard.phone) if heard.phone else host.say
        say("refused.not-the-tiles", tiles=letters)

    def _after_solving(self, attempt: Attempt, heard: Heard) -> bool:
        """The answer is out, so only a name matters now. A phone cannot own what was spoken."""
        if heard.phone or attempt.match is Match.NO:
            return False
        if attempt.player:
            self._give_to(attempt.player, heard)
        elif attempt.match is Match.UNSURE:
            return False
        elif self._host.speech.idle:  # or else it is a second shout, which shares the question
            self.ask_who(for_name=True)
        return True

    def _awaited(self) -> tuple[events.AskWho, str, bool]:
        current = self._game.round
        text = current.entry.answer if current.solved else current.nameless[0]
        said = text if current.solved else self._game.commentary.echo(text)
        return events.AskWhoGuessed("player", text, current.solved), said, current.solved

    def _give_to(self, player: str, heard: Heard) -> None:
        self.step(guessing.own(self._game.state, player), heard)

    def _leave_unowned(self) -> None:
        self.step(guessing.leave_unowned(self._game.state))

    def _lapse(self, heard: Heard | None = None) -> None:
        self._lapses += 1
        if self._game.in_round and self._game.round.claims:
            self.step(guessing.lapse(self._game.state), heard)

    def _worth_taking(self, claim: Claim, match: Match) -> bool:
        current = self._game.round
        nameless = claim.player is None and len(current.solvers) > 1
        if nameless and len(self._game.state.players) > _MOST_FOR_NAMELESS_SPEECH:
            return match is Match.YES
        asked_enough = self._lapses >= _MOST_LAPSES or self._questions >= _MOST_QUESTIONS
        return claim.sure or not (asked_enough or (nameless and current.names_first))


def _is_second_try(claim: Claim, waiting: Claim, heard: Heard) -> bool:
    if waiting.player is None:
        return not heard.phone
    return claim.player in (None, waiting.player)
