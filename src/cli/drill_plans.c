/* onetwo drill --plans: from a file of plans to a file of trials. */
#include "base/memory.h"
#include "cli/drill.h"
#include "cli/replays.h"
#include "drill/trial.h"
#include "fit/plan_file.h"
#include "game/players.h"
#include "store/csv/row.h"

static const char *const RESULT_COLUMNS[] = { "defenders", "outcome", "steps", "spoiler" };

struct plans {
	struct drill_request *request;
	struct plan_file file;
	bool has_header; /* guarded by the lock of standard output */
};

static bool has_plans(void *context, const char *match)
{
	return plan_file_has_match(&((const struct plans *)context)->file, match);
}

static const char *misfit_of(const struct match *match, const struct onetwo_script *script)
{
	const char *misfit = script_misfit(match, script);

	if (misfit)
		return misfit;
	const struct frame *frame = match_frame(match, script->frame);
	const struct player *passer = &frame->players[script->passer];

	if (!frame_is_play_on(frame))
		return "the frame is not in open play";
	if ((misfit = setting_misfit(
		     match, script->frame, player_side(script->passer) == SIDE_RIGHT)))
		return misfit;
	if (!vec_is_within(passer->pos, frame->ball,
		    physics_kickable(&match->physics, match_type(match, passer))))
		return "the passer cannot kick the ball in this frame";
	return players_with(frame, STATE_TACKLE | STATE_TACKLE_FAULT | STATE_FOUL_CHARGED)
		? "a tackle has a player frozen, which a trainer cannot set up"
		: NULL;
}

static void add_plan(const struct replay *replay, struct plan_row *row, struct venue *venue)
{
	enum side side = player_side(row->script.passer);
	struct setting *setting = venue_add(venue, replay, row->script.frame, side == SIDE_RIGHT);
	struct onetwo_script *script = &setting->script;

	setting->owner = row;
	setting->linesman = (struct linesman){ 0 }; /* the plan begins with a real kick */
	*script = row->script;
	script_complete(replay->match, script);
	script->wall_point = pitch_view(side, script->wall_point);
	script->return_point = pitch_view(side, script->return_point);
	if (side == SIDE_RIGHT) {
		script->passer = player_turned(script->passer);
		script->wall = player_turned(script->wall);
	}
	row->is_used = true;
}

static struct venue *make_venue(const struct match *match, bool turned)
{
	struct venue *venue = venue_of_match(match, turned);

	/* A foul would be a whistle, and yet no failure of the plan. */
	arguments_add("server::foul_detect_probability=0", &venue->rules);
	return venue;
}

/* The attackers always play from the left. */
static void *find_venue(void *context, const struct replay *replay)
{
	const struct plans *plans = context;
	struct venue *venue = make_venue(replay->match, false);

	if (!rules_are_symmetric(replay->match))
		venue->other = make_venue(replay->match, true);
	ARRAY_EACH (row, &plans->file.plans)
		if (strcmp((*row)->match, venue->name) == 0 &&
			!((*row)->misfit = misfit_of(replay->match, &(*row)->script)))
			add_plan(replay, *row,
				venue->other && player_side((*row)->script.passer) == SIDE_RIGHT
					? venue->other
					: venue);
	return venue;
}

static bool is_result_column(const char *name)
{
	for (int i = 0; i < COUNT_OF(RESULT_COLUMNS); i++)
		if (strcmp(name, RESULT_COLUMNS[i]) == 0)
			return true;
	return false;
}

/* Those of an earlier trial are left out. Each is followed by a comma. */
static void write_cells(const struct plan_file *file, size_t start, struct buffer *out)
{
	const char *name = file->cells.text, *cell = file->cells.text + start;

	for (int column = 0; column < file->columns; column++) {
		if (!is_result_column(name)) {
			plan_file_write_cell(cell, out);
			buffer_puts(out, ",");
		}
		name += strlen(name) + 1;
		cell += strlen(cell) + 1;
	}
}

/* At once, so that nothing can take a finished run away. */
static bool print_trial(struct plans *plans, const struct plan_row *row, const char *defenders,
	const struct trial *trial)
{
	struct buffer text = { 0 };

	flockfile(stdout);
	if (!plans->has_header) {
		write_cells(&plans->file, 0, &text);
		for (int i = 0; i < COUNT_OF(RESULT_COLUMNS); i++)
			buffer_printf(&text, "%s%c", RESULT_COLUMNS[i],
				i + 1 < COUNT_OF(RESULT_COLUMNS) ? ',' : '\n');
	}
	plans->has_header = true;
	write_cells(&plans->file, row->cells, &text);
	row_write_text(defenders, &text);
	buffer_printf(&text, ",%s,%d,", trial->outcome, trial->steps);
	if (trial->spoiler != NOBODY)
		buffer_printf(&text, "%d", player_unum(trial->spoiler));
	bool printed = puts(text.text) >= 0 && fflush(stdout) == 0;

	funlockfile(stdout);
	free(text.text);
	return printed;
}

static enum run_result play_plan(void *context, struct session *session,
	const struct setting *setting, int run, struct error *err)
{
	struct trial trial = { .script = &setting->script };
	struct director director = trial_director(&trial);
	enum run_result result = run_play(session, setting, &director, err);

	(void)run;
	if (result != RUN_PLAYED ||
		print_trial(context, setting->owner, session->trainer.live.teams[SIDE_RIGHT].name,
			&trial))
		return result;
	error_system(err, "standard output", "write");
	return RUN_UNSAVED;
}

static int play_plans(struct plans *plans)
{
	struct drill_request *request = plans->request;
	struct left_out left_out = { 0 };
	struct inputs inputs;
	struct error err;
	int played;

	if (plans->file.plans.count > SCHEDULE_MOST_SETTINGS) {
		error_set(&err, "%s: more than the limit of %d plans", request->plans,
			SCHEDULE_MOST_SETTINGS);
		return message_fail(&err);
	}
	if (!inputs_find(request->paths, &inputs, &err))
		return message_fail(&err);
	enum exit_status reading = replays_run(&(struct replays_job){ .inputs = &inputs,
		.threads = request->schedule.servers,
		.context = plans,
		.study = find_venue,
		.pool = drill_add_venue,
		.wants = has_plans });

	inputs_free(&inputs);
	ARRAY_EACH (row, &plans->file.rows)
		if (!row->is_used)
			left_out_add(&left_out, row->line,
				row->is_plan ? row->misfit
					     : "this attempt ended before its return");
	if (!drill_may_start(request->plans, plans->file.rows.count, left_out))
		return EXIT_CANNOT_RUN;
	request->schedule.context = plans;
	request->schedule.play = play_plan;
	enum exit_status playing = drill_play(&request->schedule, &played);

	return (int)(playing != EXIT_DONE ? playing : reading);
}

int drill_plans(struct drill_request *request)
{
	struct plans plans = { .request = request };
	struct error err;
	int status = plan_file_read(request->plans, false, &plans.file, &err) ? play_plans(&plans)
									      : message_fail(&err);

	plan_file_free(&plans.file);
	return status;
}
