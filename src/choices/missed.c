#include "choices/missed.h"

#include "choices/circumstance.h"
#include "choices/perception.h"
#include "choices/played.h"
#include "choices/search.h"

static const double LEAST_UNUSED = 0.01; /* goals; smaller differences would bury the rest */
static const double LEAST_KEPT = 0.6;    /* of the threat that he had reached */

/* A pass is credited with the better of what came of it and what was to be expected. */
static double kick_value(const struct onetwo_inputs *inputs, const struct event *kick)
{
	const struct predictor *predictor = inputs->predictor;
	double ours = threat_of(predictor, kick->side, kick->end);
	double theirs = threat_of(predictor, side_other(kick->side), kick->end);
	bool lost = kick->outcome == ENDED_LOST || kick->outcome == ENDED_OUT ||
		kick->outcome == ENDED_OFFSIDE;
	double realised = lost                     ? -theirs
		: kick->outcome == ENDED_CONTESTED ? (ours - theirs) / 2
						   : ours;

	if (kick->outcome == ENDED_GOAL)
		return 1;
	if (kick->kind == EVENT_SHOT)
		return fmax(kick->xg, threat_of(predictor, kick->side, kick->start));
	if (kick->kind != EVENT_PASS)
		return realised;
	double expected = kick->p_complete * threat_of(predictor, kick->side, kick->target) -
		(1 - kick->p_complete) * theirs;

	return fmax(expected, realised);
}

/* Whether he scored, the team-mate who got the ball from him did, or anyone soon after. */
static bool led_to_goal(const struct onetwo_inputs *inputs, const struct spell *spell)
{
	const struct spell *next = played_next_spell(inputs->replay, spell);
	struct mode mode =
		match_frame(inputs->replay->match, (next ? next : spell)->end_frame)->mode;
	enum side side = player_side(spell->player);

	return (mode.kind == MODE_GOAL && mode.side == side) ||
		circumstance_sequel(inputs, side, spell->last_frame, spell->end_frame) ==
		SEQUEL_GOAL;
}

struct deed missed_deed(const struct onetwo_inputs *inputs, const struct spell *spell)
{
	static const enum event_outcome ENDINGS[] = {
		[OUTCOME_KEPT] = ENDED_KEPT,
		[OUTCOME_LOST] = ENDED_LOST,
		[OUTCOME_CONTESTED] = ENDED_CONTESTED,
		[OUTCOME_STOPPAGE] = ENDED_STOPPAGE,
		[OUTCOME_UNFINISHED] = ENDED_UNFINISHED,
	};
	const struct match *match = inputs->replay->match;
	const struct event *kick = events_kick_at(inputs->events, spell->last_frame, spell->player);
	/* A spell may also end in a tackle or a collision. */
	struct event touch = { .kind = EVENT_HOLD,
		.outcome = ENDINGS[spell->outcome],
		.side = player_side(spell->player),
		.receiver = NOBODY,
		.end = match_frame(match, spell->end_frame)->ball };

	if (!kick)
		kick = &touch;
	double value = led_to_goal(inputs, spell) ? 1 : kick_value(inputs, kick);
	/* Even if he lost the ball, a plan that gives most of its worth away is no chance. */
	double held = threat_of(inputs->predictor, touch.side,
		match_frame(match, spell->last_frame > 0 ? spell->last_frame - 1 : 0)->ball);

	return (struct deed){ kick->kind, kick->outcome, kick->receiver, value,
		fmax(LEAST_KEPT * held, value + LEAST_UNUSED) };
}

uint32_t missed_walls(const struct deed *deed)
{
	bool failed = deed->receiver != NOBODY && deed->outcome != ENDED_COMPLETED;

	return failed ? ~(1U << deed->receiver) : SEARCH_ANY_WALL;
}

bool missed_may_give(const struct replay *replay, int frame, int player)
{
	return replay->moments[frame].kickable == 1U << player &&
		frame_is_play_on(match_frame(replay->match, frame)) &&
		!player_is_goalie(&match_frame(replay->match, frame)->players[player]);
}

/* Replace `best` if the chosen rule finds an opportunity of more value in this frame. */
static bool improve(const struct onetwo_inputs *inputs, int frame, int player, uint32_t walls,
	struct plan *best)
{
	double before = best->value;

	if (inputs->options->rule == ONETWO_RULE_CLASSIC) {
		struct perception perception;

		perception_ask(inputs->replay, inputs->predictor, frame, player, &perception);
		if (plan_exists(&perception.plan) && (walls >> perception.wall & 1) &&
			perception.plan.value > before)
			*best = perception.plan;
	} else {
		search_improve(inputs,
			&(struct search_query){ .frame = frame, .passer = player, .walls = walls },
			best);
	}
	return best->value > before;
}

bool missed_find(
	const struct onetwo_inputs *inputs, const struct spell *spell, struct onetwo *onetwo)
{
	struct deed did = missed_deed(inputs, spell);
	struct plan best = search_floor(did.bar);
	bool sent_away = did.kind != EVENT_DRIBBLE && did.kind != EVENT_HOLD;
	/* In the spell's last frame, a give would have met the touch that ended it. */
	int end = sent_away ? spell->last_frame : spell->end_frame - 1;
	int moment = 0;

	for (int frame = spell->first_frame > 0 ? spell->first_frame - 1 : 0; frame < end; frame++)
		if (missed_may_give(inputs->replay, frame, spell->player) &&
			improve(inputs, frame, spell->player, missed_walls(&did), &best))
			moment = frame;
	if (!plan_exists(&best))
		return false;
	*onetwo = (struct onetwo){
		.status = ONETWO_MISSED,
		.frame = moment,
		.end_frame = spell->end_frame,
		.passer = spell->player,
		.wall = best.wall,
		.passer_pos = best.give.from,
		.wall_pos = best.give.to,
		.return_point = best.back.to,
		.give_steps = best.give.steps,
		.return_delay = best.wall_cycles,
		.return_steps = best.back.steps,
		.taken_out = best.taken_out,
		.plan = best,
		.did = did,
		.unused = best.value - did.value,
	};
	return true;
}
