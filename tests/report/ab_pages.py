"""What a user does with the page that cli/ab_changes.sh wrote: ab_pages.py BROWSER [CHECK...]"""

from browser import assert_fits_a_phone, run_checks

PAGE = "verdict/ab.html"


def check_it_fits_a_phone_with_every_table_open(browser):
    assert_fits_a_phone(browser, PAGE)
    browser.run("document.querySelectorAll('details').forEach(it => it.open = true)")
    assert browser.run("document.documentElement.scrollWidth <= innerWidth")


def check_a_change_leads_to_moments_of_both_runs(browser):
    browser.open(PAGE)
    browser.open("verdict/" + browser.run("document.querySelector('ol a').getAttribute('href')"))
    browser.wait_for("window.say?.textContent")
    moments = browser.texts("#moments")[0]
    assert "A, as it was" in moments and "B, as it is now" in moments, moments


run_checks(globals())
