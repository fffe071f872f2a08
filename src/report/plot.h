/* Drawing one plot with gnuplot. */
#ifndef ONETWO_REPORT_PLOT_H
#define ONETWO_REPORT_PLOT_H

#include "base/error.h"

enum plot_format { PLOT_SVG, PLOT_PNG };

enum { PLOT_TEXTS = 6 };

struct plot {
	const char *script;            /* NAME of the constant script scripts/plots/NAME.gp */
	const char *data;              /* CSV with a header row, which the script reads */
	const char *texts[PLOT_TEXTS]; /* title, team names and the like; never run as code */
	const char *path; /* of the picture; its ending, .svg or .png, picks the format */
};

/* Whether gnuplot is on the PATH. If not, `err` is the one line that says what to install. */
bool plot_is_available(struct error *err);

/* Safe on any thread. */
bool plot_draw(const struct plot *plot, struct error *err);

#endif
