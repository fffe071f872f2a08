/* The rows that scripts/plots/explain.gp draws. */
#include <stdio.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "replay/touch.h"
#include "report/picture/explain_picture.h"
#include "report/plot/plot.h"
#include "words/explain_words.h"

static const double BORDER = 7;          /* metres around the action */
static const double SURROUND = 3;        /* metres beyond the lines that are ever shown */
static const double LEAST_WIDTH = 42;    /* metres */
static const double ASPECT = 112.0 / 74; /* of the area that pitch.gp draws in */
static const int OTHER_PLANS = 2;        /* drawn faintly beside the best */

struct sketch {
	struct buffer rows;
	struct vec low, high; /* the corners of the action */
};

static void add(
	struct sketch *sketch, const char *kind, struct vec from, struct vec to, const char *label)
{
	buffer_printf(&sketch->rows, "%s,%.2f,%.2f,%.2f,%.2f,%s\n", kind, from.x, from.y,
		to.x - from.x, to.y - from.y, label);
}

/* The same, and the picture is framed to hold it. */
static void feature(struct sketch *sketch, const char *kind, struct vec from, struct vec to)
{
	add(sketch, kind, from, to, "");
	sketch->low = (struct vec){ fmin(sketch->low.x, to.x), fmin(sketch->low.y, to.y) };
	sketch->high = (struct vec){ fmax(sketch->high.x, to.x), fmax(sketch->high.y, to.y) };
}

static void add_players(struct sketch *sketch, const struct match *match, int index)
{
	const struct frame *frame = match_frame(match, index);

	for (int i = 0; i < MATCH_PLAYERS; i++) {
		const struct player *player = &frame->players[i];

		if (player_is_on_pitch(player))
			add(sketch, side_name(player_side(i)), player->pos,
				vec_add(player->pos, vec_polar(1, player->body)),
				phrase_unums(1U << i).text);
		if (player_is_on_pitch(player) && touch_frozen_steps(match, index, i) > 0)
			add(sketch, "frozen", player->pos, player->pos, "");
	}
	add(sketch, "ball", frame->ball, frame->ball, "");
}

static void add_plan(struct sketch *sketch, const struct frame *frame, const struct plan *plan)
{
	for (const struct leg *leg = plan->legs; leg <= plan_last_leg(plan); leg++) {
		if (leg->kind == LEG_HOLD)
			continue;
		feature(sketch, "pass", leg->from, leg->to);
		if (leg->receiver != NOBODY)
			feature(sketch, "run", leg->to, frame->players[leg->receiver].pos);
	}
	EACH_PLAYER (i, plan->taken_out)
		feature(sketch, "beaten", frame->players[i].pos, frame->players[i].pos);
}

static void add_other_walls(struct sketch *sketch, const struct frame *frame,
	const struct explanation *explanation, const struct plan *shown)
{
	int others = 0;

	for (const struct wall_report *report = explanation->walls;
		report < explanation->walls + explanation->wall_count; report++) {
		const struct plan *plan = &report->plan;

		if (shown && report->wall == plan_receiver(shown))
			continue;
		if (plan_exists(plan) && others++ < OTHER_PLANS) {
			for (const struct leg *leg = plan->legs; leg <= plan_last_leg(plan); leg++)
				if (leg->kind != LEG_HOLD)
					add(sketch, "other", leg->from, leg->to, "");
		} else if (!plan_exists(plan) && report->spoiler != NOBODY) {
			struct vec spoiler = frame->players[report->spoiler].pos;

			add(sketch, "spoiled", spoiler, spoiler, "");
		}
	}
}

static void add_triangle(
	struct sketch *sketch, const struct frame *frame, const struct explanation *explanation)
{
	const struct perception *perception = &explanation->perception;

	if (!explanation->on_ball || perception->passed < QUESTION_ONE_DEFENDER)
		return;
	const struct vec corners[] = { frame->players[explanation->player].pos, perception->corner,
		frame->players[perception->wall].pos };

	for (int i = 0; i < COUNT_OF(corners); i++)
		add(sketch, "triangle", corners[i], corners[i], "");
}

/* The ball's real path from here on, and the passer's if he played a one-two. */
static void add_real_play(
	struct sketch *sketch, const struct match *match, const struct explanation *explanation)
{
	const struct onetwo *row = explanation->row;
	int end = row ? row->end_frame : explanation->spell ? explanation->spell->end_frame : 0;

	for (int i = explanation->frame; i + 1 < end; i++) {
		const struct frame *frame = match_frame(match, i);

		feature(sketch, i + 2 < end ? "real" : "real_end", frame[0].ball, frame[1].ball);
		if (row && row->status != ONETWO_MISSED)
			feature(sketch, "real_run", frame[0].players[row->passer].pos,
				frame[1].players[row->passer].pos);
	}
}

static void add_view(struct sketch *sketch)
{
	struct vec size = vec_sub(sketch->high, sketch->low);
	double width = fmax(LEAST_WIDTH, fmax(size.x + 2 * BORDER, (size.y + 2 * BORDER) * ASPECT));
	struct vec half = { width / 2, width / ASPECT / 2 };
	struct vec centre = vec_step(sketch->low, size, 0.5);
	struct vec leeway = { fmax(0, PITCH_HALF_LENGTH + SURROUND - half.x),
		fmax(0, PITCH_HALF_WIDTH + SURROUND - half.y) };

	centre = (struct vec){ clamp(centre.x, -leeway.x, leeway.x),
		clamp(centre.y, -leeway.y, leeway.y) };

	add(sketch, "view", vec_sub(centre, half), vec_add(centre, half), "");
}

/* The one-two of his row, or else a better choice, or else a one-two that falls short. */
static const struct plan *plan_to_show(
	const struct onetwo_options *options, const struct explanation *explanation)
{
	const struct plan *plan = &explanation->walls[0].plan;
	const struct onetwo *row = explanation->row;

	if (!explanation->on_ball)
		return NULL;
	if (row && row->frame == explanation->frame + (row->status != ONETWO_MISSED))
		plan = &row->plan;
	else if (options->rule == ONETWO_RULE_CLASSIC)
		plan = &explanation->perception.plan;
	else if (explanation_is_judged(explanation) && explanation->decision->fault != FAULT_NONE)
		plan = &explanation->decision->best;
	return plan_exists(plan) && plan->p_success > 0 ? plan : NULL;
}

static bool is_single_kick(const struct plan *plan)
{
	return plan && plan->kind != PLAN_ONETWO;
}

static char *headline(const struct onetwo_inputs *inputs, const struct explanation *explanation,
	const struct plan *plan)
{
	const struct onetwo *row = explanation->row;
	int cycle = match_frame(inputs->replay->match, explanation->frame)->cycle;
	const char *verdict = explanation_opportunity(explanation, inputs->options)
		? "a one-two is on"
		: "no one-two is on";

	if (is_single_kick(plan))
		return memory_format("Cycle %d, player %d: a %s was on", cycle,
			player_unum(explanation->player),
			explain_name_better(explanation->decision).text);
	if (row)
		verdict = row->reason == REASON_NONE ? onetwo_status_name(row->status)
						     : onetwo_reason_name(row->reason);
	return memory_format(
		"Cycle %d, player %d: %s", cycle, player_unum(explanation->player), verdict);
}

static char *caption(const struct explanation *explanation, const struct plan *plan)
{
	struct buffer text = { 0 };

	if (plan)
		buffer_printf(&text, "Drawn: a %s, %s, worth %.3f.", explain_name(plan).text,
			phrase_chance(plan->p_success).text, plan->value);
	else
		buffer_puts(
			&text, explanation->on_ball ? "No plan works." : "He has no ball to give.");
	if (explanation_is_judged(explanation))
		buffer_printf(&text, " His choice: %.3f.", explanation->decision->did.value);
	return text.text;
}

bool explain_draw(const struct onetwo_inputs *inputs, const struct explanation *explanation,
	const char *path, struct error *err)
{
	const struct match *match = inputs->replay->match;
	const struct frame *frame = match_frame(match, explanation->frame);
	const struct plan *plan = plan_to_show(inputs->options, explanation);
	enum side side = player_side(explanation->player);
	double line = inputs->replay->moments[explanation->frame].offside_line[side];
	struct sketch sketch = { .low = frame->ball, .high = frame->ball };

	buffer_puts(&sketch.rows, "kind,x,y,dx,dy,label\n");
	add_players(&sketch, match, explanation->frame);
	if (!is_single_kick(plan)) {
		add_triangle(&sketch, frame, explanation);
		add_other_walls(&sketch, frame, explanation, plan);
	}
	if (isfinite(line))
		add(&sketch, "offside", pitch_view(side, (struct vec){ line, -PITCH_HALF_WIDTH }),
			pitch_view(side, (struct vec){ line, PITCH_HALF_WIDTH }), "");
	if (plan)
		add_plan(&sketch, frame, plan);
	add_real_play(&sketch, match, explanation);
	add_view(&sketch);
	char *title = headline(inputs, explanation, plan);
	char *subtitle = caption(explanation, plan);
	bool drawn = plot_draw(
		&(struct plot){ "explain", sketch.rows.text,
			{ title, subtitle, side_name(side), match->teams[side].name }, path },
		err);

	free(title);
	free(subtitle);
	free(sketch.rows.text);
	return drawn;
}

static void ring(struct sketch *sketch, const struct frame *frame, enum side side, int unum)
{
	const struct player *player = unum ? &frame->players[player_index(side, unum)] : NULL;

	if (player && player_is_on_pitch(player))
		feature(sketch, "ringed", player->pos, player->pos);
}

bool explain_draw_stoppage(const struct match *match, const struct stoppage *stoppage,
	const char *path, struct error *err)
{
	int before = stoppage->frame ? stoppage->frame - 1 : 0;
	const struct frame *frame = match_frame(match, before);
	struct sketch sketch = { .low = frame->ball, .high = frame->ball };
	bool has_flight = !isnan(stoppage->from.x) && !isnan(stoppage->to.x);
	char *title = memory_format("Cycle %d: %s", stoppage->cycle, stoppage->title);

	buffer_puts(&sketch.rows, "kind,x,y,dx,dy,label\n");
	add_players(&sketch, match, before);
	ring(&sketch, frame, stoppage->side, stoppage->unum);
	ring(&sketch, frame, side_other(stoppage->side), stoppage->rival);
	if (has_flight) {
		feature(&sketch, "start", stoppage->from, stoppage->from);
		feature(&sketch, "real_end", stoppage->from, stoppage->to);
	}
	add_view(&sketch);
	bool drawn = plot_draw(&(struct plot){ "explain", sketch.rows.text,
				       { title,
					       has_flight ? "The arrow shows where the ball went."
							  : "The players involved are ringed.",
					       side_name(stoppage->side),
					       match->teams[stoppage->side].name, "no key" },
				       path },
		err);

	free(title);
	free(sketch.rows.text);
	return drawn;
}
