#include "analysis/runs.h"

#include "behaviour/challenges.h"
#include "replay/frame_threat.h"

/*
 * Without the form that threat takes from the match so far. In a drill's log that would be the
 * score of the earlier runs.
 */
static double plain_worth(const struct analysis *analysis, int frame, enum side side)
{
	const struct fitted *fitted = analysis->options->predictor.fitted;
	struct squad defenders;
	struct threat_scene own = threat_scene_in_frame(&analysis->replay, frame, side, &defenders);

	if (!frame_is_play_on(match_frame(analysis->match, frame)))
		own.hold = HOLD_RESTART;
	struct threat_scene against = threat_scene_against(&analysis->replay, frame, side, &own);

	own.form = against.form = (struct threat_form){ 0 };
	return threat_of_scene(fitted, &own) - threat_of_regain(fitted, &against);
}

double runs_value(const struct analysis *analysis, const struct episode *run)
{
	if (run->outcome == EPISODE_GOAL || run->outcome == EPISODE_CONCEDED)
		return run->outcome == EPISODE_GOAL ? 1 : -1;
	enum side holder = episode_side_on_ball(&analysis->replay, run->last_frame);
	double ours = plain_worth(analysis, run->last_frame, run->attacking);
	double theirs = plain_worth(analysis, run->last_frame, side_other(run->attacking));

	/* The log does not show who played a ball that has rolled since before the run. */
	if (holder == SIDE_NONE && run->outcome == EPISODE_TIME)
		holder = run->attacking;
	if (holder == SIDE_NONE)
		return (ours - theirs) / 2;
	return holder == run->attacking ? ours : -theirs;
}

static bool is_within(const struct episode *run, int frame)
{
	return frame >= run->frame && frame <= run->last_frame;
}

static bool is_culprit(const struct mishap *mishap, int player)
{
	return player_side(player) == mishap->side &&
		(!mishap->unum || player_unum(player) == mishap->unum);
}

/* The first of that kind and side in the run, or NULL. */
static const struct event *find_event(const struct analysis *analysis, const struct episode *run,
	enum event_kind kind, enum side side)
{
	ARRAY_EACH (event, &analysis->events.list)
		if (event->kind == kind && event->side == side && is_within(run, event->frame))
			return event;
	return NULL;
}

static bool has_conceded(const struct episode *run, enum side side)
{
	return run->outcome == (side == run->attacking ? EPISODE_CONCEDED : EPISODE_GOAL);
}

static bool has_lost_ball(const struct analysis *analysis, const struct episode *run)
{
	const struct mishap *mishap = &run->note.mishap;
	int last_toucher = NOBODY;

	if (has_conceded(run, side_other(mishap->side)) ||
		find_event(analysis, run, EVENT_SHOT, mishap->side))
		return false;
	if (!has_conceded(run, mishap->side) &&
		episode_side_on_ball(&analysis->replay, run->last_frame) !=
			side_other(mishap->side))
		return false;
	ARRAY_EACH (touch, &analysis->replay.touches)
		if (is_within(run, touch->frame) && player_side(touch->player) == mishap->side)
			last_toucher = touch->player;
	/* The kick that lost it may lie before the run. */
	return last_toucher == NOBODY ? mishap->side == run->attacking
				      : is_culprit(mishap, last_toucher);
}

static bool has_let_ball_go(const struct analysis *analysis, const struct episode *run)
{
	for (int frame = run->frame; frame < run->last_frame; frame++)
		if (challenges_lets_ball_go(&analysis->replay, frame, run->note.mishap.side))
			return true;
	return false;
}

/* Later spells are other situations. */
static bool first_spell_has(
	const struct analysis *analysis, const struct episode *run, enum fault fault)
{
	const struct decision *first = NULL;

	ARRAY_EACH (decision, &analysis->decisions.list) {
		if (!is_within(run, decision->frame) ||
			!is_culprit(&run->note.mishap, decision->player))
			continue;
		first = first ? first : decision;
		if (decision->spell == first->spell && decision->fault == fault)
			return true;
	}
	return false;
}

bool runs_mishap_recurred(const struct analysis *analysis, const struct episode *run)
{
	const struct mishap *mishap = &run->note.mishap;
	const struct event *event;

	switch (mishap->kind) {
	case MISHAP_LOST_BALL:
		return has_lost_ball(analysis, run);
	case MISHAP_LOST_RESTART:
		event = find_event(analysis, run, EVENT_RESTART, mishap->side);
		return event && (event->outcome == ENDED_LOST || event->outcome == ENDED_STOPPAGE);
	case MISHAP_OFFSIDE:
		return find_event(analysis, run, EVENT_OFFSIDE, mishap->side);
	case MISHAP_FOUL:
		return find_event(analysis, run, EVENT_FOUL, mishap->side);
	case MISHAP_CHANCE_CONCEDED:
		return has_conceded(run, mishap->side) ||
			find_event(analysis, run, EVENT_SHOT, side_other(mishap->side));
	case MISHAP_GOAL_CONCEDED:
		return has_conceded(run, mishap->side);
	case MISHAP_CATCH_NOT_TRIED:
		return has_let_ball_go(analysis, run);
	case MISHAP_CHOICE:
		return first_spell_has(analysis, run, FAULT_CHOICE);
	case MISHAP_STRIKE:
		return first_spell_has(analysis, run, FAULT_STRIKE);
	default:
		return false;
	}
}
