"""The plan's fields: the game and the player, and the ramp."""

from htpy import Element, Node, a, div, label, li, ol, p, span

from blackjack._core.coach.figures import signed
from blackjack._core.counting.plan import OTHERS, Goal
from blackjack._core.counting.systems import SYSTEMS
from blackjack._core.rules.setup import DEEPEST_CUT, EVERY_ROUND, TableSetup
from blackjack._counting.plan import editing, section
from blackjack._counting.plan.section import PlanPageScreen
from blackjack._play.views.rules import penetration_name
from blackjack._shell import html
from blackjack._shell.fields import complaint, text_field
from blackjack._shell.html import action, switch
from blackjack._study.views.choices import game_picker, picker
from blackjack._study.views.parts import box, fine_print

ROUNDING = "The true count is rounded down. A bet or a play applies from its count upwards."

_PENETRATIONS = tuple(share / 100 for share in range(50, 96, 5))
_OTHERS = {str(others): str(others or "None") for others in OTHERS}
_HANDS = {2: "Two hands from", 3: "Three hands from"}
_NUMBERS = {
    "plays": "Count plays",
    "bankroll": "Bankroll",
    "rounds": "Rounds an hour",
    "minimum": "Table minimum",
    "maximum": "Table maximum",
}
_GOALS = {Goal.SPREAD: "For a spread", Goal.RISK: "For a risk"}
_GOAL_FIELDS = {Goal.SPREAD: "Largest bet, in minimums", Goal.RISK: "Risk of ruin, in %"}


def game_box(screen: PlanPageScreen) -> Element:
    plan, games = screen.plan, screen.games
    systems = (*SYSTEMS.values(), screen.own_tags, plan.system)
    system_names = {one.text: one.name for one in systems if one}
    return box(
        "You and the game",
        div(".plan-fields")[
            game_picker("Game", games.names, games.nearest_to(plan.game)),
            _penetration(plan.game),
            picker("System", section.PICK_SYSTEM.name, system_names, plan.system.text),
            picker("Other players", section.PICK_OTHERS.name, _OTHERS, str(plan.others)),
            (_number(screen, name, title) for name, title in _NUMBERS.items()),
        ],
        p(".plan-links")[a(href="#games")["Set up a game"]],
    )


def _penetration(game: TableSetup) -> Element:
    """Every 5% and every quarter of a deck, each named both ways. It is kept as a whole percent."""
    decks = game.rules.decks
    cut_off = {share: round(decks * (1 - share), 2) for share in (*_PENETRATIONS, game.penetration)}
    for quarters in range(1, round(4 * decks * (1 - _PENETRATIONS[0])) + 1):
        if (share := round(1 - quarters / 4 / decks, 2)) <= DEEPEST_CUT:
            cut_off[share] = quarters / 4
    names = {share: f"{share:.0%}, {cut:g} cut" for share, cut in cut_off.items()}
    names[EVERY_ROUND] = penetration_name(EVERY_ROUND)
    choices = {str(share): names[share] for share in sorted(names)}
    return picker("Penetration", section.PICK_PENETRATION.name, choices, str(game.penetration))


def _hands_from(screen: PlanPageScreen, number: int, start: int | None) -> Element:
    counts = {*(screen.forecast.likely_counts if screen.forecast else ()), *screen.plan.hands.steps}
    choices = {section.NEVER: "Never"} | {str(count): signed(count) for count in sorted(counts)}
    chosen = section.NEVER if start is None else str(start)
    return picker(_HANDS[number], section.PICK_HANDS[number].name, choices, chosen)


def _number(screen: PlanPageScreen, name: str, title: str) -> Element:
    key, typed = section.TYPE.key(name), screen.fields
    field = text_field(key, f"{getattr(screen.plan, name):,}", title, typed, inputmode="numeric")
    return div(".number-field")[label[span[title], field], complaint(key, typed)]


def ramp_box(screen: PlanPageScreen) -> Element:
    plan = screen.plan
    hint = "You watch those rounds, and they still take their time."
    return box(
        "The ramp",
        switch("Suggest a ramp", section.SUGGEST, _GOALS, plan.goal),
        fine_print("This ramp is your own. Either button suggests a new one.")
        if plan.goal is Goal.OWN
        else _number(screen, plan.goal, _GOAL_FIELDS[plan.goal]),
        html.option("checkbox", section.SIT_OUT, "Sit out low counts", hint, checked=plan.sits_out),
        screen.forecast and _steps(screen),
        div(".buttons")[action("Add a step", section.ADD_STEP, live=editing.may_add_step(plan))],
        div(".plan-fields.hands-from")[
            (_hands_from(screen, number, start) for number, start in enumerate(plan.hands, 2))
        ],
        plan.hands.most > 1 and fine_print("Each hand has the ramp’s bet."),
        plan.system.is_balanced and fine_print(ROUNDING),
    )


def _steps(screen: PlanPageScreen) -> Element:
    (low_bet, steps), typed = screen.plan.ramp, screen.fields
    count = screen.plan.system.count_name

    def bet_field(key: str, bet: float, name: str) -> Node:
        field = text_field(section.TYPE.key(key), f"{bet:,.0f}", name, typed, inputmode="numeric")
        return [span["bet"], field]

    def row(at: int) -> Element:
        start, bet = f"{editing.START}-{at}", f"{editing.BET}-{at}"
        name = f"step {at + 1}"
        return li[
            span["From"],
            text_field(section.TYPE.key(start), signed(steps[at].start), f"Count of {name}", typed),
            bet_field(bet, steps[at].bet, f"Bet of {name}"),
            action("✕", section.REMOVE_STEP(at), aria_label=f"Remove {name}"),
            (complaint(section.TYPE.key(key), typed) for key in (start, bet)),
        ]

    below = f"Below {signed(steps[0].start)}" if steps else "At any count"
    return ol(".ramp", aria_label=f"Your bets, by the {count}")[
        li[
            span(".lowest")[below],
            bet_field(editing.LOW_BET, low_bet, "Bet at low counts"),
            span(".none")["" if low_bet else "sit out"],
            complaint(section.TYPE.key(editing.LOW_BET), typed),
        ],
        map(row, range(len(steps))),
    ]
