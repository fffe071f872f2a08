"""What a user does in the viewer, on browser.sh's pages: viewer.py BROWSER [CHECK...]"""

import csv
import math

from browser import NARROW, find, rows_of, run_checks

MATCH = "results/report/whole.html"
PLAYS, RESTS = "play.textContent === 'Pause'", "play.textContent === 'Play'"
TIME = "viewer.playback.time"


def events(kind, match="whole"):
    return rows_of("results/events.csv", match=match, event=kind)


def address_of(kind, row):
    return f"#moment={kind}-{row['frame']}-{row['side']}"


def choose(browser, menu, value):
    browser.run(
        f"(it => (it.value = '{value}', it.dispatchEvent(new Event('change'))))(byId('{menu}'))"
    )


def cycles_listed(browser):
    return browser.texts("#moments td:first-child")


def check_positions_are_those_of_export_tracking(browser):
    browser.open(MATCH)
    shown = browser.run(
        "viewer.track.scenes.map(({cycle, ball, players}) => [cycle, "
        "...[ball, ...players].map(it => it && [it.x, it.y])])"
    )
    worst = 0.0
    with open("tracking.csv", encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            cycle, *places = shown[int(row["frame"])]
            place = places[int(row["unum"] or 0) + 11 * (row["side"] == "r")]
            assert cycle == int(row["cycle"]) and bool(place) == (row["on_pitch"] == "1"), row
            if place:
                worst = max(worst, math.dist(place, (float(row["x"]), float(row["y"]))))
    assert len(shown) == int(row["frame"]) + 1 and worst <= 0.05, worst

    browser.open(MATCH, "#frame=1234")
    drawn = browser.run(
        "[...document.querySelectorAll('.man')].sort((a, b) => a.dataset.index - b.dataset.index)"
        ".map(it => it.transform.baseVal[0].matrix).map(({e, f}) => [e, f])"
    )
    assert len(drawn) == 22 and max(map(math.dist, drawn, shown[1234][2:])) < 0.001


def check_keys_play_step_and_go_to_a_cycle(browser):
    browser.open(MATCH, "#frame=500")
    browser.run(f"{find('#whole')}.focus()")
    scrolled = browser.run("scrollY")
    browser.press(" ")
    browser.wait_for(f"{TIME} > 501")
    browser.press(" ")
    paused = browser.run(TIME)
    assert browser.run(RESTS) and paused == int(paused)
    assert browser.run("[scrollY, whole.ariaPressed]") == [scrolled, "false"]
    browser.press("Right", "Right", "Left", "Shift+Right", "+")
    assert browser.run(f"[{TIME}, speed.value]") == [paused + 11, "2"]
    browser.press("g", *"2500", "Enter")
    assert browser.texts("#clock") == ["cycle 2500"]


def check_buttons_and_touch_step_and_scrub(browser):
    browser.open(MATCH, "#frame=500")
    browser.click("#forward")
    assert browser.run(TIME) == 501
    browser.click("#pitch", drag=60, pointer="touch")
    assert browser.run(TIME) == 511
    browser.click("#scrubber")
    assert abs(browser.run(f"{TIME} / viewer.track.last") - 0.5) < 0.02
    browser.open(MATCH, "#frame=500")
    browser.click("#pitch", pointer="touch")
    browser.wait_for(PLAYS)
    browser.click("#play")
    browser.wait_for(RESTS)


def check_a_goal_ends_with_the_ball_in_the_net(browser):
    goal = events("goal")[0]
    browser.open(MATCH, address_of("goal", goal) + "&speed=8")
    browser.wait_for(f"{RESTS} && {TIME} === {goal['frame']}")
    assert f"{goal['unum']} scored" in browser.texts("#story")[0]
    x, y = browser.run(f"['cx', 'cy'].map(name => Number({find('.ball')}.getAttribute(name)))")
    assert abs(x) > 52.5 and abs(y) < 7.01
    assert browser.run(f"viewer.track.at({TIME}).players[{int(goal['unum']) - 1}].x") > 20


def check_filters_and_moments_survive_back_forward_and_reload(browser):
    passes = rows_of("results/events.csv", match="whole", event="pass", side="r")
    passes = [row for row in passes if row["unum"] == "7"]
    browser.open(MATCH)
    for menu, value in (("list", "pass"), ("team", "r"), ("player", "7")):
        choose(browser, menu, value)
    assert cycles_listed(browser) == [row["cycle"] for row in passes]
    browser.click("#moments tr:nth-child(2) a")
    browser.wait_for(f"{RESTS} && viewer.moment.frame === {passes[1]['frame']}")
    browser.click("#key")
    browser.wait_for(f"location.hash.includes('frame={passes[1]['frame']}')")
    state = f"[{TIME}, story.textContent, list.value, team.value, player.value]"
    before = browser.run(state)
    browser.reload()
    assert browser.run(state) == before
    browser.run("history.go(-2)")
    browser.wait_for(f"player.value === '' && viewer.list.shown.length > {len(passes)}")
    browser.run("history.go(2)")
    browser.wait_for("player.value === '7'")
    assert browser.run(state) == before


def check_the_opening_list_keeps_its_filter_and_its_map(browser):
    state = "[list.value, team.value, pitch.querySelectorAll('.pin').length]"
    browser.open(MATCH)
    choose(browser, "team", "r")
    browser.click("#map")
    before = browser.run(state)
    assert before[:2] == ["highlights", "r"] and before[2]
    browser.reload()
    assert browser.run(state) == before
    browser.click("nav [href='#passing']")
    browser.click("#players th:nth-child(2) button")
    browser.click("#players a")
    browser.wait_for("list.value === 'all'")
    browser.run("history.back()")
    browser.wait_for("list.value !== 'all'")
    assert browser.run(state) == before
    browser.reload()
    assert browser.texts("#players [aria-sort]") == ["Goals"]
    browser.open(MATCH, address_of("shot", events("shot")[0]) + "&map=1")
    assert browser.run(state)[2] == len(events("shot"))


def check_play_all_goes_on_after_a_pause_a_step_and_a_reload(browser):
    second = events("shot")[1]["frame"]
    browser.open(MATCH, "#list=shot&speed=0.25")
    browser.click("#all")
    browser.click("#play")
    browser.click("#forward")
    browser.wait_for(f"{RESTS} && location.hash.includes('frame=' + {TIME})")
    browser.reload()
    choose(browser, "speed", "8")
    browser.click("#play")
    browser.wait_for(f"viewer.moment.frame >= {second}")
    browser.click("#all")
    assert browser.run(f"{RESTS} && all.ariaPressed === 'false'")


def check_a_pass_shows_one_chance_wherever_it_is_shown(browser):
    chances = {row["frame"]: float(row["p_complete"]) for row in events("pass")}
    browser.open(MATCH, "#list=pass&show=plan,first")
    shown = browser.run(
        """viewer.list.shown.slice(0, 60).map(moment => {
            viewer.choose(moment);
            viewer.playback.pause(moment.frame);
            const words = [...pitch.querySelectorAll('.caption')].map(it => it.textContent);
            return [moment.frame, `${words} ${story.textContent}`.match(/\\d+(?=%)/g)];
        })"""
    )
    assert sum(len(figures) == 2 for _, figures in shown) > 20
    for frame, figures in shown:
        assert all(abs(int(it) - 100 * chances[str(frame)]) <= 1 for it in figures), frame


def check_a_man_in_the_drawn_cone_is_never_called_a_fault_of_looking(browser):
    browser.open(MATCH, "#list=better")
    told = browser.run(
        """viewer.list.shown.filter(({row}) => /pass|onetwo/.test(row.best)).map(moment => {
            const {row, side, frame} = moment, {players} = viewer.track.at(frame);
            row.seen = '0';
            viewer.choose(moment);
            viewer.playback.pause(frame);
            const he = players[playerIndex(side, row.unum)];
            const mate = players[playerIndex(side, row.best_unum)];
            const near = Math.min(1, 20 / distance(he, mate));
            const point = new DOMPoint(
                he.x + near * (mate.x - he.x), he.y + near * (mate.y - he.y));
            return [pitch.querySelector('.cone').isPointInFill(point), story.textContent];
        })"""
    )
    assert {is_inside for is_inside, _ in told} == {True, False}
    for is_inside, story in told:
        assert ("next view had not arrived" if is_inside else "fault of looking") in story, story


def check_a_caption_stands_by_its_own_player_or_is_tied_to_him(browser):
    browser.viewport = NARROW
    browser.open(MATCH, "#list=decision")
    strays = browser.run(
        """viewer.list.shown.flatMap(moment => {
            const own = moment.arrows.find(({style}) => style === 'did');
            if (!own) return [];
            Object.assign(own, {name: 'his hold', to: own.from});
            viewer.choose(moment);
            viewer.playback.pause(moment.frame);
            const words = pitch.querySelector('.caption.did');
            const {x, y, width, height} = words.getBBox();
            const gap = at => distance(
                at, {x: clamp(at.x, x, x + width), y: clamp(at.y, y, y + height)});
            const {players} = viewer.track.at(moment.frame);
            const nearest = Math.min(...players.filter(Boolean).map(gap));
            const isAstray = gap(own.from) > nearest + 2 * viewer.pitch.unit;
            return [isAstray && !pitch.querySelector('.leader.did')];
        })"""
    )
    assert len(strays) > 10 and not any(strays), strays


def sketches_of(browser, measure, draw):
    """For each player's typical case: its row, the words on the pitch, and the lines drawn."""
    rows = rows_of("results/behaviour.csv", match="whole", measure=measure)
    rows = [row for row in rows if row["low_frame"]]
    cues = [
        {"moment": f"frame-{row['low_frame']}-{row['side']}", "mark": row["unum"], "draw": draw}
        for row in rows
    ]
    drawn = browser.run(
        f"""{cues}.map(cue => {{
            viewer.choose(viewer.find(cue));
            viewer.playback.pause(viewer.moment.frame);
            const all = style => [...pitch.querySelectorAll(style)];
            const {{e, f}} = all('.man').at(-1).transform.baseVal[0].matrix;
            const fromHim = line => [...line.points].map(({{x, y}}) => [x - e, y - f]);
            return [all('.caption.sketch').map(it => parseFloat(it.textContent)),
                all('.sketch polyline').map(fromHim)];
        }})"""
    )
    assert rows, measure
    return [(row, *each) for row, each in zip(rows, drawn)]


def check_a_sketch_draws_the_figure_of_its_measure(browser):
    browser.open(MATCH)
    for measure, draw in (
        ("view_width", "view"),
        ("marking_gap", "rival"),
        ("attackers_room", "marking"),
        ("press_gap", "ball"),
        ("offside_gap", "offside"),
        ("line_level", "line"),
        ("keeper_off_line", "cover"),
    ):
        for row, figures, _ in sketches_of(browser, measure, draw):
            typical = abs(float(row["typical"]))
            assert typical == 12 or any(abs(it - typical) < 0.2 for it in figures), (row, figures)
    for measure, axis in (("depth", 0), ("across", 1)):
        for row, _, [line] in sketches_of(browser, measure, measure):
            assert all(abs(point[axis]) < 0.01 for point in line), row
    for row, [metres], _ in sketches_of(browser, "attack_power", "run"):
        assert 0.6 < metres / (float(row["typical"]) / 10) < 1.5, (row, metres)
    for row, _, [path] in sketches_of(browser, "pass_length", "kick"):
        assert math.dist(path[0], (0, 0)) < 2.5 and len(path) > 1, row


def check_every_moment_is_told_and_drawn(browser):
    browser.open(MATCH, "#show=plan,cone,offside,first,space")
    told = browser.run("viewer.list.moments.map(it => [it.kind, `${it.what} ${Story.tell(it)}`])")
    for kind, words in told:
        assert not any(word in words for word in ("undefined", "NaN", "_")), (kind, words)
    assert {"pass", "shot", "onetwo", "chain", "set_piece", "card"} <= {kind for kind, _ in told}
    assert not browser.run(
        """Object.values(Object.fromEntries(viewer.list.moments.map(it => [it.what, it])))
        .filter(moment => {
            viewer.choose(moment);
            viewer.playback.pause(moment.frame);
            return /NaN|undefined/.test(pitch.outerHTML);
        }).map(moment => moment.what)"""
    )


def check_overlays_come_and_go(browser):
    kick = next(row for row in events("pass") if int(row["steps"]) > 5 and not row["set_play"])
    browser.open(MATCH, f"{address_of('pass', kick)}&frame={kick['frame']}&show=none")
    for name in ("plan", "cone", "offside", "first", "space"):
        drawn = "arrow" if name == "plan" else name
        assert not browser.texts(f"#pitch .{drawn}"), name
        browser.click(f"[data-overlay={name}]")
        assert browser.texts(f"#pitch .{drawn}"), name
    assert len(browser.texts(".man.l circle")) == len(browser.texts(".man.r rect")) == 11


def check_links_and_marks_open_their_moments(browser):
    browser.open(MATCH)
    for link, kind in (
        (".incidents a", "card"),
        ("[data-plot=shots] .spot:last-child", "shot"),
        (".lane .goal", "goal"),
        ("#stamina tbody a", "fatigue"),
    ):
        browser.click(link)
        browser.wait_for(f"viewer.moment.kind === '{kind}'")
        assert browser.run("pitch.getBoundingClientRect().top") >= 0
    browser.click("#players a")
    browser.wait_for("player.value === '1' && team.value === 'l'")


def check_a_list_becomes_a_map_whose_marks_play(browser):
    browser.open(MATCH, "#list=shot")
    browser.click("#map")
    assert len(browser.texts("#pitch .pin")) == len(events("shot"))
    browser.click("#pitch .pin")
    browser.wait_for(f"viewer.moment.frame === {events('shot')[0]['frame']} && {find('.man')}")
    browser.run("history.back()")
    browser.wait_for(find("#pitch .pin"))


def check_a_clip_plays_by_itself(browser):
    browser.open("clip.html")
    browser.wait_for(f"{RESTS} && clock.textContent === 'cycle 1020'")
    assert browser.run("viewer.track.at(viewer.track.first).cycle") == 1000


def ringed(browser):
    rings = browser.run("[...document.querySelectorAll('.star')].map(it => +it.dataset.index)")
    return {("lr"[index // 11], str(index % 11 + 1)) for index in rings}


def arrow_of(browser, style):
    points = browser.run(f"{find(f'#pitch .arrow.{style} .shaft')}.getAttribute('points')")
    return [[float(number) for number in point.split(",")] for point in points.split()]


def check_a_players_lists_hold_what_he_did_himself(browser):
    fine = ("completed", "kept", "stoppage", "unfinished")
    lost = [row for row in events("pass") if row["outcome"] not in fine]
    side, unum = next((row["side"], row["receiver"]) for row in lost if row["receiver"])
    browser.open(MATCH, f"#team={side}&player={unum}")
    for name, rows in (
        ("lost", lost),
        ("shot", events("shot")),
        ("goal", events("goal")),
        ("decision", rows_of("results/decisions.csv", match="whole", counted="1")),
    ):
        choose(browser, "list", name)
        his = [row["cycle"] for row in rows if (row["side"], row["unum"]) == (side, unum)]
        assert cycles_listed(browser) == his, name


def check_a_decision_shows_his_own_kick_beside_the_better_choice(browser):
    kicks = {(row["frame"], row["side"]): row for row in events("pass")}
    row, kick = next(
        (row, kick)
        for row in rows_of("results/decisions.csv", match="whole", counted="1", fault="choice")
        if (kick := kicks.get((row["last_frame"], row["side"]))) and kick["outcome"] == "lost"
        and int(kick["steps"]) > 3 and row["best"] != "onetwo"
    )
    browser.open(MATCH, f"{address_of('decision', row)}&frame={row['frame']}")
    start, end = arrow_of(browser, "did")
    assert math.dist(start, (float(kick["x"]), float(kick["y"]))) < 0.1
    assert math.dist(end, (float(kick["end_x"]), float(kick["end_y"]))) < 1
    assert browser.texts("#pitch .plan") and not browser.run(f"{find('.route')}.points.length > 1")
    assert (row["side"], kick["receiver"]) in ringed(browser)
    assert f"Their {kick['other_unum']} took it" in browser.texts("#story")[0]


def check_a_decision_says_when_he_was_then_tackled(browser):
    tackles = {row["frame"]: row for row in events("tackle") if row["outcome"] == "won"}
    touches = {(row["frame"], row["side"]): row for row in events("hold") + events("dribble")}
    row, tackle = next(
        (row, tackle)
        for row in rows_of("results/decisions.csv", match="whole", counted="1")
        if (touch := touches.get((row["last_frame"], row["side"])))
        and (tackle := tackles.get(str(int(touch["frame"]) + int(touch["steps"]))))
        and tackle["side"] != row["side"]
    )
    browser.open(MATCH, f"{address_of('decision', row)}&frame={row['frame']}")
    told = f"their {tackle['unum']} tackled him, in cycle {tackle['cycle']}"
    assert told in browser.texts("#story")[0]
    assert (tackle["side"], tackle["unum"]) in ringed(browser)


def check_a_link_opens_early_with_its_caption_rings_and_arrow(browser):
    cue = "moment=frame-900-r&mark=4&rival=9&arrow=0,0,20,5&say=%3Cb%3EWhy"
    browser.open(MATCH, f"#{cue}&speed=0.25")
    browser.wait_for(PLAYS)
    assert browser.run(TIME) < 885
    assert browser.texts("#say") == ["<b>Why"] and ringed(browser) == {("r", "4"), ("l", "9")}
    assert arrow_of(browser, "did")[0] == [0, 0]
    browser.click("#key")
    browser.wait_for("location.hash.includes('frame=900')")
    browser.reload()
    assert browser.texts("#say") == ["<b>Why"] and len(ringed(browser)) == 2


def check_play_all_rests_on_each_goal(browser):
    first, second = (int(row["frame"]) for row in events("goal")[:2])
    browser.open(MATCH, "#list=goal&speed=8")
    rest = browser.run(
        f"""new Promise(done => {{
            let since = Infinity;
            const {{playback}} = viewer, draw = playback.onChange;
            playback.onChange = () => {{
                if (playback.time === {first}) since = Math.min(since, performance.now());
                if (viewer.moment.frame === {second}) done(performance.now() - since);
                draw();
            }};
            all.click();
        }})"""
    )
    assert rest > 1000
    assist = [row for row in events("pass") if int(row["frame"]) < first][-1]
    browser.open(MATCH, address_of("pass", assist))
    assert browser.run("viewer.moment.last") == first
    for until in (first - 2, first + 20):
        cue = {"moment": f"frame-{first - 30}-l", "until": until}
        assert browser.run(f"viewer.find({cue}).last") == first


def check_a_section_link_keeps_the_moment_in_the_address(browser):
    shot = events("shot")[1]
    browser.open(MATCH, f"{address_of('shot', shot)}&frame={shot['frame']}")
    browser.click("nav [href='#passing']")
    browser.wait_for("Math.abs(passing.getBoundingClientRect().top) < 100")
    browser.reload()
    assert browser.run("viewer.moment.frame") == int(shot["frame"])
    browser.wait_for("Math.abs(passing.getBoundingClientRect().top) < 100")


def check_a_filter_leaves_no_other_moment_on_the_pitch(browser):
    goal = events("goal")[0]
    browser.open(MATCH, f"{address_of('goal', goal)}&frame={goal['frame']}")
    choose(browser, "list", "lost")
    assert browser.run("viewer.list.shown.includes(viewer.shown)")
    choose(browser, "list", "goal")
    choose(browser, "player", "1")
    assert browser.texts("#story") == [""] and not ringed(browser)


def check_a_shoot_out_shows_its_kicks_and_its_tally(browser):
    kicks = events("shoot_out", "shoot-out")
    match = rows_of("results/matches.csv", match="shoot-out")[0]
    tally = [match["left_penalties"], match["right_penalties"]]
    page = "results/report/shoot-out.html"
    browser.open(page, f"#list=shoot_out&frame={kicks[-1]['frame']}")
    assert kicks and cycles_listed(browser) == [row["cycle"] for row in kicks]
    assert sorted(browser.texts(".incidents a")) == sorted(row["outcome"] for row in kicks)
    assert [text.split()[0] for text in browser.texts(".incidents b")] == tally
    assert f"({'–'.join(tally)} on penalties)" in browser.texts("#score")[0]
    browser.run(f"viewer.seek({kicks[0]['frame']} - 1)")
    assert "(0–0 on penalties)" in browser.texts("#score")[0]


def check_a_phone_covers_no_number_caption_or_goal(browser):
    meet = """((a, b) => (a = a.getBoundingClientRect(), b = b.getBoundingClientRect(),
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2))"""
    browser.viewport = NARROW
    browser.open(MATCH, "#list=decision")
    assert not browser.run(
        f"""viewer.list.shown.filter(moment => {{
            viewer.choose(moment);
            viewer.playback.pause(moment.frame);
            const all = style => [...pitch.querySelectorAll(style)], [ball] = all('.ball');
            const passer = all('.man').at(-1), {{e: x, f: y}} = passer.transform.baseVal[0].matrix;
            const gap = distance({{x, y}}, {{x: ball.cx.baseVal.value, y: ball.cy.baseVal.value}});
            return passer.textContent !== moment.row.unum || gap < viewer.pitch.unit ||
                all('.caption').some(own => all('.man, .caption').some(
                    other => other !== own && {meet}(own, other)));
        }}).map(moment => moment.frame)"""
    )
    assert browser.run(
        f"""(goals => {{
            goals.forEach((goal, i) => goal.frame = viewer.track.last - 90 + 30 * i);
            viewer.timeline.show(viewer.list);
            const badges = [...document.querySelectorAll('.lane .goal')];
            return badges.length > 2 && badges.every(own => own.getBoundingClientRect().right <=
                innerWidth && badges.every(other => other === own || !{meet}(own, other)));
        }})(viewer.list.moments.filter(({{kind}}) => kind === 'goal'))"""
    )
    browser.click("#watch .key summary", pointer="touch")
    browser.wait_for(f"{find('#watch .key')}.innerText.includes('Purple: the better choice')")


def check_a_query_plays_its_rows_from_a_file_that_needs_nothing_else(browser):
    goals = events("goal", "three-of-eleven") + events("goal")
    place, goal = [(i, row) for i, row in enumerate(goals, 1) if row["match"] == "whole"][-1]
    scenes = f"viewer.track.between({goal['frame']} - 60, {goal['frame']} + 20)"
    browser.open(MATCH)
    whole = browser.run(scenes)
    browser.open("far/goals.html", f"#cue={place}&frame={goal['frame']}")
    assert browser.run(scenes) == whole
    assert f"<b>{goal['cycle']}" in browser.texts("#say")[0]
    assert f"{goal['team']}: {goal['unum']} scored" in browser.texts("#story")[0]
    assert browser.texts("#moments .what :last-child") == [row["match"] for row in goals]
    browser.open("far/goals.html", "#speed=8")
    browser.wait_for(f"viewer.moment.place === 2 && {PLAYS}")


def check_a_query_tells_its_rows_in_words_and_not_by_their_columns(browser):
    rows = rows_of("results/set_pieces.csv", match="whole", kind="kick_in")
    browser.open("far/kick-ins.html", f"#cue=2&frame={rows[1]['frame']}")
    assert browser.texts("#say") == [""]
    assert f"Kick in by {rows[1]['unum']}" in browser.texts("#story")[0]
    listed = browser.texts("#moments tbody tr")
    assert len(listed) == len(rows) and not any("_in" in it or "delivery" in it for it in listed)


def check_a_report_plays_moments_of_several_games_and_leads_back(browser):
    browser.open("results/report.html")
    missed = browser.texts("#missed tbody a")
    browser.click("#missed .playlist")
    browser.wait_for(f"window.moments?.tBodies[0].rows.length === {len(missed)} && {PLAYS}")
    browser.click("#next")
    browser.wait_for("viewer.moment.place >= 2")
    browser.click("#key")
    frame = browser.run("viewer.moment.frame")
    browser.click("#source")
    browser.wait_for(f"!viewer.isPlaylist && viewer.moment.frame === {frame}")
    browser.run("setTimeout(() => history.back())")
    browser.wait_for(f"viewer.isPlaylist && viewer.moment.frame === {frame}")
    browser.click("#way-back")
    browser.wait_for("window.standings && location.hash === '#missed'")


if __name__ == "__main__":
    run_checks(globals())
