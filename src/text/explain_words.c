#include <stdio.h>

#include "choices/missed.h"
#include "text/explain_questions.h"
#include "text/explain_words.h"
#include "text/phrases.h"
#include "text/print.h"

static int cycle_of(const struct onetwo_inputs *inputs, int frame)
{
	return match_frame(inputs->replay->match, frame)->cycle;
}

static void print_plan(const struct onetwo_options *options, const struct plan *plan)
{
	const char *judgement = plan->p_success < options->min_success ? "too risky"
		: !plan->taken_out                                     ? "beats no opponent"
		: plan->firm                                           ? "a firm opportunity"
			     : "an opportunity, but not a firm one";

	print_line("  Wall %d: %s. %.0f%% to succeed, worth %.3f, takes out %s.",
		player_unum(plan->wall), judgement, 100 * plan->p_success, plan->value,
		phrase_unums(plan->taken_out).text);
	print_line("    give    to %s at %.1f m/cycle, %d cycle%s: %s",
		phrase_point(plan->give.to).text, plan->give.speed, plan->give.steps,
		plural(plan->give.steps), phrase_odds(&plan->give).text);
	if (plan->run_wait)
		print_line("    run     held back %d cycle%s to stay onside", plan->run_wait,
			plural(plan->run_wait));
	if (plan->wall_cycles)
		print_line("    wall    keeps the ball for %d cycle%s", plan->wall_cycles,
			plural(plan->wall_cycles));
	print_line("    return  to %s at %.1f m/cycle, %d cycle%s: %s",
		phrase_point(plan->back.to).text, plan->back.speed, plan->back.steps,
		plural(plan->back.steps), phrase_odds(&plan->back).text);
}

static void print_obstacle(const struct wall_report *report)
{
	static const char *const OBSTACLES[] = {
		[OBSTACLE_WALL_OFFSIDE] = "he is offside",
		[OBSTACLE_NO_RUN] = "the passer has no free run that gains enough ground",
		[OBSTACLE_WEAK_KICK] = "no kick from this ball gets it to him",
		[OBSTACLE_GIVE_CLOSED] = "every give is cut out",

		[OBSTACLE_NO_RETURN] = "no return can be timed to meet the run",
		[OBSTACLE_RUNNER_OFFSIDE] = "the runner would be offside",
		[OBSTACLE_RETURN_CLOSED] = "every return is cut out",
	};

	if (report->spoiler == NOBODY)
		print_line(
			"  Wall %d: %s.", player_unum(report->wall), OBSTACLES[report->obstacle]);
	else
		print_line("  Wall %d: %s, mainly by %d.", player_unum(report->wall),
			OBSTACLES[report->obstacle], player_unum(report->spoiler));
}

static void print_search(
	const struct onetwo_options *options, const struct explanation *explanation)
{
	uint32_t too_far = 0;

	print_line("The search rule");
	for (const struct wall_report *report = explanation->walls;
		report < explanation->walls + explanation->wall_count; report++) {
		if (plan_exists(&report->plan))
			print_plan(options, &report->plan);
		else if (report->obstacle == OBSTACLE_RANGE)
			too_far |= 1U << report->wall;
		else
			print_obstacle(report);
	}
	if (too_far)
		print_line("  Too far away: %s.", phrase_unums(too_far).text);
	if (explanation->wall_count == 0)
		print_line("  He has no outfield team-mate.");
}

static void print_row(const struct onetwo_inputs *inputs, const struct onetwo *row)
{
	static const char *const FAILURES[] = {
		[REASON_NONE] = "he got the ball back",
		[REASON_GIVE_LOST] = "he ran, but the give was lost",
		[REASON_RETURN_LOST] = "he ran, but the return was lost",
		[REASON_RETURN_NOT_PLAYED] = "he ran, but no return came",
		[REASON_OFFSIDE] = "he ran, but offside was called",
	};

	if (row->status == ONETWO_MISSED)
		print_line("Verdict: missed. The best moment was cycle %d, with wall %d; it left "
			   "%.3f unused (the team's rank %d).",
			cycle_of(inputs, row->frame), player_unum(row->wall), row->unused,
			row->rank);
	else
		print_line("Verdict: %s. His give to %d shows in cycle %d; %s (cycle %d).",
			onetwo_status_name(row->status), player_unum(row->wall),
			cycle_of(inputs, row->frame), FAILURES[row->reason],
			cycle_of(inputs, row->end_frame));
}

/* Why a spell with an opportunity has no row. */
static const char *excuse(const struct onetwo_inputs *inputs, const struct explanation *explanation,
	const struct plan *plan)
{
	if (!explanation->spell)
		return "he did not get a touch of his own";
	if (explanation->returned)
		return "he was the wall of a one-two, and played the return";
	if (!missed_may_give(inputs->replay, explanation->frame, explanation->player))
		return "only an outfield player alone on the ball is expected to play it";
	if (!(missed_walls(&explanation->did) >> plan->wall & 1))
		return "he did pass to that wall, and it failed";
	if (plan->value <= explanation->did.value)
		return "what he did was worth more";
	if (plan->value <= explanation->did.bar)
		return "it was worth too little more than what he did, or than keeping the ball";
	if (!plan->firm && inputs->options->rule == ONETWO_RULE_SEARCH)
		return "it needs a slow or straight-back give, or opponents who do not all press";
	return "he had already played the ball, or was losing it";
}

static void print_verdict(const struct onetwo_inputs *inputs, const struct explanation *explanation)
{
	const struct plan *plan = explanation_opportunity(explanation, inputs->options);
	const struct deed *did = &explanation->did;

	if (explanation->row)
		print_row(inputs, explanation->row);
	else if (!frame_is_play_on(match_frame(inputs->replay->match, explanation->frame)))
		print_line("Verdict: no opportunity. A one-two starts in play_on.");
	else if (!explanation->on_ball)
		print_line("Verdict: no opportunity. He does not have the ball.");
	else if (!plan)
		print_line("Verdict: no opportunity, by the %s rule.",
			inputs->options->rule == ONETWO_RULE_CLASSIC ? "classic" : "search");
	else
		print_line("Verdict: an opportunity, but not a missed one: %s.",
			excuse(inputs, explanation, plan));
	if (!explanation->spell)
		return;
	print_line("What he did: a %s%s%s in cycle %d (%s), worth %.3f.",
		event_kind_name(did->kind), did->receiver == NOBODY ? "" : " to ",
		did->receiver == NOBODY ? "" : phrase_unums(1U << did->receiver).text,
		cycle_of(inputs, explanation->spell->last_frame), event_outcome_name(did->outcome),
		did->value);
}

void explain_print(const struct onetwo_inputs *inputs, const struct explanation *explanation)
{
	const struct match *match = inputs->replay->match;
	const struct frame *frame = match_frame(match, explanation->frame);
	int player = explanation->player;

	if (explanation->asked_frame != explanation->frame)
		print_line(
			"Cycle %d shows a kick, so this is the frame before, when it was decided.",
			cycle_of(inputs, explanation->asked_frame));
	print_line("Cycle %d (frame %d), %s. The ball is at %s.", frame->cycle, explanation->frame,
		mode_kind_name(frame->mode.kind), phrase_point(frame->ball).text);
	if (player == NOBODY) {
		print_line("Nobody is on the pitch.");
		return;
	}
	print_line("Player: %s %d (%s), at %s.", match->teams[player_side(player)].name,
		player_unum(player), side_name(player_side(player)),
		phrase_point(frame->players[player].pos).text);
	print_verdict(inputs, explanation);
	if (!frame_is_play_on(frame))
		return;
	putchar('\n');
	explain_questions(inputs, explanation);
	if (!explanation->on_ball)
		return;
	putchar('\n');
	print_search(inputs->options, explanation);
	print_line("Worth is the chance of a goal soon, less the risk of conceding one.");
}
