#include "choices/explanation.h"

/* The tables date a played one-two by the frame that shows its kick, after the decision. */
static int kicker_shown(const struct replay *replay, const struct onetwos *onetwos, int frame)
{
	int toucher = players_sole(replay->moments[frame].touchers);

	ARRAY_EACH (row, &onetwos->list)
		if (row->frame == frame)
			return row->status == ONETWO_MISSED ? NOBODY : row->passer;
	return frame > 0 && toucher != NOBODY && !(replay->moments[frame].kickable >> toucher & 1)
		? toucher
		: NOBODY;
}

static int nearest_to_ball(const struct replay *replay, int frame)
{
	const struct frame *shown = match_frame(replay->match, frame);
	const struct moment *moment = &replay->moments[frame];
	uint32_t candidates = moment->kickable;

	if (moment->last_toucher != NOBODY && (candidates >> moment->last_toucher & 1))
		return moment->last_toucher;
	return players_nearest(
		shown, candidates ? candidates : players_on_pitch(shown), shown->ball);
}

/* What a strict search finds, so that it agrees with the tables; or else the best there is. */
static struct wall_report report_wall(struct wall_search *strict, struct wall_search *any, int wall)
{
	struct wall_report report = {
		.wall = wall, .plan = walls_try(strict, wall), .spoiler = NOBODY
	};
	int most = 0;

	report.is_chance = walls_is_opportunity(strict->options, &report.plan);
	if (report.is_chance)
		return report;
	report.plan = walls_try(any, wall);
	report.obstacle = any->notes.obstacle;
	for (int i = 0; i < MATCH_PLAYERS; i++)
		if (any->notes.spoiled[i] > most) {
			most = any->notes.spoiled[i];
			report.spoiler = i;
		}
	return report;
}

static bool comes_before(const struct onetwo_options *options, const struct wall_report *report,
	const struct wall_report *other)
{
	if (report->is_chance != other->is_chance)
		return report->is_chance;
	if (plan_exists(&report->plan) || plan_exists(&other->plan))
		return walls_prefers(options, &report->plan, &other->plan);
	return report->obstacle > other->obstacle;
}

static void report_walls(const struct onetwo_inputs *inputs, struct explanation *explanation)
{
	struct situation situation;
	struct wall_search strict, any;

	situation_open(inputs->scouting, inputs->predictor->fitted, explanation->frame,
		explanation->player, &situation);
	walls_open_strict(&situation, inputs->options,
		explanation_is_judged(explanation) ? explanation->decision->bar : -INFINITY,
		&strict);
	walls_open(&situation, inputs->options, &any);
	EACH_PLAYER (wall,
		situation.mates &
			~players_with(match_frame(inputs->replay->match, explanation->frame),
				STATE_GOALIE)) {
		struct wall_report report = report_wall(&strict, &any, wall);
		int place = explanation->wall_count++;

		for (; place > 0 &&
			comes_before(inputs->options, &report, &explanation->walls[place - 1]);
			place--)
			explanation->walls[place] = explanation->walls[place - 1];
		explanation->walls[place] = report;
	}
}

/* The kick that he makes in this frame, or else his next in the spell, or else his last. */
static void add_decisions(const struct decisions *decisions, struct explanation *explanation)
{
	const struct spell *spell = explanation->spell;

	ARRAY_EACH (each, &decisions->list) {
		if (each->player != explanation->player ||
			(each->frame != explanation->frame &&
				(!spell || each->spell != spell->first_frame - 1)))
			continue;
		if (!explanation->decision || explanation->decision->frame < explanation->frame)
			explanation->decision = each;
		if (each->counted)
			explanation->counted = each;
	}
}

static void add_spell(const struct onetwo_inputs *inputs, const struct decisions *decisions,
	const struct onetwos *onetwos, struct explanation *explanation)
{
	const struct spell *spell = NULL;

	ARRAY_EACH (each, &inputs->replay->spells)
		if (each->player == explanation->player &&
			each->first_frame - 1 <= explanation->frame &&
			explanation->frame < each->end_frame)
			spell = each;
	explanation->spell = spell;
	add_decisions(decisions, explanation);
	if (!spell)
		return;
	ARRAY_EACH (row, &onetwos->list) {
		bool missed = row->status == ONETWO_MISSED;

		if (row->passer == spell->player &&
			(missed ? row->end_frame == spell->end_frame
				: row->frame == spell->last_frame))
			explanation->row = row;
		if (!missed && row->wall == spell->player &&
			row->frame + row->give_steps == spell->first_frame)
			explanation->given = row;
	}
}

void explanation_make(const struct onetwo_inputs *inputs, const struct decisions *decisions,
	const struct onetwos *onetwos, int frame, int player, struct explanation *explanation)
{
	const struct replay *replay = inputs->replay;
	int kicker = kicker_shown(replay, onetwos, frame);

	*explanation = (struct explanation){ .asked_frame = frame };
	if (kicker != NOBODY && (player == NOBODY || player == kicker)) {
		player = kicker;
		frame--;
	}
	explanation->frame = frame;
	explanation->player = player = player == NOBODY ? nearest_to_ball(replay, frame) : player;
	if (player == NOBODY)
		return;
	perception_ask(inputs, frame, player, &explanation->perception);
	explanation->on_ball = explanation->perception.passed > QUESTION_HAS_BALL &&
		!replay->match->physics.keepaway &&
		frame_is_play_on(match_frame(replay->match, frame));
	add_spell(inputs, decisions, onetwos, explanation);
	if (explanation->on_ball)
		report_walls(inputs, explanation);
}

const struct plan *explanation_opportunity(
	const struct explanation *explanation, const struct onetwo_options *options)
{
	const struct plan *classic = &explanation->perception.plan;
	const struct plan *searched = &explanation->walls[0].plan;

	if (!explanation->on_ball)
		return NULL;
	if (options->rule == ONETWO_RULE_CLASSIC)
		return plan_exists(classic) ? classic : NULL;
	return walls_is_opportunity(options, searched) ? searched : NULL;
}
