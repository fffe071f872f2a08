/* episodes.csv: the episodes of training logs, and the runs of drills. */
#include "analysis/runs.h"
#include "analysis/tables.h"
#include "store/csv/row.h"

struct episode_row {
	struct episode found;
	int cycle, episode, recurred;
	const char *kind, *attacking, *outcome, *fault, *way;
	double value, stated;
};

#define FIELD(field) COLUMN(episode_row, field)
#define AS(column, field) COLUMN_AS(column, episode_row, found.field)

static const struct column COLUMNS[] = {
	{ AS("frame", frame), .type = COLUMN_INT, .key = true, .doc = "Its first frame." },
	{ AS("last_frame", last_frame), .type = COLUMN_INT, .doc = "Its last." },
	{ FIELD(cycle), .type = COLUMN_INT, .doc = "The first frame's cycle." },
	{ FIELD(episode), .type = COLUMN_INT, .doc = "Its number in the match, from 1." },
	{ FIELD(kind), .type = COLUMN_TEXT, .doc = "drill or training." },
	{ AS("steps", steps), .type = COLUMN_INT,
		.doc = "Its length, less any wait for a restart." },
	{ FIELD(attacking), .type = COLUMN_TEXT,
		.doc = "The side that had the ball at its start: l or r." },
	{ FIELD(outcome), .type = COLUMN_TEXT,
		.doc = "For that side: goal, conceded, caught (by the keeper), lost, out, whistle, "
		       "time, reset (by a trainer, with the ball in play) or unfinished." },
	{ AS("side", last_toucher), .type = COLUMN_SIDE,
		.doc = "Of the last player to touch the ball; empty if no one did, or several at "
		       "once." },
	{ AS("unum", last_toucher), .type = COLUMN_UNUM, .doc = "His number." },
	{ FIELD(value), .type = COLUMN_REAL, .decimals = 4,
		.doc = "What a drill's run was worth to the attacking side, in goals: 1 or -1 for "
		       "a goal, and else the worth of the scene or restart in which it ended." },
	{ FIELD(fault), .type = COLUMN_TEXT,
		.doc = "What went wrong at the original moment, if the file of moments named it." },
	{ FIELD(recurred), .type = COLUMN_INT,
		.doc = "1 if that fault came back in this run, else 0." },
	{ FIELD(way), .type = COLUMN_TEXT,
		.doc = "In a drill of advice, the run's first kick: chosen (as the player struck "
		       "it) or advised." },
	{ FIELD(stated), .type = COLUMN_REAL, .decimals = 4,
		.doc = "The value that decisions.csv gave that kick, in goals." },
};

static const struct column_group GROUP = COLUMN_GROUP(COLUMNS);

static void write_episodes(const struct analysis *analysis, struct row_writer *writer)
{
	struct episodes episodes = episodes_find(&analysis->replay);
	int number = 0;

	ARRAY_EACH (episode, &episodes.list)
		ROW_WRITE(writer,
			&(struct episode_row){ .found = *episode,
				.cycle = match_frame(analysis->match, episode->frame)->cycle,
				.episode = ++number,
				.kind = episode->is_run ? "drill" : "training",
				.value = episode->is_run && episode->outcome != EPISODE_UNFINISHED
					? runs_value(analysis, episode)
					: NAN,
				.fault = mishap_name(episode->note.mishap.kind),
				.recurred = episode->note.mishap.kind
					? runs_mishap_recurred(analysis, episode)
					: CELL_EMPTY,
				.way = run_note_way_name(episode->note.way),
				.stated = episode->note.way ? episode->note.stated : NAN,
				.attacking = side_name(episode->attacking),
				.outcome = episode_outcome_name(episode->outcome) });
	free(episodes.list.items);
}

const struct table episodes_table = {
	.name = "episodes",
	.doc = "One row for each run of a drill, and for each episode of training: half-field "
	       "offence, keepaway, or play between a trainer's resets.",
	.groups = { &GROUP },
	.write = write_episodes,
	.first_added = "value",
};
