/* Plots and report.html, made from a result folder's tables alone. */
#ifndef ONETWO_REPORT_REPORT_H
#define ONETWO_REPORT_REPORT_H

#include "report/plot/plot.h"
#include "store/folder.h"

enum match_plots { MATCH_PLOTS_AUTO, MATCH_PLOTS_ALL, MATCH_PLOTS_NONE };

/* The most matches that get plots of their own without being asked. */
enum { REPORT_SMALL_BATCH = 20 };

struct report_options {
	bool plots;                   /* false without gnuplot: the pages are still written */
	enum match_plots match_plots; /* auto: unless the batch is large */
	enum plot_format format;
	int threads;
};

/*
 * Writes report.html, and the folders report and plots, into a `folder` that a store has just
 * closed. A plot that cannot be drawn is a failure, but everything else is still written.
 */
bool report_write(const char *folder, const struct report_options *options, struct error *err);

/*
 * The same for a result folder whose tables are in place. The report is staged and then swapped in,
 * and the pages of unchanged matches stay as they are.
 */
bool report_renew(
	const struct folder *folder, const struct report_options *options, struct error *err);

/* Whether a file, by its path from the result folder, is part of the report. */
bool report_owns(const char *file);

#endif
