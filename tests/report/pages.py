"""What a user does with the pages that browser.sh wrote: pages.py BROWSER [CHECK...]"""

import glob
import pathlib
from xml.etree import ElementTree

from browser import (
    NARROW,
    assert_figures_sort_as_shown,
    assert_fits_a_phone,
    find,
    rows_of,
    run_checks,
)

FRONT, MATCH, NAMES = "results/report.html", "results/report/whole.html", "|names `>ran`"
FAIR = ("whole", "shoot-out")


def check_every_page_fits_a_phone(browser):
    for page in [FRONT, MATCH, *glob.glob("results/report/[st][hr]*.html"), "older/report.html"]:
        assert_fits_a_phone(browser, page)
    for page in ["clip.html", "far/goals.html"]:
        assert_fits_a_phone(browser, page)


def check_a_phone_uncovers_what_is_sorted_or_focused(browser):
    is_clear = """(cell => {
        const own = cell.getBoundingClientRect();
        return own.left >= cell.parentNode.cells[0].getBoundingClientRect().right - 1
            && own.right <= cell.closest('.scroll').getBoundingClientRect().right + 1;
    })"""
    browser.viewport = NARROW
    browser.open(FRONT)
    assert browser.run(
        "[...document.querySelectorAll('#standings th button')].slice(1).every(button => "
        f"(button.click(), {is_clear}(button.parentNode)))"
    )
    browser.run(f"{find('#match-list th:nth-child(5) button')}.click()")
    assert browser.run(f"{is_clear}({find('#match-list th:nth-child(5)')})")
    assert browser.run(f"{find('#teams .scroll')}.scrollLeft") > 0
    assert browser.run(f"{find('#standings td')}.getBoundingClientRect().left") > 0
    browser.run(f"{find('#standings th:last-child button')}.focus()")
    for _ in range(6):
        browser.press("Shift+Tab")
        browser.wait_for(f"{is_clear}(document.activeElement.parentNode)")


def check_what_a_heading_means_can_be_read_without_a_mouse(browser):
    browser.viewport = NARROW
    browser.open(FRONT)
    browser.click("#teams .key summary", pointer="touch")
    hints = browser.run("[...document.querySelectorAll('#standings [title]')].map(it => it.title)")
    assert hints
    for hint in hints:
        browser.wait_for(f"{find('#teams .key')}.innerText.includes({hint!r})")


def check_figures_sort_as_they_are_shown(browser):
    browser.open(MATCH)
    assert_figures_sort_as_shown(browser)
    browser.open(FRONT)
    assert_figures_sort_as_shown(browser)
    shares = ["9 of 90 (10%)", "2/2 100%", "3 of 4 (75%)"]
    browser.run(
        f"{shares}.forEach((text, i) => standings.tBodies[0].rows[i].cells[2].textContent = text)"
    )
    assert_figures_sort_as_shown(browser)


def check_tables_sort_and_filter_by_keyboard(browser):
    names = ["bad", "shoot-out", "three-of-eleven", "whole"]
    browser.open(FRONT)
    browser.run(f"{find('#match-list th button')}.focus()")
    for order in (names, names[::-1]):
        browser.press("Enter")
        assert browser.texts("#match-list .name > small") == order
    browser.run(f"{find('input')}.focus()")
    browser.press(*"failed")
    assert browser.texts("#match-list tr:not([hidden]) .name > small") == ["bad"]


def check_back_keeps_a_filter_and_its_effect(browser):
    browser.open(FRONT)
    # This keeps the browser from storing the living page.
    browser.run("(addEventListener('unload', () => {}), 0)")
    browser.run(f"{find('input')}.focus()")
    browser.press(*"three")
    browser.click("#match-list tr:not([hidden]) a")
    browser.wait_for("window.story?.textContent")
    browser.run("setTimeout(() => history.back())")
    browser.wait_for(f"{find('input[data-filter]')}?.value === 'three'")
    assert browser.texts("#match-list tr:not([hidden]) .name > small") == ["three-of-eleven"]


def check_a_game_that_is_left_out_counts_in_rates_but_in_no_mean(browser):
    teams = rows_of("results/teams.csv")
    browser.open(FRONT)
    assert "three-of-eleven" in browser.texts(".alert")[1]
    headings = browser.texts("#standings th")
    names = browser.texts("#standings .name > a")
    assert {row["team"] for row in teams if row["match"] == "three-of-eleven"} <= set(names)
    for place, name in enumerate(names, 1):
        shown = dict(zip(headings, browser.texts(f"#standings tr:nth-child({place}) td")))
        own = [row for row in teams if row["team"] == name]
        goals = [int(row["goals"]) for row in own if row["match"] in FAIR]
        assert shown["Played"] == str(len(goals)), name
        assert shown["Goals"] == (f"{sum(goals) / len(goals):.1f}" if goals else "–"), name
        if passes := sum(int(row["passes"]) for row in own):
            assert shown["Passes completed"].endswith(f"% of {passes}"), name


def check_a_share_of_cases_shows_how_many_there_were(browser):
    browser.open(MATCH)
    shares = [it for it in browser.texts("#players td") if "%" in it]
    players = rows_of("results/players.csv", match="whole")
    counts = [row["passes"] for row in players if row["passes"] != "0"]
    assert [it.split("% of ")[1] for it in shares] == counts
    bare = browser.run(
        "[...document.querySelectorAll('.versus tr')].filter(row => "
        "[...row.querySelectorAll('td')].some(it => it.textContent.trim().endsWith('%')))"
        ".map(row => row.querySelector('th').textContent)"
    )
    # These are shares of the game's time.
    assert all(it.startswith(("Possession", "Time ", "Ball in ")) for it in bare), bare


def check_the_biggest_come_first_whether_seen_or_not(browser):
    costly = rows_of("results/decisions.csv", match="whole", counted="1")
    costly.sort(key=lambda row: -float(row["regret"]))
    assert "01" in "".join(row["seen"] for row in costly)
    browser.open(MATCH)
    assert browser.texts("#decisions tbody .watch") == [f"cycle {row['cycle']}" for row in costly[:10]]
    browser.click("#decisions > p a")
    browser.wait_for("list.value === 'decision'")
    assert browser.texts("#moments td:first-child") == [row["cycle"] for row in costly]


def check_the_front_page_leads_to_a_team_and_to_the_biggest_chance(browser):
    browser.open(FRONT)
    team = browser.texts("#standings a")[0]
    assert browser.run(f"{find('#standings a')}.href").endswith(f"/team.{team}.html")
    missed = rows_of("results/onetwos.csv", status="missed")
    biggest = max(missed, key=lambda row: float(row["unused"]))
    assert browser.texts("#missed tbody a")[0].endswith(f", cycle {biggest['cycle']}")
    browser.click("#missed tbody a")
    browser.wait_for("window.story?.textContent")
    assert browser.texts("#story")[0].startswith(f"{biggest['team']}: {biggest['passer']} ")
    assert browser.texts("#pitch .plan")


def check_every_pitch_has_the_same_lines(browser):
    lines = "[...%s.querySelectorAll('.grass, .chalk, .net')].map(it => it.outerHTML)"
    browser.open("clip.html")
    viewer = browser.run(lines % "pitch")
    pages = ["twice/report.html", *glob.glob("twice/report/*.html")]
    browser.open(next(it for it in pages if 'class="card map' in pathlib.Path(it).read_text()))
    assert viewer and browser.run(lines % find(".map svg")) == viewer


def check_training_shows_its_episodes_in_place_of_a_score(browser):
    episodes = rows_of("results/episodes.csv")
    goals = [row for row in episodes if row["outcome"] == "goal"]
    assert 0 < len(goals) < len(episodes)
    browser.open(FRONT)
    assert browser.texts("#episodes td")[1:3] == [str(len(episodes)), str(len(goals))]
    browser.click("#episodes a")
    browser.wait_for("window.story?.textContent")
    assert browser.texts("#endings td")[:2] == [str(len(episodes)), str(len(goals))]
    assert "0–0" not in browser.run("document.body.innerText")
    assert browser.texts("#moments td:first-child") == [row["cycle"] for row in episodes]
    browser.press("+", "+", "+")
    browser.click("#moments tr:nth-child(3) a")
    browser.wait_for(
        f"!viewer.playback.playing && viewer.playback.time === {episodes[2]['last_frame']}"
    )
    assert "Episode 3 ended" in browser.texts("#story")[0]


def check_an_older_folder_keeps_its_clips(browser):
    match = rows_of("older/onetwos.csv", status="missed")[0]["match"]
    browser.open(f"older/report/{match}.html", "#list=missed")
    browser.wait_for("window.story?.textContent.includes('one-two')")
    assert len(browser.texts(".man")) == 22
    assert browser.run(
        "distance(viewer.track.at(viewer.moment.frame).ball, viewer.moment.at) < 0.2"
    )


def check_names_stay_plain_text(browser):
    left, right, name = "</script><img>`>ran`", "=1+1,a'b&amp;%s@x\\n", 'a"b,c #?%41 `>ran`'
    browser.open(f"{NAMES}/report.html")
    assert sorted(browser.texts("#match-list small")) == [f"</{name}", f"=1+1/{name}"]
    assert sorted(browser.texts("#standings .name > a")) == [left, right]
    browser.click("#match-list a")
    browser.wait_for("window.pitch?.querySelector('.man')")
    assert browser.texts("h1 span") == [left, right]
    assert not browser.texts("img:not(.plot img)")
    browser.open("names.html")
    assert browser.texts("#team option")[1:] == [left, right]
    picture = ElementTree.parse(pathlib.Path(NAMES, "plots", "batch_goals.svg"))
    assert {left, right} <= {text.text for text in picture.findall(".//{*}text")}


if __name__ == "__main__":
    run_checks(globals())
