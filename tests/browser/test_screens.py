"""What only a browser shows of the lobby and the result: motion, focus and Enter."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Game
from tests.deals import only_the_player_can_lay, opening

pytestmark = pytest.mark.slow

# What a finger would press in the middle of a drawn card, half-way on its flight.
UNDER_A_FLYING_CARD = """(root) => new Promise((resolve) => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...how) {
        const flight = animate.apply(this, how);
        if (this.closest("[data-zone=hand]")) queueMicrotask(() => {
            flight.pause();
            flight.currentTime = 60;
            const { x, y, width, height } = this.getBoundingClientRect();
            resolve(this.contains(document.elementFromPoint(x + width / 2, y + height / 2)));
        });
        return flight;
    };
    root.querySelector("[data-lay]").click();
})"""


def test_a_win_has_its_figures_its_next_goal_and_confetti_that_respects_reduced_motion(visit):
    game = Game(visit("spill/?niva=1&giv=1")).start().play().says("Neste stjerne: Vinn med")
    labels = ["denne runden", "per kort", "rekorden din"]
    expect(game.root.locator(".statistics li")).to_contain_text(labels)
    expect(game.root.locator(".confetti")).to_be_visible()
    game.page.emulate_media(reduced_motion="reduce")
    expect(game.root.locator(".confetti")).to_be_hidden()


def test_the_head_start_follows_the_names_and_enter_leads_on_to_the_round(visit):
    game = Game(visit("spill/?spillere=2&forsprang=-3")).reaches("ready")
    game.root.get_by_label("Øverst").fill("Ola")
    game.says("Ola får 3 kort i forsprang").press("settings")
    expect(game.root.locator("[name=head_start] :checked")).to_have_text("Ola, 3 kort")
    game.press("done").root.get_by_label("Øverst").press("Enter")
    game.page.keyboard.type("Kari\n")
    expect(game.reaches("playing").root.locator(".who .name")).to_have_text(["Ola", "Kari"])


def test_a_drawn_classic_card_takes_no_press_in_flight(visit):
    seed, table = opening(only_the_player_can_lay)
    game = Game(visit(f"spill/?giv={seed}&kort=ekte")).start()
    game.card(table.plays(0)[0][0]).evaluate("(card) => card.dataset.lay = ''")
    assert game.root.evaluate(UNDER_A_FLYING_CARD) is False
