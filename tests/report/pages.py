"""What a user does with the report, checked in Chromium: pages.py CHECK,... FOLDER [NAME...]"""

import csv
import math
import pathlib
import sys
from xml.etree import ElementTree

from browser import Browser

CYCLE = "Number(clock.textContent.split(' ')[1])"


def rows_of(folder: str, table: str) -> list[dict[str, str]]:
    with open(f"{folder}/{table}.csv", encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def column(browser: Browser, table: str, index: int) -> list[str]:
    rows = f"[...document.querySelectorAll('{table} tbody tr:not([hidden])')]"
    return list(browser.run(f"{rows}.map(row => row.cells[{index}].textContent.trim())"))


def follow(browser: Browser, link: str) -> None:
    browser.go(browser.run(f"document.querySelector('{link}').href"))


def check_every_page(browser: Browser, folder: str) -> None:
    pages = [f"{folder}/report.html", *map(str, pathlib.Path(folder).glob("report/*.html"))]
    assert len(pages) > 1
    browser.resize(375, 700)
    for page in pages:
        browser.open(page)
        assert browser.run("document.images.length") > 0, page
        assert browser.run("[...document.images].every(image => image.naturalWidth)"), page
        assert browser.run("document.documentElement.scrollWidth <= innerWidth"), page
        assert not browser.run(r"/\b(nan|undefined)\b/i.test(document.body.innerText)"), page


def check_tables(browser: Browser, folder: str) -> None:
    matches = rows_of(folder, "matches")
    names = sorted(match["match"] for match in matches)
    browser.open(f"{folder}/report.html")
    for expected in (names, names[::-1]):
        browser.press("#match-list th button", "Enter")
        assert column(browser, "#match-list", 0) == expected

    browser.run("document.querySelector('input').focus()")
    browser.call("Input.insertText", text="FAILED")
    failed = [match["match"] for match in matches if match["status"] == "failed"]
    assert failed and column(browser, "#match-list", 0) == failed

    follow(browser, "#match-list a[href*=whole]")
    players = [player for player in rows_of(folder, "players") if player["match"] == "whole"]
    passes = sorted(int(player["passes"]) for player in players)
    for counts in (passes[::-1], passes):
        browser.press("#players th:nth-child(7) button", "Enter")
        assert column(browser, "#players", 6) == [str(count) for count in counts]


def check_playing(browser: Browser, folder: str) -> None:
    ball = "document.querySelector('.ball').getAttribute('transform')"
    goal = next(event for event in rows_of(folder, "events") if event["event"] == "goal")
    browser.open(f"{folder}/report/whole.html")
    browser.press(".chips .goal", "Enter")
    assert column(browser, "#clips", 2) == ["goal"] * 3
    browser.press("tr[data-kind=goal] button", "Enter")
    start, place = browser.run(CYCLE), browser.run(ball)
    browser.wait_for(f"{CYCLE} > {start} + 1 && {ball} !== '{place}'")
    assert f"{goal['unum']} scored" in browser.run("story.textContent")

    browser.press("#moment", "Enter")
    assert browser.run("play.textContent") == "Play"
    assert browser.run(CYCLE) == int(goal["cycle"])
    assert browser.run("document.querySelector('.ball').transform.baseVal[0].matrix.e") >= 52.5
    browser.press("#scrubber", "End")
    browser.press("#play", "Enter")
    assert browser.run("play.textContent") == "Pause"
    browser.press("#play", "Enter")
    paused = browser.run(CYCLE)
    browser.press("#scrubber", "ArrowRight")
    assert browser.run(CYCLE) == paused + 1 < int(goal["cycle"])


def check_plan(browser: Browser, folder: str) -> None:
    missed = [row for row in rows_of(folder, "onetwos") if row["status"] == "missed"]
    best = max(missed, key=lambda row: float(row["unused"]))
    browser.open(f"{folder}/report.html")
    follow(browser, "#missed tbody a")
    browser.wait_for("play.textContent === 'Pause'")
    browser.press("#moment", "Enter")
    assert browser.run(CYCLE) == int(best["cycle"])

    def distance(element: str, point: str) -> float:
        x, y = browser.run(f"(at => [at.x ?? at.e, at.y ?? at.f])({element})")
        return math.dist((x, y), (float(best[f"{point}_x"]), float(best[f"{point}_y"])))

    leg = "document.querySelector('.plan .{}').getPointAtLength(0)"
    assert distance(leg.format("give"), "passer") < 0.01
    assert distance(leg.format("return"), "wall") < 0.01
    assert distance("document.querySelector('.ball').transform.baseVal[0].matrix", "passer") < 0.2


def check_names(browser: Browser, folder: str) -> None:
    """The names are the two teams, then the matches."""
    left, right, *matches = sys.argv[3:]
    browser.open(f"{folder}/report.html")
    assert sorted(column(browser, "#match-list", 0)) == sorted(matches)
    assert sorted(column(browser, "#teams", 0)) == sorted([left, right])
    for link in browser.run("[...document.querySelectorAll('#match-list a')].map(a => a.href)"):
        browser.go(link)
        assert browser.run("document.querySelector('h1 .l').textContent") == left
        assert browser.run("document.querySelector('h1 .r').textContent") == right
        assert not browser.run("document.querySelector('img:not(.plot img)')")
    for name in ("batch_goals.svg", "*/funnel.svg"):
        picture = ElementTree.parse(next(pathlib.Path(folder, "plots").glob(name)))
        texts = {text.text for text in picture.findall(".//{*}text")}
        assert {left, right} <= texts, texts


def main() -> None:
    with Browser() as browser:
        browser.resize(1280, 800)
        for check in sys.argv[1].split(","):
            globals()[f"check_{check}"](browser, sys.argv[2])
        assert not browser.complaints, browser.complaints
        assert all(address.startswith(("file:", "data:")) for address in browser.requests)


if __name__ == "__main__":
    main()
