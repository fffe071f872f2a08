"""What a user does with the page that cli/ab_changes.sh wrote: ab_pages.py BROWSER [CHECK...]"""

from browser import assert_figures_sort_as_shown, assert_fits_a_phone, run_checks

PAGE = "verdict/ab.html"


def check_it_fits_a_phone_with_every_table_open(browser):
    assert_fits_a_phone(browser, PAGE)
    browser.run("document.querySelectorAll('details').forEach(it => it.open = true)")
    assert browser.run("document.documentElement.scrollWidth <= innerWidth")


def check_percentages_sort_as_they_are_shown_and_back_keeps_a_table_open(browser):
    browser.open(PAGE)
    browser.run("document.querySelectorAll('details').forEach(it => it.open = true)")
    assert any("(%)" in text for text in browser.texts("td.measure"))
    assert_figures_sort_as_shown(browser)
    browser.wait_for("history.state['open 0']")
    browser.reload()
    assert browser.run("document.querySelector('details[open] [aria-sort]') !== null")


def check_a_change_shows_both_runs_side_by_side_and_leads_back(browser):
    browser.open(PAGE)
    browser.click("#changes a")
    browser.wait_for("window.twin?.querySelector('.sketch')")
    before, after = browser.texts("#pair figcaption")
    assert before.startswith("A, as it was. No. 6") and after.startswith("B, as it is now. No. 6")
    assert browser.texts("#pair .star") == ["6", "6"] and len(browser.texts("#pair .cone")) == 2
    assert browser.run("pitch.getAttribute('viewBox') === twin.getAttribute('viewBox')")
    key = browser.run("twin.innerHTML")
    browser.click("#forward")
    assert browser.run("twin.innerHTML") != key
    browser.click("#way-back")
    browser.wait_for("window.changes")
    assert_fits_a_phone(browser, "verdict/change-1.html")


run_checks(globals())
