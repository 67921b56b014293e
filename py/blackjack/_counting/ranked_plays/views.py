"""The ranked list of the count plays, as HTML."""

from htpy import Element, Node, b, div, label, p, small, span, td, th, tr

from blackjack._core.coach.count_words import below_index, play_name
from blackjack._core.coach.figures import plural, signed
from blackjack._core.coach.words import capitalised
from blackjack._core.counting.own_indices import OUR_INDICES, PUBLISHED, key_of
from blackjack._core.counting.systems import HI_LO
from blackjack._core.rules.ruleset import has_surrender
from blackjack._counting.drills.views.caveat import caveat
from blackjack._counting.plan.views.form import ROUNDING
from blackjack._counting.plan_game import plays_drill_address
from blackjack._counting.ranked_plays import section
from blackjack._counting.ranked_plays.listing import ListedPlay, Listing
from blackjack._counting.ranked_plays.section import RankedPlaysScreen
from blackjack._shell.fields import complaint, text_field
from blackjack._shell.html import action
from blackjack._study.views.parts import box, fine_print, intro, link, tally_table

_MORE_SHOWN = 6
"""How many plays the list shows beyond those that the player learns."""
_CREDIT = (
    "The Illustrious 18 and the Fab 4 are Don Schlesinger’s, from his book Blackjack Attack. "
    "They are for a shoe whose dealer stands on soft 17."
)


def body(screen: RankedPlaysScreen) -> Node:
    system, (name, setup) = screen.system, screen.game
    lead = intro(
        "When the count changes the play.", f"{name}, by the {system.count_name} of {system.name}."
    )
    if (listing := screen.listing) is None:
        return [lead, p["Working them out…"]]
    last_shown = listing.compared_with + _MORE_SHOWN
    rows = (
        _row(screen, one)
        for place, one in enumerate(listing.plays)
        if screen.is_editing or one.is_learnt or place < last_shown
    )
    return [
        lead,
        box(
            "Rules to carry",
            caveat(screen.game),
            _number_field(screen, listing),
            _whose(screen, listing),
            tally_table(("From", "Worth"), rows),
            fine_print(f"The worth is for 100 rounds, in {_unit(screen)}."),
            (screen.own.is_published or _offers_published(screen)) and fine_print(_CREDIT),
            system.is_balanced and fine_print(ROUNDING),
            has_surrender(setup.rules)
            and fine_print(
                "Ask first whether to surrender. The other plays are for hands that you keep."
            ),
            setup.rules.charlie
            and fine_print("They are for two cards. Nearer a Charlie, hit more."),
            div(".buttons")[link("Practise them", plays_drill_address(screen.game), "primary")],
            style="narrow",
        ),
    ]


def _unit(screen: RankedPlaysScreen) -> str:
    return "chips, with your ramp" if screen.is_by_plan else "minimum bets, with a usual ramp"


def _amount(screen: RankedPlaysScreen, a_round: float) -> str:
    return f"{100 * a_round:z.{2 if screen.is_by_plan else 3}f}".replace("-", "−")


def _row(screen: RankedPlaysScreen, one: ListedPlay) -> Element:
    play, name = one.play, play_name(one.play)
    key, is_moved = section.TYPE_INDEX.key(key_of(play)), play.at != one.our_index
    words, intent = ("Drop", section.DROP) if one.is_learnt else ("Learn", section.LEARN)
    index: Node = b[signed(play.at)]
    if screen.is_editing:
        index = div(".own-index")[
            text_field(key, signed(play.at), f"Index to {name}", screen.fields),
            action(words, intent(key_of(play)), aria_label=f"{words}: {name}"),
        ]
    return tr(class_={"unlearnt": not one.is_learnt})[
        th(scope="row")[
            capitalised(name),
            not one.is_learnt and span(".sr-only")[" (not one of yours)"],
            " ",
            small[f"Below that, {below_index(play)}"],
            is_moved
            and small[f" Ours is {signed(one.our_index)}, worth {_amount(screen, one.our_worth)}"],
            screen.is_editing and complaint(key, screen.fields),
        ],
        td[index],
        td[_amount(screen, one.worth)],
    ]


def _whose(screen: RankedPlaysScreen, listing: Listing) -> Node:
    """Whose indices these are, what that costs, and the ways to change them."""
    own, is_editing = screen.own, screen.is_editing
    return div(".whose-indices")[
        (is_editing or own != OUR_INDICES)
        and p(class_={"own-cost": is_editing}, aria_live="polite")[_cost(screen, listing)],
        div(".buttons")[
            action("Done", section.STOP_EDITING)
            if is_editing
            else action("Change the indices", section.EDIT),
            _offers_published(screen) and action("Illustrious 18 and Fab 4", section.USE_PUBLISHED),
            is_editing and action("Back to ours", section.USE_OURS),
            is_editing and screen.replaced is not None and action("Undo", section.UNDO),
        ],
    ]


def _offers_published(screen: RankedPlaysScreen) -> bool:
    return screen.is_editing and screen.system == HI_LO


def _left_out(screen: RankedPlaysScreen, listing: Listing) -> str:
    here = sum(key_of(one.play) in PUBLISHED for one in listing.plays)
    is_short = screen.own.is_published and here < len(PUBLISHED)
    return f" This game has a use for {here} of the {len(PUBLISHED)} published." if is_short else ""


def _cost(screen: RankedPlaysScreen, listing: Listing) -> str:
    if screen.own == OUR_INDICES:
        return "These are our indices. Type over any, or drop it, to see what the difference costs."
    learnt = sum(one.is_learnt for one in listing.plays)
    lead = f"You use your own indices, for {plural(learnt, 'play')}."
    ours = f"our best {listing.compared_with}" if listing.compared_with else "the chart alone"
    amount, unit = _amount(screen, abs(listing.cost)), _unit(screen).partition(",")[0]
    if not float(amount):
        return f"{lead} That wins the same as {ours}."
    share = f", or {abs(listing.cost) / listing.our_win:.1%} of the win" * (listing.our_win > 0)
    verb = "costs" if listing.cost > 0 else "gains"
    return f"{lead} Against {ours}, that {verb} {amount} {unit} in 100 rounds{share}."


def _number_field(screen: RankedPlaysScreen, listing: Listing) -> Node:
    key, title = section.TYPE_PLAYS.name, "How many to learn"
    typed, plays = screen.fields, listing.plays
    field = text_field(key, str(screen.number), title, typed, inputmode="numeric")
    own = max(sum(one.worth for one in plays if one.is_learnt), 0)
    whole = sum(max(one.our_worth, 0) for one in plays)
    share = (
        f"They give {min(own / whole, 1):.0%} of the worth of all {plural(len(plays), 'play')}."
        if whole
        else ""
    )
    about = fine_print(share, _left_out(screen, listing))
    return div(".number-field")[label[span[title], field], complaint(key, typed), about]
