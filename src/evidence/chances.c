#include "evidence/chances.h"

#include "game/zone.h"

/* What came earlier than this did not make the chance. Set pieces are followed as far. */
enum { LEAD_FRAMES = 50, LEAD_PASSES = 3 };
/* The passes that led up to it are traced further. */
enum { MOVE_FRAMES = 300 };
/* As far as the cost of a lost ball looks ahead. */
enum { COUNTER_FRAMES = 150 };

static const double LONG_CARRY = 8; /* metres */

/* A possession's events, up to the one that makes it a chance. */
struct build_up {
	const struct story *story;
	const struct story_chain *chain;
	const struct story_event *first, *finish;
};

static bool is_completed_pass(const struct build_up *build, const struct story_event *event)
{
	return event->side == build->chain->side && story_is(event->kind, "pass") &&
		story_is(event->outcome, "completed");
}

static int event_int(
	const struct build_up *build, const struct story_event *event, const char *column)
{
	return rows_int(build->story->event_rows, event->row, column);
}

static int arrival(const struct build_up *build, const struct story_event *pass)
{
	return pass->frame + event_int(build, pass, "steps");
}

/* The shot that scored, else the first shot, else the first touch in the box; or NULL. */
static const struct story_event *find_finish(const struct build_up *build)
{
	const struct story_event *finish = NULL;
	const struct story_event *end = build->story->events.items + build->story->events.count;
	int best = 0;

	for (const struct story_event *event = build->first;
		event < end && event->frame <= build->chain->last_frame; event++) {
		int rank = story_is(event->kind, "shot") ? 2 + story_is(event->outcome, "goal")
							 : story_is(event->kind, "box_entry");

		if (event->side == build->chain->side && rank > best) {
			best = rank;
			finish = event;
		}
	}
	return finish;
}

/* The completed pass before this event, if it arrived no earlier than the frame; or NULL. */
static const struct story_event *pass_before(
	const struct build_up *build, const struct story_event *later, int earliest)
{
	for (const struct story_event *event = later; event-- > build->first;)
		if (event->frame < later->frame && is_completed_pass(build, event))
			return arrival(build, event) >= earliest ? event : NULL;
	return NULL;
}

static void trace_move(const struct build_up *build, struct play *chance)
{
	const struct story_event *link = build->finish;

	chance->move[0] = link->unum;
	chance->move_end = link->frame;
	for (int i = 1; i < MOVE_PLAYERS; i++) {
		link = pass_before(build, link, build->finish->frame - MOVE_FRAMES);
		if (!link || event_int(build, link, "other_unum") != chance->move[i - 1])
			return;
		chance->move[i] = link->unum;
		chance->move_ago[i] = (uint16_t)(chance->move_end - link->frame);
	}
}

static struct play play_of(
	const struct build_up *build, const struct story_event *event, enum means means)
{
	return story_play(build->story, event, story_is(event->kind, "pass") ? "pass" : "frame",
		(struct occasion){ TOPIC_ATTACK, .facets[FACET_HOW] = (uint8_t)means });
}

static enum means kind_of_through_ball(const struct build_up *build, const struct story_event *pass)
{
	struct vec end = rows_point(build->story->event_rows, pass->row, "end_x", "end_y");

	return lane_at(pass->place) == LANE_CENTRE && lane_at(end) == LANE_CENTRE
		? MEANS_CENTRAL_THROUGH
		: MEANS_WIDE_THROUGH;
}

/* From the finisher's first touch of late, to the finish. */
static struct play carry_of(const struct build_up *build, enum means means, int earliest)
{
	const struct story_event *start = build->finish;

	for (const struct story_event *event = start;
		event-- > build->first && event->frame >= earliest;)
		if (event->side == start->side && event->unum == start->unum)
			start = event;
	struct play carry = play_of(build, start, means);

	carry.kind = "frame";
	carry.mate = 0;
	carry.to = build->finish->place;
	return carry;
}

static bool was_won_high(const struct build_up *build)
{
	const struct story_chain *chain = build->chain;
	const struct rows *rows = build->story->chain_rows;

	return rows_is(rows, chain->row, "start", "win") &&
		pitch_view(chain->side, rows_point(rows, chain->row, "x", "y")).x >
		PITCH_FINAL_THIRD_X;
}

/* The first that the lead-up has of: a set piece, a through ball, a cross, a ball won high up. */
static struct play telling_play(const struct build_up *build)
{
	const struct story_event *last = NULL, *through = NULL, *cross = NULL;
	const struct story_event *pass = build->finish;
	int earliest = build->finish->frame - LEAD_FRAMES, passes = 0;

	if (build->finish->is_restart)
		return play_of(build, build->finish, MEANS_SET_PIECE);
	for (; passes < LEAD_PASSES && (pass = pass_before(build, pass, earliest)); passes++) {
		if (pass->is_restart && pass->frame >= earliest)
			return play_of(build, pass, MEANS_SET_PIECE);
		last = last ? last : pass;
		through = through || !event_int(build, pass, "through") ? through : pass;
		cross = cross || !event_int(build, pass, "cross") ? cross : pass;
	}
	if (through)
		return play_of(build, through, kind_of_through_ball(build, through));
	if (cross)
		return play_of(build, cross, MEANS_CROSS);
	if (was_won_high(build) && build->chain->frame >= earliest) {
		struct play win = play_of(build, build->first, MEANS_HIGH_WIN);

		win.kind = "frame";
		win.unum = build->first->side == build->chain->side ? win.unum : 0;
		win.mate = 0;
		win.side = build->chain->side;
		win.to = build->finish->place;
		return win;
	}
	struct play carry = carry_of(build, MEANS_CARRY, last ? arrival(build, last) : earliest);

	if (vec_distance(carry.from, carry.to) >= LONG_CARRY)
		return carry;
	return last ? play_of(build, last, MEANS_PASS) : carry_of(build, MEANS_OTHER, earliest);
}

static void blame(const struct build_up *build, const struct story_event *kick, const char *column,
	enum defence_lapse lapse, struct play *chance)
{
	chance->culprit = story_shirt(build->story->event_rows, kick->row, column);
	chance->lapse = (uint8_t)(chance->culprit ? lapse : LAPSE_NONE);
}

/* What a defender did wrong, from the telling play to the finish. */
static void find_lapse(const struct build_up *build, struct play *chance)
{
	const struct story *story = build->story;
	const struct story_event *telling = NULL;

	for (const struct story_event *event =
			story->events.items + story_event_from(story, chance->frame);
		event <= build->finish; event++) {
		if (!telling && event->side == chance->side && event->unum == chance->unum)
			telling = event;
		if (event->side != chance->side && story_is(event->kind, "tackle") &&
			story_is(event->outcome, "missed")) {
			blame(build, event, "unum", LAPSE_MISSED_TACKLE, chance);
			return;
		}
	}
	if (!telling)
		return;
	double marker_gap = rows_number(story->event_rows, telling->row, "marker_gap");

	if (marker_gap > LAPSE_GAP)
		blame(build, telling, "marker_unum", LAPSE_LEFT_FREE, chance);
	else if (!telling->is_restart &&
		rows_number(story->event_rows, telling->row, "pressure") > LAPSE_GAP)
		blame(build, telling, "presser_unum", LAPSE_STOOD_OFF, chance);
	else
		blame(build, telling, isnan(marker_gap) ? "presser_unum" : "marker_unum",
			LAPSE_BEATEN, chance);
}

/* A goal without a shot or a touch in the box. */
static struct play gift_of(const struct story *story, const struct story_chain *chain)
{
	struct vec place = rows_point(story->chain_rows, chain->row, "x", "y");

	return (struct play){ .occasion = { TOPIC_ATTACK, .facets[FACET_HOW] = MEANS_GIFT },
		.side = chain->side,
		.frame = chain->last_frame,
		.cycle = rows_int(story->chain_rows, chain->row, "last_cycle"),
		.kind = "goal",
		.from = { NAN, place.y },
		.to = { NAN, place.y } };
}

/* A chance that comes soon after the other side gave the ball away belongs to that loss. */
static int incident_of(const struct story *story, const struct story_chain *chain, int frame)
{
	const struct story_chain *before = chain - (chain > story->chains.items);

	return before->side != chain->side && !isnan(before->cost) &&
			frame - chain->frame <= COUNTER_FRAMES
		? before->frame
		: chain->frame;
}

void chances_enter(
	const struct story *story, const struct story_chain *chain, struct side_book *defence)
{
	struct build_up build = { story, chain, NULL, NULL };
	bool is_goal = rows_int(story->chain_rows, chain->row, "goal");

	if (story->events.count) {
		build.first = story->events.items + story_event_from(story, chain->frame);
		build.finish = find_finish(&build);
	}
	if (!build.finish && !is_goal) {
		book_add_try(defence, (struct occasion){ .topic = TOPIC_ATTACK });
		return;
	}
	/* An own goal may come long after the last thing that the attackers did. */
	bool is_gift = !build.finish || (is_goal && !story_is(build.finish->outcome, "goal"));
	struct play chance = is_gift ? gift_of(story, chain) : telling_play(&build);

	if (!is_gift) {
		trace_move(&build, &chance);
		find_lapse(&build, &chance);
		chance.has_shot = story_is(build.finish->kind, "shot");
		chance.last_frame = is_goal ? chain->last_frame : arrival(&build, build.finish);
	}
	struct vec wider = fabs(chance.to.y) > fabs(chance.from.y) ? chance.to : chance.from;

	chance.occasion.facets[FACET_LANE] =
		(uint8_t)lane_at(pitch_view(side_other(chain->side), wider));
	chance.incident = incident_of(story, chain, chance.frame);
	chance.cost = is_goal;
	book_add_slip(defence, &chance);
}
