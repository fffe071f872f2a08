#include "report/episode_summary.h"

#include <math.h>

#include "words/print.h"

static const char OUTCOMES[] =
	"SELECT team, kind, outcome, count(*) AS n, sum(count(*)) OVER attackers AS total,"
	" sum(sum(value)) OVER attackers / sum(count(value)) OVER attackers AS value "
	"FROM (SELECT iif(attacking = 'l', left_team, right_team) AS team, kind, outcome, value"
	" FROM episodes JOIN matches USING (match) WHERE way IS NULL) "
	"GROUP BY 1, 2, 3 WINDOW attackers AS (PARTITION BY team, kind) ORDER BY 1, 2, n DESC, 3";

static const char FAULTS[] =
	"SELECT fault, sum(runs) AS runs, sum(recurred) AS recurred, count(*) AS moments,"
	" sum(recurred = 0) AS never "
	"FROM (SELECT fault, count(*) AS runs, sum(recurred) AS recurred FROM episodes"
	" WHERE fault IS NOT NULL GROUP BY match, fault) GROUP BY 1 ORDER BY 1";

/* Only real goals count here: the worth of a last frame comes from the model that is on trial. */
static const char ADVICE[] =
	"WITH ways AS (SELECT match, way, count(*) AS runs, avg(stated) AS stated,"
	"  avg((outcome = 'goal') - (outcome = 'conceded')) AS real"
	"  FROM episodes WHERE way IS NOT NULL GROUP BY 1, 2) "
	"SELECT count(*) AS moments, sum(his.runs + ours.runs) AS runs,"
	" avg(his.stated) AS stated_chosen, avg(ours.stated) AS stated_advised,"
	" avg(his.real) AS real_chosen, avg(ours.real) AS real_advised,"
	" avg((ours.real - his.real) * (ours.real - his.real)) AS mean_square "
	"FROM ways AS his JOIN ways AS ours USING (match) WHERE his.way = 'chosen' AND ours.way = "
	"'advised'";

static void print_outcomes(const struct rows *rows)
{
	for (int i = 0, listed = 0; i < rows->count; i++) {
		int total = rows_int(rows, i, "total"), count = rows_int(rows, i, "n");

		if (!listed)
			print_line("%d %s%s with %s attacking", total,
				rows_is(rows, i, "kind", "drill") ? "run" : "training episode",
				plural(total), rows_text(rows, i, "team"));
		print_line("  %-10s %6d %4.0f%%", rows_text(rows, i, "outcome"), count,
			100.0 * count / total);
		listed = listed + count < total ? listed + count : 0;
		if (!listed && isfinite(rows_number(rows, i, "value")))
			print_line("  A run was worth %+.3f goals to %s, on average.",
				rows_number(rows, i, "value"), rows_text(rows, i, "team"));
	}
}

static void print_faults(const struct rows *rows)
{
	for (int i = 0; i < rows->count; i++) {
		int runs = rows_int(rows, i, "runs"), recurred = rows_int(rows, i, "recurred");
		int moments = rows_int(rows, i, "moments"), never = rows_int(rows, i, "never");

		print_line("The fault %s came back in %d of %d run%s (%.0f%%), and at %d of %d "
			   "moment%s.",
			rows_text(rows, i, "fault"), recurred, runs, plural(runs),
			100.0 * recurred / runs, moments - never, moments, plural(moments));
	}
}

/* The runs of one moment are alike, so the error is that of a mean over moments. */
static void print_advice(const struct rows *rows)
{
	int moments = rows_int(rows, 0, "moments");
	double stated[] = { rows_number(rows, 0, "stated_chosen"),
		rows_number(rows, 0, "stated_advised") };
	double real[] = { rows_number(rows, 0, "real_chosen"),
		rows_number(rows, 0, "real_advised") };
	double gain = real[1] - real[0];

	if (!moments)
		return;
	print_line("%d moment%s played both ways, in %d runs", moments, plural(moments),
		rows_int(rows, 0, "runs"));
	print_line("  %-16s %11s %11s", "Goals a moment", "as he chose", "as advised");
	print_line("  %-16s %11.3f %11.3f", "stated", stated[0], stated[1]);
	print_line("  %-16s %11.3f %11.3f", "real", real[0], real[1]);
	print_line("Stated gain: %.3f goals a moment", stated[1] - stated[0]);
	if (moments == 1)
		print_line(
			"Real gain: %.3f goals a moment; one moment gives no standard error", gain);
	else
		print_line("Real gain: %.3f goals a moment, with a standard error of %.3f", gain,
			sqrt(fmax(0, rows_number(rows, 0, "mean_square") - gain * gain) /
				(moments - 1)));
}

bool episode_summary_print(struct database *database, bool *is_drill, struct error *err)
{
	static const struct {
		const char *sql;
		void (*print)(const struct rows *rows);
	} PARTS[] = { { OUTCOMES, print_outcomes }, { FAULTS, print_faults },
		{ ADVICE, print_advice } };
	struct rows rows = { 0 };
	bool fine =
		database_select(database, "SELECT DISTINCT kind FROM episodes", NULL, &rows, err);
	bool has_episodes = fine && rows.count;

	*is_drill = fine && rows_find(&rows, "kind", "drill") >= 0;
	for (int i = 0; has_episodes && fine && i < COUNT_OF(PARTS); i++)
		if ((fine = database_select(database, PARTS[i].sql, NULL, &rows, err)))
			PARTS[i].print(&rows);
	rows_free(&rows);
	return fine;
}
