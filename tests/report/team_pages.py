"""What a coach does on a team's page and on its scouting page. team_browser.sh makes them."""

import re

from browser import assert_fits_a_phone, find, rows_of, run_checks

TEAM = "results/report/team.HELIOS_base.html"
SCOUT = "results/report/scout.Cyrus2DBase.html"


def links_of(browser, words):
    """A selector for the links of the finding or habit that has these words."""
    texts = browser.texts(".findings li")
    place = next(i for i, text in enumerate(texts) if words in text)
    return f".findings li:nth-child({place + 1}) .links"


def cycle_shown(browser):
    return int(re.search(r"\d+", browser.texts("#clock")[0])[0])


def check_a_through_ball_opens_before_the_kick_with_a_caption_and_an_arrow(browser):
    browser.open("results/report/scout.HELIOS_base.html")
    link = links_of(browser, "Through balls made") + " a:nth-child(2)"
    cycle = re.fullmatch(r"0–3 v Cyrus2DBase, cycle (\d+)", browser.texts(link)[0])[1]
    assert rows_of("results/events.csv", match="g1", cycle=cycle, event="pass", through="1")
    browser.click(link)
    browser.wait_for("window.story?.textContent")
    assert browser.texts("#say")[0].startswith("A wide through ball leads to a goal; the defence's")
    assert "through ball" in browser.texts("#story")[0]
    browser.click("#key")
    browser.wait_for(find("#pitch .arrow"))
    assert abs(cycle_shown(browser) - int(cycle)) <= 1
    # The click and the reading are one step, so that no frame is played between them.
    start = browser.run(f"({find('#replay')}.click(), {find('#scrubber')}.valueAsNumber)")
    kick = rows_of("results/events.csv", match="g1", cycle=cycle, event="pass")[0]
    assert start <= int(kick["frame"]) - 10


def check_each_habit_has_a_playlist_across_games(browser):
    browser.open(SCOUT)
    assert len(browser.texts(".findings li")) == 10
    assert len(browser.texts(".findings .playlist")) == 10
    link = links_of(browser, "Three-player move") + " .playlist"
    count = int(re.fullmatch(r"Play all (\d+)", browser.texts(link)[0])[1])
    move = re.search(r"goes from (\d+ to \d+ to \d+)", " ".join(browser.texts(".finding")))[1]
    browser.click(link)
    browser.wait_for("window.story && window.say?.textContent")
    rows = browser.texts("#moments tbody tr")
    assert len(rows) == count
    assert all(f"The move from {move}" in row for row in rows)
    assert all(any(f"g{game}" in row for row in rows) for game in range(1, 6))


def open_playlist(browser, page, link):
    """Returns, for each clip, what the pitch shows at its key frame."""
    browser.open(page)
    browser.click(link)
    browser.wait_for("window.say?.textContent")
    return browser.run(
        """(async clips => {
            for (const clip of viewer.list.shown) {
                await clip.load?.();
                viewer.choose(clip);
                viewer.playback.pause(clip.frame);
                const {players, ball} = viewer.track.at(clip.frame);
                const index = Number([...pitch.querySelectorAll('.man')].at(-1).dataset.index);
                clips.push({row: {...clip.row}, index, gap: distance(players[index], ball),
                    left: viewer.game.teams.l, sketched: Boolean(pitch.querySelector('.sketch'))});
            }
            return clips;
        })([])"""
    )


def check_a_count_plays_all_of_its_cases_and_leads_back(browser):
    browser.open(TEAM)
    count, address = browser.run(
        "[...document.querySelectorAll('#losses .playlist')]"
        ".map(it => [Number(it.textContent), it.search]).sort((a, b) => b[0] - a[0])[0]"
    )
    clips = open_playlist(browser, TEAM, f"[href$='{address}']")
    assert len(clips) == count > 12
    assert all(clip["left"] == "HELIOS_base" and clip["index"] < 11 for clip in clips)
    browser.click("#way-back")
    browser.wait_for("window.findings && location.hash === '#losses'")
    browser.open(SCOUT)
    browser.click(links_of(browser, "Fouls") + " .playlist")
    browser.wait_for("window.say?.textContent")
    fouls = rows_of("results/events.csv", event="foul", side="l")
    assert len(browser.texts("#moments tbody tr")) == sum(it["match"] != "cut" for it in fouls) > 30


def check_the_finishers_are_ringed_with_the_ball(browser):
    browser.open(SCOUT)
    text = next(it for it in browser.texts(".findings li") if it.startswith("Finishers"))
    clips = open_playlist(browser, SCOUT, links_of(browser, "Finishers") + " .playlist")
    assert {str(clip["index"] - 10) for clip in clips} == set(re.findall(r"No\. (\d+)", text))
    assert all(clip["gap"] < 4.5 and clip["row"].get("event") != "pass" for clip in clips)


def check_pressing_shows_only_balls_won_in_the_other_half(browser):
    browser.open(SCOUT)
    for clip in open_playlist(browser, SCOUT, links_of(browser, "Pressing") + " .playlist"):
        # The scouted team is shown on the right, so its other half is at negative x.
        assert clip["row"]["outcome"] == "lost" and clip["row"]["other_side"] == "r", clip
        assert float(clip["row"]["end_x"]) < 0, clip


def check_a_finding_shows_its_cost_and_draws_its_measure(browser):
    browser.open(TEAM)
    stakes = browser.texts(".stake")
    assert all(re.match(r"\d\.\d+ goals a game|Cost not measured", it) for it in stakes), stakes
    assert any("goals a game" in it for it in stakes)
    clips = open_playlist(browser, TEAM, ".links:has([href*='draw=']) .playlist")
    assert all(clip["sketched"] for clip in clips)


def check_every_link_says_where_it_leads(browser):
    for page in (TEAM, SCOUT):
        browser.open(page)
        for text in browser.texts(".watch:not(.playlist)"):
            assert re.fullmatch(r"\d–\d v \w+, cycle \d+", text), text
        addresses = browser.run("[...document.querySelectorAll('.watch')].map(it => it.href)")
        assert addresses and all(url.count("moment=") == url.count("say=") for url in addresses)


def check_a_passed_up_choice_names_both_options(browser):
    browser.open(TEAM)
    browser.click("#decisions .playlist")
    browser.wait_for("window.story?.textContent")
    assert browser.texts("#say") == ["A clearly better option was in view"]
    assert len(re.findall(r"\d+%", browser.texts("#story")[0])) >= 2


def check_a_game_that_is_left_out_is_in_no_count_and_no_link(browser):
    assert rows_of("results/chains.csv", match="cut", goal="1")
    for page in (TEAM, SCOUT):
        browser.open(page)
        assert browser.texts(".alert")[0].startswith("1 game left out")
        assert "5 games" in browser.texts("header")[0]
        assert not browser.run(find("a[href*='cut']"))
    browser.open(TEAM)
    assert sum(map(int, browser.texts("#against td:nth-child(2)"))) == 15


def check_every_share_in_a_table_shows_its_count(browser):
    browser.open(TEAM)
    shares = [it for it in browser.texts("td") if "%" in it]
    assert shares and all(re.fullmatch(r"[\d.]+% of \d+", it) for it in shares), shares


def check_the_two_pages_lead_to_each_other(browser):
    browser.open(SCOUT)
    browser.click("header a[href^=team]")
    browser.wait_for("window.findings")
    assert browser.texts("h1") == ["Cyrus2DBase"]
    browser.click("header a[href^=scout]")
    browser.wait_for("window.habits")


def check_nothing_is_cut_off_on_a_desk_or_a_phone(browser):
    cut = (
        "[...document.querySelectorAll('.scroll, .findings .watch, .stake')]"
        ".filter(it => it.scrollWidth > it.clientWidth + 1).map(it => it.textContent)"
    )
    browser.open(TEAM)
    assert not browser.run(cut), browser.run(cut)
    for page in (TEAM, SCOUT):
        assert_fits_a_phone(browser, page)
        assert not browser.run(cut), browser.run(cut)


run_checks(globals())
