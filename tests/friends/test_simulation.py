"""Whole rooms of peers with no browser, over a network that does its worst."""

import json
from dataclasses import asdict, replace

import pytest

from blackjack._core.coach.viewpoint import viewpoint_at
from blackjack._core.rules.chips import STARTING_CHIPS
from blackjack._core.rules.events import BetPlaced, Signal
from blackjack._core.rules.play import apply
from blackjack._core.rules.table import Peek
from blackjack._friends.protocol.entries import GameChosen, Merged, Revealed, TimedOut
from blackjack._friends.protocol.fair_shuffle import is_honest
from blackjack._friends.protocol.games import FIRST_GAME
from blackjack._friends.protocol.ledger import Ledger, Transcript
from blackjack._friends.protocol.messages import Bet, ChangeRole, Insure, MakeMove, TopUp
from blackjack._friends.protocol.moments import choice_of_the_clock
from blackjack._friends.protocol.peer import Peer, PeerPorts
from blackjack._friends.protocol.room import Role
from blackjack._friends.record import round_record
from blackjack._services.games.games import NamedGame
from blackjack._services.history.reading import read_record
from blackjack._services.history.writing import write_record
from blackjack._shell.codec import decode as decode_json
from tests.friends.world import Machine, World
from tests.support import random_game
from tests.sweeps import FULL_SWEEPS, swept

ROOM = "0" * 32
_ROOMS = [(2, 1), (2, 2), (3, 3), (3, 4), (4, 5), (4, 6), (5, 7)]
"""Sizes and seeds."""


class Books:
    """Accounts kept apart from the peers', from every entry that any of them accepts."""

    def __init__(self):
        self.entries, self.settled, self.shoes = {}, {}, 0
        self.won = {}
        """By term, round and player."""
        self.chosen, self.dealt, self.words = {FIRST_GAME.setup}, set(), set()
        self.bet_on = {}
        """The game that each player had before them, by the moment of their bet."""

    def winnings_of(self, key):
        return sum(net for (*_, player), net in self.won.items() if player == key)

    def audit(self, bot, ledger, previous):
        start = previous[1] + 1 if previous and previous[0] == ledger.term else ledger.first
        for number, step in enumerate(ledger.since(start), max(start, ledger.first)):
            place = (ledger.term, number)
            if place not in self.entries:
                assert ledger.room.host == bot.peer.key, "only the host makes entries"
                self._book(place, step)
            assert self.entries[place] == step.word
            if isinstance(step.entry, Revealed):
                assert is_honest(step.after.last_shuffle, bot.peer.key, bot.secret)

    def _book(self, place, step):
        (term, number), before, after = place, step.before, step.after
        has_ended = before.table.in_round and not after.table.in_round
        if has_ended:
            assert self.settled.setdefault((term, after.rounds), number) == number
        self._check_game(step)
        for member in filter(lambda one: after.member(one.key), before.members):
            was, now = before.seat_of(member), after.seat_of(after.member(member.key))
            net = _net_of(step, member.seat) if has_ended and was.hands else 0
            assert now.chips >= 0
            assert now.winnings - was.winnings == net or isinstance(step.entry, Merged)
            if has_ended or after.table.seats_to_answer:
                won = net if has_ended else _decided(after.table, now)
                self.won[term, after.rounds, member.key] = won
            if has_ended and was.hands:
                record = round_record(after.round_of(member.key), (), after, 0)
                record = read_record(write_record(record))
                assert (record.net, record.rules) == (net, before.table.rules)
        self.entries[place] = step.word
        self.shoes += isinstance(step.entry, Revealed)
        self.words.add(step.word.partition(":")[0])

    def _check_game(self, step):
        room, setup = step.after, step.after.game.setup
        if isinstance(step.entry, BetPlaced):
            assert self.bet_on[room.term, room.moment, room.at(step.entry.seat).key] == setup
        elif step.entry is Signal.BETS_CLOSED:
            assert (setup in self.chosen, room.next_game) == (True, None)
            assert all(seat.hands[0].bet in setup.bets for seat in room.table.seats if seat.hands)
            self.dealt.add(setup)


def _decided(table, seat):
    """What no card can change any more, while the table waits for somebody's choice."""
    rules, up = table.rules, table.dealer_values[0]
    may_have_blackjack = up in (1, 10) and table.peek is not Peek.NOTHING
    is_early = rules.early_surrender == "any" or (rules.early_surrender == "not-ace" and up != 1)
    pays, per = map(int, rules.blackjack_pays.split(":"))
    net = 0 if may_have_blackjack else -(seat.insurance or 0)
    for hand in seat.hands:
        if hand.total.bust:
            net -= hand.stake
        elif hand.surrendered:
            net -= hand.bet // 2 if is_early or not may_have_blackjack else 0
        elif hand.is_blackjack and not may_have_blackjack:
            net += hand.bet * pays // per
        elif len(hand.cards) == rules.charlie and not may_have_blackjack:
            net += hand.stake
    return net


def _net_of(step, seat):
    """From the table alone, which still has the hands of a player who has left."""
    table = apply(step.before.table, _event_of(step))
    insured, pays = table.seats[seat].insurance or 0, sorted(table.dealer_values) == [1, 10]
    return sum(hand.result.net for hand in table.seats[seat].hands) + insured * (2 if pays else -1)


def _event_of(step):
    """With no hole card to turn, a round can end on a timeout."""
    is_timeout = isinstance(step.entry, TimedOut)
    return choice_of_the_clock(step.before.table, step.entry.seat) if is_timeout else step.entry


class Bot(Machine):
    def __init__(self, world, books, name):
        super().__init__(world)
        self.books, self.name, self.secret = books, name, world.random_hex(32)
        self.saved = self.audited = self.peer = None
        self.playing = True
        self._open_life = None

    def open_page(self, *, as_host=False):
        self.close_page()
        self._open_life = self._life
        network = self.network(lambda event: self.peer.handle(event))
        token = lambda: self.world.random_hex(8)  # noqa: E731
        ports = PeerPorts(network, self.world.signer, self.now, token, self._save)
        ledger, weight, carried = None, 0, ()
        if self.saved:
            stored = json.dumps(asdict(self.saved[0].transcript()))
            ledger, (_, weight, carried) = (
                Ledger(decode_json(Transcript, json.loads(stored))),
                self.saved,
            )
        self.peer = Peer(ports, ROOM, self.secret, self.name, (ledger, weight, carried))
        if as_host:
            self.peer.open_room(FIRST_GAME)
        self._tick()
        return self

    def leave(self):
        self.run(self.peer.leave, self._open_life)

    def change_game(self):
        random = self.world.random
        setup = random_game(random)
        if random.random() < 0.4:  # So that the cards run out.
            setup = setup._replace(rules=replace(setup.rules, decks=1), penetration=0.95)
        self.books.chosen.add(setup)
        chosen = GameChosen(NamedGame(f"{self.name}’s: 100%", setup))
        self.run(lambda: self.peer.apply_as_host(chosen), self._open_life)

    def _save(self, ledger, weight, carried):
        if self.saved and self.saved[0] is not ledger:
            self._audit(self.saved[0])
        self._audit(ledger)
        self.saved = (ledger, weight, carried)

    def _audit(self, ledger):
        self.books.audit(self, ledger, self.audited)
        self.audited = (ledger.term, ledger.end - 1)

    def _tick(self):
        self.call_later(0.5, self._tick)
        self.peer.tick()
        if self.playing and self.peer.ledger:
            self._play(self.peer.ledger.room, self.world.random)

    def _play(self, room, random):
        me = room.member(self.peer.key)
        if not me or me.seat is None:
            return
        seat = room.seat_of(me)
        if random.random() < 0.002:
            self.peer.ask(ChangeRole(Role.SITTING_OUT))
        elif room.table.offers_insurance_to(me.seat):
            self.peer.ask(Insure(room.moment, random.random() < 0.5))
        elif moves := room.table.moves_for(me.seat):
            self.peer.ask(MakeMove(room.moment, random.choice([moves[0], moves[-1], *moves])))
        elif not room.table.in_round and not seat.bet:
            bets = room.game.setup.bets
            amount = random.choice([bet for bet in bets if bet <= max(seat.chips, bets[0])])
            self.books.bet_on.setdefault((room.term, room.moment, me.key), room.game.setup)
            is_short = viewpoint_at(room.table, me.seat).is_short
            self.peer.ask(TopUp(room.moment) if is_short else Bet(room.moment, amount))


def room_of(size, seed):
    world, books = World(seed), Books()
    world.recording = False
    bots = [Bot(world, books, f"Bot {n}").open_page(as_host=n == 0) for n in range(size)]
    world.run(5)
    return world, books, bots


def switch_routes(world, bots):
    """From now on, direct links keep failing and coming back."""
    world.random.choice(bots).has_webrtc = world.random.random() < 0.6
    world.later(world.random.uniform(0, 10), lambda: switch_routes(world, bots))


def misfortune(world, bots):
    random = world.random
    bot = random.choice([*bots, *(bot for bot in bots if bot.peer.is_hosting)])
    match random.randrange(8):
        case 0:
            bot.open_page()
        case 1:
            bot.close_page()
            world.later(random.choice([3, 45]), bot.open_page)
        case 2:
            bot.sleep()
            world.later(random.choice([5, 45]), bot.wake)
        case 3:
            bot.go_offline()
            world.later(random.choice([5, 45]), bot.go_online)
        case 4:
            world.stop_relay()
            world.later(20, lambda: setattr(world, "relay_is_up", True))
        case 5:
            relay_side = random.randrange(3)
            for bot in bots:
                bot.island = random.randrange(2)
                bot.reaches_relay = bot.island != relay_side
                world.later(50, bot.go_online)
        case 6:
            bot.leave()
            world.later(random.choice([3, 45]), bot.open_page)
        case 7:
            world.loss, world.repeats = random.choice([0, 0.02, 0.2]), random.choice([0, 0.2])
            world.longest_delay = random.choice([0, 0.3, 2])


def heal(world, bots):
    world.run(50)
    world.loss = world.repeats = world.longest_delay = 0
    world.run(25)
    for bot in bots:
        bot.playing = False


def agree(bots):
    hosts = [bot for bot in bots if bot.peer.is_hosting]
    rooms = [bot.peer.ledger and bot.peer.ledger.room for bot in bots]
    guests = sum(bot.peer.is_following for bot in bots)
    return len(hosts) == 1 and guests == len(bots) - 1 and all(room == rooms[0] for room in rooms)


@pytest.mark.parametrize(
    ("size", "seed", "games"),
    swept(
        [(*room, games) for room in _ROOMS for games in ("house", "generated")],
        [(3, 3, "house"), (4, 5, "generated")],
    ),
)
def test_every_round_counts_once_and_the_healed_room_has_one_host_and_one_table(size, seed, games):
    world, books, bots = room_of(size, seed)
    switch_routes(world, bots)
    fewest = 300 if games == "house" or FULL_SWEEPS else 120
    answers = {"insure", "no-insurance", "surrender", "play-on"} if games == "generated" else set()
    while len(books.settled) < (fewest if answers <= books.words else 600):
        for _ in range(8):
            for bot in bots:
                if games == "generated" and bot.peer.is_hosting:
                    world.later(world.random.uniform(0, 2), bot.change_game)
            misfortune(world, bots)
            world.run(world.random.uniform(2, 30))
        heal(world, bots)
        world.run_until(lambda: agree(bots), within=30)
        world.run_until(lambda: not any(bot.peer.carried for bot in bots), within=300)
        room = bots[0].peer.ledger.room
        for bot in bots:
            me = room.member(bot.peer.key)
            assert room.seat_of(me).winnings + room.decided_for(me) == books.winnings_of(me.key)
            bot.playing = True
    assert books.shoes > 3
    if games == "generated":
        assert len(books.dealt) > 8
        assert answers <= books.words
    assert any(seat.chips != STARTING_CHIPS for seat in bots[0].peer.ledger.room.table.seats)


# The sample has each way of sharing the relay, with and without a reload by the host.
@pytest.mark.parametrize("seed", swept(range(12), [0, 2, 3, 6, 8, 9]))
def test_a_guest_cut_off_alone_never_overrides_the_others(seed):
    world, _, bots = room_of(3 + seed % 2, seed)
    host, loner, others = bots[0], bots[1], [bots[0], *bots[2:]]
    term = host.peer.ledger.term
    # The worst case: only the loner has the relay, so it is the others who seem to be gone.
    loner.island = 1
    for bot in others:
        bot.reaches_relay = seed % 3 == 0
    loner.reaches_relay = seed % 3 != 0 or seed % 2 == 0
    world.run(100)
    assert loner.peer.is_hosting == (seed % 3 != 0)
    for bot in bots:
        bot.go_online()
    if seed >= 6:
        host.open_page()
    world.run_until(lambda: agree(bots), within=30)
    assert (host.peer.is_hosting, loner.peer.ledger.term) == (True, term)
