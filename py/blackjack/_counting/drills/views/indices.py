"""The Count plays drill, and the ranked list of the plays, as HTML."""

from htpy import Element, Node, b, div, h3, label, p, small, span, td, th, tr

from blackjack._core.coach.count_words import below_index, count_text, play_name, play_rule
from blackjack._core.coach.figures import plural, signed
from blackjack._core.coach.words import capitalised
from blackjack._core.counting.counted_game import RankedPlay
from blackjack._core.counting.plays import InsurancePlay, Play
from blackjack._core.rules.ruleset import has_surrender
from blackjack._counting.drills.screen import TYPE_PLAYS, IndexScreen
from blackjack._counting.drills.views import counting
from blackjack._counting.plan.views.form import ROUNDING
from blackjack._play.intents import INSURE, NO_INSURANCE
from blackjack._play.views.explanation import value_bars
from blackjack._play.views.figures import figures_toggle
from blackjack._shell.fields import complaint, text_field
from blackjack._shell.html import key_cap, shortcut
from blackjack._study.drills.views.results import MISSED_BEFORE, results_box
from blackjack._study.links import INDEX_DRILL_ADDRESS, RANKED_PLAYS_ADDRESS
from blackjack._study.quiz import Quiz, Reason
from blackjack._study.views import quiz as quiz_view
from blackjack._study.views.parts import box, fine_print, intro, link, tally_table

_MORE_SHOWN = 6
"""How many plays the list shows beyond those that the player learns."""
_ALL_RULES = div(".buttons")[link("See all the rules", RANKED_PLAYS_ADDRESS)]


def speech(screen: IndexScreen) -> str:
    quiz, play = screen.quiz, screen.play
    if not (quiz and play):
        return ""
    if screen.is_judged:
        return " ".join((_headline(screen, quiz, play), *_lesson(screen, quiz, play)))
    return "Insurance?" if isinstance(play, InsurancePlay) else quiz_view.quiz_speech(quiz)


def drill(screen: IndexScreen) -> Node:
    quiz, play = screen.quiz, screen.play
    if screen.has_no_plays:
        return [intro("You have no count plays.", "Choose how many to learn."), _ALL_RULES]
    if not (quiz and play):
        return intro("Dealing on, until the count matters…")
    layout, position = quiz.question.layout, quiz.question.position
    is_repeat = quiz.question.reason is Reason.MISSED_IN_DRILL
    about = MISSED_BEFORE if is_repeat else "Does the count change the play?"
    rule = _lesson(screen, quiz, play)[0] if screen.is_judged else None
    is_insurance = isinstance(play, InsurancePlay)
    return [
        quiz_view.lead(_headline(screen, quiz, play), f"{screen.game.name}. {about}", rule),
        quiz_view.side_by_side(
            [
                quiz_view.card_strip(layout, position.rules),
                quiz_view.count_line(position, screen.system),
                _insurance_buttons(screen, quiz, play)
                if is_insurance
                else quiz_view.move_buttons(quiz),
                quiz_view.next_row(screen.results.score, "Next hand", live=screen.is_judged),
            ],
            [
                _feedback(screen, quiz, play),
                counting.caveat(screen.game),
                _ALL_RULES,
                results_box(screen.results),
            ],
        ),
    ]


def _is_reached(screen: IndexScreen, quiz: Quiz, play: Play) -> bool:
    return screen.count_in(quiz).reaches(play.at)


def _headline(screen: IndexScreen, quiz: Quiz, play: Play) -> str:
    if not isinstance(play, InsurancePlay):
        return quiz_view.quiz_headline(quiz)
    if screen.insured is None:
        return "Insurance?"
    takes = _is_reached(screen, quiz, play)
    right = "take it" if takes else "decline"
    return f"Right: {right}." if screen.insured == takes else f"No: the count says {right}."


def _insurance_buttons(screen: IndexScreen, quiz: Quiz, play: Play) -> Element:
    def choice(name: str, key: str, *, takes: bool) -> Element:
        is_right = screen.is_judged and takes == _is_reached(screen, quiz, play)
        style, intent = (
            {"given": screen.insured is takes, "right": is_right},
            INSURE if takes else NO_INSURANCE,
        )
        return shortcut([name, key_cap(key)], intent, key, style, live=not screen.is_judged)

    buttons = [choice("Insure", "I", takes=True), choice("No thanks", "X", takes=False)]
    return div(".answers", role="group", aria_label="Your answer")[buttons]


def _lesson(screen: IndexScreen, quiz: Quiz, play: Play) -> tuple[str, str]:
    count = count_text(screen.count_in(quiz))
    says = quiz.count_move or ("take it" if _is_reached(screen, quiz, play) else "decline")
    return f"The rule: {play_rule(play)}.", f"At {count}, that says {says}."


def _feedback(screen: IndexScreen, quiz: Quiz, play: Play) -> Node:
    """The exact values come with no verdict, since the answer is not judged by them."""
    if not screen.is_judged:
        return quiz_view.feedback(quiz)
    rule, applied = _lesson(screen, quiz, play)
    words: list[Node] = [div(".heading")[p(".maxim")[rule]], p(".why")[applied]]
    if analysis := quiz.analysis:
        figures = [
            h3(".values-title")["Average result with the cards left, in bets"],
            value_bars(analysis, None, quiz.answer),
            quiz.count_move is not analysis.best
            and fine_print(
                f"Someone who knew every card left would {analysis.best}. "
                "The count can’t show that, so your answer is marked by the rule."
            ),
        ]
        toggles = (div(".toggles")[figures_toggle(is_open=one)] for one in (True, False))
        words += [quiz_view.with_figures(*toggles), quiz_view.with_figures(figures)]
    return quiz_view.answer_box(div(".say")[words])


def ranked_list(screen: IndexScreen) -> Node:
    system, (name, setup) = screen.system, screen.game
    lead = intro(
        "When the count changes the play.", f"{name}, by the {system.count_name} of {system.name}."
    )
    if (ranked := screen.ranked) is None:
        return [lead, p["Working them out…"]]

    def row(place: int, one: RankedPlay) -> Element:
        play, worth = one
        return tr(class_={"unlearnt": place >= screen.number})[
            th(scope="row")[
                capitalised(play_name(play)),
                place >= screen.number and span(".sr-only")[" (not one of yours)"],
                " ",
                small[f"Below that, {below_index(play)}"],
            ],
            td[b[signed(play.at)]],
            td[f"{100 * worth:.{2 if screen.is_by_plan else 3}f}"],
        ]

    unit = "chips, with your ramp" if screen.is_by_plan else "minimum bets, with a usual ramp"
    rows = (row(*one) for one in enumerate(ranked[: screen.number + _MORE_SHOWN]))
    return [
        lead,
        box(
            "Rules to carry",
            counting.caveat(screen.game),
            _number_field(screen, ranked),
            tally_table(("From", "Worth"), rows),
            fine_print(f"The worth is for 100 rounds, in {unit}."),
            system.is_balanced and fine_print(ROUNDING),
            has_surrender(setup.rules)
            and fine_print(
                "Ask first whether to surrender. The other plays are for hands that you keep."
            ),
            setup.rules.charlie
            and fine_print("They are for two cards. Nearer a Charlie, hit more."),
            div(".buttons")[link("Practise them", INDEX_DRILL_ADDRESS, "primary")],
            style="narrow",
        ),
    ]


def _number_field(screen: IndexScreen, ranked: list[RankedPlay]) -> Node:
    key, title = TYPE_PLAYS.name, "How many to learn"
    typed = {key: screen.typed} if screen.typed else {}
    field = text_field(key, str(screen.number), title, typed, inputmode="numeric")
    own, whole = (
        sum(max(one.worth, 0) for one in some) for some in (ranked[: screen.number], ranked)
    )
    share = (
        f"They give {own / whole:.0%} of the worth of all {plural(len(ranked), 'play')}."
        if whole
        else ""
    )
    return div(".number-field")[label[span[title], field], complaint(key, typed), fine_print(share)]
