"""What a user does with the report, checked in Chromium: pages.py CHECK,... FOLDER [NAME...]"""

import csv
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
        assert "/team." in page or browser.run("document.images.length") > 0, page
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
    goal = next(event for event in rows_of(folder, "events") if event["event"] == "goal")
    browser.open(f"{folder}/report.html")
    browser.go(f"{pathlib.Path(folder).resolve().as_uri()}/report/whole.html#goal-{goal['frame']}-l")
    browser.wait_for("play.textContent === 'Pause'")
    assert f"{goal['unum']} scored" in browser.run("story.textContent")
    browser.press("#key", "Enter")
    assert browser.run(CYCLE) == int(goal["cycle"])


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
