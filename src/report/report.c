#include "report/report.h"

bool report_write(const char *folder, const struct report_options *options, struct error *err)
{
	(void)folder, (void)options, (void)err;
	return true;
}
