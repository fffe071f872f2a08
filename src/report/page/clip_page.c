#include "report/page/clip_page.h"

#include "analysis/tables.h"
#include "analysis/tracks.h"
#include "base/memory.h"
#include "report/page/assets.h"
#include "report/page/match_page.h"
#include "report/page/viewer.h"

struct source {
	const struct analysis *analysis;
	struct rows rows;
};

static const struct rows *analysed_rows(void *context, const char *name)
{
	struct source *source = context;

	tables_rows(table_named(tables_at, name), source->analysis, &source->rows);
	return &source->rows;
}

void clip_page_write(const struct analysis *analysis, int first, int last, struct buffer *out)
{
	const struct match *match = analysis->match;
	const char *teams[SIDES] = { match_page_shown_team(match->teams[SIDE_LEFT].name),
		match_page_shown_team(match->teams[SIDE_RIGHT].name) };
	char *title = memory_format("%s v %s, cycles %d to %d", teams[SIDE_LEFT], teams[SIDE_RIGHT],
		match_frame(match, first)->cycle, match_frame(match, last)->cycle);
	struct source source = { .analysis = analysis };

	html_begin(title, NULL, out);
	assets_inline("viewer.css", out);
	html_printf(out,
		"<header><h1>%s</h1></header>\n<main><section id=\"watch\" class=\"clip\">\n",
		title);
	viewer_write_cards(out);
	buffer_puts(out, "</section></main>\n<script>");
	viewer_write_rows(&(struct viewer_source){ "", { teams[SIDE_LEFT], teams[SIDE_RIGHT] },
				  analysed_rows, &source },
		&(struct frame_span){ first, last }, 1, out);
	tracks_write(&analysis->replay, first, last, out);
	buffer_puts(out, "</script>\n");
	assets_inline("viewer.js", out);
	html_end(out);
	free(title);
	rows_free(&source.rows);
}
