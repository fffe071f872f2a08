#include <stdio.h>

#include "words/choice_words.h"
#include "words/explain_questions.h"
#include "words/explain_words.h"
#include "words/phrases.h"
#include "words/print.h"

static int cycle_of(const struct onetwo_inputs *inputs, int frame)
{
	return match_frame(inputs->replay->match, frame)->cycle;
}

static const char *judge_plan(
	const struct onetwo_options *options, const struct wall_report *report)
{
	if (report->plan.p_success < options->min_success)
		return "too risky";
	if (report->plan.cautious_p < options->min_success)
		return "too uncertain";
	return report->plan.taken_out ? "an opportunity" : "no gain";
}

static void print_pass(const char *name, const struct leg *leg)
{
	print_line("    %-7s to %s at %.1f m/cycle, %d cycle%s: %s", name,
		phrase_point(leg->to).text, leg->speed, leg->steps, plural(leg->steps),
		phrase_odds(leg).text);
}

static void print_plan(const struct onetwo_options *options, const struct wall_report *report)
{
	const struct plan *plan = &report->plan;
	const struct leg *hold = plan_last_hold(plan), *back = plan_last_leg(plan);

	print_line("  Wall %d: %s. Comes off %s of the time, worth %.3f goals; gets past %s.",
		player_unum(report->wall), judge_plan(options, report),
		phrase_chance(plan->p_success).text, plan->value,
		phrase_beaten(plan->taken_out).text);
	print_pass("give", &plan->legs[0]);
	if (back->run_wait)
		print_line("    run     held back %d cycle%s to stay onside", back->run_wait,
			plural(back->run_wait));
	if (hold->steps)
		print_line("    wall    keeps the ball for %d cycle%s: %s", hold->steps,
			plural(hold->steps), phrase_odds(hold).text);
	else
		print_line("    wall    plays it first time: %s", phrase_odds(hold).text);
	print_pass("return", back);
}

static void print_obstacle(const struct wall_report *report)
{
	static const char *const OBSTACLES[] = {
		[OBSTACLE_TOO_NEAR] = "he is right beside the ball",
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
		print_line("  Wall %d: %s, mainly by their No. %d.", player_unum(report->wall),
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
			print_plan(options, report);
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

static void print_return(const struct onetwo_inputs *inputs, const struct onetwo *row)
{
	if (!row || row->reason != REASON_RETURN_NOT_PLAYED)
		return;
	if (row->return_on_frame == NEVER_HAPPENED)
		print_line("The return to No. %d was not on: none was safe and clearly worth more "
			   "than what No. %d did.",
			player_unum(row->passer), player_unum(row->wall));
	else
		print_line("The return to No. %d was on in cycle %d: it comes off %s of the "
			   "time, and was worth %.3f goals more than what No. %d did.",
			player_unum(row->passer), cycle_of(inputs, row->return_on_frame),
			phrase_chance(row->return_on_p).text, row->unused, player_unum(row->wall));
}

/* Why a spell with an opportunity has no row. */
static const char *excuse(const struct explanation *explanation, const struct plan *plan)
{
	const struct decision *decision = explanation->decision;

	if (!explanation->spell)
		return "he did not get a touch of his own";
	if (explanation->given && explanation->given->return_delay != NEVER_HAPPENED)
		return "he was the wall of a one-two, and played the return";
	if (!explanation_is_judged(explanation))
		return "he is judged when he kicks, and a set-up kick with the kick that it sets "
		       "up";
	if (!decision->walls)
		return "only an outfield player alone on the ball is expected to play it";
	if (!(decision->walls >> plan_receiver(plan) & 1))
		return "he did pass to that wall";
	if (plan->value <= decision->did.value)
		return "his choice was worth more";
	if (plan->cautious_value <= decision->bar)
		return "it was not clearly worth more than his idea";
	if (decision->best.kind == PLAN_ONETWO)
		return "his spell held a better chance";
	if (decision->fault == FAULT_CHOICE)
		return "a single kick was better";
	return "its give is slow, or it has no room to spare";
}

static int partner_of(const struct plan *plan)
{
	return phrase_partner(plan_kind_name(plan->kind)) ? player_unum(plan_receiver(plan)) : 0;
}

struct words explain_name(const struct plan *plan)
{
	return choice_words(plan_kind_name(plan->kind), partner_of(plan));
}

struct words explain_name_better(const struct decision *decision)
{
	return choice_words_better(plan_kind_name(decision->best.kind), partner_of(&decision->best),
		plan_kind_name(decision->did.kind), partner_of(&decision->did),
		decision->fault == FAULT_STRIKE);
}

/* The row in which this player's number stands in the column `unum`. */
static int row_of(const struct rows *rows, int frame, int player, const char *unum)
{
	for (int row = 0; row < rows->count; row++)
		if (rows_int(rows, row, "frame") == frame &&
			rows_side(rows, row) == player_side(player) &&
			rows_int(rows, row, unum) == player_unum(player))
			return row;
	return -1;
}

static void print_decision(const struct onetwo_inputs *inputs,
	const struct explanation *explanation, const struct rows *decisions)
{
	const struct decision *decision = explanation->decision, *counted = explanation->counted;

	explain_rows_kick(decisions, row_of(decisions, decision->frame, decision->player, "unum"),
		decision->kick->deliberate
			? "Nothing else was clearly better."
			: "The ball does not show what he meant, so nothing is held against it.");
	if (counted && counted != decision)
		print_line("  The chance that counts for this spell was in cycle %d: a %s.",
			cycle_of(inputs, counted->frame), explain_name_better(counted).text);
}

static void print_verdict(const struct onetwo_inputs *inputs, const struct explanation *explanation,
	const struct rows *onetwos)
{
	const struct plan *plan = explanation_opportunity(explanation, inputs->options);

	if (explanation->row)
		explain_rows_onetwo(onetwos,
			row_of(onetwos, explanation->row->frame, explanation->row->passer,
				"passer"));
	else if (!frame_is_play_on(match_frame(inputs->replay->match, explanation->frame)))
		print_line("Verdict: no opportunity. A one-two starts in play_on.");
	else if (inputs->replay->match->physics.keepaway)
		print_line("Verdict: no opportunity. Keepaway has no goal to attack.");
	else if (!explanation->on_ball)
		print_line("Verdict: no opportunity. He does not have the ball.");
	else if (!plan)
		print_line("Verdict: no opportunity, by the %s rule.",
			inputs->options->rule == ONETWO_RULE_CLASSIC ? "classic" : "search");
	else
		print_line("Verdict: an opportunity, but not a missed one: %s.",
			excuse(explanation, plan));
	print_return(inputs, explanation->row);
	print_return(inputs, explanation->given);
	if (inputs->replay->moments[explanation->frame].taker == explanation->player)
		print_line("He took the restart, and may not run with the ball. Its delivery is "
			   "not judged.");
}

void explain_print(const struct onetwo_inputs *inputs, const struct explanation *explanation,
	const struct explain_tables *tables)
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
	putchar('\n');
	if (explanation->decision) {
		print_decision(inputs, explanation, &tables->decisions);
		putchar('\n');
	}
	print_line("The one-two");
	print_verdict(inputs, explanation, &tables->onetwos);
	if (!frame_is_play_on(frame))
		return;
	putchar('\n');
	explain_questions(inputs, explanation);
	if (!explanation->on_ball)
		return;
	putchar('\n');
	print_search(inputs->options, explanation);
	print_line("Worth is the side's chance of a goal soon, less the opponents'.");
}
