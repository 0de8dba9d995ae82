"""The base scenarios' special rules, endings and scores."""

import pytest

from tests.rules.positions import asked, game, next_round, offer, rows, scenario
from tests.support import hero, new_game, play, refused, seen, space
from tracker.game import hexes
from tracker.rules.land import exploring
from tracker.rules.state.combat import Combat

TWO = "--heroes tovak,arythea"


def whole_deck(name):
    """Every tile of a scenario's deck, as the app draws them."""
    table = new_game(f"--scenario {name} {TWO} --draws app")
    while not exploring.deck_is_empty(table.pos):
        if (question := asked(table)) and question.verb == "take":
            play(table, f"take {next(iter(question.choices))}")
            continue
        board, slots = table.pos.board, exploring.open_slots(table.pos)
        slot = min(slots, key=lambda slot: (sum(slot), -min(slot)))
        name, way = next(
            (one.name, way)
            for one in board.spaces.values()
            for way in hexes.DIRECTIONS
            if hexes.slot_of(hexes.step(one.at, way)) == slot
        )
        play(table, f"set space {name}; explore {way}")
    return list(table.pos.board.tiles.values())[1:]


def winners(table):
    assert table.pos.over
    return table.pos.game.at("final.winners")


@pytest.mark.parametrize(
    ("name", "count", "always", "never"),
    [
        ("mines-liberation", 10, {"2", "3", "5", "6", "c8"}, {"c1"}),
        ("druid-nights", 10, {"1", "2", "5", "7", "8", "c5"}, set()),
        ("dungeon-lords", 10, {"7", "9", "c1", "c6"}, set()),
        ("conquer-and-hold", 9, {"3", "4", "9", "10", "11", "c2", "c3", "c4", "c7"}, set()),
        ("one-to-return", 9, set(), set()),
        ("blitz-conquest", 9, set(), set()),
    ],
)
def test_a_scenarios_deck_holds_the_tiles_that_it_needs(name, count, always, never):
    tiles = whole_deck(name)
    assert len(tiles) == count
    assert always <= set(tiles) and never.isdisjoint(tiles)


class TestFirstReconnaissance:
    def test_countryside_tiles_come_in_order(self):
        assert whole_deck("first-reconnaissance")[:8] == list("12345678")

    def test_the_spell_offer_waits_for_a_mage_tower_and_the_actions_for_a_level_up(self):
        table = scenario("first-reconnaissance", tile="3")
        assert offer(table, "spells") == offer(table, "actions") == []
        assert "New: Mage Tower" in play(table, "set space 3.nw", "explore w")
        assert (len(offer(table, "spells")), offer(table, "actions")) == (3, [])
        play(table, "fame +2", "end")
        assert (len(offer(table, "actions")), len(table.pos.game.at("pile.actions"))) == (3, 16)

    def test_a_site_is_explained_once(self):
        assert "New: Village" not in play(scenario("first-reconnaissance"), "set space 1.e", "explore")

    def test_the_first_unit_offer_has_a_villager(self):
        for seed in range(25):
            table = new_game(f"--scenario first-reconnaissance --heroes tovak --draws app --seed {seed}")
            assert any("village" in table.pos.catalog.units[key].recruit_at for key in offer(table, "units"))

    def test_another_core_tile_ends_nothing_and_brings_no_elite_units(self):
        table = scenario("first-reconnaissance", "set draws units app", tile="c2")
        next_round(table)
        assert not table.pos.ending
        assert {table.pos.catalog.units[key].tier for key in offer(table, "units")} == {"regular"}


@pytest.mark.parametrize("name", ["blitz-conquest", "blitz-cooperation"])
class TestBlitz:
    def test_heroes_start_ahead_with_one_more_unit_on_offer(self, name):
        table = scenario(name)
        assert (hero(table)["fame"], hero(table)["reputation"], len(offer(table, "units"))) == (1, 2, 5)

    @pytest.mark.parametrize(("gain", "fame"), [(1, 2), (2, 4), (6, 9), (7, 10)])
    def test_each_line_crossed_gives_1_fame_which_can_cross_the_next(self, name, gain, fame):
        assert hero(scenario(name, f"fame +{gain}"))["fame"] == fame

    def test_it_lasts_four_rounds(self, name):
        table = scenario(name, "set round 4")
        next_round(table)
        assert table.pos.over


class TestMinesLiberation:
    def freed(self, *lines):
        return scenario("mines-liberation", "set fame 24; set space 2.sw", "enter", "draw prowlers, medusa", *lines)

    def test_a_mine_is_held_by_an_open_and_a_hidden_token_but_is_safe_and_yields_nothing(self):
        table = scenario("mines-liberation", "move e ne", "end", tile="c4")
        assert (space(table, "2.sw")["enemies"], space(table, "c4.nw")["enemies"]) == (
            ["green", "brown"],
            ["red", "brown"],
        )
        assert (hero(table)["space"], hero(table)["crystals"]["green"]) == ("2.sw", 0)

    def test_the_fight_is_under_night_rules_with_units_and_survivors_stay(self):
        table = self.freed("set unit foresters")
        assert Combat(table.pos).night_rules
        play(table, "shoot medusa", "block prowlers with foresters + 1", "done")
        assert (space(table, "2.sw")["enemies"], hero(table)["reputation"]) == (["prowlers"], 0)

    def test_a_freed_mine_gives_reputation_and_a_crystal_now_and_each_round(self):
        table = self.freed("won", "end")
        assert (hero(table)["reputation"], hero(table)["crystals"]["green"]) == (1, 1)
        play(table, "tovak: set space start.c")
        next_round(table)
        assert hero(table)["crystals"]["green"] == 2

    def test_a_core_mine_gives_2_reputation_and_scores_7(self):
        table = self.freed("won", "end again", "set tile c4 at 1,1", "set space c4.nw", "enter")
        play(table, "draw fire dragon, gargoyle", "won")
        assert (hero(table)["reputation"], rows(table)["Mines"], rows(table)["Greatest liberator"]) == (
            3,
            (11, 0),
            (5, 0),
        )

    def test_the_goal_needs_every_tile_too(self):
        table = self.freed("won", "end")
        assert not table.pos.ending
        play(table, "set deck 0, 0, 0", "end", "end", "end")
        assert winners(table) == ("tovak",)

    def test_the_friendly_city_gives_everyone_1_influence_and_1_card(self):
        table = scenario("mines-liberation", "set enemy c8.w none; set enemy c8.se none; set space c8.sw", tile="c8")
        assert "Influence 1" in play(table, "move ne", "interact 0")
        assert (hero(table)["hand_limit"], hero(table)["reputation"]) == (6, 0)


class TestDruidNights:
    def marked(self, *lines, number=2):
        glades = "set shield 1.c tovak; set shield 2.ne tovak"
        return scenario("druid-nights", f"set round {number}; set fame 48; set space 1.se", glades, *lines, tile="8")

    def test_marking_a_glade_ends_the_movement_and_works_once(self):
        table = scenario("druid-nights", "move 1.c", "mark")
        assert space(table, "1.c")["shields"] == ["tovak"]
        refused(table, "mark")
        assert "movement has ended" in refused(table, "move e")

    def test_the_first_night_brings_a_brown_enemy_and_a_crystal_a_glade_and_double_fame(self):
        table = self.marked("incant", "draw medusa, gargoyle", "shoot medusa", "done", "end", "draw red, blue")
        assert (hero(table)["fame"], sum(hero(table)["crystals"].values())) == (48 + 10, 2)
        assert (space(table, "1.se")["enemies"], asked(table)) == ([], None)

    def test_the_second_night_brings_a_red_enemy_and_two_crystals_a_glade(self):
        table = self.marked("incant", "draw fire dragon, ice dragon", "done", "end", number=4)
        play(table, "draw red, blue, green, white")
        assert (sum(hero(table)["crystals"].values()), asked(table)) == (4, None)

    @pytest.mark.parametrize(
        ("before", "why"),
        [
            ("set round 1", "once each night"),
            ("set space 1.e", "no interaction"),
            ("incant; draw medusa, gargoyle; done; end again; draw red, red", "once each night"),
            ("set shield 1.c none; set shield 2.ne none", "needs a marked glade"),
        ],
    )
    def test_the_incantation_has_its_conditions(self, before, why):
        assert why in refused(self.marked(before), "incant")

    def test_an_incantation_on_ruins_leaves_their_token_and_reward(self):
        table = self.marked("set ruin 8.ne gray and brown; set space 8.ne", "incant", "draw medusa, gargoyle", "won")
        assert table.pos.game.at("ruin.8.ne") == ("gray-and-brown",)
        assert "artifact" not in table.pos.game.at("hero.tovak.rewards")

    def test_an_incantation_beside_a_sites_survivor_leaves_it_alone(self):
        table = self.marked("set enemy 8.ne minotaur; set space 8.ne", "incant", "draw medusa, gargoyle", "won")
        assert (seen(table)["combat"]["defeated"], space(table, "8.ne")["enemies"]) == (
            ["medusa", "gargoyle"],
            ["minotaur"],
        )

    def test_the_shields_leave_the_glades_after_the_first_night(self):
        table = self.marked()
        next_round(table)
        assert space(table, "1.c")["shields"] == []

    def test_everyone_has_one_more_turn_once_all_have_summoned_in_the_second_night(self):
        table = self.marked("set draws all app; set shield 1.c tovak, arythea", number=4)
        for _ in range(2):
            play(table, "incant", "done", "end")
            while question := asked(table):
                play(table, f"take {next(iter(question.choices))}")
        play(table, "end")
        assert not table.pos.over
        play(table, "end")
        assert table.pos.over


class TestDungeonLords:
    def secrets(self, *lines):
        table = new_game(f"--scenario dungeon-lords {TWO} --tiles 1,2")
        for _ in range(2):
            play(table, "take 1.se" if "1.se" in asked(table).choices else "take 2.se")
        play(table, *lines)
        return table

    def test_a_village_hides_a_dungeon_on_a_passable_neighbour_without_a_site(self):
        table = new_game(f"--scenario dungeon-lords {TWO} --tiles 1,9")
        assert set(asked(table).choices) == {"1.se", "9.w"}

    def test_a_monastery_hides_a_tomb_but_not_in_a_swamp(self):
        table = self.secrets("set tile 7 at 1,1")
        assert (space(table, "7.sw")["site"], space(table, "7.c")["site"]) == ("tomb", None)

    def test_a_secret_dungeon_is_real_scores_4_and_is_fought_once(self):
        table = self.secrets("set fame 24; set space 1.se", "enter", "draw medusa", "won", "end again")
        play(table, "draw gold", "take fireball")
        assert (rows(table)["Adventurer"], rows(table)["Greatest adventurer"]) == ((4, 0), (5, 0))
        assert "conquered" in refused(table, "enter")

    def test_a_tunnel_costs_2_and_its_length_between_conquered_dungeons(self):
        table = self.secrets("set shield 1.se tovak; set space 1.se")
        refused(table, "tunnel 2.se")
        assert "Move 5" in play(table, "set shield 2.se arythea", "tunnel 2.se")

    def test_the_goal_is_every_tile_and_every_dungeon(self):
        table = self.secrets("set shield 1.se tovak; set deck 0, 0, 0", "end")
        assert not table.pos.ending
        play(table, "set shield 2.se tovak", "end", "end", "end")
        assert winners(table) == ("tovak",)


class TestConquerAndHold:
    def hold(self, *lines, heroes=TWO):
        return new_game(f"--scenario conquer-and-hold {heroes} --tiles 3,4,10", "set fame 48", *lines)

    def test_a_tower_costs_no_reputation_gives_no_spell_and_is_owned(self):
        table = self.hold("set space 4.se", "move nw", "draw monks", "won")
        assert "1 gold mana token" in play(table, "end", "end")
        assert (hero(table)["reputation"], hero(table)["cards"], hero(table)["score"]) == (0, [], 2)
        play(table, "interact", "recruit savage monks", "buy fireball")

    def test_a_keep_recruits_village_units_too(self):
        table = self.hold("set shield 3.ne tovak; set space 3.ne", "interact", "recruit peasants")
        assert hero(table)["units"] == ["peasants"]

    @pytest.mark.parametrize(("number", "guards", "fame"), [(2, 1, 2), (3, 2, 3), (5, 3, 5)])
    def test_a_rivals_guards_grow_with_the_rounds_and_give_half_their_sum(self, number, guards, fame):
        table = self.hold(f"set round {number}; set shield 3.ne arythea; set space 3.c", "move ne")
        play(table, *["draw guardsmen"] * guards, "won")
        assert (hero(table)["fame"], space(table, "3.ne")["shields"]) == (48 + fame, ["tovak"])

    def test_elite_units_come_in_the_second_half_and_none_of_level_4(self):
        table = self.hold("set draws units app; set round 2")
        for tiers in ({"regular"}, {"regular", "elite"}):
            next_round(table)
            assert {table.pos.catalog.units[key].tier for key in offer(table, "units")} == tiers
        assert "altem-mages" not in table.pos.game.at("pile.elite")

    def test_only_sites_score_and_a_tie_has_no_winner(self):
        assert winners(self.hold("set round 6; set shield 4.c arythea", "announce", "end")) == ("arythea",)
        assert winners(self.hold("set round 6", "announce", "end")) == ()

    def test_a_team_adds_up_its_sites(self):
        table = self.hold("set shield 3.ne tovak; set shield 4.c goldyx", heroes=f"{TWO},goldyx,norowas")
        assert (hero(table)["score"], hero(table, "arythea")["score"]) == (5, 0)

    def test_conceding_loses_whatever_the_score(self):
        assert winners(self.hold("set shield 3.ne tovak", "concede")) == ("arythea",)


class TestOneToReturn:
    def test_a_hero_on_the_portal_after_the_first_round_is_out(self):
        table = scenario("one-to-return", "set space start.e")
        next_round(table)
        assert hero(table, "arythea")["space"] is None
        play(table, "tactic 1", "end")
        assert table.pos.active == "tovak"

    def test_the_closed_portal_holds_one_hero_and_can_be_fought_for(self):
        table = scenario("one-to-return", "set round 2; set space start.e", "move w", "end")
        assert asked(table).topic == "player-combat"

    @pytest.mark.parametrize(("where", "winner"), [("start.c", ("tovak",)), ("start.e", ())])
    def test_whoever_stands_on_the_portal_at_the_end_wins(self, where, winner):
        table = scenario("one-to-return", f"set round 4; set space {where}", "arythea: set space 1.e; set fame 50")
        next_round(table)
        assert winners(table) == winner

    def test_the_game_ends_if_everyone_is_out(self):
        table = game(options=f"--scenario one-to-return {TWO}")
        next_round(table)
        assert winners(table) == ()
